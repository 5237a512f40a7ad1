// Gates and keys: where they go, and that they cannot be got round.
#include "game/loading/game_link.h"
#include "playing.h"
#include "sim/scoring.h"

#include <stdlib.h>

// The fewest moves to a goal for somebody who takes keys in any order, or -1. It searches cells and
// sets of keys together, and never takes the keys in `missing`.
static int64_t fewest_moves(const Source *source, const Gates *gates, uint32_t missing) {
    const Maze *maze = source_cells(source);
    const size_t sets = (size_t)1 << gates->count;
    const size_t cells = (size_t)maze->index_count;
    uint8_t *needed = calloc(cells, MAX_DIRECTIONS);
    uint8_t *lying = calloc(cells, 1);
    int32_t *moves = calloc(cells * sets, sizeof *moves);
    size_t *queue = malloc(cells * sets * sizeof *queue);
    REQUIRE(needed && lying && moves && queue);
    for (size_t n = 0; n < gates->count; n++) {
        lying[maze_index(maze, gates->items[n].key)] |= (uint8_t)(1U << n & ~missing);
        for (size_t i = 0; i < gates->items[n].doorway_count; i++) {
            const RoomSide doorway = gates->items[n].doorways[i];
            const Portal far = plan_portal(source->plan, doorway.cell, doorway.side);
            needed[maze_index(maze, doorway.cell) * MAX_DIRECTIONS + doorway.side] |=
                (uint8_t)(1 << n);
            needed[maze_index(maze, far.cell) * MAX_DIRECTIONS + far.back] |= (uint8_t)(1 << n);
        }
    }
    size_t count = 1;
    queue[0] = (size_t)maze_index(maze, source->ends.start) * sets;
    moves[queue[0]] = 1;
    int64_t fewest = -1;
    for (size_t i = 0; i < count && fewest < 0; i++) {
        const CellIndex here = (CellIndex)(queue[i] / sets);
        const size_t keys = queue[i] % sets;
        fewest = ends_is_goal(&source->ends, maze_cell(maze, here)) ? moves[queue[i]] - 1 : -1;
        for (Direction side = 0; side < maze_sides(maze); side++) {
            if (maze_is_open(maze, here, side) && !(needed[here * MAX_DIRECTIONS + side] & ~keys)) {
                const CellIndex next = maze_next(maze, here, side);
                const size_t state = (size_t)next * sets + (keys | lying[next]);
                if (moves[state] == 0) {
                    moves[state] = moves[queue[i]] + 1;
                    queue[count++] = state;
                }
            }
        }
    }
    free(needed);
    free(lying);
    free(moves);
    free(queue);
    return fewest;
}

// Returns how many gates fitted.
static size_t require_sound_layout(Source *source, uint8_t wanted) {
    Things things;
    REQUIRE(things_place(&things, source, (Rules){.gates = wanted}, NO_PROGRESS, &fault));
    const Gates gates = things.gates;
    REQUIRE(gates.count <= wanted);
    for (size_t n = 0; n < gates.count; n++) {
        assert_int_equal(fewest_moves(source, &gates, 1U << n), -1);
        assert_int_equal(things_gates_before(&things, gates.items[n].key), n);
        for (size_t i = 0; i < gates.items[n].doorway_count; i++) {
            const RoomSide doorway = gates.items[n].doorways[i];
            const Portal far = corner_passage(source_cells(source), doorway);
            REQUIRE(far.back != NO_DIRECTION);
            assert_int_equal(plan_room_kind(source->plan, doorway.cell), ROOM_PLAIN);
            assert_int_equal(plan_room_kind(source->plan, far.cell), ROOM_PLAIN);
            assert_int_equal(things_gates_before(&things, doorway.cell), n);
            assert_int_equal(things_gates_before(&things, far.cell), n + 1);
        }
    }
    RouteLength best;
    REQUIRE(things_measure_best(&things, source->ends.start, UINT64_MAX, &best, &fault));
    if (source_reaches_goal(source, source->ends.start) && !(source->planes & PLANE_ROUGH)) {
        assert_int_equal(best.moves, fewest_moves(source, &gates, 0));
    } else if (gates.count > 0) {
        assert_in_range(fewest_moves(source, &gates, 0), 1, best.moves);
    }
    things_destroy(&things);
    return gates.count;
}

