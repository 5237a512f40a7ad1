// A CSV file is read back here, and compared with the maze cell by cell.
#include "formats/format.h"
#include "support.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    double x, y, z;
} Vector;

static Vector minus(Vector a, Vector b) {
    return (Vector){a.x - b.x, a.y - b.y, a.z - b.z};
}

static double dot(Vector a, Vector b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static Vector cross(Vector a, Vector b) {
    return (Vector){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static bool write_as(const char *format, Export export) {
    return format_write(format_for_output(format, "", &fault), &export, scratch_path("out"),
                        &fault);
}

// For the caller to free.
static char *written(const char *format, Export export) {
    REQUIRE(write_as(format, export));
    return file_content(scratch_path("out"));
}

// Reads a number, skipping the one separator character before it.
static double next_number(char **cursor) {
    return strtod(*cursor + 1, cursor);
}

static Vector centre_of(Grid grid, Rect area, Cell cell) {
    const double x = (double)(cell.x - area.x) + 0.5;
    const double y = (double)(cell.y - area.y);
    return grid == GRID_HEX ? (Vector){sqrt(3) * (x + (cell.y % 2 ? 0.5 : 0)), 1 + 1.5 * y, 0}
                            : (Vector){x, y + 0.5, 0};
}

typedef struct {
    Vector from[1000], to[1000];
    size_t count;
    double length;
} Segments;

static void read_segments(const char *csv, const char *ending, Segments *segments) {
    segments->count = 0;
    segments->length = 0;
    for (char *cursor = strchr(csv, '\n'); cursor[1]; cursor = strchr(cursor, '\n')) {
        REQUIRE(segments->count < COUNT_OF(segments->from));
        Vector *from = &segments->from[segments->count];
        Vector *to = &segments->to[segments->count];
        from->x = next_number(&cursor);
        from->y = next_number(&cursor);
        to->x = next_number(&cursor);
        to->y = next_number(&cursor);
        if (strncmp(cursor, ending, strlen(ending)) == 0) {
            segments->length += hypot(to->x - from->x, to->y - from->y);
            segments->count++;
        }
    }
}

static int32_t count_through(const Segments *segments, Vector point) {
    int32_t count = 0;
    for (size_t i = 0; i < segments->count; i++) {
        const Vector back = minus(segments->from[i], point);
        const Vector ahead = minus(segments->to[i], point);
        count += fabs(cross(back, ahead).z) < 0.01 && dot(back, ahead) < 0;
    }
    return count;
}

static bool is_solid(const Maze *maze, Rect area, Cell cell) {
    return rect_contains(area, cell) && maze_is_solid(maze, maze_index(maze, cell));
}

static void require_true_walls(const Source *source, Rect area, Style style) {
    static Segments walls;
    char *csv = written("csv", (Export){source, .window = area, .style = style});
    read_segments(csv, "\n", &walls);
    free(csv);
    const Maze *maze = source_cells(source);
    double length = 0;
    for (int64_t i = 0; i < area.width * area.height; i++) {
        const Cell cell = {area.x + i % area.width, area.y + i / area.width};
        for (Direction way = 0; way < grid_directions(maze->grid); way++) {
            const Cell next = plain_neighbour(maze->grid, cell, way);
            const int32_t solids = is_solid(maze, area, cell) + is_solid(maze, area, next);
            const bool stands =
                style == STYLE_BLOCKS
                    ? solids == 1
                    : solids < 2 && !maze_is_open(maze, maze_index(maze, cell), way);
            const Vector here = centre_of(maze->grid, area, cell);
            const Vector there = centre_of(maze->grid, area, next);
            const Vector middle = {(here.x + there.x) / 2, (here.y + there.y) / 2, 0};
            assert_int_equal(count_through(&walls, middle), stands);
            length += stands * (rect_contains(area, next) ? 0.5 : 1);
        }
    }
    REQUIRE(fabs(walls.length - length) < 0.05);
    for (size_t i = 0; i < walls.count * walls.count; i++) {
        const size_t a = i / walls.count;
        const size_t b = i % walls.count;
        const Vector gap = minus(walls.to[a], walls.from[b]);
        const Vector bend =
            cross(minus(walls.to[a], walls.from[a]), minus(walls.to[b], walls.from[b]));
        REQUIRE(dot(gap, gap) > 0 || fabs(bend.z) > 0.1); // or the two are one run
    }
}

TEST(a_csv_has_each_wall_once_in_whole_runs) {
    for (uint64_t seed = 0; seed < 24; seed++) {
        const bool tiles = seed & 2;
        OpenMaze maze = untidy_maze(seed & 1 ? GRID_HEX : GRID_SQUARE, 11, 9, tiles, seed);
        const Style style = tiles && seed & 4 ? STYLE_BLOCKS : STYLE_LINES;
        require_true_walls(maze.source, maze.source->bounds, style);
        require_true_walls(maze.source, (Rect){2, (int64_t)seed % 5, 1 + (int64_t)seed % 9, 5},
                           style);
        open_maze_close(&maze);
    }
}

static double route_length(Export export) {
    static Segments route;
    export.with_route = true;
    char *csv = written("csv", export);
    require_words(csv, "x1,y1,x2,y2,kind\n");
    read_segments(csv, ",route\n", &route);
    free(csv);
    return route.length / (source_grid(export.source) == GRID_HEX ? sqrt(3) : 1);
}

TEST(windows_share_out_the_route_between_them) {
    for (Grid grid = 0; grid < GRID_COUNT; grid++) {
        OpenMaze maze = maze_of(recipe_of(grid, 12, 10, 5));
        const Source *source = maze.source;
        REQUIRE(source_find_routes(maze.source, NO_PROGRESS, &fault));
        const double moves = (double)plain_best(source, source->ends.start, true);
        REQUIRE(fabs(route_length((Export){.source = source}) - moves) < 0.01);
        REQUIRE(fabs(route_length((Export){source, .window = {0, 0, 12, 3}}) +
                     route_length((Export){source, .window = {0, 3, 5, 7}}) +
                     route_length((Export){source, .window = {5, 3, 7, 7}}) - moves) < 0.01);
        open_maze_close(&maze);
    }
}

// A small maze, moved to the far corner of the largest grid and no longer held whole.
typedef struct {
    Source source;
    const Source *near;
} FarSource;

#define FAR (MAX_SIDE - 64)

static bool read_far_cells(const Source *source, int32_t level, Maze *window, Error *error) {
    const Source *near = ((const FarSource *)source)->near;
    Maze moved = *window;
    moved.area.x -= FAR;
    moved.area.y -= FAR;
    return near->methods->read_cells(near, level, &moved, error);
}

TEST(a_window_far_out_is_written_as_one_nearby_and_the_whole_is_refused) {
    static const SourceMethods methods = {.read_cells = read_far_cells};
    static const char *const formats[] = {"csv", "obj", "svg"};
    for (size_t i = 0; i < 2 * COUNT_OF(formats); i++) {
        OpenMaze maze = maze_of(recipe_of(i % 2 ? GRID_HEX : GRID_SQUARE, 20, 20, 2));
        const FarSource far = {{&methods, .plan = maze.source->plan,
                                .bounds = {0, 0, MAX_SIDE, MAX_SIDE}, .ends = maze.source->ends},
                               maze.source};
        char *here = written(formats[i / 2], (Export){maze.source, .window = {4, 5, 7, 6}});
        char *there =
            written(formats[i / 2], (Export){&far.source, .window = {FAR + 4, FAR + 5, 7, 6}});
        const char *after_title = i / 2 == 0 ? "\n" : "7x6";
        assert_string_equal(strstr(here, after_title), strstr(there, after_title));
        REQUIRE_FAULT(write_as(formats[i / 2], (Export){.source = &far.source}), "--window");
        free(here);
        free(there);
        open_maze_close(&maze);
    }
}

typedef struct {
    double latest, stop_at;
} Meter;

static bool watch(void *context, double share_done) {
    Meter *meter = context;
    REQUIRE(share_done >= meter->latest && share_done <= 1);
    meter->latest = share_done;
    return share_done < meter->stop_at;
}

TEST(progress_runs_once_from_end_to_end_and_can_stop_the_work) {
    static const char *const formats[] = {"csv", "obj", "stl", "glb", "svg"};
    OpenMaze maze = untidy_maze(GRID_SQUARE, 10, 30, true, 1);
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        Meter meter = {0, 2};
        const Export export = {maze.source, .progress = {watch, &meter}, .style = STYLE_LINES};
        REQUIRE(write_as(formats[i], export) && meter.latest > 0.9);
        meter = (Meter){0, 0.5};
        REQUIRE(!write_as(formats[i], export) && fault.kind == ERROR_STOPPED && meter.latest < 0.6);
    }
    open_maze_close(&maze);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_csv_has_each_wall_once_in_whole_runs),
        cmocka_unit_test(windows_share_out_the_route_between_them),
        cmocka_unit_test(a_window_far_out_is_written_as_one_nearby_and_the_whole_is_refused),
        cmocka_unit_test(progress_runs_once_from_end_to_end_and_can_stop_the_work),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
