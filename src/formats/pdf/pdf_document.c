#include "formats/vector/pdf_document.h"

#include "formats/export_title.h"
#include "formats/pdf/book_page.h"
#include "formats/pdf/page_title.h"
#include "formats/pdf/pdf_text.h"
#include "formats/pdf/worksheet.h"

#include <cairo-pdf.h>
#include <stdlib.h>
#include <string.h>

// At this size a cell is a tenth of a millimetre on paper, and only zooming in shows it.
static const DrawingRules rules = {"a PDF page", .most_cells = 1 << 22, .longest_side = 1 << 11,
                                   .bytes_a_cell = {3, 12, 20}, .opens_ends = true};

// Drawing is only this share of a page's work, since cairo records it and writes it out afterwards.
#define SHARE_OF_DRAWING 0.25

struct PdfDocument {
    Output *output;
    cairo_surface_t *surface;
    cairo_t *cairo;
    uint64_t maze_count, mazes_added;
    Page page;
    int32_t places_filled; // on that page
    bool wanted;           // false after a failure, when whatever cairo still writes is dropped
    bool writing_page;
    Progress progress; // of that page
    uint64_t page_bytes, expected_page_bytes;
};

// The only way to stop cairo is to report a failed write. That is done only while a page is being
// written: at other times there is little work to stop, and cairo 1.18 would leak memory.
static cairo_status_t on_bytes(void *context, const unsigned char *bytes, unsigned int size) {
    PdfDocument *pdf = context;
    pdf->page_bytes += size;
    const uint64_t expected = pdf->expected_page_bytes;
    pdf->wanted =
        pdf->wanted &&
        progress_report(pdf->progress, pdf->page_bytes < expected ? pdf->page_bytes : expected,
                        expected);
    if (pdf->wanted) {
        output_write(pdf->output, bytes, size);
    }
    const bool goes_on = pdf->wanted && !output_failed(pdf->output);
    return goes_on || !pdf->writing_page ? CAIRO_STATUS_SUCCESS : CAIRO_STATUS_WRITE_ERROR;
}

static bool check(cairo_status_t status, Error *error) {
    return status == CAIRO_STATUS_SUCCESS ||
           FAIL(error, "cannot make the PDF: %s", cairo_status_to_string(status));
}

bool pdf_forecast(const Export *export, double *bytes, Error *error) {
    return drawing_forecast(export, &rules, bytes, error);
}

PdfDocument *pdf_document_open(Output *output, uint64_t maze_count, Error *error) {
    PdfDocument *pdf = calloc(1, sizeof *pdf);
    if (!pdf) {
        FAIL_NO_MEMORY(error);
        return NULL;
    }
    *pdf = (PdfDocument){.output = output, .maze_count = maze_count, .wanted = true};
    // Each page sets its own size. cairo remembers any error here, and the first page reports it.
    pdf->surface = cairo_pdf_surface_create_for_stream(on_bytes, pdf, 1, 1);
    pdf->cairo = cairo_create(pdf->surface);
    pdf->page.cairo = pdf->cairo;
    pdf_text_choose_font(pdf->cairo);
    cairo_pdf_surface_set_metadata(pdf->surface, CAIRO_PDF_METADATA_CREATOR, "mazewalk");
    // Without a date, the same mazes give the same file.
    cairo_pdf_surface_set_metadata(pdf->surface, CAIRO_PDF_METADATA_CREATE_DATE, "");
    return pdf;
}

static bool write_page(PdfDocument *pdf, const Export *export, Error *error) {
    double bytes = 0;
    if (!pdf_forecast(export, &bytes, error)) {
        return false;
    }
    ProgressRange range = {export->progress, SHARE_OF_DRAWING, 1};
    pdf->page_bytes = 0;
    pdf->expected_page_bytes = (uint64_t)bytes;
    pdf->progress = progress_in_range(&range);
    pdf->writing_page = true;
    cairo_show_page(pdf->cairo);
    pdf->writing_page = false;
    pdf->progress = NO_PROGRESS;
    return pdf->wanted ? check(cairo_status(pdf->cairo), error) : FAIL_STOPPED(error);
}

static void name_document(PdfDocument *pdf, const Export *first) {
    const PageOptions *options = &first->page;
    if (!options->title) {
        cairo_pdf_surface_set_metadata(pdf->surface, CAIRO_PDF_METADATA_TITLE,
                                       export_title(first).text);
        return;
    }
    PageTitle title = page_title(options->title, pdf->maze_count > 1 ? 0 : options->maze_number);
    for (size_t length = strlen(title.text); length > 0 && title.text[length - 1] == ' ';) {
        title.text[--length] = '\0';
    }
    cairo_pdf_surface_set_metadata(pdf->surface, CAIRO_PDF_METADATA_TITLE, title.text);
}

static bool draw(PdfDocument *pdf, Drawing *drawing, bool shares_page, Error *error) {
    Figure figure;
    if (!figure_create(&figure, pdf->cairo, drawing, error)) {
        return false;
    }
    return shares_page ? book_page_draw_answer(&pdf->page, &figure, pdf->places_filled, error)
           : drawing->export->page.title ? book_page_draw(&pdf->page, &figure, error)
                                         : worksheet_draw(&pdf->page, &figure, error);
}

bool pdf_document_add(PdfDocument *pdf, const Export *export, Error *error) {
    assert(pdf->mazes_added < pdf->maze_count);
    if (pdf->mazes_added++ == 0) {
        name_document(pdf, export);
    }
    const bool shares_page =
        export->with_route && export->page.answers_per_page > 1 && pdf->maze_count > 1;
    const int32_t places = shares_page ? export->page.answers_per_page : 1;
    if (pdf->places_filled == 0) {
        pdf->page.number++;
        pdf->page.is_alone = pdf->page.number == 1 && pdf->maze_count <= (uint64_t)places;
    }
    ProgressRange range = {export->progress, 0, SHARE_OF_DRAWING};
    Export drawn = *export;
    drawn.progress = progress_in_range(&range);
    Drawing drawing;
    bool ok = drawing_create(&drawing, &drawn, &rules, pdf->output, error) &&
              draw(pdf, &drawing, shares_page, error);
    drawing_destroy(&drawing);
    if (ok && (++pdf->places_filled == places || pdf->mazes_added == pdf->maze_count)) {
        pdf->places_filled = 0;
        ok = write_page(pdf, export, error);
    }
    return ok;
}

bool pdf_document_close(PdfDocument *pdf, bool complete, Error *error) {
    pdf->wanted = complete;
    if (!complete) { // clearing the page drops what cairo has recorded and would now work through
        cairo_set_operator(pdf->cairo, CAIRO_OPERATOR_CLEAR);
        cairo_paint(pdf->cairo);
    }
    cairo_destroy(pdf->cairo);
    cairo_surface_finish(pdf->surface);
    complete = complete && check(cairo_surface_status(pdf->surface), error);
    cairo_surface_destroy(pdf->surface);
    free(pdf);
    return complete;
}

void pdf_list_missing_characters(const char *title, char *buffer, size_t size) {
    const PageTitle shown = page_title(title, 0);
    const char *end = shown.text + strlen(shown.text);
    *buffer = '\0';
    for (const char *cursor = shown.text; cursor < end;) {
        const char *first = cursor;
        const uint32_t character = text_take_character(&cursor, end);
        char entry[8] = "";
        text_append(entry, sizeof entry, " %.*s", (int)(cursor - first), first);
        if (!pdf_text_has_character(character) && !strstr(buffer, entry) &&
            strlen(buffer) + strlen(entry) < size) {
            text_append(buffer, size, "%s", entry);
        }
    }
}
