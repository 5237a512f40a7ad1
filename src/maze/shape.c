#include "maze/shape.h"

bool shape_check(Shape shape, Error *error) {
    const Tessellation *tessellation = shape.tessellation;
    const uint32_t storeys = shape.storeys > 1 ? shape.storeys : 1;
    double cells = 0;
    if (!tessellation->count(shape.width, shape.height, &cells, error)) {
        return false;
    }
    if (shape.weave > THOUSANDTHS || storeys > MOST_STOREYS) {
        return FAIL(error, "a weave runs from 0 to 1, and storeys from 1 to %d", MOST_STOREYS);
    }
    if (shape.weave > 0 && tessellation->grid != GRID_SQUARE) {
        return FAIL(error, "a %s maze cannot weave; bridges need the square grid",
                    tessellation->name);
    }
    if (storeys > 1 && tessellation->grid == NO_GRID) {
        return FAIL(error, "a %s maze cannot have storeys; stairs need the square or hex grid",
                    tessellation->name);
    }
    if (storeys > 1 && shape.weave > 0) {
        return FAIL(error, "a bridge does not fit under a ceiling; choose a weave or storeys");
    }
    if (storeys > 1 && (shape.width < 3 || shape.height < 3)) {
        return FAIL(error, "stairs need room; make the storeys at least 3x3");
    }
    return shape_is_lattice(shape) || cells * storeys <= MOST_STORED_CELLS ||
           FAIL(error,
                "it would have %.3g cells, and this shape can have up to %s; only flat square and "
                "hex mazes can be larger",
                cells * storeys, text_grouped(MOST_STORED_CELLS).text);
}
