// The pursuer: where it goes, what being caught does, and that it can be outwitted.
#include "playing.h"
#include "sim/things/distances.h"

#include <stdlib.h>

static OpenMaze maze;
static Things things;
static Run run;
static Events events;

static void begin(OpenMaze opened, uint8_t gates) {
    maze = opened;
    const Rules rules = {.gates = gates, .pursuer = true};
    REQUIRE(things_place(&things, maze.source, rules, NO_PROGRESS, &fault) &&
            run_create(&run, maze.source, maze.source->ends.start, &fault) &&
            run_add_things(&run, &things, &fault));
    events = (Events){0};
}

static void end(void) {
    run_destroy(&run);
    things_destroy(&things);
    open_maze_close(&maze);
}

static void simulate(Intent intent, double seconds) {
    const RunConditions conditions = {maze.source, true, .tour_speed = 1};
    REQUIRE(run_advance(&run, conditions, intent, seconds, &events, &fault));
}

static OpenMaze looped_maze(uint64_t seed, uint32_t braid) {
    Recipe recipe = recipe_of_shape(seed % shape_choice_count(), 150, seed);
    recipe.braid = braid;
    return maze_of(recipe);
}

static const char ring_with_hideout[] = "###########\n"
                                        "#S        #\n"
                                        "# ####### #\n"
                                        "#         #\n"
                                        "### ### ###\n"
                                        "### ###E###\n"
                                        "###########\n";

// A frame's walk toward a side of the player's cell or, with NO_DIRECTION, a frame's wait.
static void walk_through(Direction side) {
    const Pose pose = run.walker.pose;
    if (side == NO_DIRECTION) {
        simulate((Intent){0}, FRAME);
        return;
    }
    const Room room = plan_room(maze.source->plan, pose.position.cell, pose.position.cell);
    const Edge door = room_edge(&room, side);
    const Point to_door = point_sub(edge_point(door, 0.5f), pose.position.offset);
    const float aside = fabsf(point_cross(to_door, edge_outward(door)));
    const Point aim = point_along(to_door, edge_outward(door), 0.2f - aside);
    simulate((Intent){1, .turn = facing_difference(pose.facing, direction_facing(aim))}, FRAME);
}

static const Source *routes(void) {
    return things.stages[run.record.things.keys_found].routes;
}

static Direction best_move(void) {
    Direction move = NO_DIRECTION;
    source_next_moves(routes(), run_cell(&run), &move, 1);
    return move;
}

static Distances distances_from(Cell cell, const uint64_t *barred) {
    const Maze *cells = source_cells(routes());
    Distances distances;
    REQUIRE(distances_create(&distances, cells, &fault));
    distances_add(&distances, maze_index(cells, cell), 0);
    distances_spread(&distances, cells, barred);
    return distances;
}

// What a careful player does, who can see the map: keeps a few cells from the pursuer, and heads
// for the next key if a way to it stays that clear, or else for wherever is furthest from it. They
// leave a hiding place to lure it out of the way.
static Direction careful_move(void) {
    const Maze *cells = source_cells(routes());
    const Maze *loops = &things.stages[run.record.things.gates_opened].loops;
    Distances danger = distances_from(pursuer_cell(&run.encounters.pursuer), NULL);
    Distances own = distances_from(run_cell(&run), NULL);
    uint64_t *barred = calloc(bits_word_count(cells->index_count), sizeof *barred);
    REQUIRE(barred);
    for (size_t i = 0; i < danger.count; i++) {
        const uint32_t index = danger.order[i];
        if (maze_exits(loops, index) && 4 * danger.moves[index] < 3 * own.moves[index] + 5) {
            bit_set(barred, index);
        }
    }
    Distances safe = distances_from(run_cell(&run), barred);
    CellIndex aim = maze_index(cells, routes()->ends.goals[0]);
    if (safe.moves[aim] == UNREACHED) {
        const bool lures = run.encounters.pursuer.state == PURSUER_ASLEEP;
        aim = safe.order[0];
        for (size_t i = 0; i < safe.count; i++) {
            const uint32_t index = safe.order[i];
            if (maze_exits(loops, index) &&
                (danger.moves[index] > danger.moves[aim] || (lures && !maze_exits(loops, aim)))) {
                aim = index;
            }
        }
    }
    Direction move = NO_DIRECTION;
    while (safe.moves[aim] > 0) {
        Direction back = 0;
        while (!maze_is_open(cells, aim, back) ||
               safe.moves[maze_next(cells, aim, back)] != safe.moves[aim] - 1) {
            back++;
        }
        move = maze_back(cells, aim, back);
        aim = maze_next(cells, aim, back);
    }
    distances_destroy(&danger);
    distances_destroy(&own);
    distances_destroy(&safe);
    free(barred);
    return move;
}

