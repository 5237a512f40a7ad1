// Files of mazes on stored plans: saved and read back, and drawn.
#include "formats/pixels/picture.h"
#include "formats/vector/drawing_geometry.h"
#include "formats/vector/drawing_paint.h"
#include "support.h"

#include <stdlib.h>
#include <string.h>

static OpenMaze open_named(const char *argument) {
    OpenMaze maze;
    REQUIRE(open_argument(&maze, argument, (MovedEnds){0}, NO_PROGRESS, &fault));
    REQUIRE(source_find_routes(maze.source, NO_PROGRESS, &fault));
    return maze;
}

// Every tessellation that is not a lattice, storeys on those that are, and last a weave.
static size_t kind_count(void) {
    return tessellation_names().count + 1;
}

static OpenMaze maze_of_kind(size_t kind, int64_t side) {
    const bool weaves = kind == tessellation_names().count;
    Recipe recipe = recipe_of(GRID_SQUARE, side, side, UINT64_MAX - kind);
    recipe.tessellation = tessellation_at(weaves ? 0 : kind);
    recipe.weave = weaves ? 800 : 0;
    recipe.storeys = !weaves && recipe.tessellation->grid != NO_GRID ? 3 : 1;
    recipe.braid = recipe.terrain = 300;
    OpenMaze maze = maze_of(recipe);
    REQUIRE(source_find_routes(maze.source, NO_PROGRESS, &fault));
    return maze;
}

static const char *save(const Source *source, const char *name) {
    const char *path = scratch_path(name);
    const Export export = {.source = source, .with_route = true, .threads = 1};
    REQUIRE(format_write(format_for_output(NULL, path, &fault), &export, path, &fault));
    return path;
}

TEST(every_shape_comes_back_as_it_was_with_its_id) {
    for (size_t n = 0; n < 2 * kind_count(); n++) {
        OpenMaze maze = maze_of_kind(n / 2, 7);
        OpenMaze back = open_named(save(maze.source, n % 2 ? "a.maze" : "a.json"));
        const Maze *cells = source_cells(maze.source);
        const Maze *copy = source_cells(back.source);
        REQUIRE(shape_equal(cells->plan->shape, copy->plan->shape) && maze.source->id[0]);
        assert_string_equal(back.source->id, maze.source->id);
        REQUIRE(cell_equal(back.source->ends.start, maze.source->ends.start) &&
                cell_equal(back.source->ends.goals[0], maze.source->ends.goals[0]));
        for (CellIndex i = 0; i < cells->index_count; i++) {
            REQUIRE(maze_exits(cells, i) == maze_exits(copy, i) &&
                    maze_is_solid(cells, i) == maze_is_solid(copy, i) &&
                    maze_is_rough(cells, i) == maze_is_rough(copy, i));
        }
        open_maze_close(&back);
        open_maze_close(&maze);
    }
}

static void require_refused(const uint8_t *bytes, size_t size, const char *words) {
    const char *path = scratch_path("spoilt.maze");
    FILE *file = fopen(path, "wb");
    REQUIRE(file && fwrite(bytes, 1, size, file) == size && fclose(file) == 0);
    OpenMaze never;
    REQUIRE_FAULT(open_argument(&never, path, (MovedEnds){0}, NO_PROGRESS, &fault), words);
}

TEST(damage_and_a_shape_that_does_not_fit_are_named) {
    enum { GRID_AT = 16, WIDTH_AT = 32 };
    OpenMaze maze = open_named("prim-triangle-5x3-s1");
    uint8_t bytes[256];
    FILE *file = fopen(save(maze.source, "a.maze"), "rb");
    REQUIRE(file);
    const size_t size = fread(bytes, 1, sizeof bytes, file);
    REQUIRE(feof(file) && fclose(file) == 0);
    for (size_t at = 1; at < size; at++) {
        bytes[at] ^= 4;
        require_refused(bytes, size, "damaged");
        bytes[at] ^= 4;
        require_refused(bytes, at, "cut short");
    }
    static const struct {
        size_t at;
        uint8_t byte;
        const char *words;
    } changes[] = {{WIDTH_AT, 6, "it has 15 cells, and that shape has 18"},
                   {WIDTH_AT + 2, 64, "that shape has about 12,582,930"},
                   {GRID_AT, 'x', "a grid that this mazewalk does not know"}};
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        bytes[changes[i].at] = changes[i].byte;
        uint8_t *cursor = &bytes[size - 4];
        dotmaze_put(&cursor, dotmaze_checksum(&bytes[GRID_AT], size - 4 - GRID_AT), 4);
        require_refused(bytes, size, changes[i].words);
    }
    open_maze_close(&maze);
}

