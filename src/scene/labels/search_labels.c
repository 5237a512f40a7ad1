#include "scene/labels/search_labels.h"

#include <inttypes.h>
#include <stdio.h>

static bool find(const void *context, Cell cell, CellLabel *label) {
    const SearchRecord *record = context;
    if (!rect_contains(record->maze->area, cell)) {
        return false;
    }
    const CellRecord known = record->cells[maze_index(record->maze, cell)];
    if (known.status == CELL_UNSEEN) {
        return false;
    }
    snprintf(label->text, sizeof label->text, "%" PRIu32, search_record_key(record, known));
    if (record->explanation->figures == FIGURES_TOTAL) {
        snprintf(label->note, sizeof label->note, "%" PRIu32 "+%" PRIu32, known.cost,
                 search_record_guess(record, known));
    } else if (record->explanation->figures == FIGURES_GUESS) {
        snprintf(label->note, sizeof label->note, "g=%" PRIu32, known.cost);
    }
    label->arrow = known.back;
    return true;
}

CellLabels search_labels(const Animation *lane) {
    return (CellLabels){find, &lane->history.search, .with_axes = true};
}
