// A PDF with a worksheet on each page.
#pragma once

#include "formats/format.h"

typedef struct PdfDocument PdfDocument;

// Pages are numbered if there are to be several.
PdfDocument *pdf_document_open(Output *output, uint64_t page_count, Error *error);
bool pdf_document_add(PdfDocument *pdf, const Export *export, Error *error);

// Finishes the PDF, but does not close its output. As with output_close(), `error` is left alone
// when `complete` is false.
bool pdf_document_close(PdfDocument *pdf, bool complete, Error *error);
