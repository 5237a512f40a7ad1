#include "render/hud/hud_animation.h"

#define LINE_HEIGHT 23.0f
#define SHORT_SCREEN 500.0f // which has no room for the idea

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

// Swatches in as many rows as they need.
typedef struct {
    Swatch swatches[MARK_COUNT + 2];
    Point places[MARK_COUNT + 2];
    size_t count;
    Point size;
} Legend;

static Legend lay_out_legend(const Canvas *canvas, const Animation *animation, float room) {
    Legend legend = {.count = 0};
    legend.count = list_swatches(animation, legend.swatches);
    Point at = {0, 0};
    for (size_t i = 0; i < legend.count; i++) {
        const float width = swatch_width(canvas, &legend.swatches[i]);
        if (at.x > 0 && at.x + width > room + HUD_PADDING) {
            at = (Point){0, at.y + LINE_HEIGHT};
        }
        legend.places[i] = at;
        at.x += width;
        legend.size = (Point){fmaxf(legend.size.x, at.x), at.y + LINE_HEIGHT};
    }
    return legend;
}

Box hud_animation(Canvas *canvas, const Animation *animation, const KeyNames *keys) {
    static const Hint hints[] = {{ACTION_PAUSE, 1, "pause"},
                                 {ACTION_STEP_ON, 2, "step"},
                                 {ACTION_FASTER, 2, "speed"},
                                 {ACTION_CAMERA, 1, "camera"}};
    const Story *story = animation->story;
    const float room = canvas->width - 2 * (HUD_MARGIN + HUD_PADDING);
    const Lines idea =
        widget_wrap(canvas, TEXT_SMALL, canvas->height < SHORT_SCREEN ? "" : story->idea, room);
    const Label counts = widget_fit(canvas, TEXT_SMALL, describe_counts(animation).text, room);
    const Legend legend = lay_out_legend(canvas, animation, room);
    const float hints_width = keys ? widget_hints_width(canvas, keys, hints, COUNT_OF(hints)) : 0;
    const bool has_hints = keys && hints_width <= room;
    const float widest =
        fmaxf(fmaxf(canvas_text_width(canvas, TEXT_SMALL, idea.count > 0 ? story->idea : ""),
                    canvas_text_width(canvas, TEXT_SMALL, counts.text)),
              fmaxf(legend.size.x, keys ? hints_width : 300));
    const float height =
        (float)(2 + idea.count) * LINE_HEIGHT + legend.size.y + (has_hints ? 48.0f : 18.0f);
    const Box panel = {HUD_MARGIN, canvas->height - HUD_MARGIN - height,
                       fminf(widest, room) + 2 * HUD_PADDING, height};
    widget_panel(canvas, panel);

    Point at = {panel.x + HUD_PADDING, panel.y + 27};
    canvas_text(canvas, at, TEXT_BODY, TEXT_BRIGHT, story->title);
    for (size_t i = 0; i <= idea.count; i++) {
        at.y += LINE_HEIGHT;
        canvas_text(canvas, at, TEXT_SMALL, i < idea.count ? TEXT_DIM : TEXT_BRIGHT,
                    i < idea.count ? idea.text[i].text : counts.text);
    }
    if (has_hints) {
        widget_hints(canvas, (Point){at.x, at.y + legend.size.y + 30}, keys, hints,
                     COUNT_OF(hints));
    }
    at.y += LINE_HEIGHT;
    for (size_t i = 0; i < legend.count; i++) {
        draw_swatch(canvas, point_add(at, legend.places[i]), &legend.swatches[i]);
    }
    return panel;
}
