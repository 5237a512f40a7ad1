// A flight from the player's eye up to where the whole maze is in view.
#pragma once

#include "maze/source.h"
#include "scene/cameras/viewpoint.h"

typedef struct {
    Pose from;
    float from_height, to_height;
    float seconds, seconds_left;
} Ascent;

// Half the maze's width and depth, in units.
Point maze_half_size(const Source *source);

// It takes at most 19 seconds. `aspect` is that of the part of the screen that the lens fills.
Ascent ascent_begin(const Source *source, Pose from, float height, Lens lens, float aspect);

static inline bool ascent_is_on(const Ascent *ascent) {
    return ascent->seconds_left > 0;
}

// Gives the height and the pose that it has reached.
float ascent_advance(Ascent *ascent, const Source *source, float seconds, Pose *pose);
