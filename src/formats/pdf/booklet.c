#include "formats/vector/booklet.h"

#include "formats/pdf/lettering.h"
#include "formats/pdf/worksheet.h"

#include <cairo-pdf.h>
#include <stdlib.h>

// At this size a cell is a tenth of a millimetre on paper, and only zooming in shows it.
static const PlanRules rules = {"a PDF page", .most_cells = 1 << 22, .longest_side = 1 << 11,
                                .bytes_a_cell = {3, 12}, .opens_ends = true};

struct Booklet {
    Output *output;
    cairo_surface_t *surface;
    cairo_t *cairo;
    PageNumber page;
    bool wanted; // or cairo would finish off a booklet that has failed
};

static cairo_status_t on_bytes(void *context, const unsigned char *bytes, unsigned int size) {
    const Booklet *booklet = context;
    if (booklet->wanted) {
        output_write(booklet->output, bytes, size);
    }
    return output_failed(booklet->output) ? CAIRO_STATUS_WRITE_ERROR : CAIRO_STATUS_SUCCESS;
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

static bool add_page(Booklet *booklet, Plan *plan, Error *error) {
    if (booklet->page.number++ == 0) {
        cairo_pdf_surface_set_metadata(booklet->surface, CAIRO_PDF_METADATA_TITLE,
                                       plan_title(plan->export).text);
    }
    if (!worksheet_draw(booklet->cairo, plan, booklet->page, error)) {
        return false;
    }
    cairo_show_page(booklet->cairo);
    return check(cairo_status(booklet->cairo), error);
}

bool booklet_add(Booklet *booklet, const Export *export, Error *error) {
    Plan plan;
    const bool ok = plan_create(&plan, export, &rules, booklet->output, error) &&
                    add_page(booklet, &plan, error);
    plan_destroy(&plan);
    return ok;
}

bool booklet_close(Booklet *booklet, bool complete, Error *error) {
    booklet->wanted = complete;
    cairo_destroy(booklet->cairo);
    cairo_surface_finish(booklet->surface);
    complete = complete && check(cairo_surface_status(booklet->surface), error);
    cairo_surface_destroy(booklet->surface);
    free(booklet);
    return complete;
}