typedef struct {
    Rect frame;
    uint8_t *indices;
} Painted;

static Painted paint_in_tiles(const Export *export, int64_t tile_width, int64_t tile_height) {
    Picture picture;
    REQUIRE(picture_create(&picture, export, INT32_MAX, &fault));
    const Rect frame = picture.frame;
    uint8_t *indices = malloc((size_t)(frame.width * frame.height));
    const Partition tiles = partition_of(frame, tile_width, tile_height);
    for (uint64_t i = 0; i < partition_count(tiles); i++) {
        const Rect tile = partition_piece(tiles, i);
        REQUIRE(picture_paint(&picture, NULL, tile, &indices[tile.y * frame.width + tile.x],
                              frame.width, &fault));
    }
    picture_destroy(&picture);
    return (Painted){frame, indices};
}

TEST(a_picture_is_the_same_however_it_is_cut_into_tiles) {
    for (size_t kind = 0; kind < kind_count(); kind++) {
        OpenMaze maze = maze_of_kind(kind, 7);
        const Export export = {.source = maze.source, .with_route = true, .scale = 7};
        const Painted whole = paint_in_tiles(&export, INT32_MAX, INT32_MAX);
        const Painted tiled = paint_in_tiles(&export, 37, 23);
        assert_memory_equal(whole.indices, tiled.indices,
                            (size_t)(whole.frame.width * whole.frame.height));
        free(whole.indices);
        free(tiled.indices);
        open_maze_close(&maze);
    }
}

// The picture has half a cell of margin round the drawing.
static uint8_t index_at(Painted painted, const RoomDrawing *drawing, Vec2d point) {
    const Vec2d least = extent_grown(room_drawing_extent(drawing), drawing->pitch / 2).least;
    const double zoom = 2 * drawing->export->scale / drawing->pitch;
    const Cell pixel = {(int64_t)((point.x - least.x) * zoom),
                        (int64_t)((point.y - least.y) * zoom)};
    REQUIRE(rect_contains(painted.frame, pixel));
    return painted.indices[pixel.y * painted.frame.width + pixel.x];
}

static bool is_route(uint8_t index) {
    return index % PALETTE_BASE_COUNT >= PALETTE_ROUTE;
}

typedef struct {
    RoomDrawing drawing;
    Painted painted;
    size_t gaps; // in the route
} Look;

static void check_waypoint(void *context, Waypoint waypoint) {
    Look *look = context;
    const FloorPlan *plan = look->drawing.plan;
    if (waypoint.back == NO_DIRECTION || waypoint.onward == NO_DIRECTION) {
        return;
    }
    const Room room = plan_room(plan, waypoint.cell, waypoint.cell);
    const Vec2d centre = room_drawing_footprint(&look->drawing, waypoint.cell).centre;
    const float share = room.kind == ROOM_UNDERPASS ? 0.25f : 0.5f;
    const Vec2d on_path = vec2d_of(room_path_point(&room, waypoint.back, waypoint.onward, share));
    const bool has_gap = room.kind == ROOM_UNDERPASS || room.kind == ROOM_STAIR;
    REQUIRE(is_route(index_at(look->painted, &look->drawing,
                              vec2d_add_scaled(centre, on_path, 1))) != has_gap);
    look->gaps += has_gap;
}

