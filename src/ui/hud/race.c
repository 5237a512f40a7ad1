#include "ui/hud/race.h"

#include "scene/palette.h"

// In points.
#define GAP 10.0f
#define ABOVE_MAP 5.0f
#define LINE_HEIGHT 22.0f
#define NARROW 270.0f // a narrower pane has its counts on two lines
#define ROOMY 350.0f  // a wider pane has its counts in larger text
#define WIDE 560.0f   // a wider pane has its counts beside its name

#define RIMS 1.15f // a pane's spare height, for the rim that a map keeps round a small maze

static float caption_height(float width) {
    return LINE_HEIGHT * (width < NARROW ? 3.0f : width < WIDE ? 2.0f : 1.0f);
}

// In pixels.
static Point pane_size(Box whole, size_t columns, size_t rows, float aspect, float scale) {
    const float width = floorf(whole.width / (float)columns - GAP * scale);
    const float height = whole.height / (float)rows - (caption_height(width / scale) + GAP) * scale;
    return (Point){fmaxf(width, 1), fmaxf(floorf(fminf(height, RIMS * width / aspect)), 1)};
}

void race_divide_map(Framing *framing, size_t lanes, float aspect, float scale) {
    const Box whole = framing->maps[MAP_FULL];
    size_t columns = 1;
    Point size = {0, 0};
    for (size_t tried = 1; tried <= lanes; tried++) {
        const Point pane = pane_size(whole, tried, (lanes + tried - 1) / tried, aspect, scale);
        if (fminf(pane.x, pane.y * aspect) > fminf(size.x, size.y * aspect)) {
            columns = tried;
            size = pane;
        }
    }
    const size_t rows = (lanes + columns - 1) / columns;
    const float caption = roundf(caption_height(size.x / scale) * scale);
    const Point pitch = {size.x + roundf(GAP * scale), size.y + caption + roundf(GAP * scale)};
    const Point first = {
        roundf(whole.x + (whole.width - pitch.x * (float)columns + GAP * scale) / 2),
        roundf(whole.y + (whole.height - pitch.y * (float)rows + GAP * scale) / 2) + caption};
    for (size_t lane = 0; lane < lanes; lane++) {
        const size_t row = lane / columns;
        framing->maps[map_of_lane(lane)] = (Box){first.x + pitch.x * (float)(lane % columns),
                                                 first.y + pitch.y * (float)row, size.x, size.y};
    }
}

Label race_outcome(const Animation *lane) {
    const Solution *solution = lane->solution;
    if (!solution) {
        return (Label){""};
    }
    if (solution->verdict != VERDICT_SOLVED) {
        return label("%s", solution->verdict == VERDICT_GAVE_UP ? "gave up" : "no route");
    }
    return label("%s  ·  cost %s", route_length_moves_text((uint64_t)solution->route.moves).text,
                 text_grouped(solution->cost).text);
}

static void paint_line(Canvas *canvas, Box pane, float lines_above, TextSize size, Colour colour,
                       const char *text) {
    label_paint_centred(canvas,
                        (Point){box_middle(pane).x, pane.y - ABOVE_MAP - LINE_HEIGHT * lines_above},
                        size, colour, text, pane.width);
}

static void paint_caption(Canvas *canvas, const Animation *lane, Box pane) {
    const Label visited =
        label("%s visited", text_grouped(step_history_visited(&lane->history)).text);
    const Label outcome = race_outcome(lane);
    const bool failed = lane->solution && lane->solution->verdict != VERDICT_SOLVED;
    const Colour colour = failed ? TEXT_WARNING : lane->solution ? COLOUR_FOUND : TEXT_BRIGHT;
    const Label title = label("%s   ", lane->info->title);
    const Label counts = lane->solution ? label("%s  ·  %s", visited.text, outcome.text) : visited;
    const float title_width = canvas_text_width(canvas, TEXT_BODY, title.text);
    const float room = pane.width - (pane.width < WIDE ? 0 : title_width);
    const bool large =
        pane.width >= ROOMY && canvas_text_width(canvas, TEXT_BODY, counts.text) <= room;
    const TextSize size = large ? TEXT_BODY : TEXT_SMALL;
    if (pane.width < NARROW) {
        paint_line(canvas, pane, 2, TEXT_BODY, TEXT_BRIGHT, lane->info->title);
        paint_line(canvas, pane, 1, size, colour, visited.text);
        paint_line(canvas, pane, 0, size, colour, outcome.text);
    } else if (pane.width < WIDE) {
        paint_line(canvas, pane, 1, TEXT_BODY, TEXT_BRIGHT, lane->info->title);
        paint_line(canvas, pane, 0, size, colour, counts.text);
    } else {
        const Label fitted = label_fitted(canvas, size, counts.text, room);
        const float width = title_width + canvas_text_width(canvas, size, fitted.text);
        Point at = {box_middle(pane).x - width / 2, pane.y - ABOVE_MAP};
        at.x = canvas_text(canvas, at, TEXT_BODY, TEXT_BRIGHT, title.text);
        canvas_text(canvas, at, size, colour, fitted.text);
    }
}

void race_paint_captions(Canvas *canvas, const UiContext *context) {
    const Animation *animation = &context->game->animation;
    for (size_t lane = 0; lane < animation_lane_count(animation); lane++) {
        paint_caption(canvas, animation_lane(animation, lane),
                      box_scaled(context->scene->maps[map_of_lane(lane)].box, 1 / canvas->scale));
    }
}
