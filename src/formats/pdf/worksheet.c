#include "formats/pdf/worksheet.h"

#include "formats/pdf/lettering.h"
#include "formats/vector/artwork.h"
#include "formats/vector/plan_places.h"

#include <cairo-pdf.h>
#include <inttypes.h>
#include <math.h>

// In points.
#define MARGIN 45.0
#define HEADING_SIZE 24.0
#define LABEL_SIZE 12.0
#define FOOT_SIZE 10.0
#define ARROW_LENGTH 20.0
#define ROOM_FOR_SIGNS 58.0 // above the maze and below it
#define LARGEST_CELL 72.0
#define SMALLEST_PLAIN_MARK 11.0 // in a smaller room, a mark gets a ring round it

#define LEAST_GAIN_FROM_TURNING 1.15 // a page stays upright unless that costs much

enum { INK_BLACK = 0x000000, INK_GREY = 0x5A5A5A, INK_FAINT = 0xB4B4B4 };

static const Place paper_sizes[] = {[PAPER_A4] = {595.276, 841.89}, [PAPER_LETTER] = {612, 792}};

typedef struct {
    cairo_t *cairo;
    const Plan *plan;
    Place size;
    Place origin; // where the plan's own lies
    double zoom;  // points to a cell's edge
} Sheet;

static Place on_paper(const Sheet *sheet, Place place) {
    return place_along(sheet->origin, place, sheet->zoom);
}

static void choose_colour(cairo_t *cairo, uint32_t colour) {
    cairo_set_source_rgb(cairo, (colour >> 16) / 255.0, (colour >> 8 & 255) / 255.0,
                         (colour & 255) / 255.0);
}

static void draw_path(void *context, const Brush *brush, const PenStep *steps, size_t count) {
    const Sheet *sheet = context;
    cairo_t *cairo = sheet->cairo;
    for (size_t i = 0; i < count; i++) {
        const Place to = on_paper(sheet, steps[i].to);
        (steps[i].verb == PEN_MOVE ? cairo_move_to : cairo_line_to)(cairo, to.x, to.y);
        if (steps[i].verb == PEN_LAST_LINE) {
            cairo_close_path(cairo);
        }
    }
    choose_colour(cairo, brush->colour);
    if (brush->filled) {
        cairo_fill_preserve(cairo);
    }
    if (brush->width > 0) {
        cairo_set_line_width(cairo, brush->width * sheet->zoom);
        cairo_set_line_cap(cairo, brush->round ? CAIRO_LINE_CAP_ROUND : CAIRO_LINE_CAP_SQUARE);
        cairo_set_line_join(cairo, brush->round ? CAIRO_LINE_JOIN_ROUND : CAIRO_LINE_JOIN_MITER);
        cairo_stroke_preserve(cairo);
    }
    cairo_new_path(cairo);
}

static void draw_rule(cairo_t *cairo, Place from, double right) {
    const PenStep steps[] = {{PEN_MOVE, from}, {PEN_LINE, {right, from.y}}};
    draw_path(&(Sheet){cairo, .zoom = 1}, &(Brush){.colour = INK_FAINT, .width = 0.6}, steps, 2);
}

typedef struct {
    const Plan *plan;
    Rect cells; // empty until one is found
} Occupied;

static void note_occupied(void *context, int64_t y) {
    Occupied *occupied = context;
    const Rect area = occupied->plan->area;
    for (Cell cell = {area.x, y}; cell.x < area.x + area.width; cell.x++) {
        if (plan_cell(occupied->plan, cell)->inside) {
            occupied->cells =
                occupied->cells.width ? rect_including(occupied->cells, cell) : rect_of_cell(cell);
        }
    }
}

// A mask may leave much of its grid blank, and the page is better spent on the rest.
static bool measure(Plan *plan, Extent *extent, Error *error) {
    Occupied occupied = {plan, {0}};
    if (plan->masked && !plan_sweep(plan, note_occupied, &occupied, error)) {
        return false;
    }
    *extent = extent_grown(plan_extent(plan, occupied.cells.width ? occupied.cells : plan->area),
                           plan_wall_thickness(plan) / 2);
    return true;
}

