// A PDF of worksheets, or a book.
#pragma once

#include "formats/format.h"

typedef struct PdfDocument PdfDocument;

// Exactly `maze_count` mazes are to be added. Any that have their route come after all that do not.
PdfDocument *pdf_document_open(Output *output, uint64_t maze_count, Error *error);
bool pdf_document_add(PdfDocument *pdf, const Export *export, Error *error);

// Finishes the PDF, but does not close its output. As with output_close(), `error` is left alone
// when `complete` is false.
bool pdf_document_close(PdfDocument *pdf, bool complete, Error *error);

// Lists the characters of a title that the font lacks, each once and after a space, as far as there
// is room.
void pdf_list_missing_characters(const char *title, char *buffer, size_t size);
