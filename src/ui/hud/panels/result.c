// The solved screen: how the run went, with a map of the trail beside the best route.
#include "sim/scoring.h"
#include "ui/hud/panel.h"
#include "ui/hud/stars.h"

#include <inttypes.h>

#define WIDTH 448.0f
#define LEAST_WIDTH 220.0f
#define MAP_HEIGHT 270.0f
#define LEAST_MAP_HEIGHT 70.0f
#define MAP_GAP 6.0f

static bool is_shown(const UiContext *context) {
    return game_shows_result(context->game) && !context->view->map_shown;
}

static void paint_time(TextColumn *column, const Run *run, const Source *source) {
    const double to_beat = run->result.time_to_beat;
    const Label best = label_time(to_beat, true);
    if (!run->result.timed) {
        return;
    }
    if (scoring_is_best_time(run, source, to_beat)) {
        column_text(column, TEXT_SMALL, COLOUR_GOAL,
                    to_beat > 0 ? label("A new best time! It was %s.", best.text).text
                                : "That is now your time to beat.");
    } else {
        column_text(column, TEXT_SMALL, TEXT_DIM,
                    to_beat > 0 ? label("Your best time is %s.", best.text).text
                                : "Only runs from the start without help are timed.");
    }
}

static void paint_verdict(TextColumn *column, const Game *game) {
    const Swatch legend[] = {{{COLOUR_TRAIL}, 1, "your trail"}, {{COLOUR_ROUTE}, 1, "best route"}};
    column_legend(column, legend, COUNT_OF(legend));
    column_text(column, TEXT_SMALL, TEXT_BRIGHT, scoring_judge_route(&game->run).text);
    paint_time(column, &game->run, game_source(game));
}

// The height that the verdict will take, without painting it.
static float verdict_height(TextColumn column, const Game *game) {
    const bool measuring = column.canvas->measuring;
    const float top = column.y;
    column.canvas->measuring = true;
    paint_verdict(&column, game);
    column.canvas->measuring = measuring;
    return column_end(&column).y - top;
}

static void paint_reward(TextColumn *column, const UiContext *context) {
    const Game *game = context->game;
    const Challenge challenge = game_challenge(game);
    const Records *records = context->platform.records;
    if (challenge.kind == CHALLENGE_LEVEL) {
        const Level *level = challenge_level(challenge);
        column_stars(column, level, stars_of_run(level, &game->run, game_source(game)));
    } else if (challenge.kind == CHALLENGE_DAILY && records && records->current.streak > 0 &&
               challenge.number >= records->today - 1) {
        column_text(column, TEXT_SMALL, COLOUR_GOAL,
                    records->current.streak > 1
                        ? label("%" PRId32 " days in a row", records->current.streak).text
                        : "Come back tomorrow to make it a streak");
    }
}

static PanelSize paint(Canvas *canvas, const UiContext *context, PanelRoom room) {
    const RunRecord *record = &context->game->run.record;
    const float width = glm_clamp(room.width, LEAST_WIDTH, WIDTH);
    TextColumn column = column_begin(canvas, width, true);
    column_text(&column, room.compact ? TEXT_HEADING : TEXT_TITLE, COLOUR_GOAL, "Solved!");
    column_text(&column, TEXT_BODY, TEXT_BRIGHT,
                label("%s in %s", route_length_moves_text(record->walked.moves).text,
                      label_time(record->seconds, true).text)
                    .text);
    paint_reward(&column, context);
    const float words = column.y + 2 * MAP_GAP + verdict_height(column, context->game);
    const float height = glm_clamp(room.height, words + LEAST_MAP_HEIGHT, words + MAP_HEIGHT);
    const Box map = {PANEL_PADDING, column.y + MAP_GAP, width - 2 * PANEL_PADDING, height - words};
    column.y += map.height + 2 * MAP_GAP;
    paint_verdict(&column, context->game);
    return (PanelSize){{width, height}, map};
}

const Panel result_panel = {"result", is_shown, paint, {0.5f, 0.5f}, PANEL_FLOATS, MAP_REVIEW};
