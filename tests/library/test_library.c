#include "formats/format.h"
#include "library_support.h"
#include "solve/flood.h"

#include <math.h>

// Programs that are already built rely on these, on any 64-bit machine.
_Static_assert(sizeof(void *) != 8 ||
                   (sizeof(MazewalkError) == 1028 && sizeof(MazewalkWatcher) == 88 &&
                    sizeof(MazewalkRecipe) == 224 && offsetof(MazewalkRecipe, watcher) == 88 &&
                    sizeof(MazewalkOpenOptions) == 152 &&
                    offsetof(MazewalkOpenOptions, watcher) == 16 &&
                    sizeof(MazewalkSolveOptions) == 152 && sizeof(MazewalkSaveOptions) == 208 &&
                    offsetof(MazewalkSaveOptions, watcher) == 72 &&
                    offsetof(MazewalkStep, begins_turn) == 28 &&
                    offsetof(MazewalkMazeInfo, note_count) == 72 &&
                    offsetof(MazewalkSolutionInfo, solver) == 32),
               "the interface has changed");

static MazewalkMaze *opened(const char *text) {
    MazewalkMaze *maze = mazewalk_open(scratch_file("maze", text), NULL, &error);
    REQUIRE(maze);
    return maze;
}

static void require_id(MazewalkMaze *maze, const char *id) {
    assert_string_equal(mazewalk_maze_info(maze)->id, id);
    mazewalk_close(maze);
}

TEST(a_recipe_means_what_it_does_on_the_command_line) {
    require_id(mazewalk_generate(NULL, NULL), "backtracker-square-20x20-s0");
    require_id(made((MazewalkRecipe){.width = 5000}), "backtracker-square-5000x5000-s0-tiled");
    require_id(made((MazewalkRecipe){.height = 3, .layout = MAZEWALK_LAYOUT_TILED}),
               "backtracker-square-20x3-s0-tiled");
    require_id(made((MazewalkRecipe){.width = 9,
                                     .height = 8,
                                     .seed = UINT64_MAX,
                                     .algorithm = "PRIM",
                                     .grid = MAZEWALK_GRID_HEX,
                                     .braid = 0.25,
                                     .terrain = 1,
                                     .origin = &(MazewalkCell){1, 2},
                                     .start = &(MazewalkCell){3, 4},
                                     .goal = &(MazewalkCell){5, 6}}),
               "prim-hex-9x8-s18446744073709551615-o1.2-b250-t1000-from3.4-to5.6");
    require_id(
        mazewalk_open("eller-9-s1", &(MazewalkOpenOptions){.goal = &(MazewalkCell){0, 8}}, NULL),
        "eller-square-9x9-s1-to0.8");
}

TEST(a_mask_shapes_a_maze) {
    MazewalkMaze *shape = opened("#######\n###S###\n##   ##\n###E###\n");
    REQUIRE(mazewalk_save(shape, scratch_path("mask.png"), NULL, &error));
    MazewalkMaze *maze =
        made((MazewalkRecipe){.width = 7, .height = 4, .mask = scratch_path("mask.png")});
    uint16_t *cells = cells_of(maze, all_of(maze));
    REQUIRE(!mazewalk_maze_info(maze)->id && !mazewalk_maze_info(maze)->solid_walls);
    REQUIRE(cells[2 * 7 + 3] == MAZEWALK_CELL_SOLID && cells[3] < MAZEWALK_CELL_SOLID);
    free(cells);
    mazewalk_close(maze);
    mazewalk_close(shape);
}

TEST(a_file_gives_its_cells_ends_and_notes) {
    MazewalkMaze *maze = opened("type octile\nheight 2\nwidth 3\nmap\n..W\n.@W\n");
    const MazewalkMazeInfo *info = mazewalk_maze_info(maze);
    REQUIRE(info->width == 3 && info->height == 2 && info->solid_walls && !info->tiled &&
            !info->id);
    REQUIRE(info->goal_count == 1 && info->goals[0].x == 0 && info->goals[0].y == 1);
    REQUIRE(info->note_count == 1);
    require_words(info->notes[0], "marks no ends");
    enum { E = 1, S = 2, W = 4, N = 8, SOLID = MAZEWALK_CELL_SOLID, WATER = MAZEWALK_CELL_WATER };
    const uint16_t expected[] = {SOLID, E | S, W, S | WATER, SOLID, N, SOLID, N | WATER};
    uint16_t *cells = cells_of(maze, (MazewalkWindow){-1, 0, 4, 2});
    assert_memory_equal(cells, expected, sizeof expected);
    free(cells);
    mazewalk_close(maze);
}

