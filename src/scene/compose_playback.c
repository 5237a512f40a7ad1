#include "scene/compose_playback.h"

#include "game/playback/playback.h"
#include "scene/palette.h"
#include "scene/solids/place.h"

#define HALF_DEPTH (WALL_THICKNESS / 2 + 0.008f) // just through both faces of a wall

// Each of these stands across the way that it faces. A known wall has a strip along its top, to be
// seen from above, and another along its faces.
static const SolidPart known_wall_parts[] = {
    {SOLID_BOX, {{0, WALL_HEIGHT + 0.02f, 0}}, {{0.55f, 0.02f, 0.06f}}, .finish = SOLID_GLOWING},
    {SOLID_BOX, {{0, 0.2f, 0}}, {{0.42f, 0.012f, HALF_DEPTH}}, .finish = SOLID_GLOWING},
};

static const SolidPart mistaken_wall_parts[] = {
    {SOLID_BOX, {{0, 0.06f, 0}}, {{0.42f, 0.06f, 0.04f}}, .finish = SOLID_GLOWING},
};

static const SolidPart cross_parts[] = {
    {SOLID_BOX,
     {{0, EYE_HEIGHT, 0}},
     {{0.16f, 0.025f, HALF_DEPTH}},
     .finish = SOLID_GLOWING,
     .tilt = {{0, 0, GLM_PI_4f}}},
    {SOLID_BOX,
     {{0, EYE_HEIGHT, 0}},
     {{0.16f, 0.025f, HALF_DEPTH}},
     .finish = SOLID_GLOWING,
     .tilt = {{0, 0, -GLM_PI_4f}}},
};

static const SolidPart flat_cross_parts[] = {
    {SOLID_BOX,
     {{0, 0.03f, 0}},
     {{0.42f, 0.02f, 0.08f}},
     .finish = SOLID_GLOWING,
     .tilt = {{0, GLM_PI_4f, 0}}},
    {SOLID_BOX,
     {{0, 0.03f, 0}},
     {{0.42f, 0.02f, 0.08f}},
     .finish = SOLID_GLOWING,
     .tilt = {{0, -GLM_PI_4f, 0}}},
};

static const Model known_wall = MODEL_OF(known_wall_parts);
static const Model mistaken_wall = MODEL_OF(mistaken_wall_parts);
static const Model cross = MODEL_OF(cross_parts);
static const Model flat_cross = MODEL_OF(flat_cross_parts);

ShownFault compose_fault(const Game *game) {
    const GivenRoute *given = playback_route(game->playback);
    if (!given || given->verdict.legal) {
        return (ShownFault){.is_shown = false};
    }
    return (ShownFault){true, given->verdict.last,
                        route_fault_position(&given->verdict, given->route.plan)};
}

// A wall between two cells is marked in both, and added for only one of them.
static bool add_known_walls_of(Scene *scene, Cell cell, TrailTexel known) {
    bool ok = true;
    for (Direction side = 0; ok && side < grid_directions(GRID_SQUARE); side++) {
        const bool is_shared =
            rect_contains(scene->source->bounds, grid_neighbour(GRID_SQUARE, cell, side));
        if (directions_have(known.walls, side) &&
            (!is_shared || side < grid_owned_directions(GRID_SQUARE))) {
            const Point outward = geometries[GRID_SQUARE].normals[side];
            const bool is_mistaken = directions_have(known.posts, side);
            ok = place_model(scene, is_mistaken ? mistaken_wall : known_wall,
                             (Position){cell, point_scale(outward, 0.5f)},
                             (Placement){.facing = direction_facing(outward),
                                         .scale = 1,
                                         .colour = is_mistaken ? COLOUR_FAULT : COLOUR_KNOWN_WALL});
        }
    }
    return ok;
}

static bool add_known_walls(Scene *scene) {
    const Overlay *overlay = &scene->near_overlay;
    const Rect area = rect_common(overlay->extent.area, scene->source->bounds);
    bool ok = true;
    for (Cell cell = {0, area.y}; ok && cell.y < area.y + area.height; cell.y++) {
        for (cell.x = area.x; ok && cell.x < area.x + area.width; cell.x++) {
            ok = add_known_walls_of(scene, cell, overlay->trail[overlay_texel(overlay, cell)]);
        }
    }
    return ok;
}

// From high up it lies over the walls, where they cannot hide it. Otherwise it is on the wall that
// the route meets, or on the floor.
static bool add_cross(Scene *scene) {
    const Position at = scene->fault.at;
    const bool is_high = scene->camera.eye.y > 2 * WALL_HEIGHT;
    const bool stands = !is_high && point_length(at.offset) > 0;
    return place_model(scene, stands ? cross : flat_cross, at,
                       (Placement){.at.y = is_high ? WALL_HEIGHT + 0.1f : 0,
                                   .facing = stands ? direction_facing(at.offset) : 0,
                                   .scale = 1,
                                   .colour = COLOUR_FAULT});
}

bool compose_playback(Scene *scene, Error *error) {
    return ((!scene->near_overlay.shows_known_walls || add_known_walls(scene)) &&
            (!scene->fault.is_shown || add_cross(scene))) ||
           FAIL_NO_MEMORY(error);
}
