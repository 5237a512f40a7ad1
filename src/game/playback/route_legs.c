#include "game/playback/route_legs.h"

#define LAST_TURN_SECONDS 0.8

RouteLegs route_legs_create(const GivenRoute *given) {
    return (RouteLegs){.given = given, .here = given->route.sections[0].first};
}

static Point door_of(const FloorPlan *plan, Cell cell, Direction side) {
    const Room room = plan_room(plan, cell, cell);
    return edge_point(room_edge(&room, side), 0.5f);
}

float route_legs_first_facing(const RouteLegs *legs) {
    RouteLegs ahead = *legs;
    Leg leg = leg_standing(legs->here.cell, 0);
    route_legs_next(&ahead, &leg);
    return leg.facing;
}

// `leg` is the one before, whose facing stands if the fault is right here.
static LegAnswer turn_to_fault(RouteLegs *legs, Leg *leg) {
    const GivenRoute *given = legs->given;
    if (legs->has_turned) {
        return LEG_NO_MORE;
    }
    const Cell cell = legs->here.cell;
    const FloorPlan *plan = given->route.plan;
    const Point fault = plan_point(plan, cell, route_fault_position(&given->verdict, plan));
    const bool turns = !given->verdict.legal && point_length(fault) > 0;
    legs->has_turned = true;
    *leg = leg_standing(cell, turns ? direction_facing(fault) : leg->facing);
    leg->seconds = LAST_TURN_SECONDS;
    leg->ends_step = true;
    return LEG_READY;
}

LegAnswer route_legs_next(RouteLegs *legs, Leg *leg) {
    const Route *route = &legs->given->route;
    const Cell cell = legs->here.cell;
    const Point centre = {0, 0};
    if (legs->is_at_door) {
        *leg = leg_between(cell, door_of(route->plan, cell, legs->here.back), centre);
        leg->ends_step = true;
        legs->moves_done++;
    } else if (legs->moves_done < route->moves) {
        const Direction side = route_move(route, legs->moves_done);
        *leg = leg_between(cell, centre, door_of(route->plan, cell, side));
        legs->here = plan_portal(route->plan, cell, side);
    } else {
        return turn_to_fault(legs, leg);
    }
    legs->is_at_door = !legs->is_at_door;
    return LEG_READY;
}
