// Writes mazes of every kind in each data format and reads them back, checking what that format
// promises to keep.
#include "support.h"

#include "formats/format.h"
#include "open/memory_source.h"

#include <stdlib.h>

enum { SEEDS = 24 };

static OpenMaze varied_maze(Grid grid, bool tiles, uint64_t seed) {
    return untidy_maze(grid, 1 + (int64_t)(seed * 7 % 70), 1 + (int64_t)(seed * 5 % 11), tiles,
                       seed);
}

// The writer is shown no `whole`, as with a maze too large to hold.
typedef struct {
    Source source;
    const Source *behind;
} Veiled;

static int64_t largest_window;

static bool read_veiled(const Source *source, int32_t level, Maze *window, Error *error) {
    const Source *behind = ((const Veiled *)source)->behind;
    largest_window = max_i64(largest_window, window->area.width * window->area.height);
    return behind->methods->read_cells(behind, level, window, error);
}

static bool write_veiled(const Source *source, const char *format, Export export) {
    static const SourceMethods methods = {.read_cells = read_veiled};
    Veiled veiled = {*source, source};
    veiled.source.methods = &methods;
    veiled.source.memory = NULL;
    export.source = &veiled.source;
    return format_write(format_for_output(format, "", &fault), &export, scratch_path("out"),
                        &fault);
}

static MazeFile through(const Source *source, const char *format, Rect window) {
    MazeFile file;
    REQUIRE(write_veiled(source, format, (Export){.window = window}));
    REQUIRE(format_read_with(scratch_path("out"), (ReadOptions){0}, NO_PROGRESS, &file, &fault));
    return file;
}

// Cell `corner` of `maze` is 0,0 of `copy`. Only the cells of `area` are compared.
static void require_cells_kept(const Maze *maze, Rect area, Cell corner, const Maze *copy) {
    for (int64_t i = 0; i < area.width * area.height; i++) {
        const Cell cell = {area.x + i % area.width, area.y + i / area.width};
        const CellIndex index = maze_index(maze, cell);
        const CellIndex twin = maze_index(copy, (Cell){cell.x - corner.x, cell.y - corner.y});
        REQUIRE(maze_is_solid(maze, index) == maze_is_solid(copy, twin));
        REQUIRE(maze_is_water(maze, index) == maze_is_water(copy, twin));
        REQUIRE(!copy->rough || maze_is_rough(maze, index) == maze_is_rough(copy, twin));
        for (Direction side = 0; side < grid_directions(maze->grid); side++) {
            const bool inner = rect_contains(area, plain_neighbour(maze->grid, cell, side));
            REQUIRE((inner && maze_is_open(maze, index, side)) == maze_is_open(copy, twin, side));
        }
    }
}

static void require_same_maze(const Source *source, const MazeFile *file) {
    REQUIRE(file->maze.grid == source_grid(source) && file->block_walls == source->block_walls);
    REQUIRE(rect_equal(file->maze.area, source->bounds));
    require_cells_kept(source_cells(source), source->bounds, (Cell){0, 0}, &file->maze);
}

static void require_same_ends(const Ends *ends, const Ends *copy) {
    REQUIRE(copy->has_start && cell_equal(ends->start, copy->start));
    for (size_t i = 0; i < ends->goal_count; i++) {
        REQUIRE(ends_is_goal(copy, ends->goals[i]));
    }
    for (size_t i = 0; i < copy->goal_count; i++) {
        REQUIRE(ends_is_goal(ends, copy->goals[i]));
    }
}

static Rect random_window(Rect bounds, uint64_t seed) {
    Random random = random_from_seed(seed);
    const int64_t x = (int64_t)random_below(&random, (uint64_t)bounds.width);
    const int64_t y = (int64_t)random_below(&random, (uint64_t)bounds.height);
    return rect_common(bounds, (Rect){x, y, 1 + (int64_t)(seed % 9), 1 + (int64_t)(seed % 5)});
}

TEST(json_keeps_everything_of_a_maze_or_a_window) {
    for (uint64_t seed = 0; seed < UINT64_C(4) * SEEDS; seed++) {
        OpenMaze maze = varied_maze((Grid)(seed / SEEDS % 2), seed / SEEDS / 2, seed);
        const Source *source = maze.source;
        MazeFile file = through(source, "json", (Rect){0});
        require_same_maze(source, &file);
        require_same_ends(&source->ends, &file.ends);
        REQUIRE(file.maze.rough);
        maze_file_destroy(&file);

        const Rect window = random_window(source->bounds, seed);
        const int64_t added_row = source_grid(source) == GRID_HEX && window.y % 2;
        file = through(source, "json", window);
        REQUIRE(rect_equal(file.maze.area, (Rect){0, 0, window.width, window.height + added_row}));
        require_cells_kept(source_cells(source), window, (Cell){window.x, window.y - added_row},
                           &file.maze);
        REQUIRE(file.ends.has_start == rect_contains(window, source->ends.start));
        maze_file_destroy(&file);
        open_maze_close(&maze);
    }
}

