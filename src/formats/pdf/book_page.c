#include "formats/pdf/book_page.h"

#include "formats/export_title.h"
#include "formats/pdf/page_title.h"
#include "formats/pdf/pdf_text.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

// In points.
#define MARGIN 42.0
#define BINDING 24.0 // more, on the inner side
#define HEADING_SIZE 24.0
#define HEADING_HEIGHT 34.0
#define CORNER_WIDTH 76.0 // of what stands to the right of the heading
#define FOOTER_HEIGHT 26.0
#define ROOM_FOR_LABELS 52.0 // above the maze and below it
#define DIAMOND_RADIUS 5.0
#define ANSWER_GAP 24.0
#define CAPTION_SIZE 12.0
#define CAPTION_HEIGHT 18.0
#define NAME_SIZE 7.0

#define ANSWER_SCALE 0.5     // of an answer's arrows and largest cells
#define ROOM_FOR_ARROWS 32.0 // before that scale

static bool is_bare(const PageOptions *options) {
    return options->title && !*options->title;
}

// Odd pages lie to the right of the binding.
static bool is_right_hand(const Page *page) {
    return page->number % 2 == 1;
}

static Extent inside_margins(const Page *page) {
    Extent box = extent_grown((Extent){{0, 0}, page->size}, -MARGIN);
    if (!page->is_alone) {
        box.least.x += is_right_hand(page) ? BINDING : 0;
        box.most.x -= is_right_hand(page) ? 0 : BINDING;
    }
    return box;
}

// Between the heading and the footer.
static Extent body_of(const Page *page, const PageOptions *options) {
    Extent box = inside_margins(page);
    if (!is_bare(options)) {
        box.least.y += HEADING_HEIGHT;
        box.most.y -= FOOTER_HEIGHT;
    }
    return box;
}

static void draw_grade(cairo_t *cairo, Vec2d right, int32_t grade) {
    for (int32_t i = 1; i <= HARDEST_GRADE; i++) {
        const double r = DIAMOND_RADIUS;
        const Vec2d at = {right.x - r - (HARDEST_GRADE - i) * (2 * r + 3), right.y - r};
        const DrawCommand steps[] = {{DRAW_MOVE, {at.x, at.y - r}, 0},
                                     {DRAW_LINE, {at.x + r, at.y}, 0},
                                     {DRAW_LINE, {at.x, at.y + r}, 0},
                                     {DRAW_CLOSING_LINE, {at.x - r, at.y}, 0}};
        const Brush brush = {
            .colour = COLOUR_BLACK, .filled = i <= grade, .width = 0.7, .round = true};
        page_draw_path(cairo, brush, steps, COUNT_OF(steps));
    }
}

typedef struct {
    const char *text;
    const char *remark; // at the right; may be NULL
    int32_t grade;      // at the right, if there is no remark; 0 for none
} Heading;

static void draw_heading(const Page *page, Heading heading) {
    cairo_t *cairo = page->cairo;
    Extent box = inside_margins(page);
    box.most.y = box.least.y + HEADING_HEIGHT - 4;
    page_draw_rule(cairo, (Vec2d){box.least.x, box.most.y + 4}, box.most.x);
    const Vec2d corner = {box.most.x, box.most.y - 5};
    box.most.x -= heading.remark || heading.grade ? CORNER_WIDTH : 0;
    page_choose_colour(cairo, COLOUR_BLACK);
    pdf_text_show_in(cairo, box, ALIGN_LEFT, HEADING_SIZE, heading.text);
    page_choose_colour(cairo, COLOUR_GREY);
    if (heading.remark) {
        pdf_text_show(cairo, corner, ALIGN_RIGHT, CAPTION_SIZE, heading.remark);
    } else if (heading.grade) {
        draw_grade(cairo, corner, heading.grade);
    }
}

static void draw_page_number(const Page *page) {
    if (page->is_alone) {
        return;
    }
    const Extent box = inside_margins(page);
    char number[24] = "";
    text_append(number, sizeof number, "%" PRIu64, page->number);
    page_choose_colour(page->cairo, COLOUR_GREY);
    pdf_text_show(page->cairo, (Vec2d){is_right_hand(page) ? box.most.x : box.least.x, box.most.y},
                  is_right_hand(page) ? ALIGN_RIGHT : ALIGN_LEFT, FOOTER_SIZE, number);
}

static void draw_footer(const Page *page, const Figure *figure) {
    enum { HALF_A_LEGEND_ENTRY = 24 };
    const Extent box = inside_margins(page);
    const double middle = (box.least.x + box.most.x) / 2;
    const int32_t entries = figure->start_is_marked + figure->goal_is_marked;
    figure_draw_legend(figure, (Vec2d){middle + entries * HALF_A_LEGEND_ENTRY, box.most.y});
    const char *note = figure_stairs_note(figure);
    if (note) {
        page_choose_colour(page->cairo, COLOUR_GREY);
        pdf_text_show(page->cairo, (Vec2d){middle, box.most.y - 1.5 * FOOTER_SIZE}, ALIGN_CENTRE,
                      FOOTER_SIZE, note);
    }
    draw_page_number(page);
}

