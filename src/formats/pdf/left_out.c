// Stubs that replace this folder's other files in a build without PDF.
#include "formats/vector/pdf_document.h"

static bool refuse(Error *error) {
    return FAIL(error, "this build has no PDF; write an .svg, or build with -DMAZEWALK_PDF=ON");
}

bool pdf_forecast(const Export *export, double *bytes, Error *error) {
    (void)export;
    *bytes = 0;
    return refuse(error);
}

PdfDocument *pdf_document_open(Output *output, uint64_t maze_count, Error *error) {
    (void)output;
    (void)maze_count;
    refuse(error);
    return NULL;
}

bool pdf_document_add(PdfDocument *pdf, const Export *export, Error *error) {
    (void)pdf;
    (void)export;
    return refuse(error);
}

bool pdf_document_close(PdfDocument *pdf, bool complete, Error *error) {
    (void)pdf;
    return complete && refuse(error);
}

void pdf_list_missing_characters(const char *title, char *buffer, size_t size) {
    (void)title;
    (void)size;
    *buffer = '\0';
}
