#include "scene/horizon/far_tints.h"

#include "base/memory.h"
#include "scene/overlays/overlay_animation.h"

#include <stdlib.h>

enum { TEXELS = FAR_TINT_SIDE * FAR_TINT_SIDE };

void far_tints_clear(FarTints *tints) {
    free(tints->colours);
    free(tints->cells);
    *tints = (FarTints){.revision = tints->revision};
}

// `share` runs from 0 to 1 across the cells that the algorithm works in.
static CellIndex cell_at_share(const Maze *maze, int32_t storey, Vec2d share) {
    if (maze_is_lattice(maze)) {
        return maze_index(maze,
                          (Cell){maze->area.x + (int64_t)(share.x * (double)maze->area.width),
                                 maze->area.y + (int64_t)(share.y * (double)maze->area.height)});
    }
    const Vec2d size = maze->plan->patch.extent.most;
    const Position at =
        plan_position_at(maze->plan, (Vec2d){share.x * size.x, share.y * size.y}, storey);
    return point_length(at.offset) < 1.2f ? maze_index(maze, at.cell) : 0;
}

static bool choose_cells(FarTints *tints, const Maze *maze, const Source *source, int32_t storey,
                         Error *error) {
    const Cell end = far_maze_end(source);
    const int64_t parts = 1 << FAR_TEXEL_SHIFT;
    const Rect cells = maze->area;
    tints->colours = tints->colours ? tints->colours : memory_zeroed(TEXELS, sizeof(Colour));
    tints->cells = tints->cells ? tints->cells : memory_zeroed(TEXELS, sizeof(CellIndex));
    tints->area = maze_is_lattice(maze) ? (Rect){cells.x * parts, cells.y * parts,
                                                 cells.width * parts, cells.height * parts}
                                        : (Rect){0, 0, end.x, end.y};
    tints->plan = source->plan;
    tints->maze_area = cells;
    tints->storey = storey;
    if (!tints->colours || !tints->cells) {
        far_tints_clear(tints);
        return FAIL_NO_MEMORY(error);
    }
    for (int32_t y = 0; y < FAR_TINT_SIDE; y++) {
        for (int32_t x = 0; x < FAR_TINT_SIDE; x++) {
            tints->cells[y * FAR_TINT_SIDE + x] = cell_at_share(
                maze, storey, (Vec2d){(x + 0.5) / FAR_TINT_SIDE, (y + 0.5) / FAR_TINT_SIDE});
        }
    }
    return true;
}

static Colour premultiplied(Colour colour) {
    return (Colour){(uint8_t)(colour.red * colour.alpha / 255),
                    (uint8_t)(colour.green * colour.alpha / 255),
                    (uint8_t)(colour.blue * colour.alpha / 255), colour.alpha};
}

typedef struct {
    FarTints *tints;
    double shown; // the share of the route
} FoundRoute;

static void mark_found(void *context, Waypoint waypoint) {
    const FoundRoute *route = context;
    const FarTints *tints = route->tints;
    const Cell place = far_place_of(tints->plan, (Position){.cell = waypoint.cell}).whole;
    if (waypoint.progress <= route->shown && rect_contains(tints->area, place) &&
        plan_storey(tints->plan, waypoint.cell) == tints->storey) {
        const int64_t x = (place.x - tints->area.x) * FAR_TINT_SIDE / tints->area.width;
        const int64_t y = (place.y - tints->area.y) * FAR_TINT_SIDE / tints->area.height;
        tints->colours[y * FAR_TINT_SIDE + x] = COLOUR_FOUND;
    }
}

bool far_tints_update(FarTints *tints, const Animation *animation, const Source *source,
                      int32_t storey, Error *error) {
    if (!animation->info) {
        return true;
    }
    const Maze *maze = animation->maze;
    const bool moved = tints->plan != source->plan || tints->storey != storey ||
                       !rect_equal(tints->maze_area, maze->area);
    if (moved && !choose_cells(tints, maze, source, storey, error)) {
        return false;
    }
    if (!moved && tints->animation_revision == animation->revision) {
        return true;
    }
    for (size_t i = 0; i < TEXELS; i++) {
        const CellMark mark = animation->history.cells[tints->cells[i]];
        tints->colours[i] = mark.mark == MARK_NONE
                                ? (Colour){0}
                                : premultiplied(overlay_mark_tint(animation, mark));
    }
    if (animation->solution) {
        FoundRoute route = {tints, animation->ending};
        route_visit(&animation->solution->route, maze->area,
                    (RouteVisitor){mark_found, &route, NULL});
    }
    tints->animation_revision = animation->revision;
    tints->revision++;
    return true;
}
