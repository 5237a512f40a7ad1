// The algorithm that is being watched: its idea, its counts, and what its colours mean.
#include "ui/hud/crowding.h"
#include "ui/hud/panel.h"
#include "ui/hud/race.h"

#define LEAST_WIDTH 250.0f
#define MOST_WIDTH 470.0f
#define WIDTH_UNDER_CODE 400.0f
#define COUNTS_WIDTH 330.0f // set aside, so that the panel keeps its size as they grow

static bool is_shown(const UiContext *context) {
    return context->game->animation.info && !hud_is_crowded(context);
}

static Swatch swatch_of(Mark mark, ValueKind values, const char *words) {
    const bool shaded = mark == MARK_VISITED && (values == VALUE_DISTANCE || values == VALUE_SET);
    Swatch swatch = {.colour_count = shaded ? 4 : 1, .words = words};
    for (size_t i = 0; i < swatch.colour_count; i++) {
        swatch.colours[i] =
            palette_mark(mark, (uint8_t)(i * (values == VALUE_SET ? 64 : 85)), values);
        swatch.colours[i].alpha = 255;
    }
    return swatch;
}

static size_t list_marks(const AlgorithmInfo *info, Swatch *swatches) {
    size_t count = 0;
    for (Mark mark = MARK_NONE; mark < MARK_COUNT; mark++) {
        if (info->legend[mark]) {
            swatches[count++] = swatch_of(mark, info->values, info->legend[mark]);
        }
    }
    return count;
}

// The marks that any lane uses, in words that suit every solver.
static size_t list_marks_of_race(const Animation *animation, Swatch *swatches) {
    static const struct {
        Mark mark;
        ValueKind values;
        const char *words;
    } marks[] = {{MARK_FRONTIER, VALUE_NONE, "waiting"},
                 {MARK_VISITED, VALUE_DISTANCE, "near to far"},
                 {MARK_VISITED, VALUE_NONE, "visited"},
                 {MARK_ABANDONED, VALUE_NONE, "done with"}};
    size_t count = 0;
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        bool used = false;
        for (size_t lane = 0; lane < animation_lane_count(animation); lane++) {
            const AlgorithmInfo *info = animation_lane(animation, lane)->info;
            used |= info->legend[marks[i].mark] &&
                    (marks[i].mark != MARK_VISITED ||
                     (info->values == VALUE_DISTANCE) == (marks[i].values == VALUE_DISTANCE));
        }
        if (used) {
            swatches[count++] = swatch_of(marks[i].mark, marks[i].values, marks[i].words);
        }
    }
    return count;
}

static void paint_legend(TextColumn *column, const UiContext *context) {
    const Animation *animation = &context->game->animation;
    const bool race = ui_shows_race(context);
    Swatch swatches[MARK_COUNT + 2];
    size_t count =
        race ? list_marks_of_race(animation, swatches) : list_marks(animation->info, swatches);
    swatches[count++] = animation->solution || race ? (Swatch){{COLOUR_FOUND}, 1, "route"}
                                                    : (Swatch){{COLOUR_CURRENT}, 1, "here"};
    if (animation->maze->rough) {
        _Static_assert(ROUGH_COST == 5, "the legend says so");
        swatches[count++] = (Swatch){{COLOUR_ROUGH}, 1, "mud: costs 5"};
    }
    column_legend(column, swatches, count);
}

static Label describe_counts(const Animation *animation) {
    const Solution *solution = animation->solution;
    Label counts = label("%s %s", text_grouped(step_history_visited(&animation->history)).text,
                         animation->solver ? "visited" : "reached");
    if (solution && solution->verdict == VERDICT_SOLVED) {
        return label("%s  ·  route of %s moves", counts.text,
                     text_grouped((uint64_t)solution->route.moves).text);
    }
    if (solution) {
        return label("%s  ·  %s", counts.text,
                     solution->verdict == VERDICT_GAVE_UP ? "gave up" : "no route");
    }
    if (animation->finished) {
        return label("The maze is carved.");
    }
    if (animation->info->values == VALUE_DISTANCE) {
        counts = label("%s  ·  %s waiting", counts.text,
                       text_grouped(animation->history.counts[MARK_FRONTIER]).text);
    }
    return animation->paused
               ? label("%s  ·  paused", counts.text)
               : label("%s  ·  %s steps/s", counts.text,
                       text_grouped((uint64_t)llrint(animation_pace(animation))).text);
}

// The floor shows only the first solver of a race, so the others are just counted.
static void paint_heading(TextColumn *column, const Animation *animation, bool briefly) {
    column_text(column, TEXT_BODY, TEXT_BRIGHT, animation->info->title);
    column_text(column, TEXT_SMALL, TEXT_DIM, briefly ? "" : animation->info->idea);
    column_fixed_line(column, COUNTS_WIDTH, TEXT_BRIGHT, describe_counts(animation).text);
    for (size_t i = 0; i < animation->rival_count; i++) {
        const Animation *rival = &animation->rivals[i];
        column_fixed_line(column, COUNTS_WIDTH, TEXT_DIM,
                          label("%s: %s visited  %s", rival->solver->name,
                                text_grouped(step_history_visited(&rival->history)).text,
                                race_outcome(rival).text)
                              .text);
    }
}

static PanelSize paint(Canvas *canvas, const UiContext *context, PanelRoom room) {
    const Animation *animation = &context->game->animation;
    const Hint hints[] = {{ACTION_PAUSE, 1, "pause"},
                          {ACTION_STEP_ON, 2, "step"},
                          {ACTION_FASTER, 2, "speed"},
                          animation->solver ? (Hint){ACTION_NUMBERS, 1, "numbers"}
                                            : (Hint){ACTION_CAMERA, 1, "camera"},
                          {ACTION_ZOOM_IN, 2, "zoom"},
                          {ACTION_MAP, 1, "close"}};
    const bool race = ui_shows_race(context);
    const bool under_code = animation->history.by_steps;
    const float most = race ? 2 * MOST_WIDTH : under_code ? WIDTH_UNDER_CODE : MOST_WIDTH;
    TextColumn column = column_begin(canvas, glm_clamp(room.width, LEAST_WIDTH, most), false);
    if (!race) {
        paint_heading(&column, animation, room.compact || under_code);
    }
    paint_legend(&column, context);
    if (ui_has_keys(context) && !room.compact) {
        column_hints(&column, &context->keys, hints, COUNT_OF(hints) - (race ? 0 : 2));
    }
    return (PanelSize){.size = column_end(&column)};
}

const Panel animation_panel = {"animation", is_shown, paint, .anchor = {0, 1}};
