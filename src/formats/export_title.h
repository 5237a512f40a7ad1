// The name of a maze, as a drawing or a model gives it.
#pragma once

#include "formats/export.h"

// Unicode has a few code points that are not for text, and XML and cairo refuse them.
void title_replace_noncharacters(char *text);

typedef struct {
    char text[512];
} ExportTitle;

// One line of UTF-8 that XML and cairo both accept. It names the window, if there is one.
ExportTitle export_title(const Export *export);
