#include "ui/hud/stars.h"

#include "scene/palette.h"

#include <inttypes.h>

#define UNEARNED ((Colour){88, 93, 104, 255})
#define STAR_ROOM (2 * STAR_RADIUS + 4)

enum { POINTS = 5 };

// Five arrowheads round a disc.
void star_paint(Canvas *canvas, Point centre, float radius, bool earned) {
    const Colour colour = earned ? COLOUR_GOAL : UNEARNED;
    radius *= earned ? 1 : 0.75f;
    canvas_disc(canvas, centre, 0.4f * radius, colour);
    for (int32_t i = 0; i < POINTS; i++) {
        const float facing = 2 * GLM_PIf * (float)i / POINTS;
        canvas_arrow(canvas, point_along(centre, facing_direction(facing), 0.42f * radius),
                     0.62f * radius, facing, colour);
    }
}

void column_stars(TextColumn *column, const Level *level, Stars stars) {
    const Label words[STARS_A_LEVEL] = {label("finish"),
                                        label("%" PRIu32 " moves", level->par_moves),
                                        label_time(level->par_seconds, false)};
    float widths[STARS_A_LEVEL];
    Point places[STARS_A_LEVEL];
    for (size_t i = 0; i < STARS_A_LEVEL; i++) {
        widths[i] = STAR_ROOM + canvas_text_width(column->canvas, TEXT_SMALL, words[i].text);
    }
    column_flow(column, widths, STARS_A_LEVEL, 24, places);
    for (size_t i = 0; i < STARS_A_LEVEL; i++) {
        const bool earned = stars & 1U << i;
        const Point at = places[i];
        star_paint(column->canvas, (Point){at.x + STAR_RADIUS, at.y - 4.5f}, STAR_RADIUS, earned);
        canvas_text(column->canvas, (Point){at.x + STAR_ROOM, at.y}, TEXT_SMALL,
                    earned ? TEXT_BRIGHT : TEXT_DIM, words[i].text);
    }
}
