#include "formats/vector/drawing_paint.h"

#include "formats/model/cut_outlines.h"
#include "formats/rooms/room_paint.h"
#include "formats/vector/drawing_geometry.h"
#include "formats/vector/drawing_lines.h"
#include "formats/vector/drawing_polygons.h"

#include <stdlib.h>

enum { MOST_GROUND_POLYGONS = 16384, SOLID_GREY = 0xD9D9D9 };

typedef struct {
    Polygon polygon;
    uint8_t shade;
} ShadedPolygon;

// Polygons are held back, so that those of one shade share a path.
typedef struct {
    const Drawing *drawing;
    PathBuilder *builder;
    ShadedPolygon *held;
    size_t count;
} Ground;

static void add_polygon(void *builder, const Polygon *polygon, uint8_t shade) {
    (void)shade;
    path_add_polygon(builder, polygon->corners, polygon->count);
}

static uint8_t shade_index(int32_t shade) {
    return shade < SHADE_FLOOD ? PALETTE_ROUGH
                               : palette_flood_index((uint8_t)((shade - SHADE_FLOOD) * 256 /
                                                               (SHADE_COUNT - SHADE_FLOOD)));
}

static void finish_ground(Ground *ground) {
    for (int32_t shade = SHADE_PLAIN; shade < SHADE_COUNT; shade++) {
        path_set_brush(ground->builder,
                       brush_for_ground(shade_index(shade), drawing_pitch(ground->drawing)));
        for (size_t i = 0; i < ground->count; i++) {
            if (ground->held[i].shade == shade) {
                add_polygon(ground->builder, &ground->held[i].polygon, SHADE_PLAIN);
            }
        }
    }
    ground->count = 0;
}

static void add_ground(void *context, const Polygon *polygon, uint8_t shade) {
    Ground *ground = context;
    ground->held[ground->count++] = (ShadedPolygon){*polygon, shade};
    if (ground->count == MOST_GROUND_POLYGONS) {
        finish_ground(ground);
    }
}

static bool draw_ground(Drawing *drawing, PathBuilder *builder, Error *error) {
    Ground ground = {drawing, builder, malloc(MOST_GROUND_POLYGONS * sizeof *ground.held), 0};
    const bool ok = ground.held
                        ? drawing_trace_layer(drawing, LAYER_GROUND,
                                              (PieceVisitor){add_ground, NULL, &ground}, error)
                        : FAIL_NO_MEMORY(error);
    if (ok) {
        finish_ground(&ground);
    }
    free(ground.held);
    return ok;
}

static bool fill_layer(Drawing *drawing, PathBuilder *builder, DrawingLayer layer, Brush brush,
                       Error *error) {
    path_set_brush(builder, brush);
    return drawing_trace_layer(drawing, layer, (PieceVisitor){add_polygon, NULL, builder}, error);
}

static Direction find_door(const void *drawing, Cell cell, EndRole role) {
    return drawing_door(drawing, cell, role);
}

static bool draw_walls(Drawing *drawing, PathBuilder *builder, Error *error) {
    if (drawing->is_cut) {
        ProgressRange range = drawing_progress(drawing);
        drawing->sweeps_done++;
        path_finish(builder);
        return cut_outlines_draw(drawing->export, NULL, (DoorFinder){find_door, drawing},
                                 builder->target, progress_in_range(&range), error);
    }
    const bool tiles = drawing->export->source->block_walls;
    if (drawing_has_blocks(drawing) || (drawing->thick && tiles)) {
        return fill_layer(drawing, builder, LAYER_WALLS,
                          (Brush){"walls", COLOUR_BLACK, .filled = true}, error);
    }
    if (tiles && !fill_layer(drawing, builder, LAYER_SOLID_CELLS,
                             (Brush){"tiles", SOLID_GREY, .filled = true}, error)) {
        return false;
    }
    path_set_brush(builder, (Brush){"walls", COLOUR_BLACK, .width = drawing_wall_thickness(drawing),
                                    .round = !drawing->lattice.is_rectilinear});
    return drawing_trace_walls(drawing, (SegmentVisitor){path_add_segment, builder}, error);
}

static void draw_ends(const Drawing *drawing, DrawTarget target) {
    const Ends *ends = &drawing->export->source->ends;
    const bool on_flood = drawing->export->flood;
    for (size_t i = 0; i < ends->goal_count; i++) {
        end_mark_show(target, END_GOAL, drawing_end(drawing, ends->goals[i], END_GOAL), on_flood);
    }
    end_mark_show(target, END_START, drawing_end(drawing, ends->start, END_START), on_flood);
    const RoomSide *fault = drawing->export->fault;
    if (fault && rect_contains(drawing->area, fault->cell)) {
        fault_mark_draw(target,
                        fault->side == NO_DIRECTION
                            ? drawing_centre(drawing, fault->cell)
                            : segment_point(drawing_edge(drawing, fault->cell, fault->side), 0.5),
                        drawing_pitch(drawing) / 4);
    }
}

static bool has_ground(const Drawing *drawing) {
    return drawing->export->flood || drawing->export->source->planes & PLANE_ROUGH;
}

int32_t drawing_paint_sweep_count(const Drawing *drawing) {
    return 1 + has_ground(drawing) + (drawing->export->source->block_walls && !drawing->thick);
}

bool drawing_paint(Drawing *drawing, DrawTarget target, Error *error) {
    if (drawing_is_of_rooms(drawing)) {
        return room_paint(&drawing->rooms, target, error);
    }
    PathBuilder *builder = path_builder_create(target, error);
    bool ok = builder && (!has_ground(drawing) || draw_ground(drawing, builder, error)) &&
              draw_walls(drawing, builder, error);
    if (ok) {
        const double doorway = fmax(1 - drawing_wall_thickness(drawing), 0.1);
        const double width = doorway * (drawing->thick ? 0.5 : 0.36);
        path_set_brush(builder, (Brush){"route", COLOUR_OF_ROUTE, .width = width, .round = true});
        ok = drawing_trace_route(drawing, (SegmentVisitor){path_add_segment, builder}, error);
        path_finish(builder);
        draw_ends(drawing, target);
    }
    free(builder);
    return ok;
}