// Each side of a plain room has a wall unless it is open. A bridge has one along each of its
// flanks.
static size_t count_openings(const Look *look, Cell cell) {
    const Maze *maze = look->drawing.maze;
    const Footprint print = room_drawing_footprint(&look->drawing, cell);
    size_t openings = 0;
    for (Direction side = 0; side < print.sides; side++) {
        const Vec2d middle =
            vec2d_add_scaled(segment_point(footprint_side(&print, side), 0.5),
                             footprint_outward(&print, side), -look->drawing.inset);
        const bool has_wall = index_at(look->painted, &look->drawing, middle) == PALETTE_WALL;
        const bool is_open = maze_is_open(maze, maze_index(maze, cell), side);
        REQUIRE(!(has_wall && is_open));
        openings += !has_wall && !is_open;
    }
    return openings;
}

TEST(a_picture_has_every_wall_and_the_route_and_opens_only_at_the_ends) {
    for (size_t kind = 0; kind < kind_count(); kind++) {
        OpenMaze maze = maze_of_kind(kind, 12);
        const FloorPlan *plan = maze.source->plan;
        const Export export = {
            .source = maze.source, .with_route = true, .style = STYLE_LINES, .scale = 22};
        Look look = {.painted = paint_in_tiles(&export, 256, 256)};
        REQUIRE(room_drawing_create(&look.drawing, &export, VIEW_PRINTED, &fault));
        const Ends *ends = &maze.source->ends;
        const bool goal_is_central = plan->shape.tessellation->traits & HAS_RINGS;
        for (int64_t i = 0; i < plan->bounds.width * plan->bounds.height; i++) {
            const Cell cell = {i % plan->bounds.width, i / plan->bounds.width};
            const RoomKind room = plan_room_kind(plan, cell);
            if (room == ROOM_PLAIN || room == ROOM_BRIDGE || room == ROOM_RAMP) {
                assert_int_equal(count_openings(&look, cell),
                                 cell_equal(cell, ends->start) ||
                                     (ends_is_goal(ends, cell) && !goal_is_central));
            }
        }
        REQUIRE(export_visit_route(&export, plan->bounds,
                                   (RouteVisitor){check_waypoint, &look, NULL}, &fault));
        REQUIRE(look.gaps >= (plan_has_storeys(plan) ? 2 : 0));
        room_drawing_destroy(&look.drawing);
        free(look.painted.indices);
        open_maze_close(&maze);
    }
}

typedef struct {
    Segment walls[4096];
    size_t count;
} Strokes;

static void collect_walls(void *context, const Brush *brush, const DrawCommand *steps,
                          size_t count) {
    Strokes *strokes = context;
    for (size_t i = 1; strcmp(brush->layer, "walls") == 0 && i < count; i++) {
        if (steps[i].verb != DRAW_MOVE) {
            REQUIRE(strokes->count < COUNT_OF(strokes->walls));
            strokes->walls[strokes->count++] =
                (Segment){steps[i - 1].to, steps[i].to, steps[i].bend};
        }
    }
}

static const Strokes *walls_drawn(const Source *source, bool opens_ends) {
    static Strokes strokes;
    strokes.count = 0;
    const Export export = {.source = source, .style = STYLE_LINES};
    const DrawingRules rules = {"a test", 1 << 20, 1 << 10, .opens_ends = opens_ends};
    Drawing drawing;
    REQUIRE(drawing_create(&drawing, &export, &rules, NULL, &fault) &&
            drawing_paint(&drawing, (DrawTarget){collect_walls, &strokes}, &fault));
    drawing_destroy(&drawing);
    return &strokes;
}

static double distance(Vec2d a, Vec2d b) {
    return hypot(a.x - b.x, a.y - b.y);
}

static double length_of(Segment segment) {
    return segment.bend == 0 ? distance(segment.from, segment.to)
                             : fabs(segment.bend) * segment_radius(segment);
}

