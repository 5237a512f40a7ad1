#include "formats/vector/end_marks.h"

#include <assert.h>

enum { DISC_CORNERS = 40, STAR_CORNERS = 10 };

// A polygon with every second corner at `dent` times the radius.
static void draw_star(DrawTarget target, const Brush *brush, Vec2d centre, double radius,
                      size_t count, double dent) {
    assert(count <= DISC_CORNERS);
    DrawCommand steps[DISC_CORNERS];
    for (size_t i = 0; i < count; i++) {
        const double angle = FULL_TURN * (double)i / (double)count;
        steps[i] = (DrawCommand){.verb = DRAW_LINE,
                                 .to = vec2d_add_scaled(centre, (Vec2d){sin(angle), -cos(angle)},
                                                        i % 2 ? radius * dent : radius)};
    }
    steps[0].verb = DRAW_MOVE;
    steps[count - 1].verb = DRAW_CLOSING_LINE;
    target.draw(target.context, brush, steps, count);
}

void end_mark_draw(DrawTarget target, EndRole role, Vec2d centre, double radius) {
    static const Brush start = {"start", COLOUR_OF_START, .filled = true, .index = PALETTE_START};
    static const Brush goal = {"goals", COLOUR_OF_GOAL, .filled = true, .index = PALETTE_GOAL};
    if (role == END_START) {
        draw_star(target, &start, centre, radius * 0.8, DISC_CORNERS, 1);
    } else {
        draw_star(target, &goal, centre, radius, STAR_CORNERS, 0.52);
    }
}

void end_mark_show(DrawTarget target, EndRole role, DrawnEnd end, bool on_flood) {
    static const Brush backing = {"goals", COLOUR_WHITE, .filled = true, .index = PALETTE_FLOOR};
    if (end.look != END_MARKED) {
        return;
    }
    if (role == END_GOAL && on_flood) {
        draw_star(target, &backing, end.centre, end.radius, DISC_CORNERS, 1);
    }
    end_mark_draw(target, role, end.centre, end.radius);
}

void fault_mark_draw(DrawTarget target, Vec2d centre, double radius) {
    const DrawCommand steps[] = {
        {.verb = DRAW_MOVE, .to = {centre.x - radius, centre.y - radius}},
        {.verb = DRAW_LINE, .to = {centre.x + radius, centre.y + radius}},
        {.verb = DRAW_MOVE, .to = {centre.x - radius, centre.y + radius}},
        {.verb = DRAW_LINE, .to = {centre.x + radius, centre.y - radius}},
    };
    const Brush brushes[] = {
        {"fault", COLOUR_WHITE, .width = radius, .round = true, .index = PALETTE_FLOOR},
        {"fault", COLOUR_OF_GOAL, .width = radius / 2, .round = true, .index = PALETTE_GOAL},
    };
    for (size_t i = 0; i < COUNT_OF(brushes); i++) {
        target.draw(target.context, &brushes[i], steps, COUNT_OF(steps));
    }
}
