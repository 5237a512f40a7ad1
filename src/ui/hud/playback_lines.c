#include "ui/hud/playback_lines.h"

#include "game/playback/playback.h"

#define LEAST_WIDTH 250.0f
#define MOST_WIDTH 320.0f
#define PACE_WIDTH 64.0f

TextColumn playback_column(Canvas *canvas, PanelRoom room) {
    return column_begin(canvas, glm_clamp(room.width, LEAST_WIDTH, MOST_WIDTH), false);
}

static Label describe_pace(const Playback *playback) {
    if (playback->is_over) {
        return label("ended");
    }
    return playback->paused ? label("paused") : label("%.4gx", playback->speed);
}

void playback_title(TextColumn *column, const char *title, const Playback *playback) {
    Canvas *canvas = column->canvas;
    const float width = floorf(column->width);
    const Point at = column_line(column, width, 24);
    const Label pace = label_fitted(canvas, TEXT_SMALL, describe_pace(playback).text, PACE_WIDTH);
    canvas_text(canvas, at, TEXT_BODY, TEXT_BRIGHT,
                label_fitted(canvas, TEXT_BODY, title, width - PACE_WIDTH).text);
    canvas_text(canvas,
                (Point){at.x + width - canvas_text_width(canvas, TEXT_SMALL, pace.text), at.y},
                TEXT_SMALL, TEXT_DIM, pace.text);
}

void playback_line(TextColumn *column, Colour colour, const char *text) {
    column_fixed_line(column, MOST_WIDTH, colour, text);
}

void playback_hints(TextColumn *column, const UiContext *context, const char *going_back) {
    const bool is_over = context->game->playback->is_over;
    const Hint hints[] = {{ACTION_PAUSE, 1, "pause"},
                          {ACTION_STEP_ON, 1, "step"},
                          {ACTION_FASTER, 2, "speed"},
                          {ACTION_STEP_BACK, 1, is_over ? "again" : going_back},
                          {ACTION_CAMERA, 1, "camera"}};
    const size_t skipped = is_over ? 3 : 0;
    if (ui_has_keys(context)) {
        column_hints(column, &context->keys, hints + skipped, COUNT_OF(hints) - skipped);
    }
}