TEST(a_round_maze_has_long_true_arcs_and_no_line_twice) {
    OpenMaze maze = open_named("backtracker-round-9-s1");
    const Maze *cells = source_cells(maze.source);
    const Vec2d middle = plan_footprint(cells->plan, (Cell){0, 0}).centre;
    double expected = 0;
    for (CellIndex index = 0; index < cells->index_count; index++) {
        if (!room_kind_is_cell(cells->plan->features[index].kind)) {
            continue;
        }
        const Footprint print = plan_footprint(cells->plan, plan_cell(cells->plan, index));
        for (Direction side = 0; side < print.sides; side++) {
            const double share = maze_next(cells, index, side) ? 0.5 : 1;
            expected +=
                !maze_is_open(cells, index, side) * share * length_of(footprint_side(&print, side));
        }
    }
    const Strokes *strokes = walls_drawn(maze.source, false);
    double drawn = 0;
    size_t on_rim = 0;
    for (size_t i = 0; i < strokes->count; i++) {
        const Segment wall = strokes->walls[i];
        const double radius = distance(wall.from, middle);
        drawn += length_of(wall);
        if (wall.bend != 0) {
            REQUIRE(fabs(distance(segment_point(wall, 0.5), middle) - radius) < 1e-4);
            on_rim += fabs(radius - middle.x) < 1e-4;
        }
    }
    REQUIRE(fabs(drawn - expected) < 1e-3);
    assert_int_equal(on_rim, 3);
    open_maze_close(&maze);
}

// One wall passes through the point, and no other comes within `gap` of it.
static void require_gap_round(const Strokes *strokes, Vec2d point, double gap) {
    size_t through = 0;
    for (size_t i = 0; i < strokes->count; i++) {
        const Segment wall = strokes->walls[i];
        const Edge edge = {vec2d_offset(point, wall.from), vec2d_offset(point, wall.to),
                           (float)wall.bend};
        const double away = (double)point_length(point_from_edge((Point){0, 0}, edge));
        through += away < 1e-5;
        REQUIRE(away < 1e-5 || away > gap);
    }
    assert_int_equal(through, 1);
}

TEST(the_lower_passage_of_a_weave_stops_short_of_the_upper) {
    OpenMaze maze = open_named("prim-square-12x12-s1-w1000");
    const FloorPlan *plan = maze.source->plan;
    const Strokes *strokes = walls_drawn(maze.source, true);
    size_t bridges = 0;
    for (int64_t i = 0; i < plan->patch.columns * plan->patch.rows; i++) {
        const Cell cell = {i % plan->patch.columns, i / plan->patch.columns};
        bridges += plan_room_kind(plan, cell) == ROOM_UNDERPASS;
        for (int32_t n = 0; n < 4 && plan_room_kind(plan, cell) == ROOM_UNDERPASS; n++) {
            const Vec2d corner =
                vec2d_add_scaled(plan_footprint(plan, cell).centre,
                                 vec2d_of(geometries[GRID_SQUARE].corners[n]), 0.68);
            require_gap_round(strokes, corner, 0.15);
        }
    }
    REQUIRE(bridges > 3);
    open_maze_close(&maze);
}

TEST(a_stair_has_the_letter_of_its_stairwell_and_of_no_other_stair_nearby) {
    OpenMaze maze = open_named("prim-hex-16x16-s1-n4");
    const FloorPlan *plan = maze.source->plan;
    RoomDrawing drawing;
    REQUIRE(room_drawing_create(&drawing, &(Export){.source = maze.source}, VIEW_PRINTED, &fault));
    char letters[32] = "";
    for (size_t i = 0; i < drawing.stair_count; i++) {
        const Cell stair = plan_cell(plan, drawing.stairs[i]);
        const char letter = room_drawing_stair_letter(&drawing, stair);
        const Cell well = plan_on_level(plan, stair, plan_level(plan, stair) + 1);
        REQUIRE(!strchr(letters, letter) && room_drawing_stair_letter(&drawing, well) == letter);
        letters[i] = letter;
    }
    assert_string_equal(letters, "ABCDEFGHJKLM");
    room_drawing_destroy(&drawing);
    open_maze_close(&maze);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_shape_comes_back_as_it_was_with_its_id),
        cmocka_unit_test(damage_and_a_shape_that_does_not_fit_are_named),
        cmocka_unit_test(a_picture_is_the_same_however_it_is_cut_into_tiles),
        cmocka_unit_test(a_picture_has_every_wall_and_the_route_and_opens_only_at_the_ends),
        cmocka_unit_test(a_round_maze_has_long_true_arcs_and_no_line_twice),
        cmocka_unit_test(the_lower_passage_of_a_weave_stops_short_of_the_upper),
        cmocka_unit_test(a_stair_has_the_letter_of_its_stairwell_and_of_no_other_stair_nearby),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
