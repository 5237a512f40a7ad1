#include "maze/tessellation.h"

// The lattices come first, in the order of Grid.
#define EACH_TESSELLATION(X)                                                                       \
    X(square_tessellation)                                                                         \
    X(hex_tessellation)                                                                            \
    X(triangle_tessellation)                                                                       \
    X(round_tessellation)                                                                          \
    X(organic_tessellation)

#define DECLARE(tessellation) extern const Tessellation tessellation;
EACH_TESSELLATION(DECLARE)

#define ENTRY(tessellation) {(tessellation).name, &(tessellation)},
static const struct {
    const char *name;
    const Tessellation *tessellation;
} table[] = {EACH_TESSELLATION(ENTRY)};

NameTable tessellation_names(void) {
    return NAME_TABLE(table);
}

const Tessellation *tessellation_at(size_t index) {
    assert(index < COUNT_OF(table));
    return table[index].tessellation;
}

size_t tessellation_index(const Tessellation *tessellation) {
    size_t index = 0;
    while (tessellation_at(index) != tessellation) {
        index++;
    }
    return index;
}

const Tessellation *tessellation_of_grid(Grid grid) {
    assert(grid != NO_GRID && table[grid].tessellation->grid == grid);
    return table[grid].tessellation;
}
