#include "scene/walls/draw_list.h"

#include <stdlib.h>

#define OUT_OF_SIGHT 0.01f // below the floor, where a wall waits to rise

float culling_risen_height(const Culling *culling, Point point, float full) {
    if (!wall_rise_is_on(&culling->rise)) {
        return full;
    }
    const Point centre = camera_point(culling->camera, (Position){.cell = culling->rise.centre});
    return glm_lerp(-OUT_OF_SIGHT, full, wall_rise_share(&culling->rise, point_sub(point, centre)));
}

bool culling_faces_eye(const Culling *culling, const FaceInstance *face) {
    if (face_turns_to_eye(culling->camera, face) || culling->look.quality == QUALITY_LOW) {
        return face_turns_to_eye(culling->camera, face);
    }
    const Point along = point_sub(face->to, face->from);
    const float behind = point_cross(point_sub(camera_ground(culling->camera), face->from), along);
    return !culling->sight || behind < culling_margin(culling) * point_length(along);
}

void draw_list_begin(DrawList *list, Culling culling) {
    list->camera = *culling.camera;
    list->sighted = culling.sight && !culling.keep_hidden;
    list->spans.count = list->faces.count = list->tops.count = list->casters.count = 0;
    list->torches.count = list->landmarks.count = list->floors.count = list->ceilings.count = 0;
    list->masonry.count = list->copings.count = list->patches.count = list->overhangs.count = 0;
    list->ribbons.count = list->dots.count = list->lights.count = list->stairs.count = 0;
    list->is_indoors = false;
    solids_empty(&list->solids);
}

// Ties are broken by place, so that the order never depends on what else was culled.
static int compare_faces(const void *first, const void *second) {
    const FaceInstance *a = first;
    const FaceInstance *b = second;
    const float differences[] = {a->distance - b->distance, a->from.x - b->from.x,
                                 a->from.y - b->from.y, a->base - b->base};
    for (size_t i = 0; i < COUNT_OF(differences); i++) {
        if (differences[i] != 0) {
            return differences[i] < 0 ? -1 : 1;
        }
    }
    return 0;
}

static FaceInstance part_of(FaceInstance face, float part, float parts) {
    const Point along = point_sub(face.to, face.from);
    const bool last = part + 1 == parts;
    return (FaceInstance){
        .from = point_along(face.from, along, part / parts),
        .to = last ? face.to : point_along(face.from, along, (part + 1) / parts),
        .pattern = face.pattern + point_length(along) * part / parts,
        .from_turn = part == 0 ? face.from_turn : 0,
        .to_turn = last ? face.to_turn : 0,
        .distance = face.distance,
        .from_height = glm_lerp(face.from_height, face.to_height, part / parts),
        .to_height =
            last ? face.to_height : glm_lerp(face.from_height, face.to_height, (part + 1) / parts),
        .base = face.base,
        .bend = face.bend / parts,
        .roofed = face.roofed,
    };
}

// shaders/wall.vert works out light only at a face's ends, so none may be much over a unit long.
// Only the few spans in view are cut: extracting all faces short would take two thirds longer.
bool draw_list_finish(DrawList *list, Error *error) {
    if (list->spans.count > 0) {
        qsort(list->spans.items, list->spans.count, sizeof(FaceInstance), compare_faces);
    }
    bool ok = true;
    for (size_t i = 0; i < list->spans.count; i++) {
        const FaceInstance span = list->spans.items[i];
        const int64_t parts = max_i64(lrintf(point_length(point_sub(span.to, span.from))), 1);
        for (int64_t part = 0; ok && part < parts; part++) {
            ok = LIST_ADD(list->faces, part_of(span, (float)part, (float)parts));
        }
    }
    return ok || FAIL_NO_MEMORY(error);
}

bool draw_list_add_top(DrawList *list, TopInstance top) {
    return fmaxf(fmaxf(top.heights[0], top.heights[1]), fmaxf(top.heights[2], top.heights[3])) <=
               0 ||
           LIST_ADD(list->tops, top);
}

