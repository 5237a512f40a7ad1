// A route from a file: how far it has been walked, and what is wrong with it.
#include "base/path.h"
#include "game/playback/playback.h"
#include "ui/hud/panel.h"
#include "ui/hud/playback_lines.h"

#include <inttypes.h>

static bool is_shown(const UiContext *context) {
    return playback_route(game_playback_shown(context->game));
}

static PanelSize paint(Canvas *canvas, const UiContext *context, PanelRoom room) {
    const Playback *playback = context->game->playback;
    const GivenRoute *given = playback_route(playback);
    const RouteVerdict *verdict = &given->verdict;
    TextColumn column = playback_column(canvas, room);
    playback_title(&column, path_name(given->name), playback);
    playback_line(&column, TEXT_BRIGHT,
                  label("Walked %s of its %s %ssteps",
                        text_grouped((uint64_t)playback->route.moves_done).text,
                        text_grouped(verdict->moves).text, verdict->legal ? "" : "legal ")
                      .text);
    if (verdict->legal) {
        playback_line(&column, TEXT_DIM,
                      label("A legal route, of cost %s", text_grouped(verdict->cost).text).text);
    } else {
        column_text(&column, TEXT_SMALL, TEXT_WARNING,
                    label("Line %" PRId64 ": %s", verdict->line, verdict->fault).text);
    }
    if (!room.compact) {
        playback_hints(&column, context, "again");
    }
    return (PanelSize){.size = column_end(&column)};
}

const Panel given_route_panel = {"route", is_shown, paint, .anchor = {0, 1}};
