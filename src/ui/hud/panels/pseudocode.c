// A solver's pseudocode with the current line lit, and a sentence for its latest step.
#include "game/algorithms/narration.h"
#include "ui/hud/crowding.h"
#include "ui/hud/panel.h"

#include <string.h>

#define INDENT 8.0f // for each space

enum { SENTENCE_LINES = 2 }; // set aside, so that the map stays still as the words change

static bool is_shown(const UiContext *context) {
    return context->game->animation.history.by_steps;
}

static void paint_code_line(TextColumn *column, TextSize size, const char *text, bool lit) {
    Canvas *canvas = column->canvas;
    const float height = 1.15f * font_heights[size];
    const float top = column->y;
    const size_t spaces = strspn(text, " ");
    const float indent = INDENT * (float)spaces;
    const Point at = column_line(column, floorf(column->width), height);
    if (lit) {
        canvas_box(canvas, (Box){at.x - 6, top, floorf(column->width) + 12, height}, 4,
                   COLOUR_GOAL);
    }
    canvas_text(canvas, (Point){at.x + indent, at.y + 1}, size, lit ? TEXT_DARK : TEXT_DIM,
                label_fitted(canvas, size, text + spaces, column->width - indent).text);
}

static void paint_sentence(TextColumn *column, TextSize size, const char *text) {
    Canvas *canvas = column->canvas;
    for (int32_t i = 1; i <= SENTENCE_LINES; i++) {
        const Label line = i < SENTENCE_LINES ? label_take_line(canvas, size, &text, column->width)
                                              : label_fitted(canvas, size, text, column->width);
        canvas_text(canvas, column_line(column, 0, 1.15f * font_heights[size]), size, TEXT_BRIGHT,
                    line.text);
    }
}

// Where there is little room, it has only the line that is lit.
static PanelSize paint(Canvas *canvas, const UiContext *context, PanelRoom room) {
    const Animation *animation = &context->game->animation;
    const CodeLine *code = animation->solver->explanation->code;
    const Narration narration = narration_of(animation, game_source(context->game)->numbering);
    const float width = hud_code_width(context, room.width);
    const bool compact = room.compact || hud_is_crowded(context);
    const TextSize size = compact ? TEXT_SMALL : TEXT_BODY;
    TextColumn column = column_begin(canvas, width, false);
    if (hud_is_crowded(context)) { // the animation's own panel is left out
        const Label heading = label("%s  ·  %s visited", animation->solver->info.title,
                                    text_grouped(step_history_visited(&animation->history)).text);
        canvas_text(canvas, column_line(&column, 0, 20), size, TEXT_DIM,
                    label_fitted(canvas, size, heading.text, column.width).text);
    }
    column.y += 4;
    const char *lit = code[0].text;
    for (size_t i = 0; i < MOST_CODE_LINES && code[i].text; i++) {
        const bool is_lit = code[i].lit_on & ON(narration.kind);
        lit = is_lit ? code[i].text : lit;
        if (!compact) {
            paint_code_line(&column, size, code[i].text, is_lit);
        }
    }
    if (compact) {
        paint_code_line(&column, size, lit + strspn(lit, " "), narration.kind != STEP_NONE);
    }
    column.y += 6;
    paint_sentence(&column, size, narration.sentence);
    return (PanelSize){.size = column_end(&column)};
}

const Panel pseudocode_panel = {"pseudocode", is_shown, paint, .anchor = {0, 0}};
