#include "formats/rooms/room_drawing.h"

#include "base/memory.h"

#include <stdlib.h>

#define LEAST_FACING 0.3 // how far up or down a door must face, to show its end with no mark
#define USUAL_SPACE ((Vec2d){16, 9})

static Vec2d size_of(Extent extent) {
    return vec2d_add_scaled(extent.most, extent.least, -1);
}

static void include_cell(RoomDrawing *drawing, Cell cell) {
    const Footprint print = plan_footprint(drawing->plan, cell);
    for (Direction side = 0; side < print.sides; side++) {
        const Segment edge = footprint_side(&print, side);
        drawing->shown =
            extent_including(extent_including(drawing->shown, edge.from), segment_point(edge, 0.5));
    }
}

// On paper, a stair is a dead end on its own storey, and goes on from its stairwell on the next.
static bool show_stair(RoomDrawing *drawing, Cell cell) {
    const FloorPlan *plan = drawing->plan;
    const CellIndex index = plan_index(plan, cell);
    const uint8_t top = drawing->sides[index] & (uint8_t)(1 << plan->features[index].uphill);
    drawing->sides[index] ^= top;
    drawing->sides[plan_index(plan, plan_on_level(plan, cell, plan_level(plan, cell) + 1))] =
        ROOM_IS_SHOWN | top;
    if (!RESERVE(drawing->stairs, drawing->stair_count, drawing->stair_capacity)) {
        return false;
    }
    drawing->stairs[drawing->stair_count++] = index;
    return true;
}

// A window shows the same columns and rows of every level.
static bool choose_rooms(RoomDrawing *drawing, Error *error) {
    const FloorPlan *plan = drawing->plan;
    const Rect area = export_level_area(drawing->export);
    const bool is_masked = maze_floor_count(drawing->maze) < plan->cell_count;
    const bool crops =
        drawing->export->window.width > 0 || (is_masked && drawing->view != VIEW_BUILT);
    drawing->shown =
        crops ? (Extent){{HUGE_VAL, HUGE_VAL}, {-HUGE_VAL, -HUGE_VAL}} : plan->patch.extent;
    for (int64_t row = 0; row < area.height * plan->levels; row++) {
        const int64_t y = area.y + row % area.height + row / area.height * plan->patch.rows;
        for (Cell cell = {area.x, y}; cell.x < area.x + area.width; cell.x++) {
            const CellIndex index = plan_index(plan, cell);
            if (maze_is_solid(drawing->maze, index)) {
                continue;
            }
            drawing->sides[index] = (uint8_t)(ROOM_IS_SHOWN | maze_exits(drawing->maze, index));
            if (crops) {
                include_cell(drawing, cell);
            }
            if (plan->features[index].kind == ROOM_STAIR && !show_stair(drawing, cell)) {
                return FAIL_NO_MEMORY(error);
            }
        }
    }
    return size_of(drawing->shown).x > 0 || FAIL(error, "no cell of the maze is in this --window");
}

static void open_end(RoomDrawing *drawing, Cell cell, EndRole role) {
    const Direction side = room_drawing_opening(drawing, cell, role);
    if (side != NO_DIRECTION) {
        drawing->sides[plan_index(drawing->plan, cell)] |= (uint8_t)(1 << side);
    }
}

// Panels are a whole number of cells apart, so that their lines fall alike on a picture's pixels.
static void space_panels(RoomDrawing *drawing) {
    const Vec2d size = size_of(drawing->shown);
    const double pitch = drawing->pitch;
    drawing->panel_count = drawing->plan->levels;
    drawing->label_height = fmax(0.04 * fmin(size.x, 2 * size.y), 0.3 * pitch);
    drawing->label_band = 1.9 * drawing->label_height + drawing->wall_thickness / 2;
    const double gap = fmax(2 * drawing->label_height, pitch);
    const double least_width = fmax(size.x, 9 * drawing->label_height);
    drawing->panel_step = (Vec2d){ceil((least_width + gap) / pitch) * pitch,
                                  ceil((size.y + drawing->label_band + gap / 2) / pitch) * pitch};
    room_drawing_arrange(drawing, USUAL_SPACE);
}

bool room_drawing_create(RoomDrawing *drawing, const Export *export, RoomView view, Error *error) {
    const FloorPlan *plan = export->source->plan;
    const double pitch = (double)plan->shape.tessellation->spacing;
    const bool thick = export->style == STYLE_BLOCKS;
    const bool weaves = view == VIEW_PRINTED && plan->shape.weave > 0;
    *drawing = (RoomDrawing){export,
                             source_cells(export->source),
                             plan,
                             view,
                             pitch,
                             .wall_thickness = export_wall_thickness(export),
                             .panel_count = 1,
                             .panels_across = 1};
    if (weaves && export->dimensions.wall_thickness > 0) {
        // The thickness is all that parts two passages: their own walls, and the grey between.
        drawing->inset = fmin(0.4 * drawing->wall_thickness, pitch / 4);
        drawing->wall_thickness -= 2 * drawing->inset;
    } else if (weaves) {
        drawing->wall_thickness = pitch * (thick ? 0.125 : 0.07);
        drawing->inset = pitch * (thick ? 0.2 : 0.16);
    }
    drawing->sides = memory_zeroed((uint64_t)drawing->maze->index_count, 1);
    if (!(drawing->sides ? choose_rooms(drawing, error) : FAIL_NO_MEMORY(error))) {
        return false;
    }
    const Ends *ends = &export->source->ends;
    open_end(drawing, ends->start, END_START);
    for (size_t i = 0; i < ends->goal_count; i++) {
        open_end(drawing, ends->goals[i], END_GOAL);
    }
    if (view != VIEW_BUILT && plan_has_storeys(plan)) {
        space_panels(drawing);
    }
    return true;
}

