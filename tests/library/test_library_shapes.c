// Mazes that are not flat squares or hexes, through mazewalk.h.
#include "library_support.h"

#include <math.h>
#include <stdio.h>

static const struct {
    MazewalkShape shape;
    const char *id;
} kinds[] = {
    {{.grid = "hex"}, "division-hex-9x9-s4"},
    {{.grid = "round"}, "division-round-9-s4"},
    {{.grid = "Triangle"}, "division-triangle-15x9-s4"},
    {{.grid = "organic"}, "division-organic-9x9-s4"},
    {{.weave = 0.8}, "division-square-9x9-s4-w800"},
    {{.grid = "hex", .storeys = 3}, "division-hex-9x9-s4-n3"},
};

static MazewalkMaze *made_shaped(size_t kind, const MazewalkWatcher *watcher) {
    const MazewalkRecipe recipe = {9, .seed = 4, .algorithm = "division", .watcher = watcher};
    MazewalkMaze *maze = mazewalk_generate_shaped(&recipe, &kinds[kind].shape, &error);
    REQUIRE(maze);
    return maze;
}

static bool same_cell(MazewalkCell a, MazewalkCell b) {
    return a.x == b.x && a.y == b.y;
}

TEST(the_old_calls_refuse_other_shapes_from_an_id_or_a_file) {
    for (size_t kind = 1; kind < COUNT_OF(kinds); kind++) {
        MazewalkMaze *maze = made_shaped(kind, NULL);
        assert_string_equal(mazewalk_maze_info(maze)->id, kinds[kind].id);
        assert_int_equal(mazewalk_maze_info(maze)->grid, MAZEWALK_GRID_OTHER);
        const char *const files[] = {NULL, "maze.maze", "maze.json"};
        for (size_t i = 0; i < COUNT_OF(files); i++) {
            const char *name = files[i] ? scratch_path(files[i]) : kinds[kind].id;
            REQUIRE(!files[i] || mazewalk_save(maze, name, NULL, &error));
            REQUIRE_ERROR(mazewalk_open(name, NULL, &error), MAZEWALK_ERROR_FAILED,
                          "only flat square and hex");
            MazewalkMaze *again = mazewalk_open_shaped(name, NULL, &error);
            REQUIRE(again);
            assert_string_equal(mazewalk_maze_info(again)->id, kinds[kind].id);
            mazewalk_close(again);
        }
        mazewalk_close(maze);
    }
    REQUIRE_ERROR(mazewalk_generate(&(MazewalkRecipe){.grid = MAZEWALK_GRID_OTHER}, &error),
                  MAZEWALK_ERROR_MISUSE, "grid");
    REQUIRE_ERROR(mazewalk_generate_shaped(NULL, &(MazewalkShape){.storeys = 33}, &error),
                  MAZEWALK_ERROR_MISUSE, "storeys");
    REQUIRE_ERROR(mazewalk_generate_shaped(NULL, &(MazewalkShape){"round", .weave = 1}, &error),
                  MAZEWALK_ERROR_FAILED, "square");
}

static void require_same_corner(MazewalkCorner a, MazewalkCorner b) {
    REQUIRE(hypot(a.place.x - b.place.x, a.place.y - b.place.y) < 1e-9 &&
            fabs(a.height - b.height) < 1e-4);
}

