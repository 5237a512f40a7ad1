// A race, or a solver's pseudocode and queue, leaves a phone's screen no room for the usual panels.
#pragma once

#include "ui/context.h"

#define LEAST_UNCROWDED_SIDE 480.0f // in points

static inline bool hud_is_crowded(const UiContext *context) {
    const Box safe = screen_safe_box(context->screen);
    return (ui_shows_race(context) || context->game->animation.history.by_steps) &&
           fminf(safe.width, safe.height) < LEAST_UNCROWDED_SIDE;
}

// Of the pseudocode and the queue. On a phone that lies on its side, they leave room beside them.
static inline float hud_code_width(const UiContext *context, float room) {
    const bool narrow = hud_is_crowded(context) && context->screen.width > context->screen.height;
    return glm_clamp(floorf(room), 280, narrow ? 280 : 400);
}
