#include "game/algorithms/animation.h"
#include "playing.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    OpenMaze maze;
    Pool *pool;
    Animation animation;
} Playback;

static void playback_start(Playback *playback, Recipe recipe, const Solver *solver, bool wait) {
    *playback = (Playback){maze_of(recipe), pool_create(1, &fault), .animation.solver = NULL};
    REQUIRE(playback->pool &&
            animation_start(&playback->animation, playback->pool, playback->maze.source,
                            (AnimationOptions){solver, solver ? NULL : &recipe, .speed = 1,
                                               .wait_for_steps = wait},
                            &fault));
}

static void playback_end(Playback *playback) {
    animation_stop(&playback->animation);
    open_maze_close(&playback->maze);
    pool_destroy(playback->pool);
}

TEST(an_animation_ends_as_the_command_line_does) {
    const size_t shapes = shape_choice_count();
    for (size_t n = 0; n < 2 * shapes * solver_names().count; n++) {
        const Solver *solver = solver_at(n / 2 / shapes);
        Playback playback;
        playback_start(&playback, recipe_of_shape(n / 2 % shapes, 6000, n), solver, n % 2);
        while (playback.animation.ending < 1) {
            REQUIRE(animation_advance(&playback.animation, (Audience){0}, 0.25, &fault));
        }
        const Source *source = playback.maze.source;
        Solution expected;
        REQUIRE(solution_find(
            (Problem){source_cells(source), &source->ends, solver, NO_OBSERVER, NO_PROGRESS},
            &expected, &fault));
        assert_int_equal(step_history_visited(&playback.animation.history), expected.visited);
        assert_int_equal(playback.animation.solution->route.moves, expected.route.moves);
        solution_destroy(&expected);
        playback_end(&playback);
    }
}

TEST(pause_step_and_speed_set_the_pace) {
    Playback playback;
    playback_start(&playback, recipe_of(GRID_SQUARE, 60, 60, 1), solver_default(), true);
    Animation *animation = &playback.animation;
    animation_change_speed(animation, 8 / animation->turns_a_second);
    REQUIRE(animation_advance(animation, (Audience){0}, 1.01, &fault));
    assert_int_equal(step_history_visited(&animation->history), 1 + 8);
    animation_change_speed(animation, 2);
    REQUIRE(animation_advance(animation, (Audience){0}, 1, &fault));
    assert_int_equal(step_history_visited(&animation->history), 9 + 16);
    animation_step_on(animation);
    REQUIRE(animation->paused && animation_advance(animation, (Audience){0}, 1, &fault));
    assert_int_equal(step_history_visited(&animation->history), 26);
    animation_change_speed(animation, 1e-9);
    REQUIRE(animation->turns_a_second == 1);
    playback_end(&playback);
}

TEST(stepping_back_restores_every_cell_for_65536_steps) {
    for (size_t i = 0; i < solver_names().count; i++) {
        Playback playback;
        playback_start(&playback, recipe_of(GRID_SQUARE, 900, 900, 3), solver_at(i), true);
        Animation *animation = &playback.animation;
        for (int32_t step = 0; step < 1000; step++) {
            animation_step_on(animation);
        }
        const size_t size =
            (size_t)source_cells(playback.maze.source)->index_count * sizeof(CellMark);
        CellMark *before = malloc(size);
        REQUIRE(before);
        memcpy(before, animation->history.cells, size);
        for (int32_t round = 0; round < 2; round++) {
            for (int32_t step = 0; step < 65536; step++) {
                animation_step_on(animation);
            }
            REQUIRE(memcmp(before, animation->history.cells, size) != 0);
            for (int32_t step = 0; step < 65536; step++) {
                animation_step_back(animation);
            }
            assert_memory_equal(before, animation->history.cells, size);
        }
        free(before);
        playback_end(&playback);
    }
}

static void require_same_walls(const Maze *first, const Maze *second) {
    if (!maze_is_lattice(first)) {
        assert_memory_equal(first->exits, second->exits, (size_t)first->index_count);
        return;
    }
    assert_memory_equal(first->passages, second->passages,
                        bits_word_count(first->index_count) * grid_owned_directions(first->grid) *
                            sizeof(uint64_t));
}