TEST(wall_chooses_the_symbols_of_a_text_grid) {
    const char *path = scratch_file("grid.txt", "1 1 1 1\n1 0 0 1\n1 0 1 1\n1 1 1 1\n");
    for (int32_t wall = 0; wall < 2; wall++) {
        MazewalkMaze *maze =
            mazewalk_open(path, &(MazewalkOpenOptions){.wall = wall ? "1" : "0"}, &error);
        REQUIRE(maze);
        uint16_t *cells = cells_of(maze, (MazewalkWindow){0, 1, 2, 1});
        REQUIRE(cells[!wall] == MAZEWALK_CELL_SOLID && cells[wall] < MAZEWALK_CELL_SOLID);
        free(cells);
        mazewalk_close(maze);
    }
    REQUIRE_ERROR(mazewalk_open(path, &(MazewalkOpenOptions){.wall = ""}, &error),
                  MAZEWALK_ERROR_MISUSE, "wall names no symbol");
}

enum { SIDE = 12 };

// Rubs out the walls that a segment covers, until every side of every cell counts as open.
typedef struct {
    MazewalkGrid grid;
    MazewalkCell first;
    uint16_t *cells;
    int32_t segments;
} Rubbing;

static bool rub_out(void *context, MazewalkPoint from, MazewalkPoint to) {
    Rubbing *rubbing = context;
    const double length = hypot(to.x - from.x, to.y - from.y);
    for (int32_t i = 0; i < SIDE * SIDE; i++) {
        const MazewalkCell cell = {rubbing->first.x + i % SIDE, rubbing->first.y + i / SIDE};
        for (int32_t side = 0; side < grid_directions((Grid)rubbing->grid); side++) {
            const MazewalkPoint here = mazewalk_offset(rubbing->grid, rubbing->first, cell);
            const MazewalkPoint there = mazewalk_offset(
                rubbing->grid, rubbing->first, mazewalk_neighbour(rubbing->grid, cell, side));
            const MazewalkPoint middle = {(here.x + there.x) / 2, (here.y + there.y) / 2};
            if (hypot(middle.x - from.x, middle.y - from.y) +
                    hypot(middle.x - to.x, middle.y - to.y) <
                length + 1e-9) {
                REQUIRE(!(rubbing->cells[i] >> side & 1));
                rubbing->cells[i] |= (uint16_t)(1 << side);
            }
        }
    }
    rubbing->segments++;
    return true;
}

static bool count_to_three(void *count, MazewalkPoint from, MazewalkPoint to) {
    (void)from;
    (void)to;
    return ++*(int32_t *)count < 3;
}

TEST(segments_are_the_closed_sides_of_the_cells_even_in_the_far_corner) {
    for (int64_t n = 0; n < 8; n++) {
        const MazewalkGrid grid = (MazewalkGrid)(n % 2);
        MazewalkMaze *maze = made((MazewalkRecipe){.width = n < 4 ? 40 : MAX_SIDE, .grid = grid});
        const int64_t corner = mazewalk_maze_info(maze)->width - SIDE - n / 2 % 2;
        const MazewalkWindow window = {corner, corner, SIDE, SIDE};
        Rubbing rubbing = {grid, {corner, corner}, cells_of(maze, window), 0};
        REQUIRE(mazewalk_visit_walls(maze, window, rub_out, &rubbing, &error));
        for (int32_t i = 0; i < SIDE * SIDE; i++) {
            assert_int_equal(rubbing.cells[i], grid_all_directions((Grid)grid));
        }
        REQUIRE(grid == MAZEWALK_GRID_HEX || rubbing.segments < SIDE * SIDE);
        int32_t count = 0;
        REQUIRE(mazewalk_visit_walls(maze, window, count_to_three, &count, &error) && count == 3);
        REQUIRE(mazewalk_visit_walls(maze, (MazewalkWindow){-9, 0, 9, 9}, count_to_three, &count,
                                     &error));
        assert_int_equal(count, 3);
        free(rubbing.cells);
        mazewalk_close(maze);
    }
}

// Follows a route through the maze's own cells.
typedef struct {
    const MazewalkMaze *maze;
    uint64_t most_cells, cells, cost;
    MazewalkCell first, last;
} Walk;

