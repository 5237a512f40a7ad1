#include "formats/pdf/figure.h"

#include "formats/pdf/pdf_text.h"
#include "formats/vector/drawing_geometry.h"
#include "formats/vector/drawing_paint.h"

#include <math.h>

// In points.
#define WORD_SIZE 12.0
#define ARROW_LENGTH 20.0
#define ROOM_FOR_A_SIDE_ARROW 36.0
#define LARGEST_CELL 72.0
#define SMALLEST_PLAIN_MARK 11.0 // in a smaller room, a mark gets a ring round it

#define NEARLY_LEVEL 0.3 // the most that an arrow may rise along its length, and count as level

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

bool figure_create(Figure *figure, cairo_t *cairo, Drawing *drawing, Error *error) {
    drawing->sweeps_expected = drawing->masked + drawing_paint_sweep_count(drawing);
    Occupied occupied = {drawing, {0}};
    if (drawing->masked && !drawing_sweep(drawing, note_occupied, &occupied, error)) {
        return false;
    }
    *figure = (Figure){drawing,
                       occupied.cells.width ? drawing_extent(drawing, occupied.cells)
                                            : drawing_whole_extent(drawing),
                       .placement.cairo = cairo};
    return true;
}

// Between the storeys' panels there is no room for an arrow, so there a marked end has none.
static bool has_arrow(const Figure *figure, DrawnEnd end) {
    return end.look == END_OPENED ||
           (end.door.exists && !plan_has_storeys(figure->drawing->export->source->plan));
}

// Whether the arrow lies to the left or the right of the maze, rather than above or below it.
static bool has_side_arrow(const Figure *figure, DrawnEnd end) {
    if (!end.door.exists || plan_has_storeys(figure->drawing->export->source->plan)) {
        return false;
    }
    const Vec2d at = end.door.inside;
    const Vec2d outward = end.door.outward;
    const Extent maze = figure->extent;
    const double to_side = outward.x < 0 ? at.x - maze.least.x : maze.most.x - at.x;
    const double to_end = outward.y < 0 ? at.y - maze.least.y : maze.most.y - at.y;
    return fabs(outward.y) <= NEARLY_LEVEL ||
           (fabs(outward.x) > NEARLY_LEVEL && to_side + drawing_pitch(figure->drawing) < to_end);
}

static bool has_any_side_arrow(const Figure *figure) {
    const Drawing *drawing = figure->drawing;
    const Ends *ends = &drawing->export->source->ends;
    bool found = has_side_arrow(figure, drawing_end(drawing, ends->start, END_START));
    for (size_t i = 0; !found && i < ends->goal_count; i++) {
        found = has_side_arrow(figure, drawing_end(drawing, ends->goals[i], END_GOAL));
    }
    return found;
}

double figure_fit(Figure *figure, Extent box) {
    Drawing *drawing = figure->drawing;
    Vec2d space = vec2d_add_scaled(box.most, box.least, -1);
    const Vec2d centre = vec2d_add_scaled(box.least, space, 0.5);
    space.x -= has_any_side_arrow(figure) ? 2 * ROOM_FOR_A_SIDE_ARROW : 0;
    if (drawing_is_of_rooms(drawing)) { // storeys are arranged afresh for this shape of box
        room_drawing_arrange(&drawing->rooms, space);
        figure->extent = drawing_whole_extent(drawing);
    }
    const Extent extent = extent_grown(figure->extent, drawing_wall_thickness(drawing) / 2);
    const Vec2d maze = vec2d_add_scaled(extent.most, extent.least, -1);
    const double zoom =
        fmin(fmin(space.x / maze.x, space.y / maze.y), LARGEST_CELL / drawing_pitch(drawing));
    figure->placement.origin =
        vec2d_add_scaled(centre, vec2d_add_scaled(extent.least, maze, 0.5), -zoom);
    figure->placement.zoom = zoom;
    return zoom;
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
    page_draw_path(cairo, (Brush){.colour = colour, .filled = true}, steps, COUNT_OF(steps));
}

typedef struct {
    const char *word; // NULL for none
    uint32_t colour;
    bool inward;
} EndLabel;

// Where the word at a side arrow begins, going outward: above the arrow, or below one that slants
// down. It must clear the next rows, which on hexes stand out half a cell further than the door.
static Vec2d beside_maze(const Figure *figure, Vec2d near, Vec2d outward) {
    const Placement *placement = &figure->placement;
    const Extent maze = extent_grown(figure->extent, drawing_wall_thickness(figure->drawing));
    const double to_side = outward.x < 0 ? near.x - placement_point(placement, maze.least).x
                                         : placement_point(placement, maze.most).x - near.x;
    const double half_cell = drawing_pitch(figure->drawing) * placement->zoom / 2;
    const Vec2d far = vec2d_add_scaled(near, outward, ARROW_LENGTH);
    const double shift = fmax(fmin(to_side + 2, half_cell), fabs((far.x - near.x) * outward.y));
    return (Vec2d){near.x + copysign(shift, outward.x),
                   outward.y > NEARLY_LEVEL ? far.y + WORD_SIZE + 2 : fmin(near.y, far.y) - 9};
}