static OpenMaze varied_maze(uint64_t seed, double cells) {
    static const uint32_t braids[] = {0, 0, 300, 1000};
    Recipe recipe = recipe_of_shape(seed % shape_choice_count(), cells, seed);
    recipe.braid = braids[seed / 7 % COUNT_OF(braids)];
    return maze_of(recipe);
}

TEST(every_gate_must_be_opened_and_every_key_can_be_reached) {
    size_t wanted = 0;
    size_t fitted = 0;
    for (uint64_t seed = 0; seed < 3000; seed++) {
        OpenMaze maze = varied_maze(seed, (double)(30 + seed % 13 * 20));
        const uint8_t gates = (uint8_t)(1 + seed / 28 % MOST_GATES);
        wanted += gates;
        fitted += require_sound_layout(maze.source, gates);
        open_maze_close(&maze);
    }
    print_message("%zu of %zu gates fitted\n", fitted, wanted);
    REQUIRE(fitted > wanted * 3 / 4);
}

TEST(so_too_with_halls_blocks_several_goals_and_parts_cut_off) {
    size_t fitted = 0;
    for (uint64_t seed = 0; seed < 1000; seed++) {
        OpenMaze maze = untidy_maze(seed % 2, 1 + (int64_t)(seed % 19), 14, seed / 2 % 2, seed);
        fitted += require_sound_layout(maze.source, 4);
        open_maze_close(&maze);
    }
    REQUIRE(fitted > 300);
}

TEST(all_six_fit_in_a_maze_of_the_usual_size) {
    for (uint64_t seed = 0; seed < 96; seed++) {
        OpenMaze maze = varied_maze(seed, 600);
        Gates gates;
        REQUIRE(gates_place(&gates, maze.source, MOST_GATES, NO_PROGRESS, &fault));
        assert_int_equal(gates.count, MOST_GATES);
        open_maze_close(&maze);
    }
}

static void tour_to_the_goal(OpenMaze maze, Rules rules) {
    begin_game(maze, (LoopOptions){.game = {.rules = rules, .speed = 200, .tour = true}});
    const Run *run = &loop.game.run;
    for (int32_t frame = 0; frame < 400 && !run->result.has_best; frame++) {
        play(NO_KEYS, 1);
    }
    REQUIRE(run->record.finished && loop.game.maze->things->gates.count > 0);
    assert_int_equal(run->record.things.keys_found, loop.game.maze->things->gates.count);
    assert_int_equal(run->record.things.gates_opened, run->record.things.keys_found);
    assert_int_equal(run->record.things.caught, 0);
}

TEST(the_tour_fetches_every_key_in_the_fewest_moves_and_is_never_caught) {
    for (uint64_t seed = 0; seed < 56; seed++) {
        tour_to_the_goal(varied_maze(seed, 150), (Rules){.gates = 3, .pursuer = true});
        const Game *game = &loop.game;
        assert_int_equal(game->run.record.walked.moves,
                         fewest_moves(game_source(game), &game->maze->things->gates, 0));
        require_words(scoring_judge_route(&game->run).text, "the best route there is");
        end_game();
    }
}

TEST(no_run_at_a_gate_gets_through_without_its_key) {
    int32_t told = 0;
    for (uint64_t seed = 0; seed < 28; seed++) {
        begin_game(varied_maze(seed, 150), (LoopOptions){.game.rules.gates = 2});
        play(NO_KEYS, 1);
        Run *run = &loop.game.run;
        const Things *things = loop.game.maze->things;
        const Gate *gate = &things->gates.items[0];
        Random random = random_from_seed(seed);
        for (size_t i = 0; i < 8 && run->record.things.keys_found == 0; i++) {
            const RoomSide doorway = gate->doorways[i % gate->doorway_count];
            const Room room = plan_room(game_source(&loop.game)->plan, doorway.cell, doorway.cell);
            const Point aim =
                edge_point(room_edge(&room, doorway.side), random_between(&random, 0, 1));
            command((GameCommand){GAME_JUMP, .cell = doorway.cell});
            walker_set_pose(&run->walker, (Pose){{.cell = doorway.cell}, direction_facing(aim), 0});
            play(RUNNING, 40);
            told += i == 0 && strstr(notice(), "Locked. The blue ring key");
            REQUIRE(things_gates_before(things, run_cell(run)) <= run->record.things.keys_found);
            REQUIRE(run->record.things.gates_opened == 0 || run->encounters.since_key < LONG_AGO);
        }
        end_game();
    }
    REQUIRE(told > 20);
}

