#include "support.h"

#include "base/path.h"
#include "open/memory_source.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

Error fault;

void test_failed(const char *what, const char *file, int line) {
    print_error("not so: %s (the last error was: %s)\n", what, fault.message);
    _fail(file, line);
    abort();
}

void require_words(const char *text, const char *words) {
    if (!strstr(text, words)) {
        fail_msg("'%s' does not say '%s'", text, words);
    }
}

void require_cell(Cell cell, int64_t x, int64_t y) {
    assert_int_equal(cell.x, x);
    assert_int_equal(cell.y, y);
}

Recipe recipe_of(Grid grid, int64_t width, int64_t height, uint64_t seed) {
    Recipe recipe = recipe_default();
    recipe.tessellation = tessellation_of_grid(grid);
    recipe.width = width;
    recipe.height = height;
    recipe.seed = seed;
    return recipe;
}

bool shaped_recipe(size_t n, Cell size, uint64_t seed, Recipe *recipe) {
    static const struct { uint32_t weave, storeys; } levels[] = {{0, 0}, {THOUSANDTHS, 0}, {0, 3}};
    for (size_t i = 0; i < tessellation_names().count * COUNT_OF(levels); i++) {
        *recipe = recipe_of(GRID_SQUARE, size.x, size.y, seed);
        recipe->tessellation = tessellation_at(i / COUNT_OF(levels));
        recipe->weave = levels[i % COUNT_OF(levels)].weave;
        recipe->storeys = levels[i % COUNT_OF(levels)].storeys;
        if (recipe->tessellation->traits & HAS_RINGS) {
            recipe->width = recipe->height = divide_up(size.y, 2);
        }
        Error refusal;
        if (!recipe_is_lattice(recipe) && shape_check(recipe_shape(recipe), &refusal) && n-- == 0) {
            return true;
        }
    }
    return false;
}

OpenMaze maze_of(Recipe recipe) {
    OpenMaze maze;
    REQUIRE(open_recipe(&maze, &recipe, NO_PROGRESS, &fault));
    return maze;
}

Recipe tiled_recipe(const char *algorithm, Grid grid, int64_t width, int64_t height,
                    uint64_t seed) {
    Recipe recipe = recipe_of(grid, width, height, seed);
    size_t index = 0;
    REQUIRE(names_find(generator_names(), "algorithm", algorithm, &index, &fault));
    recipe.generator = generator_at(index);
    recipe.layout = LAYOUT_TILED;
    return recipe;
}

Source *loaded(const Source *source, int32_t threads) {
    Source *copy = memory_source_load((SourcePass){source, threads, NO_PROGRESS}, &fault);
    REQUIRE(copy);
    return copy;
}

void require_same_cells(const Source *first, const Source *second, Rect area, Cell shift) {
    Maze a;
    Maze b;
    REQUIRE(source_read(first, area, 0, &a, &fault));
    REQUIRE(source_read(second, (Rect){area.x + shift.x, area.y + shift.y, area.width, area.height},
                        0, &b, &fault));
    for (int64_t i = 0; i < area.width * area.height; i++) {
        const Cell cell = {area.x + i % area.width, area.y + i / area.width};
        const CellIndex in_a = maze_index(&a, cell);
        const CellIndex in_b = maze_index(&b, (Cell){cell.x + shift.x, cell.y + shift.y});
        REQUIRE(maze_exits(&a, in_a) == maze_exits(&b, in_b) &&
                maze_is_solid(&a, in_a) == maze_is_solid(&b, in_b) &&
                maze_is_rough(&a, in_a) == maze_is_rough(&b, in_b));
    }
    maze_destroy(&a);
    maze_destroy(&b);
}

static Cell random_floor_cell(Maze *maze, Random *random) {
    const Cell cell = {(int64_t)random_below(random, (uint64_t)maze->area.width),
                       (int64_t)random_below(random, (uint64_t)maze->area.height)};
    if (maze->solid) {
        bit_clear(maze->solid, maze_index(maze, cell));
    }
    return cell;
}

OpenMaze untidy_maze(Grid grid, int64_t width, int64_t height, bool tiles, uint64_t seed) {
    Random random = random_from_seed(seed);
    const uint64_t open_percent = 45 + random_below(&random, 50);
    Maze maze;
    REQUIRE(maze_create(&maze, grid, (Rect){0, 0, width, height},
                        PLANE_ROUGH | (tiles ? PLANE_SOLID : 0), &fault));
    for (int64_t i = 0; i < width * height; i++) {
        const Cell cell = {i % width, i / width};
        const CellIndex index = maze_index(&maze, cell);
        if (seed % 2 && random_below(&random, 3) == 0) {
            bit_set(maze.rough, index);
        }
        if (tiles && random_below(&random, 100) >= open_percent) {
            bit_set(maze.solid, index);
        }
        for (Direction way = 0; !tiles && way < grid_owned_directions(grid); way++) {
            if (rect_contains(maze.area, plain_neighbour(grid, cell, way)) &&
                random_below(&random, 100) < open_percent) {
                maze_open(&maze, index, way);
            }
        }
    }
    Ends ends = {0};
    ends_set_start(&ends, random_floor_cell(&maze, &random));
    for (uint64_t goal = 0; goal <= seed % 3; goal++) {
        REQUIRE(ends_add_goal(&ends, random_floor_cell(&maze, &random), &fault));
    }
    if (tiles) {
        maze_join_floor(&maze);
    }
    const OpenMaze result = {.source = memory_source_create(&maze, &ends, tiles, &fault),
                             .name = "untidy"};
    REQUIRE(result.source);
    return result;
}

