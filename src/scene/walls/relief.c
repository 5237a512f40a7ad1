#include "scene/walls/relief.h"

#define STONES_A_UNIT 5.5f // in the course that has most

// shaders/high/leaves.vert has the same two curves.
static float side_leaves(float distance) {
    return SIDE_LEAVES / (1 + distance * distance / 2);
}

static float top_leaves(float distance) {
    return TOP_LEAVES / (1 + distance * distance / 25);
}

static bool add_patches(DrawList *list, FaceInstance face, float first, float step, float count) {
    bool ok = true;
    for (int32_t i = 0; ok && (float)i < count; i++) {
        ok = LIST_ADD(list->patches, ((PatchInstance){face, .number = first + step * (float)i}));
    }
    return ok;
}

static bool add_relief(DrawList *list, FaceInstance face, Material material) {
    const Camera *camera = &list->camera;
    const float top = fmaxf(face.from_height, face.to_height);
    const Point from_face = point_from_segment(camera_ground(camera), face.from, face.to);
    const float distance =
        hypotf(fmaxf(point_length(from_face) - 0.1f, 0), fmaxf(camera->eye.y - top - 0.1f, 0));
    const float length = point_length(point_sub(face.to, face.from));
    if (distance >= relief_range(material) || top <= 0 ||
        !camera_may_see(camera, face.from, face.to, 0.25f)) {
        return true;
    }
    if (material == MATERIAL_PANELS) {
        return add_patches(list, face, 0, 1, 1);
    }
    if (material == MATERIAL_STONEWORK) {
        return add_patches(list, face, 0, 1, length * STONES_A_UNIT + 1.6f);
    }
    const bool side_shows = face_turns_to_eye(camera, &face) || camera->is_among_walls;
    const bool top_shows = face.roofed == 0 && top <= WALL_HEIGHT;
    return (!side_shows ||
            add_patches(list, face, 0, 1, length * side_leaves(distance) / LEAF_PATCH_QUADS)) &&
           (!top_shows ||
            add_patches(list, face, -1, -1, length * top_leaves(distance) / LEAF_PATCH_QUADS));
}

bool relief_add(DrawList *list, Material material) {
    size_t kept = 0;
    bool ok = true;
    for (size_t i = 0; ok && i < list->faces.count; i++) {
        const FaceInstance face = list->faces.items[i];
        ok = add_relief(list, face, material);
        list->faces.items[kept] = face;
        kept += face_turns_to_eye(&list->camera, &face);
    }
    list->faces.count = kept;
    return ok;
}
