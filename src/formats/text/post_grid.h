// Finds a drawing with thin walls, and the grid of posts at which its walls meet.
#pragma once

#include "formats/text/ascii_text.h"

typedef struct {
    LineRange range;
    int64_t count;        // of the lines that are clearly part of it; 0 if there is no drawing
    bool has_posts;       // each corner shows a + or an o; otherwise it may show anything
    int64_t left;         // the column of the first post
    int64_t column_pitch; // from post to post
    int64_t line_pitch;
    bool shares_lines; // a row of posts is also the last line of the cells above it
    Rect area;
} PostGrid;

// A drawing such as `+--+` or `o---o`. Its count is 2 for each row of posts, less 1.
PostGrid post_grid_find_by_posts(const AsciiText *ascii);

// Completes what post_grid_find_by_posts() found, or says how its rows are out of step.
bool post_grid_measure(const AsciiText *ascii, PostGrid *grid, Error *error);

// A drawing in box-drawing characters or underscores, or with any other posts or none. It is found
// by its walls alone, and only if they are evenly spaced.
PostGrid post_grid_find_by_walls(const AsciiText *ascii);
