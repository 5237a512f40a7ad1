// A line under the full map: the cell that is pointed at, or what the map shows.
#include "scene/labels/label_placing.h"
#include "ui/hud/crowding.h"
#include "ui/hud/panel.h"

// In a race, its only use is to say when the numbers are too small to read.
static bool is_shown(const UiContext *context) {
    const Animation *animation = &context->game->animation;
    if (hud_is_crowded(context)) {
        return false;
    }
    if (ui_shows_race(context)) {
        return animation->shows_numbers && !animation->lesson;
    }
    return context->view->map_shown && !ui_is_drawing(context);
}

static Label caption_of(const UiContext *context, bool briefly) {
    const Detail detail = context->scene->maps[MAP_FULL].detail;
    if (context->has_highlight) {
        return label_cell(game_source(context->game)->numbering, context->highlight);
    }
    if (detail.lod > 0 && detail.has_walls) {
        return label("Each square is a maze of about %s cells a side",
                     text_grouped(UINT64_C(1) << detail.lod).text);
    }
    const MapView *map = &context->scene->maps[MAP_FULL];
    if (context->game->animation.shows_numbers && map->plan && !labels_fit_on_map(map)) {
        return label("Zoom in to read the numbers");
    }
    if (!context->platform.interactive || ui_shows_race(context)) {
        return (Label){""};
    }
    if (game_is_at_stake(context->game)) {
        return label("Only what you have seen%s",
                     briefly ? "" : ". Jumping to a cell counts as help");
    }
    return label("%s a cell to go there%s", context->screen.touch ? "Tap" : "Click",
                 briefly ? "" : ", or to move the start or the goal");
}

// It takes its room's whole width, so that the map stays still as the words change.
static PanelSize paint(Canvas *canvas, const UiContext *context, PanelRoom room) {
    const bool briefly =
        canvas_text_width(canvas, TEXT_SMALL, caption_of(context, false).text) > room.width;
    label_paint_centred(canvas, (Point){room.width / 2, 12}, TEXT_SMALL, TEXT_DIM,
                        caption_of(context, briefly).text, room.width);
    return (PanelSize){.size = {fmaxf(room.width, 160), 16}};
}

const Panel map_caption_panel = {"map caption", is_shown, paint, {0.5f, 1}, .traits = PANEL_BARE};
