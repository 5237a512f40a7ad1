#include "scene/walls/sight.h"

#include <string.h>

// A line of sight crosses under two cells a unit, and each leaves at most two wedges waiting.
enum { MOST_WAITING = 8 * SIGHT_RADIUS };

typedef struct {
    Cell cell;         // the one that the wedge has just entered
    Point left, right; // from the eye, less than half a turn apart
} Wedge;

typedef struct {
    Sight *sight;
    const ChunkCache *chunks;
    const Camera *camera;
    Grid grid;
    Position eye;
    Wedge waiting[MOST_WAITING];
    size_t waiting_count;
} Traversal;

// Marks a cell as seen, and returns the edges through which sight may go on.
static DirectionSet enter(Traversal *traversal, Cell cell) {
    Sight *sight = traversal->sight;
    const Chunk *chunk = chunk_cache_find(traversal->chunks, chunk_index_of(cell));
    const Point centre = geometry_centre(traversal->grid, traversal->camera->origin, cell);
    const float reach = point_length(geometries[traversal->grid].corners[0]);
    if (!rect_contains(sight->range, cell) ||
        !camera_may_see(traversal->camera, centre, centre, reach + WALL_THICKNESS)) {
        return 0;
    }
    const Point from_eye = point_sub(centre, camera_ground(traversal->camera));
    const bool unbounded = !chunk || point_length(from_eye) + 2 * reach > VIEW_DISTANCE;
    sight->depth =
        unbounded ? INFINITY
                  : glm_max(sight->depth, point_dot(from_eye, traversal->camera->ahead) + reach);
    if (!chunk) {
        return 0;
    }
    sight->seen[cell.y - sight->range.y][cell.x - sight->range.x] = true;
    sight->extent = rect_including(sight->extent, cell);
    return maze_exits(&chunk->window, maze_index(&chunk->window, cell));
}

// `within` is NULL for the cell that the eye is in, which it sees all round.
static void look_through(Traversal *traversal, Cell cell, const Wedge *within) {
    const Grid grid = traversal->grid;
    const Point *corners = geometries[grid].corners;
    const Point centre =
        point_sub(geometry_centre(grid, traversal->eye.cell, cell), traversal->eye.offset);
    for (DirectionSet exits = enter(traversal, cell); exits; exits &= exits - 1) {
        const Direction side = (Direction)bits_lowest(exits);
        Wedge wedge = {grid_neighbour(grid, cell, side), point_add(centre, corners[side]),
                       point_add(centre, corners[grid_turn(grid, side, 1)])};
        if (point_cross(wedge.left, wedge.right) <= 0) {
            continue; // this edge leads back toward the eye
        }
        if (within && point_cross(wedge.left, within->left) > 0) {
            wedge.left = within->left;
        }
        if (within && point_cross(within->right, wedge.right) > 0) {
            wedge.right = within->right;
        }
        if (point_cross(wedge.left, wedge.right) > 0 && traversal->waiting_count < MOST_WAITING) {
            traversal->waiting[traversal->waiting_count++] = wedge;
        }
    }
}

void sight_look(Sight *sight, const ChunkCache *chunks, const Camera *camera, Position eye) {
    memset(sight->seen, 0, sizeof sight->seen);
    sight->depth = 0;
    sight->extent = rect_of_cell(eye.cell);
    sight->range = rect_grown(sight->extent, SIGHT_RADIUS);
    // An eye exactly on an edge would see that portal end-on. Portals are wider than the doorways
    // in them, so moving the eye slightly inward hides nothing.
    eye.offset = point_scale(eye.offset, 0.998f);
    Traversal traversal = {
        sight, chunks, camera, source_grid(chunks->source), eye, .waiting_count = 0};
    look_through(&traversal, eye.cell, NULL);
    while (traversal.waiting_count > 0) {
        const Wedge wedge = traversal.waiting[--traversal.waiting_count];
        look_through(&traversal, wedge.cell, &wedge);
    }
}

bool sight_sees_any(const Sight *sight, Rect cells) {
    const Rect common = rect_common(cells, sight->extent);
    for (int64_t y = common.y; y < common.y + common.height; y++) {
        for (int64_t x = common.x; x < common.x + common.width; x++) {
            if (sight->seen[y - sight->range.y][x - sight->range.x]) {
                return true;
            }
        }
    }
    return false;
}