static bool walk_to(void *context, MazewalkCell cell) {
    Walk *walk = context;
    uint16_t flags = 0;
    REQUIRE(
        mazewalk_read_cells(walk->maze, (MazewalkWindow){cell.x, cell.y, 1, 1}, &flags, &error));
    bool joined = walk->cells == 0;
    for (int32_t side = 0; side < MAZEWALK_HEX_SIDES; side++) {
        const MazewalkCell back =
            mazewalk_neighbour(mazewalk_maze_info(walk->maze)->grid, cell, side);
        joined |= flags >> side & 1 && back.x == walk->last.x && back.y == walk->last.y;
    }
    REQUIRE(joined);
    walk->cost += walk->cells == 0 ? 0 : flags & MAZEWALK_CELL_ROUGH ? 5 : 1;
    walk->first = walk->cells ? walk->first : cell;
    walk->last = cell;
    return ++walk->cells != walk->most_cells;
}

static MazewalkSolutionInfo walk_solution(const MazewalkMaze *maze, const char *solver) {
    MazewalkSolution *solution =
        mazewalk_solve(maze, &(MazewalkSolveOptions){.solver = solver}, &error);
    Walk walk = {.maze = maze};
    REQUIRE(solution && mazewalk_visit_route(solution, walk_to, &walk, &error));
    const MazewalkSolutionInfo info = *mazewalk_solution_info(solution);
    mazewalk_solution_close(solution);
    REQUIRE(info.counted && walk.cost == info.cost);
    assert_int_equal(walk.cells, info.outcome == MAZEWALK_SOLVED ? info.moves + 1 : 0);
    if (info.outcome == MAZEWALK_SOLVED) {
        assert_memory_equal(&walk.first, &mazewalk_maze_info(maze)->start, sizeof walk.first);
        assert_memory_equal(&walk.last, mazewalk_maze_info(maze)->goals, sizeof walk.last);
    }
    return info;
}

TEST(every_solver_gives_a_legal_route_and_the_way_is_the_cheapest) {
    const char *id = "kruskal-hex-25x18-s3-b400-t400";
    OpenMaze model;
    REQUIRE(open_id(&model, id, (MovedEnds){0}, NO_PROGRESS, &fault));
    MazewalkMaze *maze = mazewalk_open(id, NULL, &error);
    size_t count = 0;
    for (const char *name = NULL; (name = mazewalk_solver_name(count)); count++) {
        const MazewalkSolutionInfo info = walk_solution(maze, name);
        REQUIRE(info.outcome == MAZEWALK_SOLVED && strcmp(info.solver, name) == 0);
    }
    assert_int_equal(count, solver_names().count);
    assert_int_equal(walk_solution(maze, NULL).cost, plain_best(model.source, (Cell){0, 0}, false));
    for (int64_t i = 0; i <= 17; i++) {
        Walk walk = {.maze = maze};
        REQUIRE(mazewalk_visit_way(maze, (MazewalkCell){i + 7, i}, walk_to, &walk, &error));
        REQUIRE(walk.first.y == i && walk.last.x == 24 && walk.last.y == 17);
        assert_int_equal(walk.cost, plain_best(model.source, (Cell){i + 7, i}, false));
    }
    mazewalk_close(maze);
    open_maze_close(&model);
}

TEST(no_route_is_an_answer) {
    MazewalkMaze *shut = opened("#####\n#S#E#\n#####\n");
    assert_int_equal(walk_solution(shut, NULL).outcome, MAZEWALK_NO_ROUTE);
    Walk walk = {.maze = shut};
    for (int64_t x = -9; x < 3; x++) {
        REQUIRE(mazewalk_visit_way(shut, (MazewalkCell){x, 1}, walk_to, &walk, &error) &&
                !walk.cells);
    }
    MazewalkMaze *room = opened("#####\n#S  #\n# E #\n#   #\n#####\n");
    assert_int_equal(walk_solution(room, "wall-follower").outcome, MAZEWALK_GAVE_UP);
    mazewalk_close(room);
    mazewalk_close(shut);
}