static void require_same_walls_drawn(const Replay *replay) {
    Maze drawn;
    REQUIRE(source_read(&replay->source, replay->source.bounds, 0, &drawn, &fault));
    require_same_walls(&drawn, &replay->cells);
    maze_destroy(&drawn);
}

TEST(a_replay_ends_in_the_real_maze_and_steps_back_to_its_beginning) {
    for (size_t n = 0; n < shape_choice_count() * generator_names().count; n++) {
        Recipe recipe = recipe_of_shape(n % shape_choice_count(), 400, n);
        recipe.generator = generator_at(n / shape_choice_count());
        recipe.braid = 200;
        if (!shape_choice_suits_generator(&recipe)) {
            continue;
        }
        Playback playback;
        playback_start(&playback, recipe, NULL, true);
        Animation *animation = &playback.animation;
        Replay *untouched = replay_create(playback.maze.source, &recipe, (Cell){0, 0}, &fault);
        REQUIRE(untouched);
        while (!animation->finished) {
            replay_advance(animation->replay, (Cell){0, 0}, 1);
            REQUIRE(animation_advance(animation, (Audience){0}, 1, &fault));
        }
        require_same_walls(&animation->replay->cells, source_cells(playback.maze.source));
        require_same_walls_drawn(animation->replay);
        while (animation->history.shown > 0) {
            animation_step_back(animation);
        }
        require_same_walls(&animation->replay->cells, &untouched->cells);
        replay_advance(animation->replay, (Cell){0, 0}, 1);
        require_same_walls_drawn(animation->replay);
        assert_int_equal(step_history_visited(&animation->history), 0);
        source_release(&untouched->source);
        playback_end(&playback);
    }
}

static bool is_drawn_open(const Replay *replay, MovingWall wall) {
    Maze window;
    REQUIRE(source_read(&replay->source, replay->source.bounds, 0, &window, &fault));
    const bool open = maze_is_open(&window, maze_index(&window, wall.cell), wall.side);
    maze_destroy(&window);
    return open;
}

TEST(carved_walls_sink_and_built_ones_rise_into_a_gap) {
    for (int32_t builds = 0; builds < 2; builds++) {
        Recipe recipe;
        REQUIRE(maze_id_parse(builds ? "division-9x9-s1" : "prim-9x9-s1", &recipe, &fault));
        Playback playback;
        playback_start(&playback, recipe, NULL, true);
        Replay *replay = playback.animation.replay;
        while (replay->moving_count == 0) {
            animation_step_on(&playback.animation);
        }
        replay_advance(replay, (Cell){0, 0}, 0.1);
        const MovingWall wall = replay->moving[0];
        REQUIRE(fabsf(wall.sunk - (builds ? 0.8f : 0.2f)) < 1e-3f && is_drawn_open(replay, wall));
        const uint64_t revision = replay->source.revision;
        replay_advance(replay, (Cell){0, 0}, 1);
        REQUIRE(replay->moving_count == 0 && is_drawn_open(replay, wall) == !builds);
        REQUIRE((replay->source.revision != revision) == builds);
        playback_end(&playback);
    }
}

// With one thread, a search that stayed blocked on its full queue would hang the next.
TEST(stopping_wakes_a_blocked_search) {
    Playback playback;
    playback_start(&playback, recipe_of(GRID_SQUARE, 900, 900, 3), solver_default(), true);
    for (size_t n = 0; n < 8; n++) {
        const AnimationOptions options = {solver_at(n % solver_names().count), .speed = 1,
                                          .wait_for_steps = true};
        REQUIRE(animation_start(&playback.animation, playback.pool, playback.maze.source, options,
                                &fault));
        animation_step_on(&playback.animation);
        assert_int_equal(step_history_visited(&playback.animation.history), 1);
    }
    playback_end(&playback);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_animation_ends_as_the_command_line_does),
        cmocka_unit_test(pause_step_and_speed_set_the_pace),
        cmocka_unit_test(stepping_back_restores_every_cell_for_65536_steps),
        cmocka_unit_test(a_replay_ends_in_the_real_maze_and_steps_back_to_its_beginning),
        cmocka_unit_test(carved_walls_sink_and_built_ones_rise_into_a_gap),
        cmocka_unit_test(stopping_wakes_a_blocked_search),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