TEST(the_map_cannot_jump_a_locked_gate_but_a_run_may_begin_behind_one) {
    const Recipe recipe = recipe_of(GRID_SQUARE, 12, 12, 1);
    begin_game(maze_of(recipe), (LoopOptions){.game.rules.gates = 3});
    play(NO_KEYS, 1);
    const Cell last_key = loop.game.maze->things->gates.items[2].key;
    command((GameCommand){GAME_JUMP, .cell = last_key});
    require_words(notice(), "behind the blue ring gate");
    require_cell(run_cell(&loop.game.run), 0, 0);
    const Cell at = loop.game.maze->things->gates.items[2].doorways[0].cell;
    end_game();
    begin_game(maze_of(recipe), (LoopOptions){.game = {true, .at = at, .rules.gates = 3,
                                                       .speed = 100, .tour = true}});
    play(NO_KEYS, 1);
    REQUIRE(loop.game.run.record.things.gates_opened >= 2);
    play(NO_KEYS, 100);
    REQUIRE(loop.game.run.record.finished && loop.game.run.record.things.gates_opened == 3);
    end_game();
}

static bool route_is_drawn_in(Cell cell) {
    const Overlay *overlay = &loop.scene.map_overlay;
    return plan_is_lattice(overlay->source->plan)
               ? overlay->shapes[overlay_texel(overlay, cell)].route
               : overlay_room_marks(overlay, cell).route;
}

TEST(the_route_leads_to_the_next_key_and_the_map_at_the_goal_passes_them_all) {
    for (uint64_t seed = 0; seed < 7; seed++) {
        begin_game(
            varied_maze(seed, 150),
            (LoopOptions){.game = {.rules.gates = 3, .solution = true, .speed = 10, .tour = true}});
        press(ACTION_MAP);
        const Gates *gates = &loop.game.maze->things->gates;
        for (size_t keys = 0; keys < gates->count; keys = loop.game.run.record.things.keys_found) {
            compose();
            REQUIRE(route_is_drawn_in(gates->items[keys].key));
            REQUIRE(!route_is_drawn_in(game_source(&loop.game)->ends.goals[0]));
            play(NO_KEYS, 1);
        }
        press(ACTION_MAP);
        while (!loop.game.run.result.has_best) {
            play(NO_KEYS, 1);
        }
        compose();
        for (size_t n = 0; n < gates->count; n++) {
            REQUIRE(route_is_drawn_in(gates->items[n].key));
        }
        end_game();
    }
}

static bool canvas_has(Colour colour) {
    bool found = false;
    for (size_t i = 0; i < loop.ui.canvas.count; i++) {
        found |= memcmp(&loop.ui.canvas.shapes[i].colour, &colour, sizeof colour) == 0;
    }
    return found;
}

TEST(a_map_of_what_was_explored_shows_only_the_things_that_were_seen) {
    for (uint64_t seed = 0; seed < 5; seed++) {
        begin_game(varied_maze(seed, 400),
                   (LoopOptions){.game = {.rules.gates = 3, .speed = 10}, .no_hud = true});
        press(ACTION_MAP);
        compose();
        REQUIRE(canvas_has(emblems[0].colour) && canvas_has(emblems[2].colour));
        loop.settings.view.explored_only = true;
        compose();
        REQUIRE(!canvas_has(emblems[2].colour));
        command((GameCommand){.kind = GAME_TOGGLE_TOUR});
        while (loop.game.run.record.things.gates_opened == 0) {
            play(NO_KEYS, 1);
        }
        play(NO_KEYS, 1);
        compose();
        REQUIRE(canvas_has(emblems[0].colour) && !canvas_has(emblems[2].colour));
        end_game();
    }
}

