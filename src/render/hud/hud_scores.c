#include "render/hud/hud_scores.h"

#define ROW_HEIGHT 17.0f
#define NAME_WIDTH 100.0f

enum { COLUMNS = 3 };

typedef struct {
    const char *name;
    ShortText cells[COLUMNS];
} Row;

static Row row_of(const char *name, SolverScore score) {
    Row row = {name, {text_grouped(score.visited), {"none"}, {"-"}}};
    if (score.verdict == VERDICT_SOLVED) {
        row.cells[1] = text_grouped(score.moves);
        row.cells[2] = text_grouped(score.cost);
    } else if (score.verdict == VERDICT_GAVE_UP) {
        row.cells[1] = (ShortText){"gave up"};
    }
    return row;
}

void hud_scores(Canvas *canvas, const Visit *visit, Box taken) {
    Row rows[1 + SOLVER_KEYS] = {{"solver", {{"visited"}, {"moves"}, {"cost"}}}};
    size_t count = 1;
    for (size_t i = 0; i < SOLVER_KEYS; i++) {
        if (visit->scores[i].known) {
            rows[count++] = row_of(solver_at(i)->name, visit->scores[i]);
        }
    }
    if (count == 1) {
        return;
    }
    float column_width = 0;
    for (size_t i = 0; i < count * COLUMNS; i++) {
        column_width = fmaxf(
            column_width,
            canvas_text_width(canvas, TEXT_SMALL, rows[i / COLUMNS].cells[i % COLUMNS].text) + 12);
    }
    const Point size = {NAME_WIDTH + COLUMNS * column_width + 2 * HUD_PADDING,
                        ROW_HEIGHT * (float)count + 14};
    const Point corner = {canvas->width - HUD_MARGIN - size.x,
                          canvas->height - HUD_MARGIN - size.y};
    if (corner.x < taken.x + taken.width) {
        return;
    }
    widget_panel(canvas, (Box){corner.x, corner.y, size.x, size.y});
    for (size_t i = 0; i < count; i++) {
        const Colour colour = i == 0 ? TEXT_DIM : TEXT_BRIGHT;
        const Point at = {corner.x + HUD_PADDING, corner.y + 20 + ROW_HEIGHT * (float)i};
        canvas_text(canvas, at, TEXT_SMALL, colour, rows[i].name);
        for (size_t column = 0; column < COLUMNS; column++) {
            const char *text = rows[i].cells[column].text;
            const float right = at.x + NAME_WIDTH + column_width * (float)(column + 1);
            canvas_text(canvas, (Point){right - canvas_text_width(canvas, TEXT_SMALL, text), at.y},
                        TEXT_SMALL, colour, text);
        }
    }
}
