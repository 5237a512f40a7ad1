#include "sim/things/chalk.h"

#include "sim/collision.h"
#include "sim/dimensions.h"

#define REACH 2.5f
#define PROBE_STEP 0.02f
#define FROM_CORNERS (CHALK_RADIUS + WALL_THICKNESS * 0.9f)

enum { WINDOW_RADIUS = 12, PLACES_ON_A_WALL = 24 };

// The place on the wall that is nearest to `near` and clear of its ends, on the face toward `eye`.
static ChalkMark mark_on(Edge wall, float half_thickness, Position near, Point eye) {
    const float length = point_length(point_sub(wall.to, wall.from));
    const float least = fminf(FROM_CORNERS / length, 0.5f);
    float best = 0.5f;
    for (int32_t place = 0; place <= PLACES_ON_A_WALL; place++) {
        const float share = glm_lerp(least, 1 - least, (float)place / PLACES_ON_A_WALL);
        if (point_length(point_sub(edge_point(wall, share), near.offset)) <
            point_length(point_sub(edge_point(wall, best), near.offset))) {
            best = share;
        }
    }
    const Point along = edge_direction(wall, best);
    const Point middle = edge_point(wall, best);
    const Point viewer = wall.bend == 0 ? eye : near.offset; // an arc may curve away from the eye
    const Point out = point_scale((Point){-along.y, along.x},
                                  copysignf(1, point_cross(along, point_sub(viewer, middle))));
    return (ChalkMark){{near.cell, point_along(middle, out, half_thickness)},
                       direction_facing(out)};
}

// A bridge's parapet and the kerb at the water's edge are too low to mark.
static bool is_tall(const Source *source, const Maze *window, ChalkMark mark) {
    const RoomKind kind = plan_room_kind(source->plan, mark.at.cell);
    if (!window->water) {
        return kind != ROOM_BRIDGE && kind != ROOM_RAMP;
    }
    const Cell behind = position_moved(source->plan, mark.at,
                                       point_scale(facing_direction(mark.facing), -WALL_THICKNESS))
                            .cell;
    return !rect_contains(source->bounds, behind) ||
           maze_is_solid(window, maze_index(window, behind)) ||
           maze_is_water(window, maze_index(window, behind)) ==
               maze_is_water(window, maze_index(window, mark.at.cell));
}

// At a corner, it is the wall that lies most squarely across `heading`. NULL if there is none.
static const Edge *wall_touched(const Obstacles *walls, Point point, float half_thickness,
                                Point heading) {
    const Edge *best = NULL;
    for (const Edge *wall = walls->edges; wall < walls->edges + walls->count; wall++) {
        if (point_length(point_from_edge(point, *wall)) < half_thickness + 1.5f * PROBE_STEP &&
            (!best || fabsf(point_dot(edge_outward(*wall), heading)) >
                          fabsf(point_dot(edge_outward(*best), heading)))) {
            best = wall;
        }
    }
    return best;
}

static bool find_wall_ahead(const Source *source, const Maze *window, Pose pose, ChalkMark *mark) {
    const Point step = point_scale(facing_direction(pose.facing), PROBE_STEP);
    Position probe = pose.position;
    Obstacles walls = obstacles_round(source, window, probe.cell, corner_passage);
    const float half_thickness = walls.clearance - PLAYER_RADIUS;
    for (int32_t steps = 0; steps < (int32_t)(REACH / PROBE_STEP); steps++) {
        const Edge *wall = wall_touched(&walls, probe.offset, half_thickness, step);
        if (wall) {
            *mark = mark_on(*wall, half_thickness, probe,
                            plan_point(source->plan, probe.cell, pose.position));
            return is_tall(source, window, *mark);
        }
        const Cell left = probe.cell;
        probe.offset = point_add(probe.offset, step);
        probe = position_through_side(source->plan, probe,
                                      maze_exits(window, maze_index(window, left)));
        if (!cell_equal(probe.cell, left)) {
            walls = obstacles_round(source, window, probe.cell, corner_passage);
        }
    }
    return false;
}

static bool overlap(const FloorPlan *plan, ChalkMark a, ChalkMark b) {
    return plan_level(plan, a.at.cell) == plan_level(plan, b.at.cell) &&
           fabsf(facing_difference(a.facing, b.facing)) < 1 &&
           point_length(position_difference(plan, a.at, b.at)) < 2 * CHALK_RADIUS;
}

static void remove_mark(ChalkMarks *marks, size_t index) {
    memmove(marks->items + index, marks->items + index + 1,
            (--marks->count - index) * sizeof *marks->items);
}

bool chalk_use(ChalkMarks *marks, const Source *source, Pose pose, ChalkOutcome *outcome,
               Error *error) {
    Maze window;
    if (!source_read(source, rect_grown(rect_of_cell(pose.position.cell), WINDOW_RADIUS), 0,
                     &window, error)) {
        return false;
    }
    ChalkMark mark;
    *outcome = find_wall_ahead(source, &window, pose, &mark) ? CHALK_DRAWN : CHALK_OUT_OF_REACH;
    maze_destroy(&window);
    marks->uses += *outcome == CHALK_DRAWN;
    for (size_t i = 0; *outcome == CHALK_DRAWN && i < marks->count; i++) {
        if (overlap(source->plan, mark, marks->items[i])) {
            remove_mark(marks, i);
            *outcome = CHALK_RUBBED_OUT;
        }
    }
    if (*outcome == CHALK_DRAWN) {
        if (marks->count == MOST_CHALK_MARKS) {
            remove_mark(marks, 0);
        }
        marks->items[marks->count++] = mark;
    }
    return true;
}
