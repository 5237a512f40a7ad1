// Finds the area that a maze covers, and so drops titles, labels, art and frames. The outline runs
// along the outer wall and straight across its doors, so that no route can go round the outside.
#pragma once

#include "formats/picture_reading/photo/wall_image.h"

enum { MOST_SYMBOLS = 2 };

typedef struct {
    Pix *inside;   // a mask
    Rect box;      // round that
    Pix *strength; // as in the wall image, with all that is not maze wiped out
    MazeScale scale;
    WidthMap floor;              // how wide it is at each pixel
    double small_share;          // of the ink inside that is in pieces as small as letters
    int64_t piece_count;         // of wall, apart from specks
    Vec2d symbols[MOST_SYMBOLS]; // letters and dots on the floor
    int32_t symbol_count;        // which may be more than are listed
} MazeOutline;

// Which other parts of the drawing may belong to the maze.
typedef enum {
    JOIN_WINDING, // large ones that wind about, and those that follow them a corridor away
    JOIN_STROKES, // all but the smallest and frames, for a drawing made of many separate strokes
    JOIN_FRAMES,  // frames too, for an outer wall that has no door and touches no other wall
} JoinRule;

// `parts` are those of the wall image's walls, and `seed` is one that belongs to the maze. `inside`
// stays NULL if it has no corridors. Destroy the outline whether or not this succeeds.
bool maze_outline_find(const WallImage *image, const Parts *parts, const Part *seed, JoinRule rule,
                       MazeOutline *outline);
void maze_outline_destroy(MazeOutline *outline);