TEST(a_labyrinth_keeps_tiles_ends_and_their_numbers) {
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        OpenMaze maze = varied_maze(GRID_HEX, true, seed);
        Source *source = maze.source;
        const Cell origin = {9 - (int64_t)seed, 2 * (5 - (int64_t)seed)};
        source->numbering = (Numbering){true, .origin = origin};
        for (size_t own = 0; own < 2; own++) {
            MazeFile file = through(source, own ? "json" : "labyrinth", (Rect){0});
            require_same_maze(source, &file);
            require_same_ends(&source->ends, &file.ends);
            REQUIRE(file.numbering.hecs && cell_equal(file.numbering.origin, origin));
            maze_file_destroy(&file);
        }
        const Rect window = random_window(source->bounds, seed);
        MazeFile file = through(source, "labyrinth", window);
        const Cell corner = {window.x, window.y - window.y % 2};
        require_cell(file.numbering.origin, origin.x + corner.x, origin.y + corner.y);
        require_cells_kept(source_cells(source), window, corner, &file.maze);
        maze_file_destroy(&file);

        source->numbering = (Numbering){0};
        file = through(source, "labyrinth", window);
        require_cell(file.numbering.origin, 0, 0);
        require_cells_kept(source_cells(source), window, corner, &file.maze);
        maze_file_destroy(&file);
        open_maze_close(&maze);
    }
}

// In the labyrinth, a route can cut across each sharp bend, so m moves become from m to 2m.
TEST(thin_walls_become_tiles_that_join_the_same_cells) {
    for (uint64_t seed = 0; seed < UINT64_C(2) * SEEDS; seed++) {
        const bool hex = seed >= SEEDS;
        OpenMaze maze = varied_maze(hex ? GRID_HEX : GRID_SQUARE, false, seed);
        const Rect bounds = maze.source->bounds;
        MazeFile file = through(maze.source, hex ? "labyrinth" : "map", (Rect){0});
        int64_t *before = plain_distances(source_cells(maze.source), (Cell){0, 0}, true);
        int64_t *after = plain_distances(&file.maze, (Cell){!hex, !hex}, true);
        for (int64_t i = 0; i < bounds.width * bounds.height; i++) {
            const Cell cell = {i % bounds.width, i / bounds.width};
            const Cell tile = {2 * cell.x + (hex ? cell.y % 2 : 1), 2 * cell.y + !hex};
            const int64_t moves = after[tile.y * file.maze.area.width + tile.x];
            REQUIRE(before[i] < 0 ? moves < 0
                                  : moves <= 2 * before[i] && moves >= (hex ? 1 : 2) * before[i]);
        }
        free(before);
        free(after);
        maze_file_destroy(&file);
        open_maze_close(&maze);
    }
}

TEST(a_map_keeps_tiles_and_water) {
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Random random = random_from_seed(seed);
        Maze lake;
        const Rect area = {0, 0, 60 + (int64_t)seed, 5};
        REQUIRE(maze_create(&lake, GRID_SQUARE, area, PLANE_SOLID | PLANE_WATER, &fault));
        for (int64_t i = 1; i < area.width * area.height; i++) {
            const uint64_t kind = random_below(&random, 4);
            if (kind < 2) {
                bit_set(kind ? lake.water : lake.solid,
                        maze_index(&lake, (Cell){i % area.width, i / area.width}));
            }
        }
        maze_join_floor(&lake);
        Ends ends = {.has_start = true};
        REQUIRE(ends_add_goal(&ends, ends.start, &fault));
        Source *source = memory_source_create(&lake, &ends, true, &fault);
        for (size_t own = 0; own < 2; own++) {
            MazeFile file = through(source, own ? "json" : "map", (Rect){0});
            require_same_maze(source, &file);
            maze_file_destroy(&file);
        }
        const Rect window = random_window(area, seed);
        MazeFile file = through(source, "map", window);
        require_cells_kept(source_cells(source), window, (Cell){window.x, window.y}, &file.maze);
        maze_file_destroy(&file);
        source_release(source);
    }
}

TEST(micromouse_files_keep_the_walls) {
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        const bool binary = seed % 2;
        const int64_t side = seed % 4 == 1 ? 16 : 32;
        OpenMaze maze = binary ? untidy_maze(GRID_SQUARE, side, side, false, seed)
                               : varied_maze(GRID_SQUARE, false, seed);
        const Rect bounds = maze.source->bounds;
        MazeFile file = through(maze.source, binary ? "maz" : "num", (Rect){0});
        require_same_maze(maze.source, &file);
        require_cell(file.ends.start, 0, bounds.height - 1);
        assert_int_equal(file.ends.goal_count, (2 - bounds.width % 2) * (2 - bounds.height % 2));
        REQUIRE(ends_is_goal(&file.ends, (Cell){bounds.width / 2, bounds.height / 2}));
        maze_file_destroy(&file);
        open_maze_close(&maze);
    }
}

static bool refuse_to_go_on(void *reports, double share_done) {
    return ++*(int32_t *)reports < 2 && share_done == 0;
}

TEST(writers_take_bounded_windows_and_can_be_stopped) {
    const int64_t width = 300000;
    OpenMaze maze = maze_of(recipe_of(GRID_SQUARE, width, 2, 1));
    largest_window = 0;
    MazeFile file = through(maze.source, "json", (Rect){0});
    require_same_maze(maze.source, &file);
    REQUIRE(largest_window < width);
    maze_file_destroy(&file);
    for (size_t own = 0; own < 2; own++) {
        int32_t reports = 0;
        REQUIRE(!write_veiled(maze.source, own ? "json" : "map",
                              (Export){.progress = {refuse_to_go_on, &reports}}));
        REQUIRE(fault.kind == ERROR_STOPPED && reports == 2);
    }
    open_maze_close(&maze);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(json_keeps_everything_of_a_maze_or_a_window),
        cmocka_unit_test(a_labyrinth_keeps_tiles_ends_and_their_numbers),
        cmocka_unit_test(thin_walls_become_tiles_that_join_the_same_cells),
        cmocka_unit_test(a_map_keeps_tiles_and_water),
        cmocka_unit_test(micromouse_files_keep_the_walls),
        cmocka_unit_test(writers_take_bounded_windows_and_can_be_stopped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
