#include "formats/pdf/worksheet.h"

#include "formats/pdf/pdf_text.h"
#include "formats/vector/drawing_geometry.h"
#include "formats/vector/drawing_paint.h"

#include <cairo-pdf.h>
#include <inttypes.h>
#include <math.h>

// In points.
#define MARGIN 45.0
#define HEADING_SIZE 24.0
#define LABEL_SIZE 12.0
#define FOOTER_SIZE 10.0
#define ARROW_LENGTH 20.0
#define ROOM_FOR_LABELS 58.0 // above the maze and below it
#define LARGEST_CELL 72.0
#define SMALLEST_PLAIN_MARK 11.0 // in a smaller room, a mark gets a ring round it

#define LEAST_GAIN_FROM_TURNING 1.15 // a page stays upright unless that costs much

enum { COLOUR_GREY = 0x5A5A5A, COLOUR_FAINT = 0xB4B4B4 };

static const Vec2d paper_sizes[] = {[PAPER_A4] = {595.276, 841.89}, [PAPER_LETTER] = {612, 792}};

typedef struct {
    cairo_t *cairo;
    const Drawing *drawing;
    Vec2d size;
    Vec2d origin; // where the drawing's 0,0 lies on the page
    double zoom;  // points to a cell's edge
} PageLayout;

static Vec2d on_paper(const PageLayout *layout, Vec2d point) {
    return vec2d_add_scaled(layout->origin, point, layout->zoom);
}

static void choose_colour(cairo_t *cairo, uint32_t colour) {
    cairo_set_source_rgb(cairo, (colour >> 16) / 255.0, (colour >> 8 & 255) / 255.0,
                         (colour & 255) / 255.0);
}

// As cubic curves, each so short that it strays by under a millionth of the radius.
static void add_arc(const PageLayout *layout, Segment arc) {
    const int32_t pieces = (int32_t)ceil(fabs(arc.bend) / (FULL_TURN / 12));
    const double reach = 4.0 / 3 * tan(fabs(arc.bend) / pieces / 4) * segment_radius(arc);
    for (int32_t piece = 0; piece < pieces; piece++) {
        const double begin = (double)piece / pieces;
        const double end = (double)(piece + 1) / pieces;
        const Vec2d first = on_paper(layout, vec2d_add_scaled(segment_point(arc, begin),
                                                              segment_tangent(arc, begin), reach));
        const Vec2d second = on_paper(
            layout, vec2d_add_scaled(segment_point(arc, end), segment_tangent(arc, end), -reach));
        const Vec2d to = on_paper(layout, segment_point(arc, end));
        cairo_curve_to(layout->cairo, first.x, first.y, second.x, second.y, to.x, to.y);
    }
}

static void draw_path(void *context, const Brush *brush, const DrawCommand *steps, size_t count) {
    const PageLayout *layout = context;
    cairo_t *cairo = layout->cairo;
    for (size_t i = 0; i < count; i++) {
        const Vec2d to = on_paper(layout, steps[i].to);
        if (i > 0 && steps[i].bend != 0) {
            add_arc(layout, (Segment){steps[i - 1].to, steps[i].to, steps[i].bend});
        } else {
            (steps[i].verb == DRAW_MOVE ? cairo_move_to : cairo_line_to)(cairo, to.x, to.y);
        }
        if (steps[i].verb == DRAW_CLOSING_LINE) {
            cairo_close_path(cairo);
        }
    }
    choose_colour(cairo, brush->colour);
    if (brush->filled) {
        cairo_fill_preserve(cairo);
    }
    if (brush->width > 0) {
        cairo_set_line_width(cairo, brush->width * layout->zoom);
        cairo_set_line_cap(cairo, brush->round ? CAIRO_LINE_CAP_ROUND : CAIRO_LINE_CAP_SQUARE);
        cairo_set_line_join(cairo, brush->round ? CAIRO_LINE_JOIN_ROUND : CAIRO_LINE_JOIN_MITER);
        cairo_stroke_preserve(cairo);
    }
    cairo_new_path(cairo);
}

static void draw_rule(cairo_t *cairo, Vec2d from, double right) {
    const DrawCommand steps[] = {{DRAW_MOVE, from, 0}, {DRAW_LINE, {right, from.y}, 0}};
    draw_path(&(PageLayout){cairo, .zoom = 1}, &(Brush){.colour = COLOUR_FAINT, .width = 0.6},
              steps, 2);
}

typedef struct {
    const Drawing *drawing;
    Rect cells; // empty until one is found
} Occupied;

static void note_occupied(void *context, int64_t y) {
    Occupied *occupied = context;
    const Rect area = occupied->drawing->area;
    for (Cell cell = {area.x, y}; cell.x < area.x + area.width; cell.x++) {
        if (drawing_cell(occupied->drawing, cell)->inside) {
            occupied->cells =
                occupied->cells.width ? rect_including(occupied->cells, cell) : rect_of_cell(cell);
        }
    }
}