bool book_page_draw(Page *page, Figure *figure, Error *error) {
    const Export *export = figure->drawing->export;
    const PageOptions *options = &export->page;
    page_begin(page, paper_size(options));
    if (!is_bare(options)) {
        draw_heading(page, (Heading){page_title(options->title, options->maze_number).text,
                                     figure_route_name(figure), options->grade});
    }
    Extent box = body_of(page, options);
    box.least.y += ROOM_FOR_LABELS;
    box.most.y -= ROOM_FOR_LABELS;
    figure_fit(figure, box);
    if (!figure_draw(figure, !is_bare(options), error)) {
        return false;
    }
    if (!is_bare(options)) {
        draw_footer(page, figure);
    }
    return true;
}

// Of the grids with `count` boxes, this takes the one whose boxes hold the largest square.
static Extent box_in_grid(Extent whole, int32_t count, int32_t place) {
    whole = extent_grown(whole, ANSWER_GAP / 2);
    const Vec2d size = vec2d_add_scaled(whole.most, whole.least, -1);
    int32_t columns = 1;
    Vec2d step = {0, 0};
    for (int32_t across = 1; across <= count; across++) {
        const Vec2d tried = {size.x / across, size.y * across / count};
        if (count % across == 0 && fmin(tried.x, tried.y) > fmin(step.x, step.y)) {
            columns = across;
            step = tried;
        }
    }
    const int32_t row = place / columns;
    const Vec2d least = {whole.least.x + step.x * (place % columns), whole.least.y + step.y * row};
    return extent_grown((Extent){least, vec2d_add_scaled(least, step, 1)}, -ANSWER_GAP / 2);
}

static bool title_is_numbered(const PageOptions *options) {
    return options->title && strstr(options->title, NUMBER_MARK);
}

// A title that is the same for every maze heads the page, and one with a number captions its maze.
static void begin_answers(Page *page, const PageOptions *options) {
    page_begin(page, paper_size(options));
    if (is_bare(options)) {
        return;
    }
    if (options->title && !title_is_numbered(options)) {
        draw_heading(page, (Heading){page_title(options->title, 0).text, .remark = "Answers"});
    } else {
        draw_heading(page, (Heading){.text = "Answers"});
    }
    if (options->title) { // worksheets have no page numbers
        draw_page_number(page);
    }
}

static double caption_height(const PageOptions *options) {
    return is_bare(options) ? 0 : CAPTION_HEIGHT + (options->title ? 0 : 1.5 * NAME_SIZE);
}

static void draw_caption(cairo_t *cairo, const Export *export, Extent box) {
    const PageOptions *options = &export->page;
    const char *pattern = title_is_numbered(options) ? options->title
                          : options->title           ? NUMBER_MARK
                                                     : "Answer " NUMBER_MARK;
    const Extent line = {box.least, {box.most.x, box.least.y + CAPTION_HEIGHT}};
    page_choose_colour(cairo, COLOUR_BLACK);
    pdf_text_show_in(cairo, line, ALIGN_CENTRE, CAPTION_SIZE,
                     page_title(pattern, options->maze_number).text);
    if (!options->title) {
        page_choose_colour(cairo, COLOUR_GREY);
        pdf_text_show_in(cairo, (Extent){{box.least.x, line.most.y}, box.most}, ALIGN_CENTRE,
                         NAME_SIZE, export_title(export).text);
    }
}

bool book_page_draw_answer(Page *page, Figure *figure, int32_t place, Error *error) {
    cairo_t *cairo = page->cairo;
    const Export *export = figure->drawing->export;
    const PageOptions *options = &export->page;
    if (place == 0) {
        begin_answers(page, options);
    }
    Extent body = body_of(page, options);
    body.least.y += is_bare(options) ? 0 : CAPTION_SIZE;
    const Extent box = box_in_grid(body, options->answers_per_page, place);
    const double caption = caption_height(options);
    const double arrows = ROOM_FOR_ARROWS * ANSWER_SCALE;

    cairo_save(cairo);
    cairo_scale(cairo, ANSWER_SCALE, ANSWER_SCALE);
    figure_fit(figure, (Extent){{box.least.x / ANSWER_SCALE,
                                 (box.least.y + caption + arrows) / ANSWER_SCALE},
                                {box.most.x / ANSWER_SCALE, (box.most.y - arrows) / ANSWER_SCALE}});
    const bool drawn = figure_draw(figure, false, error);
    cairo_restore(cairo);

    if (caption > 0) { // just above the maze, which may be far below the top of its box
        const double top = placement_point(&figure->placement, figure->extent.least).y;
        const double bottom = top * ANSWER_SCALE - arrows;
        draw_caption(cairo, export,
                     (Extent){{box.least.x, bottom - caption}, {box.most.x, bottom}});
    }
    return drawn;
}