static Sheet fit(cairo_t *cairo, const Plan *plan, Extent extent, Place size) {
    const Place maze = place_along(extent.most, extent.least, -1);
    const double top = MARGIN + HEADING_SIZE + ROOM_FOR_SIGNS;
    const double bottom = size.y - MARGIN - ROOM_FOR_SIGNS;
    const double zoom = fmin(fmin((size.x - 2 * MARGIN) / maze.x, (bottom - top) / maze.y),
                             LARGEST_CELL / plan_pitch(plan));
    const Place middle = place_along(extent.least, maze, 0.5);
    return (Sheet){cairo, plan, size,
                   place_along((Place){size.x / 2, (top + bottom) / 2}, middle, -zoom), zoom};
}

static Sheet lay_out(cairo_t *cairo, const Plan *plan, Extent extent) {
    const Place paper = paper_sizes[plan->export->paper];
    const Sheet upright = fit(cairo, plan, extent, paper);
    const Sheet turned = fit(cairo, plan, extent, (Place){paper.y, paper.x});
    return turned.zoom >= upright.zoom * LEAST_GAIN_FROM_TURNING ? turned : upright;
}

static void draw_heading(const Sheet *sheet, PageNumber page) {
    cairo_t *cairo = sheet->cairo;
    const bool answer = sheet->plan->export->with_route;
    char heading[64] = "";
    text_append(heading, sizeof heading, "%s", answer ? "Answer" : "Maze");
    if (page.count > 1) {
        text_append(heading, sizeof heading, " %" PRIu64, page.number);
    }
    const double baseline = MARGIN + HEADING_SIZE * 0.7;
    choose_colour(cairo, INK_BLACK);
    lettering_show(cairo, (Place){MARGIN, baseline}, ALIGN_LEFT, HEADING_SIZE, heading);
    if (!answer) {
        const double right = sheet->size.x - MARGIN;
        choose_colour(cairo, INK_GREY);
        lettering_show(cairo, (Place){right - 206, baseline}, ALIGN_RIGHT, LABEL_SIZE, "Name");
        draw_rule(cairo, (Place){right - 200, baseline + 2}, right);
    }
}

// Returns where the key begins, having drawn it leftward from `at`.
static double draw_key(cairo_t *cairo, Place at, const char *word,
                       void (*draw_mark)(Pen pen, Place centre, double radius)) {
    choose_colour(cairo, INK_GREY);
    lettering_show(cairo, at, ALIGN_RIGHT, FOOT_SIZE, word);
    const Place centre = {at.x - lettering_width(cairo, FOOT_SIZE, word) - 8, at.y - 3};
    draw_mark((Pen){draw_path, &(Sheet){cairo, .zoom = 1}}, centre, 5);
    return centre.x - 18;
}

typedef struct {
    bool start, goal;
} Marks;

static void draw_foot(const Sheet *sheet, Marks marks) {
    cairo_t *cairo = sheet->cairo;
    Place at = {sheet->size.x - MARGIN, sheet->size.y - MARGIN + FOOT_SIZE};
    at.x = marks.goal ? draw_key(cairo, at, "Finish", artwork_draw_goal) : at.x;
    at.x = marks.start ? draw_key(cairo, at, "Start", artwork_draw_start) : at.x;
    const PlanTitle title = plan_title(sheet->plan->export);
    const double share = (at.x - MARGIN) / lettering_width(cairo, FOOT_SIZE, title.text);
    choose_colour(cairo, INK_GREY);
    lettering_show(cairo, (Place){MARGIN, at.y}, ALIGN_LEFT, FOOT_SIZE * fmin(share, 1),
                   title.text);
}

