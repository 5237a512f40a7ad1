#include "scene/labels/mouse_labels.h"

#include <stdio.h>

static bool find(const void *markings, Cell cell, CellLabel *label) {
    const Marking marking = markings_get(markings, cell);
    if (marking.text[0]) {
        snprintf(label->text, sizeof label->text, "%s", marking.text);
    }
    return marking.text[0] != '\0';
}

CellLabels mouse_labels(const Markings *markings) {
    return (CellLabels){.find = find, .context = markings};
}
