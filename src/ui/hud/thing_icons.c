#include "ui/hud/thing_icons.h"

#include "scene/palette.h"

#define INK ((Colour){40, 22, 40, 255})

static float stroke_for(float radius) {
    return fmaxf(0.3f * radius, 1.4f);
}

void icon_emblem(Canvas *canvas, Point centre, float radius, const Emblem *emblem, Colour colour) {
    for (size_t i = 0; i < emblem->corner_count; i++) {
        canvas_line(canvas, point_along(centre, emblem_corner(emblem, i), 0.85f * radius),
                    point_along(centre, emblem_corner(emblem, i + 1), 0.85f * radius),
                    stroke_for(radius), colour);
    }
}

void icon_key(Canvas *canvas, Point centre, float radius, const Emblem *emblem, Colour colour) {
    static const Point strokes[][2] = {
        {{-0.3f, 0}, {1.75f, 0}}, {{1.05f, 0}, {1.05f, 0.55f}}, {{1.7f, 0}, {1.7f, 0.7f}}};
    icon_emblem(canvas, (Point){centre.x - radius, centre.y}, radius, emblem, colour);
    for (size_t i = 0; i < COUNT_OF(strokes); i++) {
        canvas_line(canvas, point_along(centre, strokes[i][0], radius),
                    point_along(centre, strokes[i][1], radius), stroke_for(radius), colour);
    }
}

void icon_pursuer(Canvas *canvas, Point centre, float radius, bool asleep) {
    for (int32_t layer = 0; layer < 2; layer++) {
        const float rim = layer == 0 ? 1.2f : 0;
        const Colour colour = layer == 0 ? INK : COLOUR_PURSUER;
        canvas_disc(canvas, point_along(centre, (Point){-0.55f, -0.6f}, radius),
                    0.34f * radius + rim, colour);
        canvas_disc(canvas, point_along(centre, (Point){0.55f, -0.6f}, radius),
                    0.34f * radius + rim, colour);
        canvas_disc(canvas, point_along(centre, (Point){0, 0.1f}, radius), 0.82f * radius + rim,
                    colour);
    }
    for (int32_t side = -1; side <= 1; side += 2) {
        const Point eye = point_along(centre, (Point){0.33f * (float)side, 0.05f}, radius);
        if (asleep) {
            canvas_line(canvas, (Point){eye.x - 0.13f * radius, eye.y},
                        (Point){eye.x + 0.13f * radius, eye.y}, fmaxf(0.1f * radius, 1), INK);
        } else {
            canvas_disc(canvas, eye, 0.15f * radius, INK);
        }
    }
}