TEST(the_player_is_told_how_many_fit) {
    static const char *const cases[][2] = {
        {"#####\n#S E#\n#####\n", "0 of 3 gates fit"},
        {"######\n#S  E#\n# ####\n######\n", "Only 1 of 3 gates fits"},
        {"#######\n#S # E#\n#######\n", "0 of 3 gates fit"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        begin_game(maze_from_text(cases[i][0]), (LoopOptions){.game.rules.gates = 3});
        play(NO_KEYS, 1);
        require_words(notice(), cases[i][1]);
        end_game();
    }
    begin_game(maze_of(recipe_of(GRID_SQUARE, 1 << 20, 1 << 20, 1)),
               (LoopOptions){.game.rules.gates = 3});
    play(WALKING, 1);
    require_words(notice(), "held whole");
    end_game();
}

// Links and levels rely on this.
TEST(where_things_go_never_changes) {
    uint64_t hash = 0;
    for (uint64_t seed = 0; seed < 56; seed++) {
        OpenMaze maze = varied_maze(seed, 300);
        Things things;
        const Rules rules = {.gates = (uint8_t)(1 + seed % MOST_GATES), .pursuer = true};
        REQUIRE(things_place(&things, maze.source, rules, NO_PROGRESS, &fault));
        hash = random_mix(hash + things_hash(&things));
        things_destroy(&things);
        open_maze_close(&maze);
    }
    assert_int_equal(hash, 0x9cd201259f2f5064);
}

TEST(a_link_carries_the_rules_beside_the_id) {
    static const struct {
        const char *text, *written;
    } links[] = {
        {"prim-hex-9x9-s4", "prim-hex-9x9-s4"},
        {"https://example.org/?a&b#prim-hex-9x9-s4&pursuer&gates=2.",
         "prim-hex-9x9-s4&gates=2&pursuer"},
        {"prim-hex-9x9-s4&amp;gates=0&pursuer=120", "prim-hex-9x9-s4&pursuer=120"},
    };
    Recipe recipe;
    Rules rules;
    for (size_t i = 0; i < COUNT_OF(links); i++) {
        REQUIRE(game_link_parse(links[i].text, &recipe, &rules, &fault));
        assert_string_equal(game_link_format(maze_id_format(&recipe).text, rules).text,
                            links[i].written);
    }
    REQUIRE_FAULT(game_link_parse("prim-hex-9x9-s4&gates=7", &recipe, &rules, &fault), "0 to 6");
    REQUIRE_FAULT(game_link_parse("prim-hex-9x9-s4&pursuer=0", &recipe, &rules, &fault), "pace");
    REQUIRE_FAULT(game_link_parse("prim-hex-9x9-s4&doors&x", &recipe, &rules, &fault), "'doors'");
    REQUIRE_FAULT(game_link_parse("prim-hex-9x9-s4&gates=2x", &recipe, &rules, &fault), "'x'");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_gate_must_be_opened_and_every_key_can_be_reached),
        cmocka_unit_test(so_too_with_halls_blocks_several_goals_and_parts_cut_off),
        cmocka_unit_test(all_six_fit_in_a_maze_of_the_usual_size),
        cmocka_unit_test(the_tour_fetches_every_key_in_the_fewest_moves_and_is_never_caught),
        cmocka_unit_test(no_run_at_a_gate_gets_through_without_its_key),
        cmocka_unit_test(the_map_cannot_jump_a_locked_gate_but_a_run_may_begin_behind_one),
        cmocka_unit_test(the_route_leads_to_the_next_key_and_the_map_at_the_goal_passes_them_all),
        cmocka_unit_test(a_map_of_what_was_explored_shows_only_the_things_that_were_seen),
        cmocka_unit_test(the_player_is_told_how_many_fit),
        cmocka_unit_test(where_things_go_never_changes),
        cmocka_unit_test(a_link_carries_the_rules_beside_the_id),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
