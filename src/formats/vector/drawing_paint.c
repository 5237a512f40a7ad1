#include "formats/vector/drawing_paint.h"

#include "formats/pixels/palette_index.h"
#include "formats/vector/drawing_geometry.h"
#include "formats/vector/drawing_lines.h"
#include "formats/vector/drawing_polygons.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>

enum { MOST_STEPS = 4096, MOST_GROUND_POLYGONS = 16384, DISC_CORNERS = 40, STAR_CORNERS = 10 };
enum {
    BLACK = 0x000000,
    WHITE = 0xFFFFFF,
    SOLID_GREY = 0xD9D9D9,
    MUD_TAN = 0xE2CEB0,
    ROUTE_ORANGE = 0xFF6F0F
};

typedef struct {
    Polygon polygon;
    uint8_t shade;
} ShadedPolygon;

typedef struct {
    Drawing *drawing;
    DrawTarget target;
    Brush brush;
    DrawCommand steps[MOST_STEPS];
    size_t step_count;
    ShadedPolygon ground[MOST_GROUND_POLYGONS]; // of ground, held back so that those of one shade
                                                // share a path
    size_t ground_count;
} PathBuilder;

static void finish_path(PathBuilder *builder) {
    if (builder->step_count > 0) {
        builder->target.draw(builder->target.context, &builder->brush, builder->steps,
                             builder->step_count);
    }
    builder->step_count = 0;
}

static void set_brush(PathBuilder *builder, Brush brush) {
    finish_path(builder);
    builder->brush = brush;
}

static void add_segment(void *context, Segment segment) {
    PathBuilder *builder = context;
    if (builder->step_count + 2 > MOST_STEPS) {
        finish_path(builder);
    }
    if (builder->step_count == 0 ||
        !vec2d_equal(builder->steps[builder->step_count - 1].to, segment.from)) {
        builder->steps[builder->step_count++] = (DrawCommand){DRAW_MOVE, segment.from};
    }
    builder->steps[builder->step_count++] = (DrawCommand){DRAW_LINE, segment.to};
}

static DrawVerb verb_at(size_t corner, size_t count) {
    return corner == 0 ? DRAW_MOVE : corner + 1 < count ? DRAW_LINE : DRAW_CLOSING_LINE;
}

static void add_polygon(void *context, const Polygon *polygon, uint8_t shade) {
    (void)shade;
    PathBuilder *builder = context;
    if (builder->step_count + polygon->count > MOST_STEPS) {
        finish_path(builder);
    }
    for (size_t i = 0; i < polygon->count; i++) {
        builder->steps[builder->step_count++] =
            (DrawCommand){verb_at(i, polygon->count), polygon->corners[i]};
    }
}

static uint32_t flood_colour(int32_t shade) {
    const PaletteColour colour =
        palette_index_colour(PALETTE_FLOOD + shade * FLOOD_SHADES / (SHADE_COUNT - SHADE_FLOOD));
    return (uint32_t)colour.red << 16 | (uint32_t)colour.green << 8 | colour.blue;
}

// Each polygon of ground is stroked as well as filled, or the paper would show in the seams.
static void finish_ground(PathBuilder *builder) {
    for (int32_t shade = SHADE_PLAIN; shade < SHADE_COUNT; shade++) {
        const uint32_t colour = shade < SHADE_FLOOD ? MUD_TAN : flood_colour(shade - SHADE_FLOOD);
        set_brush(builder,
                  (Brush){"ground", colour, true, drawing_pitch(builder->drawing) / 16, false});
        for (size_t i = 0; i < builder->ground_count; i++) {
            if (builder->ground[i].shade == shade) {
                add_polygon(builder, &builder->ground[i].polygon, SHADE_PLAIN);
            }
        }
    }
    builder->ground_count = 0;
}

static void add_ground(void *context, const Polygon *polygon, uint8_t shade) {
    PathBuilder *builder = context;
    builder->ground[builder->ground_count++] = (ShadedPolygon){*polygon, shade};
    if (builder->ground_count == MOST_GROUND_POLYGONS) {
        finish_ground(builder);
    }
}

static bool draw_ground(PathBuilder *builder, Error *error) {
    const bool ok = drawing_trace_layer(builder->drawing, LAYER_GROUND,
                                        (PieceVisitor){add_ground, NULL, builder}, error);
    finish_ground(builder);
    return ok;
}

