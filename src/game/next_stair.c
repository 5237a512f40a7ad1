#include "game/next_stair.h"

typedef struct {
    const FloorPlan *plan;
    NextStair stair;
} StairSearch;

static void visit(void *context, Waypoint waypoint) {
    StairSearch *search = context;
    if (search->stair.found) {
        return;
    }
    const RoomFeature room = search->plan->features[plan_index(search->plan, waypoint.cell)];
    search->stair.found = room.kind == ROOM_STAIR && waypoint.onward != NO_DIRECTION;
    search->stair.leads_up = waypoint.onward == room.uphill;
    search->stair.moves += !search->stair.found;
}

NextStair next_stair_find(const Source *source, Cell from, uint64_t most_moves) {
    StairSearch search = {source->plan, {0}};
    source_visit_way(source, from, most_moves, (RouteVisitor){visit, &search, NULL});
    return search.stair;
}
