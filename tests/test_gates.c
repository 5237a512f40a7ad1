// Gates and keys: where they go, and that they cannot be got round.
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
            needed[maze_index(maze, doorway.cell) * MAX_DIRECTIONS + doorway.side] |= 1 << n;
            needed[maze_index(maze, far.cell) * MAX_DIRECTIONS + far.back] |= 1 << n;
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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_gate_must_be_opened_and_every_key_can_be_reached),
        cmocka_unit_test(so_too_with_halls_blocks_several_goals_and_parts_cut_off),
        cmocka_unit_test(all_six_fit_in_a_maze_of_the_usual_size),
        cmocka_unit_test(the_tour_fetches_every_key_in_the_fewest_moves_and_is_never_caught),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
