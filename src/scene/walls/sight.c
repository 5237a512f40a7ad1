#include "scene/walls/sight.h"

#include "maze/tile_rays.h"
#include "scene/walls/wedges.h"

#include <string.h>

#define RAY_DEPTH 2.5   // in tiles
#define LEVEL_GAZE 0.3f // radians of pitch within which nothing behind the eye is in view

enum { RAYS = 512 };

typedef struct {
    Sight *sight;
    const ChunkCache *chunks;
    const Camera *camera;
    Cell eye;
    Point eye_centre; // of its cell, from the camera's origin
} Traversal;

// Marks the cells that a square round `point` touches, so that rounding cannot lose the mark.
static void mark_near(const Traversal *traversal, StoreySet marks[SIGHT_SIDE][SIGHT_SIDE],
                      Point point, float margin, StoreySet storeys) {
    const Rect range = traversal->sight->range;
    const Point at = point_add(traversal->eye_centre, point);
    const Cell first = camera_cell_at(traversal->camera, point_sub(at, (Point){margin, margin}));
    const Cell last = camera_cell_at(traversal->camera, point_add(at, (Point){margin, margin}));
    const Rect cells = rect_common(rect_including(rect_of_cell(first), last), range);
    for (int64_t y = cells.y; y < cells.y + cells.height; y++) {
        for (int64_t x = cells.x; x < cells.x + cells.width; x++) {
            marks[y - range.y][x - range.x] |= storeys;
        }
    }
}

// Whoever sees a stair sees its stairwell too. Where an open side is an arc, a sliver of the room
// behind it lies on this side of the chord.
static void mark_stored_room(const Traversal *traversal, Cell cell, const Room *room,
                             DirectionSet exits) {
    const FloorPlan *plan = traversal->camera->plan;
    Sight *sight = traversal->sight;
    const StoreySet storeys = (room->kind == ROOM_STAIR ? 3U : 1U) << plan_storey(plan, cell);
    sight->storeys |= storeys;
    mark_near(traversal, sight->rooms, room->centre, 0.01f, storeys);
    for (Direction side = 0; side < room->sides; side++) {
        mark_near(traversal, sight->corners, room->corners[side], 1.1f * WALL_THICKNESS, storeys);
        if (directions_have(exits, side) && room->bends[side] != 0) {
            const Cell behind = plan_portal(plan, cell, side).cell;
            mark_near(traversal, sight->rooms, plan_centre(plan, traversal->eye, behind), 0.01f,
                      storeys);
        }
    }
}

static DirectionSet enter(void *context, const Wedge *wedge, const Room *room) {
    const Traversal *traversal = context;
    const Camera *camera = traversal->camera;
    Sight *sight = traversal->sight;
    const bool lattice = !plan_is_meshed(camera->plan);
    const Point centre = point_add(traversal->eye_centre, room->centre);
    const Cell cell = lattice ? wedge->cell : camera_cell_at(camera, centre);
    const float reach = room_radius(room);
    if (!rect_contains(sight->range, cell) ||
        !camera_may_see(camera, centre, centre, reach + WALL_THICKNESS)) {
        return 0;
    }
    const Maze *maze = chunk_cache_cells(traversal->chunks, wedge->cell);
    const Point from_eye = point_sub(centre, camera_ground(camera));
    const bool unbounded = !maze || point_length(from_eye) + 2 * reach > VIEW_DISTANCE;
    sight->depth =
        unbounded ? INFINITY : glm_max(sight->depth, point_dot(from_eye, camera->ahead) + reach);
    if (!maze) {
        return 0;
    }
    const DirectionSet exits = maze_exits(maze, maze_index(maze, wedge->cell));
    sight->distance = glm_max(sight->distance, point_length(from_eye));
    sight->extent = rect_including(sight->extent, cell);
    if (lattice) {
        sight->rooms[cell.y - sight->range.y][cell.x - sight->range.x] = 1;
    } else {
        mark_stored_room(traversal, wedge->cell, room, exits);
    }
    return exits;
}

// Wedges would split without end among so many tiles. Rays go a little way into the walls, since
// smoothing may have cut a corner off.
static void cast_rays(const Traversal *traversal, Position eye) {
    const Camera *camera = traversal->camera;
    Sight *sight = traversal->sight;
    const double scale = camera->plan->cells_a_unit;
    const Vec2d from = vec2d_add_scaled((Vec2d){0, 0}, plan_coordinates(camera->plan, eye), scale);
    for (int32_t ray = 0; ray < RAYS; ray++) {
        const Point way = facing_direction(2 * GLM_PIf * (float)ray / RAYS);
        if (point_dot(way, camera->ahead) < 0 && fabsf(camera->pitch) < LEVEL_GAZE) {
            continue;
        }
        const float length =
            (float)(tile_ray_length(source_cells(traversal->chunks->source), from, vec2d_of(way),
                                    RAY_DEPTH, VIEW_DISTANCE * scale) /
                    scale);
        for (int32_t step = 0; step < (int32_t)length + 2; step++) {
            const Point at = point_along(eye.offset, way, fminf((float)step, length));
            mark_near(traversal, sight->rooms, at, 0.8f, 1);
        }
        const Point end = point_along(camera_ground(camera), way, length);
        sight->extent = rect_including(sight->extent, camera_cell_at(camera, end));
        sight->depth = length < VIEW_DISTANCE - 1 ? glm_max(sight->depth, length + 2) : INFINITY;
    }
    sight->extent = rect_common(rect_grown(sight->extent, 1), sight->range);
}

void sight_look(Sight *sight, const ChunkCache *chunks, const Camera *camera, Position eye) {
    memset(sight, 0, sizeof *sight);
    sight->storeys = 1U << camera->storey;
    sight->extent = rect_of_cell(
        !plan_is_meshed(camera->plan) ? eye.cell : camera_cell_at(camera, camera_ground(camera)));
    sight->range = rect_grown(sight->extent, SIGHT_RADIUS);
    Traversal traversal = {sight, chunks, camera, eye.cell,
                           camera_point(camera, (Position){.cell = eye.cell})};
    if (plan_is_gridless(camera->plan)) {
        cast_rays(&traversal, eye);
    } else {
        wedges_spread(camera->plan, eye, (WedgeVisitor){enter, &traversal});
    }
}

bool sight_sees_any(const Sight *sight, Rect cells) {
    const Rect common = rect_common(cells, sight->extent);
    for (int64_t y = common.y; y < common.y + common.height; y++) {
        for (int64_t x = common.x; x < common.x + common.width; x++) {
            if (sight->rooms[y - sight->range.y][x - sight->range.x]) {
                return true;
            }
        }
    }
    return false;
}

static bool is_marked(const StoreySet marks[SIGHT_SIDE][SIGHT_SIDE], Rect range,
                      const Camera *camera, Point point) {
    const Cell cell = camera_cell_at(camera, point);
    return rect_contains(range, cell) &&
           marks[cell.y - range.y][cell.x - range.x] >> camera->storey & 1;
}

bool sight_sees_room(const Sight *sight, const Camera *camera, Point point) {
    return is_marked(sight->rooms, sight->range, camera, point);
}

bool sight_sees_corner(const Sight *sight, const Camera *camera, Point point) {
    return is_marked(sight->corners, sight->range, camera, point);
}