static bool fill_layer(PathBuilder *builder, DrawingLayer layer, const char *name, uint32_t colour,
                       Error *error) {
    set_brush(builder, (Brush){name, colour, .filled = true});
    return drawing_trace_layer(builder->drawing, layer, (PieceVisitor){add_polygon, NULL, builder},
                               error);
}

static bool draw_walls(PathBuilder *builder, Error *error) {
    Drawing *drawing = builder->drawing;
    const bool tiles = drawing->export->source->block_walls;
    if (drawing->thick && (tiles || drawing->grid == GRID_SQUARE)) {
        return fill_layer(builder, LAYER_WALLS, "walls", BLACK, error);
    }
    if (tiles && !fill_layer(builder, LAYER_SOLID_CELLS, "tiles", SOLID_GREY, error)) {
        return false;
    }
    set_brush(builder, (Brush){"walls", BLACK, .width = drawing_wall_thickness(drawing),
                               .round = drawing->grid == GRID_HEX});
    return drawing_trace_walls(drawing, (SegmentVisitor){add_segment, builder}, error);
}

// Draws a disc or a star: a polygon with every second corner at `dent` times the radius.
static void draw_mark(DrawTarget target, const Brush *brush, Vec2d centre, double radius,
                      size_t count, double dent) {
    assert(count <= DISC_CORNERS);
    DrawCommand steps[DISC_CORNERS];
    for (size_t i = 0; i < count; i++) {
        const double angle = 2 * M_PI * (double)i / (double)count;
        steps[i] = (DrawCommand){verb_at(i, count),
                                 vec2d_add_scaled(centre, (Vec2d){sin(angle), -cos(angle)},
                                                  i % 2 ? radius * dent : radius)};
    }
    target.draw(target.context, brush, steps, count);
}

void drawing_paint_start(DrawTarget target, Vec2d centre, double radius) {
    draw_mark(target, &(Brush){"start", COLOUR_OF_START, .filled = true}, centre, radius * 0.8,
              DISC_CORNERS, 1);
}

void drawing_paint_goal(DrawTarget target, Vec2d centre, double radius) {
    draw_mark(target, &(Brush){"goals", COLOUR_OF_GOAL, .filled = true}, centre, radius,
              STAR_CORNERS, 0.52);
}

static void draw_ends(const Drawing *drawing, DrawTarget target) {
    const Ends *ends = &drawing->export->source->ends;
    const double radius = drawing_room_width(drawing) / 2;
    for (size_t i = 0; i < ends->goal_count; i++) {
        const Cell goal = ends->goals[i];
        if (rect_contains(drawing->area, goal) && drawing_exit(drawing, goal) == NO_DIRECTION) {
            const Vec2d centre = drawing_centre(drawing, goal);
            if (drawing->export->flood) { // a white disc, as the flood is as dark as the star
                draw_mark(target, &(Brush){"goals", WHITE, .filled = true}, centre, radius,
                          DISC_CORNERS, 1);
            }
            drawing_paint_goal(target, centre, radius);
        }
    }
    if (rect_contains(drawing->area, ends->start) &&
        drawing_entrance(drawing, ends->start) == NO_DIRECTION) {
        drawing_paint_start(target, drawing_centre(drawing, ends->start), radius);
    }
}

static bool has_ground(const Drawing *drawing) {
    return drawing->export->flood || drawing->export->source->planes & PLANE_ROUGH;
}

int32_t drawing_paint_sweep_count(const Drawing *drawing) {
    return 1 + has_ground(drawing) + (drawing->export->source->block_walls && !drawing->thick);
}

bool drawing_paint(Drawing *drawing, DrawTarget target, Error *error) {
    PathBuilder *builder = malloc(sizeof *builder);
    if (!builder) {
        return FAIL_NO_MEMORY(error);
    }
    builder->drawing = drawing;
    builder->target = target;
    builder->step_count = builder->ground_count = 0;
    bool ok = (!has_ground(drawing) || draw_ground(builder, error)) && draw_walls(builder, error);
    if (ok) {
        const double doorway = 1 - drawing_wall_thickness(drawing);
        const double width = doorway * (drawing->thick ? 0.5 : 0.36);
        set_brush(builder, (Brush){"route", ROUTE_ORANGE, .width = width, .round = true});
        ok = drawing_trace_route(drawing, (SegmentVisitor){add_segment, builder}, error);
        finish_path(builder);
        draw_ends(drawing, target);
    }
    free(builder);
    return ok;
}
