#include "formats/rooms/room_lines.h"

#include "base/memory.h"
#include "formats/vector/segment_joining.h"

#include <stdlib.h>

enum { BATCH_ROOMS = 1 << 16 };

#define QUARTER_TURN (FULL_TURN / 4)
#define OUTER_BEND_RADIUS 0.22 // of a passage in a weave

static bool is_under_bridge(const RoomDrawing *drawing, Cell cell) {
    return drawing->inset > 0 && plan_room_kind(drawing->plan, cell) == ROOM_UNDERPASS &&
           room_drawing_shows(drawing, plan_on_level(drawing->plan, cell, 1));
}

static void add_side(RoomOutline *outline, Segment side, bool is_wall) {
    outline->is_wall[outline->count] = is_wall;
    outline->sides[outline->count++] = side;
}

// How an inset passage passes a right-angled corner of its cell: round it if both sides are open,
// inside it if both are closed, and else straight by, which takes only a point.
static Segment pass_corner(const RoomDrawing *drawing, Cell cell, const Footprint *print,
                           Direction after) {
    const Direction before = (Direction)((after + print->sides - 1) % print->sides);
    const Vec2d arriving = segment_direction(footprint_side(print, before));
    const Vec2d leaving = segment_direction(footprint_side(print, after));
    const Vec2d on_before = vec2d_add_scaled(print->corners[after], arriving, -drawing->inset);
    const Vec2d on_after = vec2d_add_scaled(print->corners[after], leaving, drawing->inset);
    const bool before_is_open = room_drawing_is_open(drawing, cell, before);
    const bool after_is_open = room_drawing_is_open(drawing, cell, after);
    if (before_is_open || after_is_open) {
        return (Segment){before_is_open ? on_before : on_after,
                         after_is_open ? on_after : on_before, -QUARTER_TURN};
    }
    const Vec2d inner = vec2d_add_scaled(on_before, leaving, drawing->inset);
    return (Segment){vec2d_add_scaled(inner, arriving, -OUTER_BEND_RADIUS),
                     vec2d_add_scaled(inner, leaving, OUTER_BEND_RADIUS), QUARTER_TURN};
}

static RoomOutline inset_outline(const RoomDrawing *drawing, Cell cell, const Footprint *print) {
    const bool shows_walls = !is_under_bridge(drawing, cell);
    RoomOutline outline = {.count = 0};
    Segment corner = pass_corner(drawing, cell, print, 0);
    for (Direction side = 0; side < print->sides; side++) {
        const Segment next =
            pass_corner(drawing, cell, print, (Direction)((side + 1) % print->sides));
        if (!vec2d_equal(corner.from, corner.to)) {
            add_side(&outline, corner, shows_walls);
        }
        add_side(&outline, (Segment){corner.to, next.from, 0},
                 shows_walls && !room_drawing_is_open(drawing, cell, side));
        corner = next;
    }
    return outline;
}

RoomOutline room_outline(const RoomDrawing *drawing, Cell cell) {
    const Footprint print = room_drawing_footprint(drawing, cell);
    if (drawing->inset > 0) {
        return inset_outline(drawing, cell, &print);
    }
    RoomOutline outline = {.count = 0};
    for (Direction side = 0; side < print.sides; side++) {
        add_side(&outline, footprint_side(&print, side),
                 !room_drawing_is_open(drawing, cell, side));
    }
    return outline;
}

static bool belongs_to_neighbour(const RoomDrawing *drawing, Cell cell, Direction side) {
    const Portal beside = plan_beside(drawing->plan, cell, side);
    return beside.back != NO_DIRECTION &&
           plan_index(drawing->plan, beside.cell) < plan_index(drawing->plan, cell) &&
           room_drawing_shows(drawing, beside.cell) &&
           !room_drawing_is_open(drawing, beside.cell, beside.back);
}

