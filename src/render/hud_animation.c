#include "render/hud_animation.h"

#define LINE_HEIGHT 23.0f

typedef struct {
    Colour colours[4]; // a swatch of several is a scale
    size_t colour_count;
    const char *words;
} Swatch;

static size_t list_swatches(const Animation *animation, Swatch *swatches) {
    const Story *story = animation->story;
    const bool shaded = story->values == VALUE_DISTANCE || story->values == VALUE_SET;
    size_t count = 0;
    for (Mark mark = MARK_NONE; mark < MARK_COUNT; mark++) {
        if (!story->legend[mark]) {
            continue;
        }
        Swatch *swatch = &swatches[count++];
        *swatch = (Swatch){.colour_count = shaded && mark == MARK_VISITED ? 4 : 1,
                           .words = story->legend[mark]};
        for (size_t i = 0; i < swatch->colour_count; i++) {
            swatch->colours[i] =
                palette_chalk((Chalk){(uint8_t)mark, (uint8_t)(i * 64)}, story->values);
            swatch->colours[i].alpha = 255;
        }
    }
    swatches[count++] = animation->solution ? (Swatch){{COLOUR_FOUND}, 1, "route"}
                                            : (Swatch){{COLOUR_CURRENT}, 1, "here"};
    if (animation->maze->rough) {
        swatches[count++] = (Swatch){{COLOUR_ROUGH}, 1, "mud: costs 5"};
    }
    return count;
}

static float swatch_width(const Canvas *canvas, const Swatch *swatch) {
    return 12 * (float)swatch->colour_count + 20 +
           canvas_text_width(canvas, TEXT_SMALL, swatch->words);
}

static void draw_swatch(Canvas *canvas, Point at, const Swatch *swatch) {
    for (size_t i = 0; i < swatch->colour_count; i++) {
        canvas_box(canvas, (Box){at.x, at.y - 10, 12, 12}, swatch->colour_count > 1 ? 0 : 3,
                   swatch->colours[i]);
        at.x += 12;
    }
    canvas_text(canvas, (Point){at.x + 6, at.y}, TEXT_SMALL, TEXT_DIM, swatch->words);
}

static Label describe_counts(const Animation *animation) {
    const Solution *solution = animation->solution;
    Label counts = label("%s %s", text_grouped(chalkboard_visited(&animation->board)).text,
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
    if (animation->story->values == VALUE_DISTANCE) {
        counts = label("%s  ·  %s waiting", counts.text,
                       text_grouped(animation->board.counts[MARK_FRONTIER]).text);
    }
    return animation->paused
               ? label("%s  ·  paused", counts.text)
               : label("%s  ·  %s steps/s", counts.text,
                       text_grouped((uint64_t)llrint(animation_pace(animation))).text);
}

void hud_animation(Canvas *canvas, const Animation *animation, const KeyNames *keys) {
    static const Hint hints[] = {{ACTION_PAUSE, 1, "pause"},
                                 {ACTION_STEP_ON, 2, "step"},
                                 {ACTION_FASTER, 2, "speed"},
                                 {ACTION_CAMERA, 1, "camera"}};
    const Story *story = animation->story;
    const Label counts = describe_counts(animation);
    Swatch swatches[MARK_COUNT + 2];
    const size_t swatch_count = list_swatches(animation, swatches);
    float legend_width = 0;
    for (size_t i = 0; i < swatch_count; i++) {
        legend_width += swatch_width(canvas, &swatches[i]);
    }
    const float text_width = fmaxf(canvas_text_width(canvas, TEXT_SMALL, story->idea),
                                   canvas_text_width(canvas, TEXT_SMALL, counts.text));
    const float bottom = canvas->height - HUD_MARGIN;
    const float top = bottom - 4 * LINE_HEIGHT - (keys ? 48.0f : 18.0f);
    widget_panel(
        canvas, (Box){HUD_MARGIN, top,
                      fmaxf(fmaxf(text_width, legend_width),
                            keys ? widget_hints_width(canvas, keys, hints, COUNT_OF(hints)) : 300) +
                          2 * HUD_PADDING,
                      bottom - top});

    Point at = {HUD_MARGIN + HUD_PADDING, top + 27};
    canvas_text(canvas, at, TEXT_BODY, TEXT_BRIGHT, story->title);
    canvas_text(canvas, (Point){at.x, at.y + LINE_HEIGHT}, TEXT_SMALL, TEXT_DIM, story->idea);
    canvas_text(canvas, (Point){at.x, at.y + 2 * LINE_HEIGHT}, TEXT_SMALL, TEXT_BRIGHT,
                counts.text);
    if (keys) {
        widget_hints(canvas, (Point){at.x, at.y + 3 * LINE_HEIGHT + 30}, keys, hints,
                     COUNT_OF(hints));
    }
    at.y += 3 * LINE_HEIGHT;
    for (size_t i = 0; i < swatch_count; i++) {
        draw_swatch(canvas, at, &swatches[i]);
        at.x += swatch_width(canvas, &swatches[i]);
    }
}
