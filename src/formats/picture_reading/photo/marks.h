// Finds what is drawn in other colours in and beside a maze: dots, arrows, labels and routes.
#pragma once

#include "formats/picture_reading/photo/outline.h"
#include "formats/picture_reading/photo/photo.h"
#include "formats/picture_reading/tone.h"

enum { MOST_MARKS = 8 };

typedef struct {
    Vec2d at;   // in the wall image
    Hue family; // green, red or other
    bool is_inside;
} Mark;

typedef struct {
    Mark items[MOST_MARKS];
    size_t count;    // 0 if there are more than that
    bool like_walls; // colour runs where walls would be, far from the walls that were found
} Marks;

// `colours` is the photo's mask of other colours. Fails only for want of memory.
bool marks_find(const Photo *photo, const Pix *colours, const WallImage *image,
                const MazeOutline *outline, Marks *marks);