static void draw_opening(const Figure *figure, DrawnEnd end, EndLabel label) {
    cairo_t *cairo = figure->placement.cairo;
    const Drawing *drawing = figure->drawing;
    const Vec2d outward = end.door.outward;
    // The arrow must clear the wall, and the round end of the route on an answer sheet.
    const double clear = drawing_pitch(drawing) * 0.64 + drawing_wall_thickness(drawing) / 2;
    const Vec2d near = vec2d_add_scaled(
        placement_point(&figure->placement, vec2d_add_scaled(end.door.inside, outward, clear)),
        outward, 2);
    const Vec2d far = vec2d_add_scaled(near, outward, ARROW_LENGTH);
    draw_arrow(cairo, label.inward ? far : near,
               label.inward ? (Vec2d){-outward.x, -outward.y} : outward, label.colour);
    if (!label.word) {
        return;
    }
    page_choose_colour(cairo, COLOUR_BLACK);
    if (has_side_arrow(figure, end)) {
        pdf_text_show(cairo, beside_maze(figure, near, outward),
                      outward.x < 0 ? ALIGN_RIGHT : ALIGN_LEFT, WORD_SIZE, label.word);
    } else {
        pdf_text_show(cairo, (Vec2d){far.x, far.y + (outward.y < 0 ? -5 : WORD_SIZE)}, ALIGN_CENTRE,
                      WORD_SIZE, label.word);
    }
}

// Points out an end: with an arrow if it has an opening, else with a ring if its mark is small.
static void draw_label(const Figure *figure, DrawnEnd end, EndLabel label) {
    const Placement *placement = &figure->placement;
    if (has_arrow(figure, end)) {
        draw_opening(figure, end, label);
    } else if (end.look == END_MARKED && 2 * end.radius * placement->zoom < SMALLEST_PLAIN_MARK) {
        const Vec2d centre = placement_point(placement, end.centre);
        page_choose_colour(placement->cairo, label.colour);
        cairo_set_line_width(placement->cairo, 1.5);
        cairo_arc(placement->cairo, centre.x, centre.y, SMALLEST_PLAIN_MARK, 0, 2 * M_PI);
        cairo_stroke(placement->cairo);
    }
}

bool figure_draw(Figure *figure, bool with_words, Error *error) {
    if (!drawing_paint(figure->drawing, placement_target(&figure->placement), error)) {
        return false;
    }
    const Ends *ends = &figure->drawing->export->source->ends;
    const DrawnEnd start = drawing_end(figure->drawing, ends->start, END_START);
    draw_label(figure, start, (EndLabel){with_words ? "Start" : NULL, COLOUR_OF_START, true});
    figure->start_is_marked = start.look == END_MARKED;
    EndLabel finish = {with_words ? "Finish" : NULL, COLOUR_OF_GOAL, false};
    for (size_t i = 0; i < ends->goal_count; i++) {
        const DrawnEnd goal = drawing_end(figure->drawing, ends->goals[i], END_GOAL);
        draw_label(figure, goal, finish);
        figure->goal_is_marked |= goal.look == END_MARKED;
        if (has_arrow(figure, goal)) {
            finish.word = NULL; // label only one exit, or neighbouring labels would overlap
        }
    }
    return true;
}

// Draws a mark and its word leftward from `at`. Returns the x at which the next entry can end.
static double draw_legend_entry(cairo_t *cairo, Vec2d at, const char *word, EndRole role) {
    page_choose_colour(cairo, COLOUR_GREY);
    pdf_text_show(cairo, at, ALIGN_RIGHT, FOOTER_SIZE, word);
    const Vec2d centre = {at.x - pdf_text_width(cairo, FOOTER_SIZE, word) - 8, at.y - 3};
    end_mark_draw(placement_target(&(Placement){cairo, .zoom = 1}), role, centre, 5);
    return centre.x - 18;
}

double figure_draw_legend(const Figure *figure, Vec2d at) {
    cairo_t *cairo = figure->placement.cairo;
    at.x = figure->goal_is_marked ? draw_legend_entry(cairo, at, "Finish", END_GOAL) : at.x;
    return figure->start_is_marked ? draw_legend_entry(cairo, at, "Start", END_START) : at.x;
}

const char *figure_route_name(const Figure *figure) {
    const Export *export = figure->drawing->export;
    return !export->with_route ? NULL : export->route_is_given ? "Route" : "Answer";
}

const char *figure_stairs_note(const Figure *figure) {
    return plan_has_storeys(figure->drawing->export->source->plan)
               ? "Stairs lead up or down to the same place and letter on the next storey."
               : NULL;
}
