#include "formats/dimensions.h"

#define THINNEST_WALL 0.01

static bool check_range(const char *option, double value, double least, double most, Error *error) {
    return value == 0 || (value >= least && value <= most) ||
           FAIL(error, "%s %g is out of range; it can be from %g to %g", option, value, least,
                most);
}

bool dimensions_check(Dimensions dimensions, Shape shape, Error *error) {
    const double thickest = round(100 * (double)shape.tessellation->thickest_wall) / 100;
    if (dimensions.wall_thickness > thickest) {
        return FAIL(error,
                    "--wall-thickness %g would close the corridors of this %s maze; it is a share "
                    "of a cell's size, and can be up to %g",
                    dimensions.wall_thickness, shape.tessellation->name, thickest);
    }
    return check_range("--wall-thickness", dimensions.wall_thickness, THINNEST_WALL, thickest,
                       error) &&
           check_range("--wall-height", dimensions.wall_height, 0.02, 20, error) &&
           check_range("--cell-size", dimensions.cell_size, 0.5, 10000, error);
}

double dimensions_wall_thickness(Dimensions dimensions, Shape shape, bool in_blocks) {
    static const double on_lattices[GRID_COUNT][2] = {
        [GRID_SQUARE] = {0.125, 0.5}, [GRID_HEX] = {0.2, 0.6}};
    if (dimensions.wall_thickness > 0) {
        return dimensions.wall_thickness * shape_pitch(shape);
    }
    return shape_is_lattice(shape) ? on_lattices[shape.tessellation->grid][in_blocks]
                                   : (double)shape.tessellation->spacing * (in_blocks ? 0.3 : 0.11);
}
