// What every shape's floor plan must be, before any passage is carved.
#include "support.h"

#include "maze/floor_plan.h"

static const struct {
    int64_t width, height;
    uint32_t weave, storeys;
} variations[] = {{1, 1, 0, 0},      {2, 2, 0, 0},   {13, 13, 0, 0}, {9, 20, 0, 0},
                  {14, 11, 1000, 0}, {9, 9, 400, 0}, {3, 3, 0, 5},   {17, 19, 0, 3}};

// Calls `check` for each room of each stored plan that the tables allow.
static void for_each_room(void (*check)(const FloorPlan *plan, Cell cell)) {
    size_t plans = 0;
    for (size_t kind = 0; kind < tessellation_names().count; kind++) {
        for (size_t i = 0; i < COUNT_OF(variations); i++) {
            const Shape shape = {tessellation_at(kind), variations[i].width,   variations[i].height,
                                 variations[i].weave,   variations[i].storeys, 7 + i};
            Error error;
            if (!shape_check(shape, &error) || shape_is_lattice(shape)) {
                continue;
            }
            const FloorPlan *plan = plan_create(shape, NO_PROGRESS, &error);
            REQUIRE(plan);
            for (Cell cell = {0, 0}; cell.y < plan->bounds.height; cell.y++) {
                for (cell.x = 0; cell.x < plan->bounds.width; cell.x++) {
                    if (plan_room_kind(plan, cell) != ROOM_NONE) {
                        check(plan, cell);
                    }
                }
            }
            plan_release(plan);
            plans++;
        }
    }
    REQUIRE(plans >= 12);
}

static bool same_point(Point a, Point b) {
    return a.x == b.x && a.y == b.y;
}

static void check_portals(const FloorPlan *plan, Cell cell) {
    const Room room = plan_room(plan, cell, cell);
    for (Direction side = 0; side < plan_sides(plan); side++) {
        const Portal portal = plan_portal(plan, cell, side);
        if (portal.back == NO_DIRECTION) {
            continue;
        }
        const Portal back = plan_portal(plan, portal.cell, portal.back);
        REQUIRE(side < room.sides && cell_equal(back.cell, cell) && back.back == side);
        const Room other = plan_room(plan, cell, portal.cell);
        const Edge ours = room_edge(&room, side);
        const Edge theirs = room_edge(&other, portal.back);
        REQUIRE(same_point(ours.from, theirs.to) && same_point(ours.to, theirs.from));
        REQUIRE(same_point(edge_point(ours, 0.25f), edge_point(theirs, 0.75f)));
        const Point door = edge_point(ours, 0.5f);
        REQUIRE(fabsf(room_floor_height(&room, door) - room_floor_height(&other, door)) < 1e-4f);
        REQUIRE(point_length(point_sub(ours.to, ours.from)) > 0.7f);
    }
}

static void portals_match_from_both_sides_and_are_wide_enough(void **state) {
    (void)state;
    for_each_room(check_portals);
}

static void check_shape(const FloorPlan *plan, Cell cell) {
    const Room room = plan_room(plan, cell, cell);
    REQUIRE(room_side_passed(&room, room.centre, ANY_SIDE) == NO_DIRECTION);
    for (Direction side = 0; side < room.sides; side++) {
        const Edge edge = room_edge(&room, side);
        const Edge next = room_edge(&room, room_turn(&room, side, 1));
        REQUIRE(point_cross(point_sub(edge.to, edge.from), point_sub(next.to, next.from)) > 0);
        REQUIRE((double)point_length(edge.from) < ROOM_REACH);
        const Position near_edge = {cell, point_scale(edge_point(edge, 0.3f), 0.95f)};
        REQUIRE(cell_equal(plan_locate(plan, near_edge).cell, cell));
    }
}

static void rooms_are_convex_and_hold_their_own_points(void **state) {
    (void)state;
    for_each_room(check_shape);
}

typedef struct {
    Cell cell;
    int32_t visits;
} Sought;

static void count_visit(void *context, Cell cell) {
    Sought *sought = context;
    sought->visits += cell_equal(cell, sought->cell);
}

static void check_visit(const FloorPlan *plan, Cell cell) {
    const Vec2d centre = plan_footprint(plan, cell).centre;
    const Vec2d least = {floor(centre.x / 4) * 4, floor(centre.y / 4) * 4};
    Sought sought = {cell, 0};
    plan_visit(plan, plan_level(plan, cell), (Extent){least, {least.x + 4, least.y + 4}},
               (CellVisitor){count_visit, &sought});
    REQUIRE(sought.visits == 1);
}

static void a_room_is_visited_once_in_the_square_that_holds_its_centre(void **state) {
    (void)state;
    for_each_room(check_visit);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(portals_match_from_both_sides_and_are_wide_enough),
        cmocka_unit_test(rooms_are_convex_and_hold_their_own_points),
        cmocka_unit_test(a_room_is_visited_once_in_the_square_that_holds_its_centre),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
