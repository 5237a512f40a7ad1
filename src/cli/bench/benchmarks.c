#include "cli/bench/benchmarks.h"

#include "base/clock.h"
#include "open/open.h"
#include "scene/walls/chunk.h"
#include "solve/solution.h"

#include <stdlib.h>

enum { SEEDS = 5 };

static double cells_of(const Recipe *recipe) {
    return shape_patch(recipe_shape(recipe)).cells * shape_storeys(recipe_shape(recipe));
}

static bool measure_carving(const Benchmark *benchmark, const Recipe *recipe, Sample *sample,
                            Error *error) {
    size_t index = generator_index(recipe->generator);
    if (benchmark->subject &&
        !names_find(generator_names(), "algorithm", benchmark->subject, &index, error)) {
        return false;
    }
    Recipe chosen = *recipe;
    chosen.generator = generator_at(index);
    Carving carving;
    const double began = clock_seconds();
    if (!recipe_carve(&chosen, NO_OBSERVER, NO_PROGRESS, &carving, error)) {
        return false;
    }
    *sample = (Sample){
        .seconds = clock_seconds() - began, .cells = cells_of(recipe), .holds_cells = true};
    carving_destroy(&carving);
    return true;
}

// The sample counts the cells that the solver visited.
static bool measure_solving(const Benchmark *benchmark, const Recipe *recipe, Sample *sample,
                            Error *error) {
    size_t index = 0;
    OpenMaze maze;
    if (!names_find(solver_names(), "solver", benchmark->subject, &index, error) ||
        !open_recipe(&maze, recipe, NO_PROGRESS, error)) {
        return false;
    }
    const Problem problem = {source_cells(maze.source), &maze.source->ends, solver_at(index),
                             NO_OBSERVER, NO_PROGRESS};
    Solution solution;
    const double began = clock_seconds();
    const bool ok = solution_find(problem, &solution, error);
    *sample = (Sample){.seconds = clock_seconds() - began, .cells = (double)solution.visited};
    solution_destroy(&solution);
    open_maze_close(&maze);
    return ok;
}

// Every chunk of the maze, from reading its window to its last quad, on one thread.
static bool measure_walls(const Benchmark *benchmark, const Recipe *recipe, Sample *sample,
                          Error *error) {
    (void)benchmark;
    OpenMaze maze;
    if (!open_recipe(&maze, recipe, NO_PROGRESS, error)) {
        return false;
    }
    Chunk *chunk = calloc(1, sizeof *chunk);
    bool ok = chunk || FAIL_NO_MEMORY(error);
    const Cell last = chunk_index_of((Cell){recipe->width, recipe->height});
    const double began = clock_seconds();
    for (Cell index = {.y = -1}; ok && index.y <= last.y; index.y++) {
        for (index.x = -1; ok && index.x <= last.x; index.x++) {
            ok = chunk_extract(chunk, maze.source, index, error);
            chunk_destroy(chunk);
        }
    }
    *sample = (Sample){.seconds = clock_seconds() - began, .cells = cells_of(recipe)};
    free(chunk);
    open_maze_close(&maze);
    return ok;
}

