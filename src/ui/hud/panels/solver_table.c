// What each solver that has been watched made of this maze.
#include "ui/hud/panel.h"

#define ROW_HEIGHT 18.0f
#define NAME_WIDTH 90.0f

enum { COLUMNS = 3 };

typedef struct {
    const char *name;
    ShortText cells[COLUMNS];
} TableRow;

static TableRow row_of(const char *name, SolverScore score) {
    TableRow row = {name, {text_grouped(score.visited), {"none"}, {"-"}}};
    if (score.verdict == VERDICT_SOLVED) {
        row.cells[1] = text_grouped(score.moves);
        row.cells[2] = text_grouped(score.cost);
    } else if (score.verdict == VERDICT_GAVE_UP) {
        row.cells[1] = (ShortText){"gave up"};
    }
    return row;
}

static bool is_shown(const UiContext *context) {
    bool any = false;
    for (size_t i = 0; i < MOST_SOLVERS; i++) {
        any |= context->game->maze->scores[i].known;
    }
    return any && !ui_shows_race(context) && !context->game->animation.history.by_steps;
}

static PanelSize paint(Canvas *canvas, const UiContext *context, PanelRoom room) {
    const SolverScore *scores = context->game->maze->scores;
    TableRow rows[1 + MOST_SOLVERS] = {{"solver", {{"visited"}, {"moves"}, {"cost"}}}};
    size_t count = 1;
    for (size_t i = 0; i < MOST_SOLVERS; i++) {
        if (scores[i].known) {
            rows[count++] = row_of(solver_at(i)->name, scores[i]);
        }
    }
    float right_edges[COLUMNS];
    float width = NAME_WIDTH;
    for (size_t field = 0; field < COLUMNS; field++) {
        float widest = 0;
        for (size_t i = 0; i < count; i++) {
            widest =
                fmaxf(widest, canvas_text_width(canvas, TEXT_SMALL, rows[i].cells[field].text));
        }
        right_edges[field] = width += widest + 12;
    }
    TextColumn column = column_begin(canvas, room.width, false);
    for (size_t i = 0; i < count; i++) {
        const Colour colour = i == 0 ? TEXT_DIM : TEXT_BRIGHT;
        const Point at = column_line(&column, width, ROW_HEIGHT);
        canvas_text(canvas, at, TEXT_SMALL, colour, rows[i].name);
        for (size_t field = 0; field < COLUMNS; field++) {
            const char *text = rows[i].cells[field].text;
            const float left = right_edges[field] - canvas_text_width(canvas, TEXT_SMALL, text);
            canvas_text(canvas, (Point){at.x + left, at.y}, TEXT_SMALL, colour, text);
        }
    }
    return (PanelSize){.size = column_end(&column)};
}

const Panel solver_table_panel = {"solver table", is_shown, paint, .anchor = {1, 1}};