static bool add_prism(DrawList *list, const Point outline[4], float pattern, float height) {
    const TopInstance top = {{outline[0], outline[1], outline[2], outline[3]},
                             .heights = {height, height, height, height}};
    bool ok = LIST_ADD(list->tops, top);
    for (size_t i = 0; ok && i < 4; i++) {
        const FaceInstance face = {outline[i], outline[(i + 1) % 4], pattern, .from_height = height,
                                   .to_height = height};
        ok = LIST_ADD(list->casters, face) &&
             (!face_turns_to_eye(&list->camera, &face) || LIST_ADD(list->faces, face));
    }
    return ok;
}

// A block that stands on a piece of an edge, between two shares of its length.
static bool add_block(DrawList *list, Edge edge, const float shares[2], float height) {
    Point outline[4];
    for (size_t end = 0; end < 2; end++) {
        const Point along = edge_direction(edge, shares[end]);
        const Point right = point_scale((Point){-along.y, along.x}, WALL_THICKNESS / 2);
        outline[end] = point_add(edge_point(edge, shares[end]), right);
        outline[3 - end] = point_sub(edge_point(edge, shares[end]), right);
    }
    return add_prism(list, outline, WALL_PATTERN_LENGTH * shares[0] / 3, height);
}

// It stops short of the posts at its ends.
bool draw_list_add_sinking(DrawList *list, RoomSide wall, float share, Error *error) {
    const Camera *camera = &list->camera;
    const Room room = plan_room(camera->plan, wall.cell, wall.cell);
    const Point centre = camera_point(camera, (Position){.cell = wall.cell});
    Edge edge = room_edge(&room, wall.side);
    edge = (Edge){point_add(edge.from, centre), point_add(edge.to, centre), edge.bend};
    const bool on_this_floor =
        room.level == camera->storey && !(room_kind_slopes(room.kind) && wall.side == room.uphill);
    if (!on_this_floor || !camera_may_see(camera, edge.from, edge.to, SHADOW_REACH)) {
        return true;
    }
    const float post = WALL_THICKNESS / 2 / point_length(point_sub(edge.to, edge.from));
    const int32_t pieces = edge_piece_count(edge);
    bool ok = true;
    for (int32_t i = 0; ok && i < pieces; i++) {
        const float shares[2] = {glm_lerp(post, 1 - post, (float)i / (float)pieces),
                                 glm_lerp(post, 1 - post, (float)(i + 1) / (float)pieces)};
        ok = add_block(list, edge, shares, (1 - glm_smooth(share)) * WALL_HEIGHT);
    }
    return ok || FAIL_NO_MEMORY(error);
}

bool draw_list_add_sinking_block(DrawList *list, Cell cell, float share, Error *error) {
    const Camera *camera = &list->camera;
    const Room room = plan_room(camera->plan, cell, cell);
    const Point centre = camera_point(camera, (Position){.cell = cell});
    const float height = (1 - glm_smooth(share)) * WALL_HEIGHT;
    Point corners[MAX_DIRECTIONS] = {{0}};
    for (Direction i = 0; i < room.sides; i++) {
        corners[i] = point_add(centre, room.corners[room.sides - 1 - i]);
    }
    bool ok = true;
    for (Direction i = 1; ok && i + 2 < room.sides; i += 2) {
        const Point outline[4] = {corners[0], corners[i], corners[i + 1], corners[i + 2]};
        ok = add_prism(list, outline, 0, height);
    }
    return ok || FAIL_NO_MEMORY(error);
}

void draw_list_destroy(DrawList *list) {
    void *const arrays[] = {
        list->spans.items,   list->faces.items,     list->tops.items,    list->casters.items,
        list->torches.items, list->landmarks.items, list->floors.items,  list->ceilings.items,
        list->ribbons.items, list->dots.items,      list->lights.items,  list->stairs.items,
        list->masonry.items, list->copings.items,   list->patches.items, list->overhangs.items};
    for (size_t i = 0; i < COUNT_OF(arrays); i++) {
        free(arrays[i]);
    }
    solids_destroy(&list->solids);
}
