#include "render/hud/hud_help.h"

#include "solve/solvers.h"

#define ROW_HEIGHT 28.0f

static Hint solver_hint(void) {
    return (Hint){ACTION_SOLVER, (int32_t)solver_names().count, "solvers"};
}

void hud_help_strip(Canvas *canvas, const KeyNames *keys) {
    const float bottom = canvas->height - HUD_MARGIN;
    const Hint rows[][4] = {
        {{ACTION_FORWARD, 4, "walk"},
         {ACTION_MAP, 1, "map"},
         {ACTION_MENU, 1, "menu"},
         {ACTION_HELP, 1, "all keys"}},
        {{ACTION_SOLUTION, 1, "solution"},
         solver_hint(),
         {ACTION_CARVE, 1, "carving"},
         {ACTION_NEW_MAZE, 1, "new maze"}},
    };
    const float widths[] = {widget_hints_width(canvas, keys, rows[0], COUNT_OF(rows[0])),
                            widget_hints_width(canvas, keys, rows[1], COUNT_OF(rows[1]))};
    const float width = fmaxf(widths[0], widths[1]) + 2 * HUD_PADDING;
    const float top = bottom - 2 * ROW_HEIGHT - 18;
    widget_panel(canvas, (Box){(canvas->width - width) / 2, top, width, bottom - top});
    for (size_t row = 0; row < COUNT_OF(rows); row++) {
        const Point at = {(canvas->width - widths[row]) / 2, top + ROW_HEIGHT * (float)row + 27};
        widget_hints(canvas, at, keys, rows[row], COUNT_OF(rows[row]));
    }
}

// The keys end at `at`, and the words begin there.
static void draw_column(Canvas *canvas, Point at, const KeyNames *keys, const Hint *hints,
                        size_t count) {
    for (size_t i = 0; i < count; i++) {
        const Point start = {at.x - widget_keys_width(canvas, keys, hints[i]),
                             at.y + ROW_HEIGHT * (float)i};
        widget_hints(canvas, start, keys, &hints[i], 1);
    }
}

void hud_help_panel(Canvas *canvas, const KeyNames *keys) {
    static const Hint playing[] = {
        {ACTION_FORWARD, 4, "walk"},
        {ACTION_TURN_LEFT, 2, "turn; the mouse looks"},
        {ACTION_RUN, 1, "run"},
        {ACTION_SOLUTION, 1, "show the way to the goal"},
        {ACTION_TRAIL, 1, "your trail"},
        {ACTION_MINIMAP, 1, "minimap"},
        {ACTION_MAP, 1, "full map"},
        {ACTION_ZOOM_IN, 2, "zoom it; so does the wheel"},
        {ACTION_FIND_PLAYER, 1, "find yourself on it"},
        {ACTION_CAMERA, 1, "next camera"},
        {ACTION_NEW_MAZE, 1, "new maze"},
        {ACTION_LAST_MAZE, 1, "back to the last one"},

        {ACTION_MENU, 1, "menu"},
        {ACTION_QUIT, 1, "quit"},
    };
    static const Hint watching[] = {
        {ACTION_CARVE, 1, "the maze being carved"},
        {ACTION_PAUSE, 1, "pause"},
        {ACTION_STEP_ON, 2, "step on, step back"},
        {ACTION_FASTER, 2, "faster, slower"},
    };
    static const Hint viewing[] = {
        {ACTION_STATISTICS, 1, "statistics"},
        {ACTION_FULL_SCREEN, 1, "full screen"},
        {ACTION_SCREENSHOT, 1, "screenshot"},
    };
    const size_t rows = COUNT_OF(playing) + 1;
    const Point size = {660, 64 + ROW_HEIGHT * (float)rows};
    const Point corner = {(canvas->width - size.x) / 2, (canvas->height - size.y) / 2};
    widget_panel(canvas, (Box){corner.x, corner.y, size.x, size.y});

    const Point left = {corner.x + 130, corner.y + 66};
    canvas_text(canvas, (Point){left.x + 4, corner.y + 34}, TEXT_BODY, COLOUR_GOAL, "Playing");
    draw_column(canvas, left, keys, playing, COUNT_OF(playing));

    Point right = {corner.x + 440, left.y};
    canvas_text(canvas, (Point){right.x + 4, corner.y + 34}, TEXT_BODY, COLOUR_GOAL, "Watching");
    for (size_t i = 0; i < solver_names().count; i++) {
        const Hint hint = {(Action)(ACTION_SOLVER + i), 1, solver_at(i)->story.title};
        draw_column(canvas, right, keys, &hint, 1);
        right.y += ROW_HEIGHT;
    }
    const size_t watching_count = COUNT_OF(watching);
    draw_column(canvas, right, keys, watching, watching_count);
    right.y += ROW_HEIGHT * ((float)watching_count + 0.5f);
    draw_column(canvas, right, keys, viewing, COUNT_OF(viewing));
}