static void draw_arrow(cairo_t *cairo, Place tail, Place heading, uint32_t colour) {
    // Along the arrow and across it, in shares of its length.
    static const Place outline[] = {{0, -0.09},   {0.55, -0.09}, {0.55, -0.28}, {1, 0},
                                    {0.55, 0.28}, {0.55, 0.09},  {0, 0.09}};
    PenStep steps[COUNT_OF(outline)];
    for (size_t i = 0; i < COUNT_OF(outline); i++) {
        const Place on_shaft = place_along(tail, heading, outline[i].x * ARROW_LENGTH);
        steps[i] =
            (PenStep){i ? PEN_LINE : PEN_MOVE, place_along(on_shaft, (Place){-heading.y, heading.x},
                                                           outline[i].y * ARROW_LENGTH)};
    }
    draw_path(&(Sheet){cairo, .zoom = 1}, &(Brush){.colour = colour, .filled = true}, steps,
              COUNT_OF(steps));
}

typedef struct {
    const char *word; // NULL for none
    uint32_t colour;
    bool inward;
} Sign;

static void draw_opening(const Sheet *sheet, Cell cell, Direction side, Sign sign) {
    const Plan *plan = sheet->plan;
    const Place outward = plan_outward(plan, cell, side);
    // Past the wall, and past the round end of an answer's route.
    const double clear = plan_pitch(plan) * 0.64 + plan_wall_thickness(plan) / 2;
    const Place near = place_along(
        on_paper(sheet, place_along(plan_centre(plan, cell), outward, clear)), outward, 2);
    const Place far = place_along(near, outward, ARROW_LENGTH);
    draw_arrow(sheet->cairo, sign.inward ? far : near,
               sign.inward ? (Place){-outward.x, -outward.y} : outward, sign.colour);
    if (sign.word) {
        choose_colour(sheet->cairo, INK_BLACK);
        lettering_show(sheet->cairo, (Place){far.x, far.y + (outward.y < 0 ? -5 : LABEL_SIZE)},
                       ALIGN_CENTRE, LABEL_SIZE, sign.word);
    }
}

// True if the end has a mark rather than an opening.
static bool draw_sign(const Sheet *sheet, Cell cell, Direction opening, Sign sign) {
    if (opening != NO_DIRECTION) {
        draw_opening(sheet, cell, opening, sign);
    } else if (plan_room_width(sheet->plan) * sheet->zoom < SMALLEST_PLAIN_MARK) {
        const Place centre = on_paper(sheet, plan_centre(sheet->plan, cell));
        choose_colour(sheet->cairo, sign.colour);
        cairo_set_line_width(sheet->cairo, 1.5);
        cairo_arc(sheet->cairo, centre.x, centre.y, SMALLEST_PLAIN_MARK, 0, 2 * M_PI);
        cairo_stroke(sheet->cairo);
    }
    return opening == NO_DIRECTION;
}

static Marks draw_signs(const Sheet *sheet) {
    const Plan *plan = sheet->plan;
    const Ends *ends = &plan->export->source->ends;
    Marks marks = {0};
    if (rect_contains(plan->area, ends->start)) {
        marks.start = draw_sign(sheet, ends->start, plan_entrance(plan, ends->start),
                                (Sign){"Start", COLOUR_OF_START, true});
    }
    Sign finish = {"Finish", COLOUR_OF_GOAL, false};
    for (size_t i = 0; i < ends->goal_count; i++) {
        const Cell goal = ends->goals[i];
        if (!rect_contains(plan->area, goal)) {
            continue;
        }
        if (draw_sign(sheet, goal, plan_exit(plan, goal), finish)) {
            marks.goal = true;
        } else {
            finish.word = NULL; // exits side by side would write over each other
        }
    }
    return marks;
}

bool worksheet_draw(cairo_t *cairo, Plan *plan, PageNumber page, Error *error) {
    plan->sweeps_expected = plan->masked + artwork_sweeps(plan);
    Extent extent;
    if (!measure(plan, &extent, error)) {
        return false;
    }
    Sheet sheet = lay_out(cairo, plan, extent);
    cairo_pdf_surface_set_size(cairo_get_target(cairo), sheet.size.x, sheet.size.y);
    draw_heading(&sheet, page);
    if (!artwork_draw(plan, (Pen){draw_path, &sheet}, error)) {
        return false;
    }
    draw_foot(&sheet, draw_signs(&sheet));
    return true;
}
