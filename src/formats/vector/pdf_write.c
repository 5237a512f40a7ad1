// Writes one maze as a PDF of one page.
#include "formats/vector/pdf_document.h"

bool pdf_write(const Export *export, Output *output, Error *error) {
    PdfDocument *pdf = pdf_document_open(output, 1, error);
    return pdf && pdf_document_close(pdf, pdf_document_add(pdf, export, error), error);
}