static void check_cell(const MazewalkMaze *maze, MazewalkCell cell, uint16_t described) {
    const MazewalkCell origin = mazewalk_maze_info(maze)->start;
    MazewalkNeighbour neighbours[MAZEWALK_MOST_SIDES];
    MazewalkCorner ours[MAZEWALK_MOST_SIDES];
    MazewalkCorner theirs[MAZEWALK_MOST_SIDES];
    const int32_t sides = mazewalk_cell_neighbours(maze, cell, neighbours, &error);
    assert_int_equal(mazewalk_cell_corners(maze, origin, cell, ours, &error), sides);
    REQUIRE((sides == 0) == (described == MAZEWALK_CELL_SOLID));
    for (int32_t side = 0; side < sides; side++) {
        const MazewalkNeighbour beyond = neighbours[side];
        REQUIRE(beyond.open == (described >> side & 1));
        if (beyond.back < 0) {
            REQUIRE(!beyond.open && same_cell(beyond.cell, cell));
            continue;
        }
        const int32_t count = mazewalk_cell_corners(maze, origin, beyond.cell, theirs, &error);
        REQUIRE(count > beyond.back);
        require_same_corner(ours[side], theirs[(beyond.back + 1) % count]);
        require_same_corner(ours[(side + 1) % sides], theirs[beyond.back]);
        REQUIRE(ours[side].bend == -theirs[beyond.back].bend);
    }
}

TEST(neighbours_share_their_corners_and_agree_with_the_cells) {
    for (size_t kind = 0; kind < COUNT_OF(kinds); kind++) {
        MazewalkMaze *maze = made_shaped(kind, NULL);
        const MazewalkWindow all = all_of(maze);
        uint16_t *cells = cells_of(maze, all);
        for (int64_t i = 0; i < all.width * all.height; i++) {
            check_cell(maze, (MazewalkCell){i % all.width, i / all.width}, cells[i]);
        }
        check_cell(maze, (MazewalkCell){-1, INT64_MAX}, MAZEWALK_CELL_SOLID);
        free(cells);
        mazewalk_close(maze);
    }
}

typedef struct {
    const MazewalkMaze *maze;
    uint16_t *cells;
    MazewalkCell last;
    uint64_t visits;
} Follower;

static void set_side(Follower *follower, MazewalkCell cell, int32_t side, bool open) {
    uint16_t *sides = &follower->cells[cell.y * all_of(follower->maze).width + cell.x];
    *sides = (uint16_t)((*sides & ~(1 << side)) | open << side);
}

static bool replay_step(void *context, const MazewalkStep *step) {
    Follower *follower = context;
    MazewalkNeighbour neighbours[MAZEWALK_MOST_SIDES];
    REQUIRE(mazewalk_cell_neighbours(follower->maze, step->cell, neighbours, &error));
    if (step->wall != MAZEWALK_WALL_UNCHANGED) {
        const bool open = step->wall == MAZEWALK_WALL_OPENED;
        set_side(follower, step->cell, step->side, open);
        set_side(follower, neighbours[step->side].cell, neighbours[step->side].back, open);
    }
    return true;
}

TEST(the_steps_give_the_maze) {
    for (size_t kind = 0; kind < COUNT_OF(kinds); kind++) {
        MazewalkMaze *maze = made_shaped(kind, NULL);
        const MazewalkWindow all = all_of(maze);
        uint16_t *cells = cells_of(maze, all);
        Follower follower = {maze,
                             .cells = calloc((size_t)(all.width * all.height), sizeof *cells)};
        mazewalk_close(
            made_shaped(kind, &(MazewalkWatcher){.on_step = replay_step, .context = &follower}));
        for (int64_t i = 0; i < all.width * all.height; i++) {
            assert_int_equal(follower.cells[i], cells[i] & MAZEWALK_CELL_SIDES);
        }
        free(follower.cells);
        free(cells);
        mazewalk_close(maze);
    }
}

static bool follow_passage(void *context, MazewalkCell cell) {
    Follower *follower = context;
    MazewalkNeighbour neighbours[MAZEWALK_MOST_SIDES];
    bool is_joined =
        follower->visits++ == 0 && same_cell(cell, mazewalk_maze_info(follower->maze)->start);
    for (int32_t side = mazewalk_cell_neighbours(follower->maze, cell, neighbours, &error);
         side-- > 0;) {
        is_joined |= neighbours[side].open && same_cell(neighbours[side].cell, follower->last);
    }
    REQUIRE(is_joined);
    follower->last = cell;
    return true;
}