static char scratch_folder[LONGEST_PATH];

static void remove_scratch(void) {
    PathList files = {0};
    path_list_folder(&files, scratch_folder, &fault);
    for (size_t i = 0; i < files.count; i++) {
        remove(files.paths[i]);
    }
    path_list_destroy(&files);
    rmdir(scratch_folder);
}

const char *scratch_path(const char *name) {
    static char path[2 * LONGEST_PATH];
    if (!path[0]) {
        path_temporary(NULL, scratch_folder);
        REQUIRE(disk_make_folder(scratch_folder));
        atexit(remove_scratch);
    }
    snprintf(path, sizeof path, "%s/%s", scratch_folder, name);
    return path;
}

const char *scratch_file(const char *name, const char *content) {
    const char *path = scratch_path(name);
    remove(path); // writing over a file makes some file systems wait for the disk
    FILE *file = fopen(path, "wb");
    REQUIRE(file && fputs(content, file) >= 0 && fclose(file) == 0);
    return path;
}

char *file_content(const char *path) {
    enum { MOST = 1 << 20 };
    char *content = calloc(MOST, 1);
    FILE *file = fopen(path, "rb");
    REQUIRE(content && file && fread(content, 1, MOST, file) < MOST);
    fclose(file);
    return content;
}

bool open_text(OpenMaze *maze, const char *text) {
    return open_argument(maze, scratch_file("maze.txt", text), (MovedEnds){0}, NO_PROGRESS, &fault);
}

float random_between(Random *random, float least, float most) {
    return least + (most - least) * (float)random_below(random, 1 << 24) / (1 << 24);
}

Cell plain_neighbour(Grid grid, Cell cell, Direction direction) {
    const int64_t x = cell.x;
    const int64_t y = cell.y;
    const int64_t right = x + (y % 2 != 0); // of the two hexes above or below
    const Cell square[] = {{x + 1, y}, {x, y + 1}, {x - 1, y}, {x, y - 1}, {0, 0}, {0, 0}};
    const Cell hex[] = {{x + 1, y}, {right, y + 1},     {right - 1, y + 1},
                        {x - 1, y}, {right - 1, y - 1}, {right, y - 1}};
    return grid == GRID_HEX ? hex[direction] : square[direction];
}

// A stored plan's links are taken on trust here; test_floor_plan.c checks them against its rooms.
static Cell cell_beyond(const Maze *maze, Cell cell, Direction side) {
    return maze_is_lattice(maze) ? plain_neighbour(maze->grid, cell, side)
                                 : plan_portal(maze->plan, cell, side).cell;
}

static int64_t plain_cost(const Maze *maze, Cell cell) {
    return maze_is_rough(maze, maze_index(maze, cell)) ? 5 : 1;
}

int64_t *plain_distances(const Maze *maze, Cell from, bool count_moves) {
    const int64_t width = maze->area.width;
    const int64_t count = width * maze->area.height;
    int64_t *distances = malloc((size_t)count * sizeof *distances);
    REQUIRE(distances);
    memset(distances, -1, (size_t)count * sizeof *distances);
    distances[from.y * width + from.x] = 0;
    for (bool changed = true, backward = false; changed; backward = !backward) {
        changed = false;
        for (int64_t i = 0; i < count; i++) {
            const int64_t here = backward ? count - 1 - i : i;
            const Cell cell = {here % width, here / width};
            for (Direction way = 0; distances[here] >= 0 && way < maze_sides(maze); way++) {
                if (!maze_is_open(maze, maze_index(maze, cell), way)) {
                    continue;
                }
                const Cell next = cell_beyond(maze, cell, way);
                REQUIRE(rect_contains(maze->area, next));
                const int64_t offer = distances[here] + (count_moves ? 1 : plain_cost(maze, next));
                int64_t *known = &distances[next.y * width + next.x];
                if (*known < 0 || offer < *known) {
                    *known = offer;
                    changed = true;
                }
            }
        }
    }
    return distances;
}

int64_t plain_best(const Source *source, Cell from, bool count_moves) {
    int64_t *distances = plain_distances(source_cells(source), from, count_moves);
    int64_t best = -1;
    for (size_t i = 0; i < source->ends.goal_count; i++) {
        const Cell goal = source->ends.goals[i];
        const int64_t distance = distances[goal.y * source->bounds.width + goal.x];
        best = distance >= 0 && (best < 0 || distance < best) ? distance : best;
    }
    free(distances);
    return best;
}

uint64_t require_legal_route(const Source *source, const Route *route) {
    const Maze *maze = source_cells(source);
    bool *trodden = calloc((size_t)maze->index_count, sizeof *trodden);
    REQUIRE(trodden);
    Cell cell = source->ends.start;
    uint64_t cost = 0;
    for (int64_t move = 0; move < route->moves; move++) {
        trodden[maze_index(maze, cell)] = true;
        REQUIRE(maze_is_open(maze, maze_index(maze, cell), route_move(route, move)));
        cell = cell_beyond(maze, cell, route_move(route, move));
        REQUIRE(!trodden[maze_index(maze, cell)]);
        cost += (uint64_t)plain_cost(maze, cell);
    }
    free(trodden);
    REQUIRE(ends_is_goal(&source->ends, cell));
    return cost;
}
