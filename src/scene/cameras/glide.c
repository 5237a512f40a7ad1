#include "scene/cameras/glide.h"

#include "sim/dimensions.h"

#define LONGEST_GLIDE 120.0f // any further, and the way would be a blur
#define HIGHEST_GLIDE 1e4f
#define HOP_SHARE 0.22f // of a glide, spent climbing out of a corridor or sinking into one

static Position position_between(const FloorPlan *plan, Position from, Position to, float share) {
    return position_moved(plan, to, point_scale(position_difference(plan, to, from), 1 - share));
}

static float hop_share(const Viewpoint *end) {
    return end->height < end->floor + CLEAR_OF_WALLS ? HOP_SHARE : 0;
}

// The least height that clears the walls, at `progress` from one end of a glide.
static float hop_height(const Viewpoint *end, float progress) {
    const float clear = end->floor + CLEAR_OF_WALLS;
    return glm_lerp(fminf(end->height, clear), clear, glm_smoothstep(0, HOP_SHARE, progress));
}

// Among the walls it moves only up or down, and so never passes through one. Heights and lenses
// change by equal ratios, which looks even.
Viewpoint glide_between(const FloorPlan *plan, const Viewpoint *from, const Viewpoint *to,
                        float progress) {
    if (point_length(position_difference(plan, from->subject, to->subject)) > LONGEST_GLIDE) {
        return *to;
    }
    if (fmaxf(from->height, to->height) > HIGHEST_GLIDE || viewpoint_has_storeys_apart(from) ||
        viewpoint_has_storeys_apart(to) ||
        plan_storey(plan, from->subject.cell) != plan_storey(plan, to->subject.cell)) {
        return *to;
    }
    const float share = glm_smooth(progress);
    const float across = glm_smoothstep(hop_share(from), 1 - hop_share(to), progress);
    const float height = from->height * powf(to->height / from->height, share);
    // Ground is covered in step with height, or the camera would skim the walls at great speed.
    const float ratio = to->height / from->height;
    const float covered =
        fabsf(ratio - 1) < 0.01f ? across : (powf(ratio, across) - 1) / (ratio - 1);
    return (Viewpoint){
        {position_between(plan, from->pose.position, to->pose.position, covered),
         from->pose.facing + facing_difference(from->pose.facing, to->pose.facing) * share,
         glm_lerp(from->pose.pitch, to->pose.pitch, share)},
        fmaxf(height, fminf(hop_height(from, progress), hop_height(to, 1 - progress))),
        {glm_lerp(from->lens.half_height, to->lens.half_height, share),
         glm_lerp(from->lens.least_half_width, to->lens.least_half_width, share)},
        position_between(plan, from->subject, to->subject, covered),
        insets_between(from->margins, to->margins, across),
        .floor = glm_lerp(from->floor, to->floor, across),
    };
}
