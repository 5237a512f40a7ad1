// Chalk marks lie on the wall that the player faces, in every shape of maze.
#include "playing.h"
#include "sim/dimensions.h"

static ChalkMarks marks;

static ChalkOutcome use(const Source *source, Cell cell, float facing) {
    ChalkOutcome outcome = CHALK_OUT_OF_REACH;
    REQUIRE(chalk_use(&marks, source, (Pose){{.cell = cell}, facing, 0}, &outcome, &fault));
    return outcome;
}

TEST(a_mark_is_on_a_face_that_turns_to_the_player_and_a_second_use_rubs_it_out) {
    int32_t drawn = 0;
    for (uint64_t seed = 0; seed < 2 * shape_choice_count(); seed++) {
        OpenMaze maze = maze_of(recipe_of_shape(seed % shape_choice_count(), 100, seed));
        const Source *source = maze.source;
        Random random = random_from_seed(seed);
        for (int32_t i = 0; i < 100; i++) {
            const Cell cell = {(int64_t)random_below(&random, (uint64_t)source->bounds.width),
                               (int64_t)random_below(&random, (uint64_t)source->bounds.height)};
            const float facing = random_between(&random, -GLM_PIf, GLM_PIf);
            if (!source_check_floor(source, cell, "", &fault) ||
                use(source, cell, facing) != CHALK_DRAWN) {
                continue;
            }
            const ChalkMark mark = marks.items[0];
            const Position at = position_through_side(source->plan, mark.at, ANY_SIDE);
            const Obstacles walls =
                obstacles_round(source, source_cells(source), at.cell, corner_passage);
            const Point toward = position_difference(source->plan, (Position){.cell = cell}, at);
            assert_float_equal(obstacles_distance(&walls, at.offset), WALL_THICKNESS / 2, 0.01);
            REQUIRE(point_dot(toward, facing_direction(facing)) > 0 && point_length(toward) < 3);
            const bool has_arcs = source->plan->shape.tessellation->traits & HAS_RINGS;
            REQUIRE(has_arcs || point_dot(toward, facing_direction(mark.facing)) < WALL_THICKNESS);
            REQUIRE(use(source, cell, facing) == CHALK_RUBBED_OUT && marks.count == 0);
            drawn++;
        }
        open_maze_close(&maze);
    }
    REQUIRE(drawn > 800);
}

TEST(a_far_wall_is_out_of_reach_and_the_oldest_mark_wears_off) {
    OpenMaze maze = maze_of(recipe_of(GRID_SQUARE, MOST_CHALK_MARKS + 1, 1, 1));
    assert_int_equal(use(maze.source, (Cell){0, 0}, GLM_PIf / 2), CHALK_OUT_OF_REACH);
    for (int64_t x = 0; x <= MOST_CHALK_MARKS; x++) {
        assert_int_equal(use(maze.source, (Cell){x, 0}, 0), CHALK_DRAWN);
    }
    assert_int_equal(marks.count, MOST_CHALK_MARKS);
    require_cell(marks.items[0].at.cell, 1, 0);
    open_maze_close(&maze);
}

TEST(it_works_at_the_far_corner_of_the_largest_maze) {
    OpenMaze maze = maze_of(recipe_of(GRID_SQUARE, MAX_SIDE, MAX_SIDE, 1));
    marks.count = 0;
    assert_int_equal(use(maze.source, (Cell){MAX_SIDE - 1, MAX_SIDE - 1}, GLM_PIf), CHALK_DRAWN);
    assert_float_equal(marks.items[0].at.offset.y, 0.5f - WALL_THICKNESS / 2, 1e-4);
    open_maze_close(&maze);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mark_is_on_a_face_that_turns_to_the_player_and_a_second_use_rubs_it_out),
        cmocka_unit_test(a_far_wall_is_out_of_reach_and_the_oldest_mark_wears_off),
        cmocka_unit_test(it_works_at_the_far_corner_of_the_largest_maze),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
