// A mouse's program at work: its counts, its score, and the last thing that it said.
#include "game/playback/playback.h"
#include "ui/hud/panel.h"
#include "ui/hud/playback_lines.h"

#include <ctype.h>

static bool is_shown(const UiContext *context) {
    return playback_session(game_playback_shown(context->game));
}

static Label describe_score(const Mouse *mouse, bool is_over) {
    const double score = mouse_stats_value(&mouse->stats, STAT_SCORE);
    if (!mouse->solved) {
        return label("No goal %s", is_over ? "reached" : "yet");
    }
    const Label moves = label("Goal in %s", route_length_moves_text(mouse->moves).text);
    return mouse->stats.has_best ? label("%s  ·  score %.1f", moves.text, score) : moves;
}

static PanelSize paint(Canvas *canvas, const UiContext *context, PanelRoom room) {
    const Swatch legend[] = {{{COLOUR_KNOWN_WALL}, 1, "known wall"},
                             {{COLOUR_FAULT}, 1, "mistaken wall"}};
    const Playback *playback = context->game->playback;
    const MouseSession *session = playback_session(playback);
    const Mouse *mouse = &session->mouse;
    const bool awaits_reset = mouse->reset_pressed && !playback->is_over;
    TextColumn column = playback_column(canvas, room);
    playback_title(&column, awaits_reset ? "Mouse, asked to reset" : "Mouse", playback);
    playback_line(&column, TEXT_BRIGHT, describe_score(mouse, playback->is_over).text);
    playback_line(&column, TEXT_BRIGHT,
                  label("%s visited  ·  %s turns  ·  %s %s", text_grouped(mouse->visited).text,
                        text_grouped((uint64_t)mouse->stats.total.turns).text,
                        text_grouped(mouse->crashes).text,
                        mouse->crashes == 1 ? "crash" : "crashes")
                      .text);
    if (session->last_message[0] && !room.compact) {
        playback_line(&column, TEXT_DIM, session->last_message);
    }
    if (playback->is_over) {
        Label reason = label("%s", session->reason);
        reason.text[0] = (char)toupper((unsigned char)reason.text[0]);
        column_text(&column, TEXT_SMALL, session->ending == ENDED_EXIT ? TEXT_DIM : TEXT_WARNING,
                    reason.text);
    }
    if (!room.compact) {
        column_legend(&column, legend, COUNT_OF(legend));
        playback_hints(&column, context, "reset");
    }
    return (PanelSize){.size = column_end(&column)};
}

const Panel mouse_panel = {"mouse", is_shown, paint, .anchor = {0, 1}};