void room_drawing_destroy(RoomDrawing *drawing) {
    free(drawing->sides);
    free(drawing->stairs);
    *drawing = (RoomDrawing){0};
}

void room_drawing_arrange(RoomDrawing *drawing, Vec2d space) {
    int32_t best = 1;
    double best_zoom = 0;
    for (int32_t across = 1; across <= drawing->panel_count; across++) {
        drawing->panels_across = across;
        const Vec2d size = size_of(room_drawing_extent(drawing));
        const double zoom = fmin(space.x / size.x, space.y / size.y);
        best = zoom > best_zoom ? across : best;
        best_zoom = fmax(zoom, best_zoom);
    }
    drawing->panels_across = best;
}

static Vec2d panel_corner(const RoomDrawing *drawing, int32_t column, int32_t row) {
    return (Vec2d){column * drawing->panel_step.x, row * drawing->panel_step.y};
}

Extent room_drawing_extent(const RoomDrawing *drawing) {
    const Vec2d last = panel_corner(drawing, drawing->panels_across - 1,
                                    (drawing->panel_count - 1) / drawing->panels_across);
    const Vec2d size = size_of(drawing->shown);
    const double overhang = fmax(9 * drawing->label_height - size.x, 0) / 2;
    return (Extent){{-overhang, -drawing->label_band},
                    {last.x + size.x + overhang, last.y + size.y}};
}

Vec2d room_drawing_shift(const RoomDrawing *drawing, int32_t level) {
    const int32_t panel = level % drawing->panel_count;
    return vec2d_add_scaled(
        panel_corner(drawing, panel % drawing->panels_across, panel / drawing->panels_across),
        drawing->shown.least, -1);
}

Footprint room_drawing_footprint(const RoomDrawing *drawing, Cell cell) {
    const Vec2d shift = room_drawing_shift(drawing, plan_level(drawing->plan, cell));
    Footprint print = plan_footprint(drawing->plan, cell);
    print.centre = vec2d_add_scaled(print.centre, shift, 1);
    for (Direction corner = 0; corner < print.sides; corner++) {
        print.corners[corner] = vec2d_add_scaled(print.corners[corner], shift, 1);
    }
    return print;
}

Direction room_drawing_opening(const RoomDrawing *drawing, Cell cell, EndRole role) {
    const Export *export = drawing->export;
    return export_has_doors(export, drawing->view != VIEW_BUILT) &&
                   room_drawing_shows(drawing, cell)
               ? door_side(export->source, cell, role)
               : NO_DIRECTION;
}

// Whether a door says enough, because it is a start's and faces up, or a goal's and faces down.
// Between panels there would be no room for a worksheet's arrow, so that is only for a start on the
// first and a goal on the last.
static bool is_plain_door(const RoomDrawing *drawing, Cell cell, EndRole role, Vec2d outward) {
    const FloorPlan *plan = drawing->plan;
    const int32_t level = role == END_GOAL && plan_has_storeys(plan) ? plan->levels - 1 : 0;
    return plan_level(plan, cell) == level &&
           (role == END_START ? -outward.y : outward.y) > LEAST_FACING;
}

DrawnEnd room_drawing_end(const RoomDrawing *drawing, Cell cell, EndRole role) {
    if (!room_drawing_shows(drawing, cell)) {
        return (DrawnEnd){.look = END_HIDDEN};
    }
    const Footprint print = room_drawing_footprint(drawing, cell);
    const Direction opening = room_drawing_opening(drawing, cell, role);
    DrawnDoor door = {.exists = opening != NO_DIRECTION};
    if (door.exists) {
        door.outward = footprint_outward(&print, opening);
        door.inside = vec2d_add_scaled(segment_point(footprint_side(&print, opening), 0.5),
                                       door.outward, -drawing->pitch / 2);
    }
    if (door.exists && is_plain_door(drawing, cell, role, door.outward)) {
        return (DrawnEnd){END_OPENED, door.inside, .door = door};
    }
    const Room room = plan_room(drawing->plan, cell, cell);
    double clearance = 0.65 * drawing->pitch;
    for (Direction side = 0; side < room.sides; side++) {
        clearance = fmin(
            clearance, (double)point_length(point_from_edge(room.centre, room_edge(&room, side))));
    }
    return (DrawnEnd){END_MARKED, print.centre,
                      .radius = clearance - drawing->inset - drawing->wall_thickness / 2,
                      .door = door};
}

static int compare_indices(const void *first, const void *second) {
    const CellIndex a = *(const CellIndex *)first;
    const CellIndex b = *(const CellIndex *)second;
    return (a > b) - (a < b);
}

char room_drawing_stair_letter(const RoomDrawing *drawing, Cell cell) {
    static const char letters[] = "ABCDEFGHJKLMNPRSTUWXYZ"; // none like a wall, a disc or an arrow
    const FloorPlan *plan = drawing->plan;
    const int32_t level = plan_level(plan, cell) - (plan_room_kind(plan, cell) == ROOM_STAIRWELL);
    const CellIndex index = plan_index(plan, plan_on_level(plan, cell, level));
    const CellIndex *found =
        bsearch(&index, drawing->stairs, drawing->stair_count, sizeof index, compare_indices);
    assert(found);
    return letters[(size_t)(found - drawing->stairs) % (sizeof letters - 1)];
}
