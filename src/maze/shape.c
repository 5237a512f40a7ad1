#include "maze/shape.h"

static Patch unmeasured_patch(Shape shape) {
    return (Patch){shape.tessellation, shape.width, shape.height, .seed = shape.seed};
}

Patch shape_patch(Shape shape) {
    Patch patch = unmeasured_patch(shape);
    Error ignored;
    shape.tessellation->measure(&patch, &ignored);
    return patch;
}

Rect shape_bounds(Shape shape) {
    const Patch patch = shape_patch(shape);
    return (Rect){0, 0, patch.columns, patch.rows * shape_levels(shape)};
}

Cell shape_start(Shape shape) {
    return (Cell){0, shape.tessellation->traits & HAS_RINGS ? shape.height : 0};
}

Cell shape_goal(Shape shape) {
    if (shape.tessellation->traits & HAS_RINGS) {
        return (Cell){0, 0};
    }
    const Patch patch = shape_patch(shape);
    return (Cell){patch_row_length(&patch, patch.rows - 1) - 1,
                  patch.rows * shape_storeys(shape) - 1};
}

bool shape_equal(Shape a, Shape b) {
    return a.tessellation == b.tessellation && a.width == b.width && a.height == b.height &&
           a.weave == b.weave && shape_storeys(a) == shape_storeys(b) &&
           (shape_is_lattice(a) || a.seed == b.seed);
}

bool shape_check(Shape shape, Error *error) {
    const Tessellation *tessellation = shape.tessellation;
    const uint32_t storeys = shape_storeys(shape);
    Patch patch = unmeasured_patch(shape);
    if (!tessellation->measure(&patch, error)) {
        return false;
    }
    const double cells = patch.cells;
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
