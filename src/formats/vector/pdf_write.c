// Writes one maze as a booklet of one page.
#include "formats/vector/booklet.h"

bool pdf_write(const Export *export, Output *output, Error *error) {
    Booklet *booklet = booklet_open(output, 1, error);
    return booklet && booklet_close(booklet, booklet_add(booklet, export, error), error);
}