// Finds the bounds of the maze itself, since a mask may leave much of the grid blank.
static bool measure(Drawing *drawing, Extent *extent, Error *error) {
    Occupied occupied = {drawing, {0}};
    if (drawing->masked && !drawing_sweep(drawing, note_occupied, &occupied, error)) {
        return false;
    }
    *extent = occupied.cells.width ? drawing_extent(drawing, occupied.cells)
                                   : drawing_whole_extent(drawing);
    return true;
}

// Storeys are arranged afresh for this size of page, which changes their extent.
static PageLayout fit(cairo_t *cairo, Drawing *drawing, Extent extent, Vec2d size) {
    const double top = MARGIN + HEADING_SIZE + ROOM_FOR_LABELS;
    const double bottom = size.y - MARGIN - ROOM_FOR_LABELS;
    if (drawing_is_of_rooms(drawing)) {
        room_drawing_arrange(&drawing->rooms, (Vec2d){size.x - 2 * MARGIN, bottom - top});
        extent = drawing_whole_extent(drawing);
    }
    extent = extent_grown(extent, drawing_wall_thickness(drawing) / 2);
    const Vec2d maze = vec2d_add_scaled(extent.most, extent.least, -1);
    const double zoom = fmin(fmin((size.x - 2 * MARGIN) / maze.x, (bottom - top) / maze.y),
                             LARGEST_CELL / drawing_pitch(drawing));
    const Vec2d middle = vec2d_add_scaled(extent.least, maze, 0.5);
    return (PageLayout){cairo, drawing, size,
                        vec2d_add_scaled((Vec2d){size.x / 2, (top + bottom) / 2}, middle, -zoom),
                        zoom};
}

static PageLayout lay_out(cairo_t *cairo, Drawing *drawing, Extent extent) {
    const Vec2d paper = paper_sizes[drawing->export->paper];
    const Vec2d turned = {paper.y, paper.x};
    const double upright_zoom = fit(cairo, drawing, extent, paper).zoom;
    const bool turns =
        fit(cairo, drawing, extent, turned).zoom >= upright_zoom * LEAST_GAIN_FROM_TURNING;
    return fit(cairo, drawing, extent, turns ? turned : paper);
}

static void draw_heading(const PageLayout *layout, PageNumber page) {
    cairo_t *cairo = layout->cairo;
    const bool answer = layout->drawing->export->with_route;
    char heading[64] = "";
    text_append(heading, sizeof heading, "%s", answer ? "Answer" : "Maze");
    if (page.count > 1) {
        text_append(heading, sizeof heading, " %" PRIu64, page.number);
    }
    const double baseline = MARGIN + HEADING_SIZE * 0.7;
    choose_colour(cairo, COLOUR_BLACK);
    pdf_text_show(cairo, (Vec2d){MARGIN, baseline}, ALIGN_LEFT, HEADING_SIZE, heading);
    if (!answer) {
        const double right = layout->size.x - MARGIN;
        choose_colour(cairo, COLOUR_GREY);
        pdf_text_show(cairo, (Vec2d){right - 206, baseline}, ALIGN_RIGHT, LABEL_SIZE, "Name");
        draw_rule(cairo, (Vec2d){right - 200, baseline + 2}, right);
    }
}

// Draws one entry of the legend, a mark and its word, leftward from `at`. Returns the x at which
// the next entry can end.
static double draw_legend(cairo_t *cairo, Vec2d at, const char *word, EndRole role) {
    choose_colour(cairo, COLOUR_GREY);
    pdf_text_show(cairo, at, ALIGN_RIGHT, FOOTER_SIZE, word);
    const Vec2d centre = {at.x - pdf_text_width(cairo, FOOTER_SIZE, word) - 8, at.y - 3};
    end_mark_draw((DrawTarget){draw_path, &(PageLayout){cairo, .zoom = 1}}, role, centre, 5);
    return centre.x - 18;
}

typedef struct {
    bool start, goal;
} Marks;

static void draw_footer(const PageLayout *layout, Marks marks) {
    cairo_t *cairo = layout->cairo;
    Vec2d at = {layout->size.x - MARGIN, layout->size.y - MARGIN + FOOTER_SIZE};
    at.x = marks.goal ? draw_legend(cairo, at, "Finish", END_GOAL) : at.x;
    at.x = marks.start ? draw_legend(cairo, at, "Start", END_START) : at.x;
    if (plan_has_storeys(layout->drawing->export->source->plan)) {
        choose_colour(cairo, COLOUR_GREY);
        pdf_text_show(cairo, (Vec2d){MARGIN, at.y - 1.4 * FOOTER_SIZE}, ALIGN_LEFT, FOOTER_SIZE,
                      "Stairs lead up or down to the same place and letter on the next storey.");
    }
    const DrawingTitle title = drawing_title(layout->drawing->export);
    const double share = (at.x - MARGIN) / pdf_text_width(cairo, FOOTER_SIZE, title.text);
    choose_colour(cairo, COLOUR_GREY);
    pdf_text_show(cairo, (Vec2d){MARGIN, at.y}, ALIGN_LEFT, FOOTER_SIZE * fmin(share, 1),
                  title.text);
}

