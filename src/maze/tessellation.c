#include "maze/tessellation.h"

static const struct {
    const char *name;
    const Tessellation *tessellation;
} table[] = {
    {square_tessellation.name, &square_tessellation},
    {hex_tessellation.name, &hex_tessellation},
    {triangle_tessellation.name, &triangle_tessellation},
    {round_tessellation.name, &round_tessellation},
};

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
