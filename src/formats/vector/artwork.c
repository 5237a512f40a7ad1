#include "formats/vector/artwork.h"

#include "formats/pixels/ink.h"
#include "formats/vector/plan_lines.h"
#include "formats/vector/plan_pieces.h"
#include "formats/vector/plan_places.h"

#include <math.h>
#include <stdlib.h>

enum { MOST_STEPS = 4096, MOST_PATCHES = 16384, DISC_CORNERS = 40, STAR_CORNERS = 10 };
enum {
    BLACK = 0x000000,
    WHITE = 0xFFFFFF,
    TILE_GREY = 0xD9D9D9,
    MUD_TAN = 0xE2CEB0,
    ROUTE_ORANGE = 0xFF6F0F
};

typedef struct {
    Polygon polygon;
    uint8_t shade;
} Plot;

typedef struct {
    Plan *plan;
    Pen pen;
    Brush brush;
    PenStep steps[MOST_STEPS];
    size_t step_count;
    Plot patches[MOST_PATCHES]; // of ground, held back so that those of one shade share a path
    size_t patch_count;
} Artist;

static void finish_path(Artist *artist) {
    if (artist->step_count > 0) {
        artist->pen.draw(artist->pen.context, &artist->brush, artist->steps, artist->step_count);
    }
    artist->step_count = 0;
}

static void take_brush(Artist *artist, Brush brush) {
    finish_path(artist);
    artist->brush = brush;
}

static void add_segment(void *context, Segment segment) {
    Artist *artist = context;
    if (artist->step_count + 2 > MOST_STEPS) {
        finish_path(artist);
    }
    if (artist->step_count == 0 ||
        !place_equal(artist->steps[artist->step_count - 1].to, segment.from)) {
        artist->steps[artist->step_count++] = (PenStep){PEN_MOVE, segment.from};
    }
    artist->steps[artist->step_count++] = (PenStep){PEN_LINE, segment.to};
}

static PenVerb verb_at(size_t corner, size_t count) {
    return corner == 0 ? PEN_MOVE : corner + 1 < count ? PEN_LINE : PEN_LAST_LINE;
}

static void add_polygon(void *context, const Polygon *polygon, uint8_t shade) {
    (void)shade;
    Artist *artist = context;
    if (artist->step_count + polygon->count > MOST_STEPS) {
        finish_path(artist);
    }
    for (size_t i = 0; i < polygon->count; i++) {
        artist->steps[artist->step_count++] =
            (PenStep){verb_at(i, polygon->count), polygon->corners[i]};
    }
}

static uint32_t flood_colour(int32_t shade) {
    const PaletteColour colour =
        ink_colour(INK_FLOOD + shade * FLOOD_SHADES / (SHADE_COUNT - SHADE_FLOOD));
    return (uint32_t)colour.red << 16 | (uint32_t)colour.green << 8 | colour.blue;
}

// Each patch has a line round it, or the paper would show through where two of them meet.
static void finish_patches(Artist *artist) {
    for (int32_t shade = SHADE_PLAIN; shade < SHADE_COUNT; shade++) {
        const uint32_t colour = shade < SHADE_FLOOD ? MUD_TAN : flood_colour(shade - SHADE_FLOOD);
        take_brush(artist, (Brush){"ground", colour, true, plan_pitch(artist->plan) / 16, false});
        for (size_t i = 0; i < artist->patch_count; i++) {
            if (artist->patches[i].shade == shade) {
                add_polygon(artist, &artist->patches[i].polygon, SHADE_PLAIN);
            }
        }
    }
    artist->patch_count = 0;
}

static void add_patch(void *context, const Polygon *polygon, uint8_t shade) {
    Artist *artist = context;
    artist->patches[artist->patch_count++] = (Plot){*polygon, shade};
    if (artist->patch_count == MOST_PATCHES) {
        finish_patches(artist);
    }
}

static bool draw_ground(Artist *artist, Error *error) {
    const bool ok = plan_trace_layer(artist->plan, LAYER_GROUND,
                                     (PieceVisitor){add_patch, NULL, artist}, error);
    finish_patches(artist);
    return ok;
}