TEST(a_tiled_maze_is_routed_at_any_size_and_stays_tiled) {
    MazewalkMaze *maze =
        made((MazewalkRecipe){.width = 140, .algorithm = "prim", .layout = MAZEWALK_LAYOUT_TILED});
    assert_string_equal(walk_solution(maze, NULL).solver, "hierarchy");
    assert_int_equal(walk_solution(maze, NULL).moves, walk_solution(maze, "bfs").moves);
    mazewalk_close(maze);

    maze = made((MazewalkRecipe){.width = MAX_SIDE});
    REQUIRE(mazewalk_maze_info(maze)->tiled);
    REQUIRE_ERROR(mazewalk_solve(maze, &(MazewalkSolveOptions){.solver = "bfs"}, &error),
                  MAZEWALK_ERROR_FAILED, "2^30");
    MazewalkSolution *solution = mazewalk_solve(maze, NULL, &error);
    REQUIRE(solution && !mazewalk_solution_info(solution)->counted);
    mazewalk_close(maze);
    Walk walk = {made((MazewalkRecipe){.width = MAX_SIDE}), .most_cells = 500};
    REQUIRE(mazewalk_visit_route(solution, walk_to, &walk, &error) && walk.cells == 500);
    mazewalk_solution_close(solution);
    mazewalk_close((MazewalkMaze *)walk.maze);
}

static void require_saves_as(const MazewalkMaze *maze, MazewalkSaveOptions options, Export export) {
    const char *path = scratch_path("saved");
    REQUIRE(format_write(format_for_output(options.format, "", &fault), &export, path, &fault));
    const uint64_t expected = hash_file(path);
    REQUIRE(remove(path) == 0 && mazewalk_save(maze, path, &options, &error));
    assert_int_equal(hash_file(path), expected);
}

TEST(each_option_of_saving_reaches_the_writer) {
    const char *id = "wilson-square-16x16-s3-b900";
    OpenMaze model;
    REQUIRE(open_id(&model, id, (MovedEnds){0}, NO_PROGRESS, &fault));
    Source *source = model.source;
    Solution deep;
    REQUIRE(source_find_routes(source, NO_PROGRESS, &fault) &&
            solution_find((Problem){source_cells(source), &source->ends, .solver = solver_at(0)},
                          &deep, &fault));
    uint8_t *flood = flood_shades(source, NO_PROGRESS, &fault);
    MazewalkMaze *maze = mazewalk_open(id, NULL, &error);
    MazewalkSolution *solution =
        mazewalk_solve(maze, &(MazewalkSolveOptions){.solver = "dfs"}, &error);

    for (size_t i = 0; mazewalk_format_name(i); i++) {
        if (strcmp(mazewalk_format_name(i), "labyrinth") != 0) {
            require_saves_as(
                maze,
                (MazewalkSaveOptions){mazewalk_format_name(i), .best_route = true, .scale = 2},
                (Export){source, id, .with_route = true, .style = STYLE_DEFAULT, .scale = 2});
        }
    }
    require_saves_as(
        maze,
        (MazewalkSaveOptions){"png", {1, 2, 3, 4}, .flood = true, .style = MAZEWALK_STYLE_LINES},
        (Export){source, id, {1, 2, 3, 4}, .flood = flood, .style = STYLE_LINES});
    require_saves_as(
        maze,
        (MazewalkSaveOptions){"pdf", .solution = solution, .style = MAZEWALK_STYLE_BLOCKS,
                              .paper = MAZEWALK_PAPER_LETTER},
        (Export){source, id, .with_route = true, .route = &deep.route, .page.paper = PAPER_LETTER});

    MazewalkMaze *twin = mazewalk_open(id, NULL, &error);
    REQUIRE_ERROR(mazewalk_save(twin, scratch_path("a.png"),
                                &(MazewalkSaveOptions){.solution = solution}, &error),
                  MAZEWALK_ERROR_MISUSE, "another maze");
    mazewalk_close(twin);
    mazewalk_solution_close(solution);
    mazewalk_close(maze);
    free(flood);
    solution_destroy(&deep);
    open_maze_close(&model);
}

#define REQUIRE_MISUSE(call, words) REQUIRE_ERROR(call, MAZEWALK_ERROR_MISUSE, words)

