#include "generate/generators.h"

#define EACH_GENERATOR(X)                                                                          \
    X(backtracker_generator)                                                                       \
    X(prim_generator)                                                                              \
    X(kruskal_generator)                                                                           \
    X(binary_tree_generator)                                                                       \
    X(sidewinder_generator)                                                                        \
    X(eller_generator)                                                                             \
    X(division_generator)                                                                          \
    X(hunt_and_kill_generator)                                                                     \
    X(wilson_generator)                                                                            \
    X(growing_tree_generator)

#define DECLARE(generator) extern const Generator generator;
EACH_GENERATOR(DECLARE)

#define ENTRY(generator) {(generator).name, &(generator)},
static const struct {
    const char *name;
    const Generator *generator;
} generators[] = {EACH_GENERATOR(ENTRY)};

NameTable generator_names(void) {
    return NAME_TABLE(generators);
}

const Generator *generator_at(size_t index) {
    assert(index < COUNT_OF(generators));
    return generators[index].generator;
}

size_t generator_index(const Generator *generator) {
    size_t index = 0;
    while (generator_at(index) != generator) {
        index++;
    }
    return index;
}