static bool fill_layer(Artist *artist, Layer layer, const char *name, uint32_t colour,
                       Error *error) {
    take_brush(artist, (Brush){name, colour, .filled = true});
    return plan_trace_layer(artist->plan, layer, (PieceVisitor){add_polygon, NULL, artist}, error);
}

static bool draw_walls(Artist *artist, Error *error) {
    Plan *plan = artist->plan;
    const bool tiles = plan->export->source->tiles;
    if (plan->thick && (tiles || plan->grid == GRID_SQUARE)) {
        return fill_layer(artist, LAYER_WALLS, "walls", BLACK, error);
    }
    if (tiles && !fill_layer(artist, LAYER_TILES, "tiles", TILE_GREY, error)) {
        return false;
    }
    take_brush(artist, (Brush){"walls", BLACK, .width = plan_wall_thickness(plan),
                               .round = plan->grid == GRID_HEX});
    return plan_trace_walls(plan, (SegmentVisitor){add_segment, artist}, error);
}

// Every second corner lies at `dent` of the radius.
static void draw_mark(Pen pen, const Brush *brush, Place centre, double radius, size_t count,
                      double dent) {
    PenStep steps[DISC_CORNERS];
    for (size_t i = 0; i < count; i++) {
        const double angle = 2 * M_PI * (double)i / (double)count;
        steps[i] =
            (PenStep){verb_at(i, count), place_along(centre, (Place){sin(angle), -cos(angle)},
                                                     i % 2 ? radius * dent : radius)};
    }
    pen.draw(pen.context, brush, steps, count);
}

void artwork_draw_start(Pen pen, Place centre, double radius) {
    draw_mark(pen, &(Brush){"start", COLOUR_OF_START, .filled = true}, centre, radius * 0.8,
              DISC_CORNERS, 1);
}

void artwork_draw_goal(Pen pen, Place centre, double radius) {
    draw_mark(pen, &(Brush){"goals", COLOUR_OF_GOAL, .filled = true}, centre, radius, STAR_CORNERS,
              0.52);
}

static void draw_ends(const Plan *plan, Pen pen) {
    const Ends *ends = &plan->export->source->ends;
    const double radius = plan_room_width(plan) / 2;
    for (size_t i = 0; i < ends->goal_count; i++) {
        const Cell goal = ends->goals[i];
        if (rect_contains(plan->area, goal) && plan_exit(plan, goal) == NO_DIRECTION) {
            const Place centre = plan_centre(plan, goal);
            if (plan->export->flood) { // whose far end is as dark as the star
                draw_mark(pen, &(Brush){"goals", WHITE, .filled = true}, centre, radius,
                          DISC_CORNERS, 1);
            }
            artwork_draw_goal(pen, centre, radius);
        }
    }
    if (rect_contains(plan->area, ends->start) &&
        plan_entrance(plan, ends->start) == NO_DIRECTION) {
        artwork_draw_start(pen, plan_centre(plan, ends->start), radius);
    }
}

static bool has_ground(const Plan *plan) {
    return plan->export->flood || plan->export->source->planes & PLANE_ROUGH;
}

int32_t artwork_sweeps(const Plan *plan) {
    return 1 + has_ground(plan) + (plan->export->source->tiles && !plan->thick);
}

bool artwork_draw(Plan *plan, Pen pen, Error *error) {
    Artist *artist = malloc(sizeof *artist);
    if (!artist) {
        return FAIL_NO_MEMORY(error);
    }
    artist->plan = plan;
    artist->pen = pen;
    artist->step_count = artist->patch_count = 0;
    bool ok = (!has_ground(plan) || draw_ground(artist, error)) && draw_walls(artist, error);
    if (ok) {
        const double doorway = 1 - plan_wall_thickness(plan);
        const double width = doorway * (plan->thick ? 0.5 : 0.36);
        take_brush(artist, (Brush){"route", ROUTE_ORANGE, .width = width, .round = true});
        ok = plan_trace_route(plan, (SegmentVisitor){add_segment, artist}, error);
        finish_path(artist);
        draw_ends(plan, pen);
    }
    free(artist);
    return ok;
}
