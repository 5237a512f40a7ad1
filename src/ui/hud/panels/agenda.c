// A solver's stack or queue, from the cell that is next.
#include "ui/hud/crowding.h"
#include "ui/hud/panel.h"

#include <inttypes.h>

#define CARD_HEIGHT 42.0f
#define CARD_GAP 4.0f
#define CARD_BACKGROUND ((Colour){255, 255, 255, 36})

enum { MOST_CARDS = 8 };

static bool is_shown(const UiContext *context) {
    const Animation *animation = &context->game->animation;
    return animation->history.by_steps && animation->solver->explanation->agenda != AGENDA_NONE;
}

// Enough for the longest name in the maze.
static float card_width(const Canvas *canvas, const Maze *maze, Numbering numbering) {
    const Cell last = {maze->area.x + maze->area.width - 1, maze->area.y + maze->area.height - 1};
    return fmaxf(canvas_text_width(canvas, TEXT_BODY, numbering_name(numbering, last).text) + 14,
                 52);
}

static Label figure_of(const SearchRecord *record, CellIndex index) {
    static const char *const letters[] = {
        [FIGURES_COST] = "", [FIGURES_TOTAL] = "f ", [FIGURES_GUESS] = "h "};
    return label("%s%" PRIu32, letters[record->explanation->figures],
                 search_record_key(record, record->cells[index]));
}

static void paint_card(Canvas *canvas, Box box, const char *name, const char *figure, bool next) {
    const float middle = box_middle(box).x;
    canvas_box(canvas, box, 5, next ? palette_mark(MARK_FRONTIER, 0, VALUE_NONE) : CARD_BACKGROUND);
    label_paint_centred(canvas, (Point){middle, box.y + 19}, TEXT_BODY,
                        next ? TEXT_DARK : TEXT_BRIGHT, name, box.width);
    label_paint_centred(canvas, (Point){middle, box.y + 36}, TEXT_SMALL,
                        next ? TEXT_DARK : TEXT_DIM, figure, box.width);
}

static PanelSize paint(Canvas *canvas, const UiContext *context, PanelRoom room) {
    const SearchRecord *record = &context->game->animation.history.search;
    const Numbering numbering = game_source(context->game)->numbering;
    TextColumn column = column_begin(canvas, hud_code_width(context, room.width), false);
    const float width = floorf(column.width);
    const float least_pitch = card_width(canvas, record->maze, numbering) + CARD_GAP;
    const size_t most = (size_t)glm_clamp((width + CARD_GAP) / least_pitch, 1, MOST_CARDS);
    const float pitch = (width + CARD_GAP) / (float)most;
    const bool is_stack = record->explanation->agenda == AGENDA_STACK;
    const bool has_next = is_stack || !context->game->animation.finished;
    CellIndex cells[MOST_CARDS];
    const size_t count = canvas->measuring ? 0 : search_record_agenda(record, cells, most);
    const size_t unlisted = search_record_agenda_length(record) - count;

    const Point heading = column_line(&column, width, 22);
    const Label more = unlisted ? label("+%s", text_grouped(unlisted).text) : (Label){""};
    const float more_width = canvas_text_width(canvas, TEXT_SMALL, more.text);
    canvas_text(canvas, heading, TEXT_SMALL, TEXT_BRIGHT,
                label_fitted(canvas, TEXT_SMALL, record->explanation->agenda_title,
                             width - more_width - CARD_GAP)
                    .text);
    canvas_text(canvas, (Point){heading.x + width - more_width, heading.y}, TEXT_SMALL, TEXT_DIM,
                more.text);
    for (size_t i = 0; i < count; i++) {
        paint_card(canvas,
                   (Box){heading.x + pitch * (float)i, column.y, pitch - CARD_GAP, CARD_HEIGHT},
                   numbering_name(numbering, maze_cell(record->maze, cells[i])).text,
                   figure_of(record, cells[i]).text, i == 0 && has_next);
    }
    column.y += CARD_HEIGHT;
    canvas_text_centred(
        canvas, (Point){heading.x + (pitch - CARD_GAP) / 2, column_line(&column, 0, 18).y + 1},
        TEXT_SMALL, palette_mark(MARK_FRONTIER, 0, VALUE_NONE),
        count == 0 ? "empty"
        : is_stack ? "top"
        : has_next ? "next"
                   : "");
    return (PanelSize){.size = column_end(&column)};
}

const Panel agenda_panel = {"agenda", is_shown, paint, .anchor = {0, 0.2f}};
