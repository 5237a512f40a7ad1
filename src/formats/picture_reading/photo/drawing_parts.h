// Tells the parts of a drawing that wind about, as a maze's walls do, from frames and small things.
#pragma once

#include "formats/picture_reading/photo/width_map.h"

// A frame, a rule, or a bare stretch of an outer wall.
bool part_is_plain(const Part *part);

// Whether `ring` is closed all round another part.
bool part_frames(const Part *ring, const Part *part);
bool parts_have_frame(const Parts *parts, const Part *part);

// Whether most of the ink is in many small parts.
bool parts_are_letters(const Parts *parts);

// The part that is likeliest to belong to a maze, apart from those that lie mostly in `excluded`,
// which may be NULL. NULL if there is none.
const Part *parts_likeliest(const Parts *parts, const Pix *excluded);

// The sizes of a maze's features, in pixels.
typedef struct {
    double wall, thick_wall; // the usual thickness, and that of the thicker walls
    StrokeWidths corridor;
} MazeScale;

static inline bool maze_scale_has_thin_walls(MazeScale scale) {
    return scale.corridor.usual > 1.5 * scale.wall;
}

// Measures the walls of one of the parts, and the gaps among all those that lie in its box.
bool maze_scale_measure(const Parts *parts, const Part *part, MazeScale *scale);
