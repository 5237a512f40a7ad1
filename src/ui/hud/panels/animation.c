// The algorithm that is being watched: its idea, its counts, and what its colours mean.
#include "ui/hud/panel.h"

#define LEAST_WIDTH 250.0f
#define MOST_WIDTH 470.0f
#define COUNTS_WIDTH 330.0f // set aside, so that the panel keeps its size as they grow

static bool is_shown(const UiContext *context) {
    return context->game->animation.info != NULL;
}

static size_t list_swatches(const Animation *animation, Swatch *swatches) {
    const AlgorithmInfo *info = animation->info;
    const bool shaded = info->values == VALUE_DISTANCE || info->values == VALUE_SET;
    size_t count = 0;
    for (Mark mark = MARK_NONE; mark < MARK_COUNT; mark++) {
        if (!info->legend[mark]) {
            continue;
        }
        Swatch *swatch = &swatches[count++];
        *swatch = (Swatch){.colour_count = shaded && mark == MARK_VISITED ? 4 : 1,
                           .words = info->legend[mark]};
        for (size_t i = 0; i < swatch->colour_count; i++) {
            swatch->colours[i] = palette_mark(mark, (uint8_t)(i * 64), info->values);
            swatch->colours[i].alpha = 255;
        }
    }
    swatches[count++] = animation->solution ? (Swatch){{COLOUR_FOUND}, 1, "route"}
                                            : (Swatch){{COLOUR_CURRENT}, 1, "here"};
    if (animation->maze->rough) {
        _Static_assert(ROUGH_COST == 5, "the legend says so");
        swatches[count++] = (Swatch){{COLOUR_ROUGH}, 1, "mud: costs 5"};
    }
    return count;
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

static PanelSize paint(Canvas *canvas, const UiContext *context, PanelRoom room) {
    static const Hint hints[] = {{ACTION_PAUSE, 1, "pause"},
                                 {ACTION_STEP_ON, 2, "step"},
                                 {ACTION_FASTER, 2, "speed"},
                                 {ACTION_CAMERA, 1, "camera"}};
    const Animation *animation = &context->game->animation;
    Swatch swatches[MARK_COUNT + 2];
    TextColumn column = column_begin(canvas, glm_clamp(room.width, LEAST_WIDTH, MOST_WIDTH), false);
    column_text(&column, TEXT_BODY, TEXT_BRIGHT, animation->info->title);
    column_text(&column, TEXT_SMALL, TEXT_DIM, room.compact ? "" : animation->info->idea);
    const float counts_width = fminf(COUNTS_WIDTH, floorf(column.width));
    canvas_text(
        canvas, column_line(&column, counts_width, 22), TEXT_SMALL, TEXT_BRIGHT,
        label_fitted(canvas, TEXT_SMALL, describe_counts(animation).text, counts_width).text);
    column_legend(&column, swatches, list_swatches(animation, swatches));
    if (ui_has_keys(context) && !room.compact) {
        column_hints(&column, &context->keys, hints, COUNT_OF(hints));
    }
    return (PanelSize){.size = column_end(&column)};
}

const Panel animation_panel = {"animation", is_shown, paint, .anchor = {0, 1}};
