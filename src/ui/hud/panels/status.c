// The maze's name, the clock and the count of moves.
#include "base/path.h"
#include "ui/hud/crowding.h"
#include "ui/hud/panel.h"

#include <string.h>

#define WIDTH_STEP 24.0f // it grows by this much, so that its neighbours do not move every second
#define LEAST_NAME_WIDTH 90.0f

static bool is_shown(const UiContext *context) {
    return !ui_shows_race(context) && !hud_is_crowded(context);
}

static PanelSize paint(Canvas *canvas, const UiContext *context, PanelRoom room) {
    const Run *run = &context->game->run;
    TextColumn column = column_begin(canvas, room.width, false);
    const Label score = label("%s  ·  %s", label_time(run->record.seconds, false).text,
                              route_length_moves_text(run->record.walked.moves).text);
    const float score_width =
        ceilf(font_heights[TEXT_SMALL] * 0.4f * (float)strlen(score.text) / WIDTH_STEP) *
        WIDTH_STEP;
    const char *name = path_name(context->game->maze->open.name);
    const float wanted = canvas_text_width(canvas, TEXT_SMALL, name) + PANEL_PADDING;
    const float left = column.width - score_width;
    const float name_width =
        left < fminf(wanted, LEAST_NAME_WIDTH) ? 0 : fminf(wanted, floorf(left));
    const Point at = column_line(&column, name_width + score_width, 20);
    if (name_width > 0) {
        canvas_text(canvas, at, TEXT_SMALL, TEXT_DIM,
                    label_fitted(canvas, TEXT_SMALL, name, name_width - PANEL_PADDING + 1).text);
    }
    canvas_text(canvas, (Point){at.x + name_width, at.y}, TEXT_SMALL, TEXT_BRIGHT, score.text);
    if (run->route == ROUTE_NONE && !ui_is_drawing(context)) {
        column_text(&column, TEXT_SMALL, TEXT_WARNING, "There is no route to the goal from here");
    }
    return (PanelSize){.size = column_end(&column)};
}

const Panel status_panel = {"status", is_shown, paint, .anchor = {0, 0}};