// Benchmarks that use threads come late, and those that draw come last. Their heaps and the
// graphics driver stay in memory, and would count toward the peak of later rows.
static const Benchmark benchmarks[] = {
    {"backtracker", measure_carving, 8192, GRID_SQUARE, .subject = "backtracker"},
    {"backtracker-hex", measure_carving, 2048, GRID_HEX, .subject = "backtracker"},
    {"prim", measure_carving, 2048, GRID_SQUARE, .subject = "prim"},
    {"kruskal", measure_carving, 2048, GRID_SQUARE, .subject = "kruskal"},
    {"binary-tree", measure_carving, 2048, GRID_SQUARE, .subject = "binary-tree"},
    {"sidewinder", measure_carving, 2048, GRID_SQUARE, .subject = "sidewinder"},
    {"eller", measure_carving, 2048, GRID_SQUARE, .subject = "eller"},
    {"division", measure_carving, 2048, GRID_SQUARE, .subject = "division"},
    {"hunt-and-kill", measure_carving, 2048, GRID_SQUARE, .subject = "hunt-and-kill"},
    {"wilson", measure_carving, 2048, GRID_SQUARE, .subject = "wilson"},
    {"growing-tree", measure_carving, 2048, GRID_SQUARE, .subject = "growing-tree"},
    {"hunt-and-kill-10x", measure_carving, 6476, GRID_SQUARE, .subject = "hunt-and-kill"},
    {"carve-round", measure_carving, .id = "backtracker-round-581-s1"},
    {"carve-round-10x", measure_carving, .id = "backtracker-round-1837-s1"},
    {"carve-round-kruskal", measure_carving, .id = "kruskal-round-581-s1"},
    {"carve-triangle", measure_carving, .id = "backtracker-triangle-1316x760-s1"},
    {"carve-triangle-10x", measure_carving, .id = "backtracker-triangle-4162x2403-s1"},
    {"carve-triangle-kruskal", measure_carving, .id = "kruskal-triangle-1316x760-s1"},
    {"carve-organic", measure_carving, .id = "backtracker-organic-1000x1000-s1"},
    {"carve-organic-10x", measure_carving, .id = "backtracker-organic-3162x3162-s1"},
    {"carve-weave", measure_carving, .id = "backtracker-square-1000x1000-s1-w1000"},
    {"carve-weave-10x", measure_carving, .id = "backtracker-square-3162x3162-s1-w1000"},
    {"carve-storeys", measure_carving, .id = "backtracker-square-500x500-s1-n4"},
    {"carve-storeys-10x", measure_carving, .id = "backtracker-square-1581x1581-s1-n4"},
    {"dfs", measure_solving, 2048, GRID_SQUARE, .subject = "dfs"},
    {"dijkstra", measure_solving, 8192, GRID_SQUARE, .subject = "dijkstra"},
    {"astar", measure_solving, 2048, GRID_SQUARE, .subject = "astar"},
    {"bfs", measure_solving, 2048, GRID_SQUARE, .subject = "bfs"},
    {"wall-follower", measure_solving, 2048, GRID_SQUARE, .subject = "wall-follower"},
    {"dead-end", measure_solving, 2048, GRID_SQUARE, .subject = "dead-end"},
    {"tremaux", measure_solving, 2048, GRID_SQUARE, .subject = "tremaux"},
    {"greedy", measure_solving, 2048, GRID_SQUARE, .subject = "greedy"},
    {"bidirectional", measure_solving, 2048, GRID_SQUARE, .subject = "bidirectional"},
    {"dead-end-10x", measure_solving, 6476, GRID_SQUARE, .subject = "dead-end"},
    {"walls", measure_walls, 2048, .grid = GRID_SQUARE},
    {"walls-hex", measure_walls, 2048, .grid = GRID_HEX},
    {"read-png-4001", measure_reading, 2000, .grid = GRID_SQUARE},
    {"read-png-6001-loops", measure_reading_loops, 3000, .grid = GRID_SQUARE},
    {"read-png-16385", measure_reading, 8192, .grid = GRID_SQUARE},
    {"read-photo-3mp", measure_small_photo, 40, .grid = GRID_SQUARE},
    {"read-photo-12mp", measure_photo, 40, .grid = GRID_SQUARE},
    {"read-photo-12mp-round", measure_photo, .id = "backtracker-round-20-s1"},
    {"mouse", measure_mouse, 32, .grid = GRID_SQUARE},
    {"tiled", measure_tiled, 8192, .grid = GRID_SQUARE},
    {"tiled-two-threads", measure_tiled_on_two, 8192, .grid = GRID_SQUARE},
    {"tiled-hex", measure_tiled, 8192, .grid = GRID_HEX},
    {"window-largest", measure_window, MAX_SIDE, .grid = GRID_SQUARE},
    {"save-maze", measure_saving, 32768, GRID_SQUARE, .subject = "maze"},
    {"save-png", measure_saving, 2048, GRID_SQUARE, .subject = "png"},
    {"save-png-threads", measure_saving_on_two, 8192, GRID_SQUARE, .subject = "png"},
    {"save-tif", measure_saving, 8192, GRID_SQUARE, .subject = "tif"},
    {"save-stl", measure_saving, 256, GRID_SQUARE, .subject = "stl"},
    {"save-stl-10x", measure_saving, 810, GRID_SQUARE, .subject = "stl"},
    {"save-stl-hex", measure_saving, 256, GRID_HEX, .subject = "stl"},
    {"save-glb", measure_saving, 256, GRID_SQUARE, .subject = "glb"},
    {"save-glb-10x", measure_saving, 810, GRID_SQUARE, .subject = "glb"},
    {"save-glb-hex", measure_saving, 256, GRID_HEX, .subject = "glb"},
    {"save-glb-organic", measure_saving, .subject = "glb", .id = "backtracker-organic-256x256-s1"},
    {"save-glb-weave", measure_saving, .subject = "glb",
     .id = "backtracker-square-256x256-s1-w800"},
    {"first-frame-32", measure_first_frame, 32, .grid = GRID_SQUARE},
    {"first-frame-4096", measure_first_frame, 4096, .grid = GRID_SQUARE},
    {"first-frame-largest", measure_first_frame, MAX_SIDE, .grid = GRID_SQUARE},
    {"first-frame-round", measure_first_frame, .id = "backtracker-round-581-s1"},
    {"first-frame-triangle", measure_first_frame, .id = "backtracker-triangle-1316x760-s1"},
    {"first-frame-organic", measure_first_frame, .id = "backtracker-organic-1000x1000-s1"},
    {"first-frame-weave", measure_first_frame, .id = "backtracker-square-1000x1000-s1-w800"},
    {"first-frame-storeys", measure_first_frame, .id = "backtracker-square-500x500-s1-n4"},
    {"frame-32", measure_frames, 32, .grid = GRID_SQUARE},
    {"frame-4096", measure_frames, 4096, .grid = GRID_SQUARE},
    {"frame-largest", measure_frames, MAX_SIDE, .grid = GRID_SQUARE},
    {"frame-hex-32", measure_frames, 32, .grid = GRID_HEX},
    {"frame-round", measure_frames, .id = "backtracker-round-18-s1"},
    {"frame-round-million", measure_frames, .id = "backtracker-round-581-s1"},
    {"frame-triangle", measure_frames, .id = "backtracker-triangle-41x24-s1"},
    {"frame-triangle-million", measure_frames, .id = "backtracker-triangle-1316x760-s1"},
    {"frame-organic", measure_frames, .id = "backtracker-organic-32x32-s1"},
    {"frame-organic-million", measure_frames, .id = "backtracker-organic-1000x1000-s1"},
    {"frame-weave", measure_frames, .id = "backtracker-square-32x32-s1-w800"},
    {"frame-weave-million", measure_frames, .id = "backtracker-square-1000x1000-s1-w800"},
    {"frame-storeys", measure_frames, .id = "backtracker-square-16x16-s1-n4"},
    {"frame-storeys-million", measure_frames, .id = "backtracker-square-500x500-s1-n4"},
    {"frame-things", measure_frames_with_things, .id = "backtracker-square-16x16-s1-b400"},
    {"frame-dungeon", measure_frames, 32, GRID_SQUARE, .subject = "dungeon"},
    {"frame-hex-dungeon", measure_frames, 32, GRID_HEX, .subject = "dungeon"},
    {"frame-neon", measure_frames, 32, GRID_SQUARE, .subject = "neon"},
    {"frame-high-garden", measure_high_frames, 32, GRID_SQUARE, .subject = "garden"},
    {"frame-high-dungeon", measure_high_frames, 32, GRID_SQUARE, .subject = "dungeon"},
    {"frame-high-neon", measure_high_frames, 32, GRID_SQUARE, .subject = "neon"},
    {"frame-overhead-128", measure_overhead_frames, 128, .grid = GRID_SQUARE},
    {"frame-overhead-2048", measure_overhead_frames, 2048, .grid = GRID_SQUARE},
    {"frame-ascent", measure_ascent_frames, MAX_SIDE, .grid = GRID_SQUARE},
    {"frame-map-128", measure_map_frames, 128, .grid = GRID_SQUARE},
    {"frame-map-2048", measure_map_frames, 2048, .grid = GRID_SQUARE},
    {"frame-numbers", measure_numbered_frames, 32, .grid = GRID_SQUARE},
    {"frame-race", measure_race_frames, 128, .grid = GRID_SQUARE},
    {"frame-draw-100", measure_drawing_frames, 100, .grid = GRID_SQUARE},
    {"frame-draw-organic", measure_drawing_frames, .id = "backtracker-organic-100x100-s1"},
    {"frame-draw-4096", measure_drawing_frames, 4096, .grid = GRID_SQUARE},
};

NameTable benchmark_names(void) {
    return NAME_TABLE(benchmarks);
}

const Benchmark *benchmark_at(size_t index) {
    return &benchmarks[index];
}

static int compare_seconds(const void *first, const void *second) {
    const double a = ((const Sample *)first)->seconds;
    const double b = ((const Sample *)second)->seconds;
    return (a > b) - (a < b);
}

bool benchmark_run(const Benchmark *benchmark, Sample *median, Error *error) {
    Recipe recipe = recipe_default();
    recipe.width = recipe.height = benchmark->side;
    recipe.tessellation = tessellation_of_grid(benchmark->grid);
    recipe.layout = benchmark->side == MAX_SIDE ? LAYOUT_TILED : LAYOUT_WHOLE;
    if (benchmark->id && !maze_id_parse(benchmark->id, &recipe, error)) {
        return false;
    }
    Sample samples[SEEDS];
    for (recipe.seed = 1; recipe.seed <= SEEDS; recipe.seed++) {
        if (!benchmark->measure(benchmark, &recipe, &samples[recipe.seed - 1], error)) {
            return false;
        }
    }
    qsort(samples, SEEDS, sizeof samples[0], compare_seconds);
    *median = samples[SEEDS / 2];
    return true;
}