// Walks, and never runs, until it has finished or been caught. It thinks five times a second.
static bool escapes(Direction (*choose)(void)) {
    Direction move = NO_DIRECTION;
    Cell chosen_in = run_cell(&run);
    for (int32_t frame = 0; frame < 60 * 400; frame++) {
        if (frame % 12 == 0 || !cell_equal(chosen_in, run_cell(&run))) {
            move = choose();
            chosen_in = run_cell(&run);
        }
        walk_through(move);
        if (run.record.finished || run.record.things.caught > 0) {
            break;
        }
    }
    return run.record.finished && run.record.things.caught == 0;
}

TEST(a_careful_walker_outwits_it_where_a_heedless_one_is_caught) {
    int32_t careful = 0;
    int32_t heedless = 0;
    for (uint64_t seed = 0; seed < 70; seed++) {
        begin(looped_maze(seed, seed % 2 ? 1000 : 500), (uint8_t)(seed % 3));
        REQUIRE(things.has_pursuer);
        careful += escapes(careful_move);
        end();
        begin(looped_maze(seed, seed % 2 ? 1000 : 500), (uint8_t)(seed % 3));
        heedless += escapes(best_move);
        end();
    }
    print_message("of 70, the careful escaped %d and the heedless %d\n", careful, heedless);
    assert_in_range(careful, 63, 70);
    assert_in_range(heedless, 0, 50);
}

// Whether a loop can be reached from a cell without leaving by `side`, or that side is on one.
static bool has_way_round(const Maze *cells, CellIndex index, Direction side) {
    Maze cut;
    Distances beyond;
    REQUIRE(maze_copy(cells, PLANES_PLAIN, &cut, &fault) &&
            distances_create(&beyond, cells, &fault));
    maze_close(&cut, index, side);
    distances_add(&beyond, index, 0);
    distances_spread(&beyond, &cut, NULL);
    size_t exits = 0;
    for (size_t i = 0; i < beyond.count; i++) {
        exits += (size_t)bits_count(maze_exits(&cut, beyond.order[i]));
    }
    const bool found =
        exits / 2 >= beyond.count || beyond.moves[maze_next(cells, index, side)] != UNREACHED;
    distances_destroy(&beyond);
    maze_destroy(&cut);
    return found;
}

TEST(wherever_it_can_come_at_you_there_is_a_loop_behind_you) {
    size_t checked = 0;
    for (uint64_t seed = 0; seed < 28; seed++) {
        begin(looped_maze(seed, 250), 2);
        for (size_t open = 0; things.has_pursuer && open <= things.gates.count; open++) {
            const Stage *stage = &things.stages[open];
            const Maze *cells = source_cells(stage->routes);
            for (CellIndex index = maze_first_index(cells); index < maze_end_index(cells);
                 index++) {
                for (Direction side = 0; side < maze_sides(cells); side++) {
                    if (maze_is_open(&stage->loops, index, side)) {
                        REQUIRE(maze_is_open(cells, index, side) &&
                                has_way_round(cells, index, side));
                        checked++;
                    }
                }
            }
        }
        end();
    }
    REQUIRE(checked > 1000);
}

TEST(with_no_loops_it_stays_away_and_the_player_is_told) {
    char text[256];
    begin(looped_maze(0, 0), 0);
    REQUIRE(!things.has_pursuer && things_describe_shortfall(&things, text, sizeof text));
    require_words(text, "no loop");
    simulate((Intent){0}, 60);
    assert_int_equal(run.record.things.caught, 0);
    end();
}

