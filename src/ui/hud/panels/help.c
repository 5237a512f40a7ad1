// The aim of the game, and the main keys or gestures.
#include "ui/hud/panel.h"

#define TOUCH_WIDTH 420.0f
#define HEADING_HEIGHT 32.0f
#define COLUMN_GAP 24.0f

enum { SECTION_LENGTH = 9 };

typedef struct {
    const char *heading;
    Hint hints[SECTION_LENGTH];
} Section;

static const Section playing = {"Playing",
                                {{ACTION_FORWARD, 4, "walk"},
                                 {ACTION_TURN_LEFT, 2, "turn; the mouse looks"},
                                 {ACTION_RUN, 1, "run"},
                                 {ACTION_MAP, 1, "full map"},
                                 {ACTION_SOLUTION, 1, "show the way to the goal"},
                                 {ACTION_TRAIL, 2, "your trail; chalk the wall"},
                                 {ACTION_NEW_MAZE, 2, "new maze; back to the last"},
                                 {ACTION_JOURNEY, 2, "the journey; the daily maze"},
                                 {ACTION_MENU, 1, "menu"}}};

static const Section more = {"And also",
                             {{ACTION_CAMERA, 1, "next camera"},
                              {ACTION_MINIMAP, 1, "minimap"},
                              {ACTION_SOLVER, MOST_SOLVERS, "watch a solver"},
                              {ACTION_CARVE, 1, "watch the carving"},
                              {ACTION_PAUSE, 1, "pause those"},
                              {ACTION_DRAW, 1, "draw on the maze"},
                              {ACTION_FULL_SCREEN, 1, "full screen"},
                              {ACTION_SCREENSHOT, 1, "screenshot"},
                              {ACTION_QUIT, 1, "quit"}}};

// The keys end, and the words begin, on one vertical line. Gives the width on each side of it.
static Point section_widths(const Canvas *canvas, const KeyNames *keys, const Section *section) {
    Point widths = {0, 0};
    for (size_t i = 0; i < SECTION_LENGTH; i++) {
        const float before = hint_keys_width(canvas, keys, section->hints[i]);
        widths = (Point){fmaxf(widths.x, before),
                         fmaxf(widths.y, hint_width(canvas, keys, section->hints[i]) - before)};
    }
    return widths;
}

// `line` is the top of that vertical line. Returns where the section ends.
static float paint_section(Canvas *canvas, const KeyNames *keys, const Section *section, Point line,
                           float row_height) {
    line.y += HEADING_HEIGHT;
    canvas_text(canvas, (Point){line.x + 4, line.y - 8}, TEXT_BODY, TEXT_BRIGHT, section->heading);
    for (size_t i = 0; i < SECTION_LENGTH; i++) {
        line.y += row_height;
        hint_paint(canvas,
                   (Point){line.x - hint_keys_width(canvas, keys, section->hints[i]), line.y - 7},
                   keys, section->hints[i]);
    }
    return line.y;
}

// The two sections go side by side if there is room.
static void paint_keys(TextColumn *column, const KeyNames *keys, float row_height) {
    Canvas *canvas = column->canvas;
    const Point left = section_widths(canvas, keys, &playing);
    const Point right = section_widths(canvas, keys, &more);
    const float both = left.x + left.y + COLUMN_GAP + right.x + right.y;
    const bool beside = both <= column->width;
    const float keys_width = beside ? left.x : fmaxf(left.x, right.x);
    const Point first_line = {PANEL_PADDING + keys_width, column->y};
    const float bottom = paint_section(canvas, keys, &playing, first_line, row_height);
    const Point second_line = beside
                                  ? (Point){first_line.x + left.y + COLUMN_GAP + right.x, column->y}
                                  : (Point){first_line.x, bottom};
    column->y = fmaxf(bottom, paint_section(canvas, keys, &more, second_line, row_height)) + 4;
    column->widest = fmaxf(column->widest, beside ? both : keys_width + fmaxf(left.y, right.y));
}

static void paint_gestures(TextColumn *column) {
    static const char *const lines[] = {
        "Push on the left half to walk, and further to run.",
        "Drag on the right half to look, and tap there to chalk the wall.",
        "Map shows the whole maze, and Route the way to the goal. More has solvers to watch.",
        "Tap anywhere to go on.",
    };
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        column->y += 6;
        column_text(column, TEXT_SMALL, TEXT_BRIGHT, lines[i]);
    }
}

static bool is_shown(const UiContext *context) {
    return context->hud->help_shown;
}

static PanelSize paint(Canvas *canvas, const UiContext *context, PanelRoom room) {
    const bool touch = context->screen.touch;
    TextColumn column =
        column_begin(canvas, touch ? fminf(room.width, TOUCH_WIDTH) : room.width, true);
    column_text(&column, TEXT_BODY, COLOUR_GOAL, "Find the golden beacon");
    if (touch) {
        paint_gestures(&column);
    } else {
        paint_keys(&column, &context->keys, room.compact ? 23 : 27);
        column_text(&column, TEXT_SMALL, TEXT_DIM,
                    "The other keys are in the menu, under Settings");
    }
    return (PanelSize){.size = column_end(&column)};
}

const Panel help_panel = {
    "help", is_shown, paint, {0.5f, 0.5f}, .traits = PANEL_FLOATS | PANEL_ALONE};
