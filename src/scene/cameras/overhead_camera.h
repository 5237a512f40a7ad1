// The view from high above, with north up. It shows a small maze whole. In a large one it keeps
// over the player or, when told to, over the place where an animation is at work.
#pragma once

#include "game/algorithms/animation.h"
#include "scene/cameras/viewpoint.h"

typedef struct {
    float span, wanted_span; // the distance on the ground from the middle of the picture to its top
    bool maze_fits;          // whole, at the widest zoom
    Insets margins;

    // While it follows an animation.
    bool following;
    Position focus, target;
    Point velocity;
    uint64_t changes_seen;
    uint64_t changes_out_of_view; // since the last one that was in view
    float share_in_view;          // of the latest turns
    float shot_seconds;           // since the last cut
    float attention;              // for the animation's Audience
} OverheadCamera;

OverheadCamera overhead_create(const Source *source, Insets margins);

// Each step brings the camera a little closer.
void overhead_zoom(OverheadCamera *overhead, const Source *source, int32_t steps);

// From much higher, an animation goes at its full pace instead.
bool overhead_can_follow(const OverheadCamera *overhead);

// Closes a share of the gap to the wanted zoom, and to these margins.
void overhead_ease(OverheadCamera *overhead, Insets margins, float share);

// Call for each frame of following. With `by_cuts` the camera stands still between one place and
// the next.
void overhead_follow(OverheadCamera *overhead, const Source *source, const Animation *animation,
                     Position player, float seconds, bool by_cuts);

Viewpoint overhead_viewpoint(const OverheadCamera *overhead, const Source *source, Position player);
bool overhead_is_moving(const OverheadCamera *overhead, Insets margins);