void room_visit_walls(const RoomDrawing *drawing, Cell cell, SegmentVisitor visitor) {
    const RoomOutline outline = room_outline(drawing, cell);
    for (size_t i = 0; i < outline.count; i++) {
        if (outline.is_wall[i] &&
            (drawing->inset > 0 || !belongs_to_neighbour(drawing, cell, (Direction)i))) {
            visitor.visit(visitor.context, outline.sides[i]);
        }
    }
}

// From the middle of an opening to the outer face of its wall.
static Segment doorstep(const RoomDrawing *drawing, const Footprint *print, Direction side) {
    const Vec2d door = segment_point(footprint_side(print, side), 0.5);
    return (Segment){
        door, vec2d_add_scaled(door, footprint_outward(print, side), drawing->wall_thickness / 2),
        0};
}

// Two arcs stand for the room's smooth path, which may be an S.
void room_visit_route(const RoomDrawing *drawing, Waypoint waypoint, SegmentVisitor visitor) {
    const Cell cell = waypoint.cell;
    const bool is_marked_stair =
        drawing->view != VIEW_BUILT && plan_room_kind(drawing->plan, cell) == ROOM_STAIR;
    const Direction back = waypoint.back == NO_DIRECTION
                               ? room_drawing_opening(drawing, cell, END_START)
                               : waypoint.back;
    const Direction onward = waypoint.onward == NO_DIRECTION
                                 ? room_drawing_opening(drawing, cell, END_GOAL)
                                 : waypoint.onward;
    if (is_marked_stair || is_under_bridge(drawing, cell) || back == onward) {
        return;
    }
    const Footprint print = room_drawing_footprint(drawing, cell);
    const Room room = plan_room(drawing->plan, cell, cell);
    Vec2d points[5];
    for (size_t i = 0; i < COUNT_OF(points); i++) {
        points[i] = vec2d_add_scaled(
            print.centre, vec2d_of(room_path_point(&room, back, onward, (float)i / 4)), 1);
    }
    if (back != waypoint.back) {
        visitor.visit(visitor.context, segment_reversed(doorstep(drawing, &print, back)));
    }
    visitor.visit(visitor.context, segment_through(points[0], points[1], points[2]));
    visitor.visit(visitor.context, segment_through(points[2], points[3], points[4]));
    if (onward != waypoint.onward) {
        visitor.visit(visitor.context, doorstep(drawing, &print, onward));
    }
}

bool room_visit_batches(const RoomDrawing *drawing, RoomBatchVisitor visitor, Progress progress,
                        Error *error) {
    const FloorPlan *plan = drawing->plan;
    Cell *cells = memory_zeroed(BATCH_ROOMS, sizeof *cells);
    bool ok = cells || FAIL_NO_MEMORY(error);
    const int64_t rows = drawing->view == VIEW_BUILT ? plan->patch.rows : plan->bounds.height;
    size_t count = 0;
    for (Cell cell = {0, 0}; ok && cell.y < plan->bounds.height; cell.y++) {
        const bool is_last_row = (cell.y + 1) % rows == 0;
        for (cell.x = 0; ok && cell.x < plan->bounds.width; cell.x++) {
            cells[count] = cell;
            count += room_drawing_shows(drawing, cell);
            const bool is_last = is_last_row && cell.x + 1 == plan->bounds.width;
            if (count == BATCH_ROOMS || (is_last && count > 0)) {
                ok = (progress_report(progress, (uint64_t)cell.y, (uint64_t)plan->bounds.height) ||
                      FAIL_STOPPED(error)) &&
                     visitor.visit(visitor.context, (RoomBatch){cells, count}, error);
                count = 0;
            }
        }
    }
    free(cells);
    return ok;
}

bool room_join_walls(const RoomDrawing *drawing, RoomBatch batch, SegmentVisitor visitor,
                     Error *error) {
    SegmentPile pile = {0};
    for (size_t i = 0; i < batch.count; i++) {
        room_visit_walls(drawing, batch.cells[i], (SegmentVisitor){segment_pile_add, &pile});
    }
    return segment_pile_join(&pile, visitor, error);
}