TEST(bad_recipes_and_files_are_named) {
    const struct {
        MazewalkRecipe recipe;
        const char *words;
    } misuses[] = {
        {{.width = -1}, "width must be"},
        {{.height = MAX_SIDE + 1}, "height must be from 0 to 281,474,976,710,656"},
        {{.algorithm = "magic"}, "known ones are: backtracker"},
        {{.grid = (MazewalkGrid)2}, "grid"},
        {{.layout = (MazewalkLayout)-1}, "layout"},
        {{.braid = NAN}, "braid"},
        {{.terrain = 1.5}, "terrain"},
        {{.reserved[15] = 1}, "later libmazewalk"},
        {{.watcher = &(MazewalkWatcher){.reserved = {1}}}, "later libmazewalk"},
    };
    for (size_t i = 0; i < COUNT_OF(misuses); i++) {
        REQUIRE_MISUSE(mazewalk_generate(&misuses[i].recipe, &error), misuses[i].words);
        REQUIRE(!mazewalk_generate(&misuses[i].recipe, NULL));
    }
    REQUIRE_ERROR(
        mazewalk_generate(&(MazewalkRecipe){.goal = &(MazewalkCell){INT64_MIN, 0}}, &error),
        MAZEWALK_ERROR_FAILED, "off the grid");
    REQUIRE_ERROR(
        mazewalk_generate(&(MazewalkRecipe){MAX_SIDE, .layout = MAZEWALK_LAYOUT_WHOLE}, &error),
        MAZEWALK_ERROR_FAILED, "of memory");
    REQUIRE_MISUSE(mazewalk_open(NULL, NULL, &error), "name is NULL");
    REQUIRE_ERROR(mazewalk_open("no\n\xff", NULL, &error), MAZEWALK_ERROR_FAILED,
                  "no\uFFFD\uFFFD: cannot read");
    REQUIRE_ERROR(mazewalk_open(scratch_file("words", "Hello.\n"), NULL, &error),
                  MAZEWALK_ERROR_NOT_A_MAZE, "no maze found");
}

TEST(bad_arguments_are_named) {
    MazewalkMaze *maze = made((MazewalkRecipe){0});
    const char *path = scratch_path("never.txt");
    uint16_t cell = 0;
    REQUIRE(!mazewalk_maze_info(NULL) && !mazewalk_solution_info(NULL));
    REQUIRE_MISUSE(mazewalk_read_cells(maze, (MazewalkWindow){INT64_MAX, 0, 1, 1}, &cell, &error),
                   "window");
    REQUIRE_MISUSE(mazewalk_read_cells(maze, (MazewalkWindow){0, 0, -1, 1}, &cell, &error),
                   "window");
    REQUIRE_MISUSE(mazewalk_read_cells(maze, all_of(maze), NULL, &error), "cells is NULL");
    REQUIRE_MISUSE(mazewalk_visit_walls(maze, all_of(maze), NULL, NULL, &error), "visit is NULL");
    REQUIRE_MISUSE(mazewalk_visit_way(NULL, (MazewalkCell){0}, walk_to, NULL, &error),
                   "maze is NULL");
    REQUIRE_MISUSE(mazewalk_visit_route(NULL, walk_to, NULL, &error), "solution is NULL");
    REQUIRE_MISUSE(mazewalk_solve(maze, &(MazewalkSolveOptions){.solver = ""}, &error),
                   "unknown solver");
    REQUIRE_MISUSE(mazewalk_solve(maze, &(MazewalkSolveOptions){.threads = -1}, &error), "threads");
    REQUIRE_MISUSE(mazewalk_save(maze, "maze.doc", NULL, &error), "unknown ending");
    REQUIRE_MISUSE(mazewalk_save(maze, path, &(MazewalkSaveOptions){.scale = 257}, &error),
                   "scale");
    REQUIRE_MISUSE(mazewalk_save(maze, path, &(MazewalkSaveOptions){.window.width = 3}, &error),
                   "no cells");
    REQUIRE_ERROR(mazewalk_save(maze, path, &(MazewalkSaveOptions){.flood = true}, &error),
                  MAZEWALK_ERROR_FAILED, "no colours");
    assert_int_equal(hash_file(path), 0);
    mazewalk_close(maze);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_recipe_means_what_it_does_on_the_command_line),
        cmocka_unit_test(a_mask_shapes_a_maze),
        cmocka_unit_test(a_file_gives_its_cells_ends_and_notes),
        cmocka_unit_test(wall_chooses_the_symbols_of_a_text_grid),
        cmocka_unit_test(segments_are_the_closed_sides_of_the_cells_even_in_the_far_corner),
        cmocka_unit_test(every_solver_gives_a_legal_route_and_the_way_is_the_cheapest),
        cmocka_unit_test(no_route_is_an_answer),
        cmocka_unit_test(a_tiled_maze_is_routed_at_any_size_and_stays_tiled),
        cmocka_unit_test(each_option_of_saving_reaches_the_writer),
        cmocka_unit_test(bad_recipes_and_files_are_named),
        cmocka_unit_test(bad_arguments_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