static void draw_arrow(cairo_t *cairo, Vec2d tail, Vec2d heading, uint32_t colour) {
    // The arrow's outline, as distances along and across it, in units of its length.
    static const Vec2d outline[] = {{0, -0.09},   {0.55, -0.09}, {0.55, -0.28}, {1, 0},
                                    {0.55, 0.28}, {0.55, 0.09},  {0, 0.09}};
    DrawCommand steps[COUNT_OF(outline)];
    for (size_t i = 0; i < COUNT_OF(outline); i++) {
        const Vec2d on_shaft = vec2d_add_scaled(tail, heading, outline[i].x * ARROW_LENGTH);
        steps[i] = (DrawCommand){
            i ? DRAW_LINE : DRAW_MOVE,
            vec2d_add_scaled(on_shaft, (Vec2d){-heading.y, heading.x}, outline[i].y * ARROW_LENGTH),
            0};
    }
    draw_path(&(PageLayout){cairo, .zoom = 1}, &(Brush){.colour = colour, .filled = true}, steps,
              COUNT_OF(steps));
}

typedef struct {
    const char *word; // NULL for none
    uint32_t colour;
    bool inward;
} EndLabel;

static void draw_opening(const PageLayout *layout, DrawnEnd end, EndLabel label) {
    const Drawing *drawing = layout->drawing;
    const Vec2d outward = end.outward;
    // The arrow must clear the wall, and the round end of the route on an answer sheet.
    const double clear = drawing_pitch(drawing) * 0.64 + drawing_wall_thickness(drawing) / 2;
    const Vec2d near = vec2d_add_scaled(
        on_paper(layout, vec2d_add_scaled(end.centre, outward, clear)), outward, 2);
    const Vec2d far = vec2d_add_scaled(near, outward, ARROW_LENGTH);
    draw_arrow(layout->cairo, label.inward ? far : near,
               label.inward ? (Vec2d){-outward.x, -outward.y} : outward, label.colour);
    if (label.word) {
        choose_colour(layout->cairo, COLOUR_BLACK);
        pdf_text_show(layout->cairo, (Vec2d){far.x, far.y + (outward.y < 0 ? -5 : LABEL_SIZE)},
                      ALIGN_CENTRE, LABEL_SIZE, label.word);
    }
}

// Points out an end: with an arrow if it has an opening, else with a ring if its mark is small.
// Returns true if it has no opening, and so needs an entry in the legend.
static bool draw_label(const PageLayout *layout, DrawnEnd end, EndLabel label) {
    if (end.look == END_OPENED) {
        draw_opening(layout, end, label);
    } else if (end.look == END_MARKED && 2 * end.radius * layout->zoom < SMALLEST_PLAIN_MARK) {
        const Vec2d centre = on_paper(layout, end.centre);
        choose_colour(layout->cairo, label.colour);
        cairo_set_line_width(layout->cairo, 1.5);
        cairo_arc(layout->cairo, centre.x, centre.y, SMALLEST_PLAIN_MARK, 0, 2 * M_PI);
        cairo_stroke(layout->cairo);
    }
    return end.look == END_MARKED;
}

static Marks draw_labels(const PageLayout *layout) {
    const Drawing *drawing = layout->drawing;
    const Ends *ends = &drawing->export->source->ends;
    Marks marks = {.start = draw_label(layout, drawing_end(drawing, ends->start, END_START),
                                       (EndLabel){"Start", COLOUR_OF_START, true})};
    EndLabel finish = {"Finish", COLOUR_OF_GOAL, false};
    for (size_t i = 0; i < ends->goal_count; i++) {
        const DrawnEnd goal = drawing_end(drawing, ends->goals[i], END_GOAL);
        marks.goal |= draw_label(layout, goal, finish);
        if (goal.look == END_OPENED) {
            finish.word = NULL; // label only one exit, or neighbouring labels would overlap
        }
    }
    return marks;
}

bool worksheet_draw(cairo_t *cairo, Drawing *drawing, PageNumber page, Error *error) {
    drawing->sweeps_expected = drawing->masked + drawing_paint_sweep_count(drawing);
    Extent extent;
    if (!measure(drawing, &extent, error)) {
        return false;
    }
    PageLayout layout = lay_out(cairo, drawing, extent);
    cairo_pdf_surface_set_size(cairo_get_target(cairo), layout.size.x, layout.size.y);
    draw_heading(&layout, page);
    if (!drawing_paint(drawing, (DrawTarget){draw_path, &layout}, error)) {
        return false;
    }
    draw_footer(&layout, draw_labels(&layout));
    return true;
}
