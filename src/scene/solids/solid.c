#include "scene/solids/solid.h"

#include "scene/palette.h"

#include <stdlib.h>

static SolidInstance place_part(const SolidPart *part, mat3s frame, Placement placement) {
    const mat3s axes = glms_mat3_mul(frame, glms_mat4_pick3(glms_euler_xyz(part->tilt)));
    const Colour colour = part->colour.alpha ? part->colour : placement.colour;
    return (SolidInstance){
        .middle = glms_vec3_add(placement.at, glms_mat3_mulv(frame, part->middle)),
        .taper = part->taper,
        .x_axis = glms_vec3_scale(axes.col[0], part->radii.x),
        .finish = (float)(placement.is_unseen ? SOLID_UNSEEN : part->finish),
        .y_axis = glms_vec3_scale(axes.col[1], part->radii.y),
        .variety = fmodf(fabsf(placement.facing + 7 * part->middle.y), 1),
        .z_axis = glms_vec3_scale(axes.col[2], part->radii.z),
        .colour = glms_vec3(colour_vector(colour)),
    };
}

bool solids_add(Solids *solids, Model model, Placement placement) {
    const mat3s frame = glms_mat3_scale(
        glms_mat4_pick3(glms_rotate_make(-placement.facing, (vec3s){{0, 1, 0}})), placement.scale);
    bool ok = true;
    for (size_t i = 0; ok && placement.scale > 0 && i < model.count; i++) {
        const SolidPart *part = &model.parts[i];
        ok = LIST_ADD(solids->of[part->shape], place_part(part, frame, placement));
    }
    return ok;
}

size_t solids_count(const Solids *solids) {
    size_t count = 0;
    for (SolidShape shape = 0; shape < SOLID_SHAPE_COUNT; shape++) {
        count += solids->of[shape].count;
    }
    return count;
}

void solids_empty(Solids *solids) {
    for (SolidShape shape = 0; shape < SOLID_SHAPE_COUNT; shape++) {
        solids->of[shape].count = 0;
    }
}

void solids_destroy(Solids *solids) {
    for (SolidShape shape = 0; shape < SOLID_SHAPE_COUNT; shape++) {
        free(solids->of[shape].items);
    }
}

// With room for leaves, and for a tilt.
vec2s model_size(Model model) {
    vec2s size = {{0, 0}};
    for (size_t i = 0; i < model.count; i++) {
        const SolidPart *part = &model.parts[i];
        const float radius = 1.5f * fmaxf(part->radii.x, part->radii.z);
        size.x = fmaxf(size.x, part->middle.y + part->radii.y + radius / 2);
        size.y = fmaxf(size.y, hypotf(part->middle.x, part->middle.z) + radius);
    }
    return size;
}
