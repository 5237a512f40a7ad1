#include "formats/model/contours.h"

#include "formats/model/tile_doors.h"
#include "maze/mesh.h"

#include <stdlib.h>

#define BASE_MARGIN 0.125 // round the walls of a maze with no grid

typedef struct {
    const MazeModel *model;
    ContourVisitor visitor;
    Mesher mesher;
    Cell cell;
    Extent extent; // of all that has been visited
} Tracer;

static Vec2d on_plan(const Mesher *mesher, Point point) {
    return vec2d_add_scaled(mesher->origin, vec2d_of(point), 1);
}

static void on_face(void *context, const MeshFace *face) {
    Tracer *tracer = context;
    const Contour contour = {on_plan(&tracer->mesher, face->from),
                             on_plan(&tracer->mesher, face->to),
                             face->is_sill    ? CONTOUR_SILL
                             : face->is_outer ? CONTOUR_OUTER
                                              : CONTOUR_INNER,
                             face->along,
                             tracer->cell,
                             face->side};
    tracer->extent = extent_including(tracer->extent, contour.from);
    tracer->visitor.visit(tracer->visitor.context, &contour);
}

static Mesher mesher_for(const MazeModel *model) {
    return (Mesher){&model->maze, .wall_thickness = (float)model->wall_thickness,
                    .has_posts = model->plan->shape.tessellation->grid != NO_GRID,
                    .has_blocks = model->export->source->block_walls, .doors = model->doors};
}

static Vec2d origin_near(const MazeModel *model, Cell cell) {
    const Vec2d centre = model_centre(model, cell);
    return (Vec2d){floor(centre.x), floor(centre.y)};
}

Vec2d contour_room_corner(const MazeModel *model, Cell cell, Direction corner) {
    Mesher mesher = mesher_for(model);
    mesher.origin = origin_near(model, cell);
    return on_plan(&mesher, mesh_post_corner(&mesher, cell, corner));
}

static void visit_loop(const Tracer *tracer, const Vec2d corners[4], ContourKind kind) {
    for (size_t i = 0; i < 4; i++) {
        const Contour contour = {corners[i], corners[(i + 1) % 4], kind,
                                 0,          tracer->cell,         NO_DIRECTION};
        tracer->visitor.visit(tracer->visitor.context, &contour);
    }
}

// Square blocks have a post at every corner, even one that no wall reaches. This is the one at the
// bottom right of a cell.
static void visit_lone_post(const Tracer *tracer) {
    const MazeModel *model = tracer->model;
    Cell cell = tracer->cell;
    Vec2d corners[4];
    for (Direction side = 0; side < 4; side++) {
        if (!rect_contains(model->area, cell) ||
            !maze_is_open(&model->maze, maze_index(&model->maze, cell), side)) {
            return;
        }
        corners[3 - side] = contour_room_corner(model, cell, grid_turn(GRID_SQUARE, side, 1));
        cell = grid_neighbour(GRID_SQUARE, cell, side);
    }
    visit_loop(tracer, corners, CONTOUR_INNER);
}

static void visit_cell(Tracer *tracer, Cell cell) {
    const MazeModel *model = tracer->model;
    if (!tracer->mesher.has_blocks && !mesh_has_room(&model->maze, cell)) {
        return;
    }
    tracer->cell = cell;
    tracer->mesher.origin = origin_near(model, cell);
    if (model->walls == WALLS_BLOCKS) {
        mesh_blocks(&tracer->mesher, cell);
        return;
    }
    mesh_walls(&tracer->mesher, cell);
    if (model->maze.grid == GRID_SQUARE && export_is_in_blocks(model->export)) {
        visit_lone_post(tracer);
    }
}

static bool visit_cells(Tracer *tracer, Progress progress, Error *error) {
    const MazeModel *model = tracer->model;
    const Rect area = model->area;
    const int64_t rows = area.height * model_storeys(model);
    for (int64_t row = 0; row < rows; row++) {
        if (!progress_report(progress, (uint64_t)row, (uint64_t)rows)) {
            return FAIL_STOPPED(error);
        }
        const int64_t y = area.y + row % area.height + row / area.height * model->plan->patch.rows;
        for (int64_t x = area.x; x < area.x + area.width; x++) {
            visit_cell(tracer, (Cell){x, y});
        }
    }
    return true;
}

// As in the game, only a rim of the solid that is round the floor is built.
static void visit_tile_square(Tracer *tracer, Rect square, int64_t margin, const TileList *gaps) {
    const MazeModel *model = tracer->model;
    WallTiles tiles;
    wall_tiles_read(&tiles, &model->maze, rect_grown(square, margin));
    wall_tiles_thin(&tiles, plan_rim_tiles(model->plan));
    for (size_t i = 0; i < gaps->count; i++) {
        const Cell gap = gaps->items[i];
        if (rect_contains(tiles.area, gap)) {
            tiles.walls[gap.y - tiles.area.y][gap.x - tiles.area.x] = false;
        }
    }
    tracer->mesher.origin = origin_near(model, (Cell){square.x, square.y});
    mesh_tiles(&tracer->mesher, &tiles, square, model->plan->cells_a_unit);
}

static bool visit_tiles(Tracer *tracer, Progress progress, Error *error) {
    const MazeModel *model = tracer->model;
    const int64_t margin = 1 + OUTLINE_MARGIN + plan_rim_tiles(model->plan) + THINNING_MARGIN;
    const int64_t side = WALL_TILES_SIDE - 2 * margin;
    const Rect area = rect_grown(model->area, margin);
    TileList gaps = {0};
    bool ok = !model->has_doors || tile_doors_find(model, &gaps) || FAIL_NO_MEMORY(error);
    for (int64_t y = 0; ok && y < area.height; y += side) {
        ok = progress_report(progress, (uint64_t)y, (uint64_t)area.height) || FAIL_STOPPED(error);
        for (int64_t x = 0; ok && x < area.width; x += side) {
            visit_tile_square(tracer, (Rect){area.x + x, area.y + y, side, side}, margin, &gaps);
        }
    }
    free(gaps.items);
    const Extent base = extent_grown(tracer->extent, BASE_MARGIN);
    if (ok && base.least.x < base.most.x) {
        visit_loop(
            tracer,
            (Vec2d[]){
                base.least, {base.least.x, base.most.y}, base.most, {base.most.x, base.least.y}},
            CONTOUR_SILL);
    }
    return ok;
}

bool contours_visit(const MazeModel *model, ContourVisitor visitor, Progress progress,
                    Error *error) {
    Tracer tracer = {model, visitor, mesher_for(model),
                     .extent = {{HUGE_VAL, HUGE_VAL}, {-HUGE_VAL, -HUGE_VAL}}};
    tracer.mesher.add_face = on_face;
    tracer.mesher.context = &tracer;
    return model->walls == WALLS_SMOOTH ? visit_tiles(&tracer, progress, error)
                                        : visit_cells(&tracer, progress, error);
}
