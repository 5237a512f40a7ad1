#include "scene/cameras/ascent.h"

#define LEAST_SECONDS 4.0f
#define MOST_SECONDS 19.0f
#define SECONDS_A_DOUBLING 0.75f
#define SLOW_DOUBLINGS 14.0f // the first few, in which walls can be seen, are taken at leisure
#define RIM 1.1f             // times the maze's size
#define CRUISING_PITCH (-0.5f)

Point maze_half_size(const Source *source) {
    if (plan_is_meshed(source->plan)) {
        return point_scale(vec2d_offset((Vec2d){0, 0}, source_size(source)), 0.5f);
    }
    const Geometry *geometry = &geometries[source_grid(source)];
    return (Point){((float)source->bounds.width * geometry->pitch.x + geometry->odd_row_shift) / 2,
                   (float)source->bounds.height * geometry->pitch.y / 2};
}

static Position middle_of(const Source *source, Position on_storey) {
    const Rect bounds = source->bounds;
    if (plan_is_lattice(source->plan)) {
        const Position last = {.cell = {(bounds.width - 1) / 2, (bounds.height - 1) / 2}};
        const Position next = {.cell = {bounds.width / 2, bounds.height / 2}};
        return position_moved(source->plan, last,
                              point_scale(position_difference(source->plan, last, next), 0.5f));
    }
    return plan_position_at(source->plan, vec2d_of(maze_half_size(source)),
                            plan_storey(source->plan, on_storey.cell));
}

Ascent ascent_begin(const Source *source, Pose from, float height, Lens lens, float aspect) {
    const Point half = maze_half_size(source);
    const float half_width =
        fmaxf(lens.half_height * fminf(aspect, WIDEST_ASPECT), lens.least_half_width);
    const float top = RIM * fmaxf(half.x, half.y * aspect) / half_width + 2;
    const float seconds =
        glm_clamp(log2f(top / height) * SECONDS_A_DOUBLING + 2, LEAST_SECONDS, MOST_SECONDS);
    return (Ascent){from, height, top, seconds, seconds};
}

// It turns toward the maze's middle, and only near the top moves over it and turns north up.
float ascent_advance(Ascent *ascent, const Source *source, float seconds, Pose *pose) {
    ascent->seconds_left = fmaxf(ascent->seconds_left - seconds, 0);
    const float elapsed = ascent->seconds - ascent->seconds_left;
    const float share = glm_smooth(elapsed / ascent->seconds);
    const float doublings = log2f(ascent->to_height / ascent->from_height);
    const float slow = fminf(doublings, SLOW_DOUBLINGS);
    const float risen = slow * share + (doublings - slow) * powf(share, 3.5f);
    const float height = ascent->from_height * exp2f(risen);

    const Pose from = ascent->from;
    const Point way =
        position_difference(source->plan, from.position, middle_of(source, from.position));
    const float inward = point_length(way) > 3 ? direction_facing(way) : from.facing;
    const float last_seconds = fminf(4, ascent->seconds / 2);
    const float settled = glm_smoothstep(0, last_seconds, last_seconds - ascent->seconds_left);
    const float cruising = from.facing + facing_difference(from.facing, inward) *
                                             glm_smoothstep(0.5f, ascent->seconds / 4 + 1, elapsed);
    *pose = (Pose){position_moved(source->plan, from.position,
                                  point_scale(way, height / ascent->to_height * settled)),
                   cruising + facing_difference(inward, 0) * settled,
                   glm_lerp(glm_lerp(from.pitch, CRUISING_PITCH, glm_smoothstep(0.5f, 4, risen)),
                            -GLM_PI_2f, settled)};
    return height;
}