TEST(it_catches_a_player_who_stands_still_and_then_waits_for_them_to_move) {
    begin(maze_from_text(ring_with_hideout), 0);
    simulate((Intent){0}, 120);
    assert_int_equal(run.record.things.caught, 1);
    REQUIRE(events.happened[EVENT_PURSUER_SEARCHES] && events.happened[EVENT_PURSUER_HOP] &&
            events.happened[EVENT_CAUGHT]);
    require_cell(pursuer_cell(&run.encounters.pursuer), 9, 3);
    simulate((Intent){.forward = 1}, 1);
    simulate((Intent){0}, 30);
    assert_int_equal(run.record.things.caught, 2);
    require_cell(run_cell(&run), 1, 1);
    end();
}

TEST(it_follows_to_the_mouth_of_a_dead_end_and_then_goes_home) {
    const Pursuer *pursuer = &run.encounters.pursuer;
    begin(maze_from_text(ring_with_hideout), 0);
    REQUIRE(run_jump(&run, (Cell){3, 3}, &fault));
    simulate((Intent){0}, 3.5);
    REQUIRE(pursuer->hunting && run_jump(&run, (Cell){3, 4}, &fault));
    bool came = false;
    for (int32_t frame = 0; frame < 60 * 20; frame++) {
        walk_through(NO_DIRECTION);
        came |= cell_equal(pursuer_cell(pursuer), (Cell){3, 3});
    }
    REQUIRE(came && pursuer->state == PURSUER_ASLEEP && run.record.things.caught == 0);
    require_cell(pursuer_cell(pursuer), 9, 3);
    end();
}

TEST(being_caught_returns_you_to_your_last_key_which_you_keep) {
    int32_t returned = 0;
    for (uint64_t seed = 0; seed < 28; seed++) {
        begin(looped_maze(seed, 600), 2);
        const bool escaped = escapes(best_move);
        const size_t keys = run.record.things.keys_found;
        if (!escaped) {
            const Cell back = keys > 0 ? things.gates.items[keys - 1].key : maze.source->ends.start;
            REQUIRE(cell_equal(run_cell(&run), back) && !run.record.took_shortcut);
            assert_int_equal(run.walker.gate_count, things.gates.count - keys);
            returned += keys > 0;
        }
        end();
    }
    REQUIRE(returned >= 5);
}

// Of where it is at each second, while the player waits.
static uint64_t hash_of_chase(uint64_t seed, int32_t frames_a_second) {
    begin(looped_maze(seed, 1000), 2);
    uint64_t hash = things_hash(&things);
    for (int32_t second = 0; second < 30; second++) {
        for (int32_t frame = 0; frame < frames_a_second; frame++) {
            simulate((Intent){0}, 1.0 / frames_a_second);
        }
        hash = trail_hash_after(hash + run.record.things.caught, run.record.things.pursuer);
    }
    end();
    return hash;
}

TEST(the_chase_is_the_same_at_any_frame_rate_and_on_every_build) {
    static const int32_t rates[] = {1, 24, 60, 144, 1000};
    for (size_t i = 0; i < COUNT_OF(rates); i++) {
        uint64_t hash = 0;
        for (uint64_t seed = 0; seed < shape_choice_count(); seed++) {
            hash = random_mix(hash + hash_of_chase(seed, rates[i]));
        }
        assert_int_equal(hash, 0x2deef5cca5b1fa5d);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_careful_walker_outwits_it_where_a_heedless_one_is_caught),
        cmocka_unit_test(wherever_it_can_come_at_you_there_is_a_loop_behind_you),
        cmocka_unit_test(with_no_loops_it_stays_away_and_the_player_is_told),
        cmocka_unit_test(it_catches_a_player_who_stands_still_and_then_waits_for_them_to_move),
        cmocka_unit_test(it_follows_to_the_mouth_of_a_dead_end_and_then_goes_home),
        cmocka_unit_test(being_caught_returns_you_to_your_last_key_which_you_keep),
        cmocka_unit_test(the_chase_is_the_same_at_any_frame_rate_and_on_every_build),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