TEST(routes_go_through_open_sides_to_the_goal) {
    for (size_t kind = 0; kind < COUNT_OF(kinds); kind++) {
        MazewalkMaze *maze = made_shaped(kind, NULL);
        const MazewalkMazeInfo *info = mazewalk_maze_info(maze);
        MazewalkSolution *solution = mazewalk_solve(maze, NULL, &error);
        Follower route = {.maze = maze};
        Follower way = {.maze = maze};
        REQUIRE(solution && mazewalk_visit_route(solution, follow_passage, &route, &error) &&
                mazewalk_visit_way(maze, info->start, follow_passage, &way, &error));
        REQUIRE(same_cell(route.last, info->goals[0]) && same_cell(way.last, info->goals[0]));
        REQUIRE(route.visits == way.visits &&
                way.visits == mazewalk_solution_info(solution)->moves + 1);
        assert_int_equal(info->goals[0].y / info->level_rows, kinds[kind].shape.storeys ? 2 : 0);
        mazewalk_solution_close(solution);
        mazewalk_close(maze);
    }
}

static bool take_no_wall(void *context, MazewalkPoint from, MazewalkPoint to) {
    (void)context, (void)from, (void)to;
    return false;
}

TEST(every_format_takes_every_shape_or_says_that_it_cannot) {
    const char *path = scratch_path("saved");
    for (size_t kind = 1; kind < COUNT_OF(kinds); kind++) {
        MazewalkMaze *maze = made_shaped(kind, NULL);
        char refused[64] = "";
        for (size_t i = 0; mazewalk_format_name(i); i++) {
            const MazewalkSaveOptions options = {mazewalk_format_name(i), .best_route = true};
            remove(path);
            const bool saved = mazewalk_save(maze, path, &options, &error);
            REQUIRE(saved == (hash_file(path) != 0));
            if (!saved) {
                require_words(error.message, ".svg"); // it names those that can
                text_append(refused, sizeof refused, " %s", options.format);
            }
        }
        assert_string_equal(refused, " labyrinth map maz num txt");
        REQUIRE_ERROR(mazewalk_visit_walls(maze, all_of(maze), take_no_wall, NULL, &error),
                      MAZEWALK_ERROR_MISUSE, "mazewalk_cell_corners");
        mazewalk_close(maze);
    }
}

// The highest Z of an STL.
static float height_of(const char *path) {
    FILE *file = fopen(path, "rb");
    REQUIRE(file && fseek(file, 84, SEEK_SET) == 0);
    float numbers[13];
    float height = 0;
    while (fread(numbers, 50, 1, file) == 1) {
        height = numbers[5] > height ? numbers[5] : height;
    }
    fclose(file);
    return height;
}

TEST(models_are_saved_with_their_sizes_and_themes) {
    MazewalkMaze *maze = made_shaped(0, NULL);
    const char *path = scratch_path("model");
    MazewalkSaveOptions options = {"stl", .cell_size = 16, .wall_thickness = 0.2,
                                   .wall_height = 0.5, .doors = MAZEWALK_DOORS_CLOSED};
    REQUIRE(mazewalk_save(maze, path, &options, &error) && height_of(path) == 10);
    options.wall_thickness = 1;
    REQUIRE(!mazewalk_save(maze, path, &options, &error));
    require_words(error.message, "close the corridors");
    REQUIRE(mazewalk_save(maze, path, &(MazewalkSaveOptions){"glb", .theme = "neon"}, &error));
    REQUIRE(!mazewalk_save(maze, path, &(MazewalkSaveOptions){"glb", .theme = "moon"}, &error));
    require_words(error.message, "unknown theme");
    mazewalk_close(maze);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(models_are_saved_with_their_sizes_and_themes),
        cmocka_unit_test(the_old_calls_refuse_other_shapes_from_an_id_or_a_file),
        cmocka_unit_test(neighbours_share_their_corners_and_agree_with_the_cells),
        cmocka_unit_test(every_format_takes_every_shape_or_says_that_it_cannot),
        cmocka_unit_test(the_steps_give_the_maze),
        cmocka_unit_test(routes_go_through_open_sides_to_the_goal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
