// The view from high above, with north up. It shows a small maze whole. In a large one it keeps
// over the player or, when told to, over the place where an animation is at work.
#pragma once

#include "world/cameras/camera.h"
#include "world/shows/animation.h"

typedef struct {
    float span, wanted_span; // from the middle of the picture to its top, on the ground

    // While it follows an animation.
    bool following;
    Position focus, target;
    Point velocity;
    uint64_t changes_seen, changes_out_of_view; // the second are those since the last in view
    float share_in_view;                        // of the latest turns
    float shot_seconds;                         // since the last cut
} Overhead;

Overhead overhead_create(const Source *source);

// Each step comes a little closer.
void overhead_zoom(Overhead *overhead, const Source *source, int32_t steps);
void overhead_ease_zoom(Overhead *overhead, float share);

// Call for each frame of following. It also sets the animation's attention. With
// `by_cuts` the camera stands still between one place and the next.
void overhead_follow(Overhead *overhead, const Source *source, Animation *animation,
                     Position player, float seconds, bool by_cuts);

Viewpoint overhead_viewpoint(const Overhead *overhead, const Source *source, Position player);
bool overhead_is_moving(const Overhead *overhead);
