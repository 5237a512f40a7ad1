#include "formats/vector/booklet.h"

#include "formats/pdf/lettering.h"
#include "formats/pdf/worksheet.h"

#include <cairo-pdf.h>
#include <stdlib.h>

// At this size a cell is a tenth of a millimetre on paper, and only zooming in shows it.
static const PlanRules rules = {"a PDF page", .most_cells = 1 << 22, .longest_side = 1 << 11,
                                .bytes_a_cell = {3, 12}, .opens_ends = true};

#define SHARE_OF_DRAWING                                                                           \
    0.25 // of a page's work; cairo only records it, and writes it out afterwards

struct Booklet {
    Output *output;
    cairo_surface_t *surface;
    cairo_t *cairo;
    PageNumber page;
    bool wanted;       // or cairo would finish off a booklet that has failed
    bool writing_page;
    Progress progress; // of that page
    uint64_t page_bytes, expected_page_bytes;
};

// A write that fails is the only way to stop cairo. Outside a page it is never told of one, since
// there is little to stop, and version 1.18 then leaks memory.
static cairo_status_t on_bytes(void *context, const unsigned char *bytes, unsigned int size) {
    Booklet *booklet = context;
    booklet->page_bytes += size;
    const uint64_t expected = booklet->expected_page_bytes;
    booklet->wanted =
        booklet->wanted &&
        progress_report(booklet->progress,
                        booklet->page_bytes < expected ? booklet->page_bytes : expected, expected);
    if (booklet->wanted) {
        output_write(booklet->output, bytes, size);
    }
    const bool goes_on = booklet->wanted && !output_failed(booklet->output);
    return goes_on || !booklet->writing_page ? CAIRO_STATUS_SUCCESS : CAIRO_STATUS_WRITE_ERROR;
}

static bool check(cairo_status_t status, Error *error) {
    return status == CAIRO_STATUS_SUCCESS ||
           FAIL(error, "cannot make the PDF: %s", cairo_status_to_string(status));
}

bool booklet_forecast(const Export *export, double *bytes, Error *error) {
    return plan_forecast(export, &rules, bytes, error);
}

Booklet *booklet_open(Output *output, uint64_t page_count, Error *error) {
    Booklet *booklet = calloc(1, sizeof *booklet);
    if (!booklet) {
        FAIL_NO_MEMORY(error);
        return NULL;
    }
    *booklet = (Booklet){.output = output, .page.count = page_count, .wanted = true};
    // Each page sets its own size. A fault here stays with cairo until the first page is checked.
    booklet->surface = cairo_pdf_surface_create_for_stream(on_bytes, booklet, 1, 1);
    booklet->cairo = cairo_create(booklet->surface);
    lettering_choose_font(booklet->cairo);
    cairo_pdf_surface_set_metadata(booklet->surface, CAIRO_PDF_METADATA_CREATOR, "mazewalk");
    // Without a date, the same mazes give the same file.
    cairo_pdf_surface_set_metadata(booklet->surface, CAIRO_PDF_METADATA_CREATE_DATE, "");
    return booklet;
}

static bool write_page(Booklet *booklet, const Export *export, Error *error) {
    double bytes = 0;
    if (!booklet_forecast(export, &bytes, error)) {
        return false;
    }
    ProgressRange range = {export->progress, SHARE_OF_DRAWING, 1};
    booklet->page_bytes = 0;
    booklet->expected_page_bytes = (uint64_t)bytes;
    booklet->progress = progress_in_range(&range);
    booklet->writing_page = true;
    cairo_show_page(booklet->cairo);
    booklet->writing_page = false;
    booklet->progress = NO_PROGRESS;
    return booklet->wanted ? check(cairo_status(booklet->cairo), error) : FAIL_STOPPED(error);
}

bool booklet_add(Booklet *booklet, const Export *export, Error *error) {
    if (booklet->page.number++ == 0) {
        cairo_pdf_surface_set_metadata(booklet->surface, CAIRO_PDF_METADATA_TITLE,
                                       plan_title(export).text);
    }
    ProgressRange range = {export->progress, 0, SHARE_OF_DRAWING};
    Export drawing = *export;
    drawing.progress = progress_in_range(&range);
    Plan plan;
    const bool ok = plan_create(&plan, &drawing, &rules, booklet->output, error) &&
                    worksheet_draw(booklet->cairo, &plan, booklet->page, error) &&
                    write_page(booklet, export, error);
    plan_destroy(&plan);
    return ok;
}

bool booklet_close(Booklet *booklet, bool complete, Error *error) {
    booklet->wanted = complete;
    if (!complete) { // clearing the page drops what cairo has recorded and would now work through
        cairo_set_operator(booklet->cairo, CAIRO_OPERATOR_CLEAR);
        cairo_paint(booklet->cairo);
    }
    cairo_destroy(booklet->cairo);
    cairo_surface_finish(booklet->surface);
    complete = complete && check(cairo_surface_status(booklet->surface), error);
    cairo_surface_destroy(booklet->surface);
    free(booklet);
    return complete;
}
