// Prints the seconds that `mazewalk bench tiled` would report, in a build that has no command line.
#include "cli/bench/benchmarks.h"

#include <stdio.h>
#include <stdlib.h>

enum { SIDE = 8192, SEEDS = 5 };

static int compare_seconds(const void *first, const void *second) {
    const double a = ((const Sample *)first)->seconds;
    const double b = ((const Sample *)second)->seconds;
    return (a > b) - (a < b);
}

int main(void) {
    Recipe recipe = recipe_default();
    recipe.width = recipe.height = SIDE;
    Sample samples[SEEDS];
    Error error;
    for (recipe.seed = 1; recipe.seed <= SEEDS; recipe.seed++) {
        if (!measure_tiled(NULL, &recipe, &samples[recipe.seed - 1], &error)) {
            fprintf(stderr, "%s\n", error.message);
            return EXIT_FAILURE;
        }
    }
    qsort(samples, SEEDS, sizeof samples[0], compare_seconds);
    const Sample median = samples[SEEDS / 2];
    printf("{\"cells_per_second\": %.0f}\n", median.cells / median.seconds);
    return EXIT_SUCCESS;
}
