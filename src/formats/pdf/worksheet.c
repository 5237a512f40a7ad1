#include "formats/pdf/worksheet.h"

#include "formats/export_title.h"
#include "formats/pdf/pdf_text.h"

#include <inttypes.h>
#include <math.h>

// In points.
#define MARGIN 45.0
#define HEADING_SIZE 24.0
#define NAME_SIZE 12.0
#define ROOM_FOR_LABELS 58.0 // above the maze and below it

#define LEAST_GAIN_FROM_TURNING 1.15 // a page stays upright unless that costs much

static double fit(Figure *figure, Vec2d paper) {
    const Vec2d size = paper_layout_size(paper);
    return figure_fit(figure, (Extent){{MARGIN, MARGIN + HEADING_SIZE + ROOM_FOR_LABELS},
                                       {size.x - MARGIN, size.y - MARGIN - ROOM_FOR_LABELS}});
}

// Paper that was given by its measures lies as it was given.
static Vec2d choose_paper(Figure *figure) {
    const PageOptions *options = &figure->drawing->export->page;
    const Vec2d upright = paper_size(options);
    const Vec2d turned = {upright.y, upright.x};
    const double upright_zoom = fit(figure, upright);
    const bool turns = options->paper != PAPER_CUSTOM &&
                       fit(figure, turned) >= upright_zoom * LEAST_GAIN_FROM_TURNING;
    return turns ? turned : upright;
}

static void draw_heading(const Page *page, const Figure *figure) {
    cairo_t *cairo = page->cairo;
    const Export *export = figure->drawing->export;
    char heading[64] = "";
    text_append(heading, sizeof heading, "%s",
                export->with_route ? figure_route_name(figure) : "Maze");
    if (!page->is_alone) {
        text_append(heading, sizeof heading, " %" PRIu64, export->page.maze_number);
    }
    const double baseline = MARGIN + HEADING_SIZE * 0.7;
    page_choose_colour(cairo, COLOUR_BLACK);
    pdf_text_show(cairo, (Vec2d){MARGIN, baseline}, ALIGN_LEFT, HEADING_SIZE, heading);
    if (!export->with_route) {
        const double right = page->size.x - MARGIN;
        page_choose_colour(cairo, COLOUR_GREY);
        pdf_text_show(cairo, (Vec2d){right - 206, baseline}, ALIGN_RIGHT, NAME_SIZE, "Name");
        page_draw_rule(cairo, (Vec2d){right - 200, baseline + 2}, right);
    }
}

static void draw_footer(const Page *page, const Figure *figure) {
    cairo_t *cairo = page->cairo;
    const double baseline = page->size.y - MARGIN + FOOTER_SIZE;
    const double right = figure_draw_legend(figure, (Vec2d){page->size.x - MARGIN, baseline});
    page_choose_colour(cairo, COLOUR_GREY);
    const char *note = figure_stairs_note(figure);
    if (note) {
        pdf_text_show(cairo, (Vec2d){MARGIN, baseline - 1.4 * FOOTER_SIZE}, ALIGN_LEFT, FOOTER_SIZE,
                      note);
    }
    const ExportTitle name = export_title(figure->drawing->export);
    const double share = (right - MARGIN) / pdf_text_width(cairo, FOOTER_SIZE, name.text);
    pdf_text_show(cairo, (Vec2d){MARGIN, baseline}, ALIGN_LEFT, FOOTER_SIZE * fmin(share, 1),
                  name.text);
}

bool worksheet_draw(Page *page, Figure *figure, Error *error) {
    const Vec2d paper = choose_paper(figure);
    fit(figure, paper);
    page_begin(page, paper);
    draw_heading(page, figure);
    if (!figure_draw(figure, true, error)) {
        return false;
    }
    draw_footer(page, figure);
    return true;
}
