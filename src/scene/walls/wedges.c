#include "scene/walls/wedges.h"

#include "base/bits.h"
#include "sim/dimensions.h"

// A line crosses under two rooms a unit, and each leaves a few wedges waiting.
enum { MOST_WAITING = 12 * VIEW_DISTANCE };

// Between an arc and its chord, the source is in the polygon of the room behind that side.
static Cell first_cell(const FloorPlan *plan, Position source) {
    const Room room = plan_room(plan, source.cell, source.cell);
    for (Direction side = 0; side < room.sides; side++) {
        const Edge edge = room_edge(&room, side);
        const Portal portal = plan_portal(plan, source.cell, side);
        if (edge.bend > 0 && portal.back != NO_DIRECTION &&
            edge_overshoot((Edge){edge.from, edge.to, 0}, source.offset) > 0) {
            return portal.cell;
        }
    }
    return source.cell;
}

// Returns whether any of `wedge` is left.
static bool narrow(Wedge *wedge, const Wedge *within) {
    if (point_cross(wedge->left, wedge->right) <= 0) {
        return false; // this side leads back toward the source
    }
    if (!within->is_all_round && point_cross(wedge->left, within->left) > 0) {
        wedge->left = within->left;
    }
    if (!within->is_all_round && point_cross(within->right, wedge->right) > 0) {
        wedge->right = within->right;
    }
    return point_cross(wedge->left, wedge->right) > 0;
}

void wedges_spread(const FloorPlan *plan, Position source, WedgeVisitor visitor) {
    // A source exactly on an edge would see that portal end-on. Portals are wider than the doorways
    // in them, so moving it slightly inward hides nothing.
    source.offset = point_scale(source.offset, 0.998f);
    Wedge waiting[MOST_WAITING];
    size_t count = 0;
    waiting[count++] = (Wedge){first_cell(plan, source), .is_all_round = true};
    while (count > 0) {
        const Wedge within = waiting[--count];
        const Room room = plan_room(plan, source.cell, within.cell);
        for (DirectionSet exits = visitor.enter(visitor.context, &within, &room); exits;
             exits &= exits - 1) {
            const Direction side = (Direction)bits_lowest(exits);
            const Edge edge = room_edge(&room, side);
            Wedge wedge = {plan_portal(plan, within.cell, side).cell,
                           point_sub(edge.from, source.offset), point_sub(edge.to, source.offset),
                           false};
            if (narrow(&wedge, &within) && count < MOST_WAITING) {
                waiting[count++] = wedge;
            }
        }
    }
}
