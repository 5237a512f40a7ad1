#include "formats/vector/path.h"

#include <stdlib.h>

Brush brush_for_ground(uint8_t index, double pitch) {
    const PaletteColour colour = palette_index_colour(index);
    return (Brush){"ground", (uint32_t)colour.red << 16 | (uint32_t)colour.green << 8 | colour.blue,
                   .filled = true, .width = pitch / 16, .index = index};
}

PathBuilder *path_builder_create(DrawTarget target, Error *error) {
    PathBuilder *builder = malloc(sizeof *builder);
    if (!builder) {
        FAIL_NO_MEMORY(error);
        return NULL;
    }
    builder->target = target;
    builder->step_count = 0;
    return builder;
}

void path_finish(PathBuilder *builder) {
    if (builder->step_count > 0) {
        builder->target.draw(builder->target.context, &builder->brush, builder->steps,
                             builder->step_count);
    }
    builder->step_count = 0;
}

void path_set_brush(PathBuilder *builder, Brush brush) {
    path_finish(builder);
    builder->brush = brush;
}

static void make_room(PathBuilder *builder, size_t steps) {
    if (builder->step_count + steps > MOST_PATH_STEPS) {
        path_finish(builder);
    }
}

static void add_step(PathBuilder *builder, DrawVerb verb, Vec2d to, double bend) {
    builder->steps[builder->step_count++] = (DrawCommand){verb, to, bend};
}

void path_add_segment(void *context, Segment segment) {
    PathBuilder *builder = context;
    make_room(builder, 2);
    if (builder->step_count == 0 ||
        !vec2d_equal(builder->steps[builder->step_count - 1].to, segment.from)) {
        add_step(builder, DRAW_MOVE, segment.from, 0);
    }
    add_step(builder, DRAW_LINE, segment.to, segment.bend);
}

void path_add_polygon(PathBuilder *builder, const Vec2d *corners, size_t count) {
    make_room(builder, count);
    add_step(builder, DRAW_MOVE, corners[0], 0);
    for (size_t i = 1; i < count; i++) {
        add_step(builder, i + 1 < count ? DRAW_LINE : DRAW_CLOSING_LINE, corners[i], 0);
    }
}

void path_add_shape(PathBuilder *builder, const Segment *sides, size_t count) {
    make_room(builder, count + 1);
    add_step(builder, DRAW_MOVE, sides[0].from, 0);
    for (size_t i = 0; i < count; i++) {
        add_step(builder, i + 1 < count ? DRAW_LINE : DRAW_CLOSING_LINE, sides[i].to,
                 sides[i].bend);
    }
}
