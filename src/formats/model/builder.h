// Adds faces and slopes to a model's shell, in the units of its plan.
#pragma once

#include "formats/model/model.h"
#include "formats/model/shell.h"

typedef struct {
    const MazeModel *model;
    Shell shell;
} Builder;

// An upright edge.
typedef struct {
    Vec2d at;
    double base, top;
} Upright;

static inline FaceEnd builder_face_end(const Builder *builder, Upright upright) {
    const Vertex foot = model_vertex(builder->model, upright.at, upright.base);
    return (FaceEnd){foot.x, foot.y, foot.up, model_steps(builder->model, upright.top)};
}

// Seen from in front, `left` is on the left.
static inline void builder_add_face(Builder *builder, FacetKind kind, Upright left, Upright right) {
    const Vec2d way = vec2d_add_scaled(right.at, left.at, -1);
    const double along = (left.at.x * way.x + left.at.y * way.y) / hypot(way.x, way.y);
    shell_add_face(&builder->shell,
                   (ShellFace){{builder_face_end(builder, left), builder_face_end(builder, right)},
                               (float)along,
                               kind});
}

static inline void builder_add_rectangle(Builder *builder, FacetKind kind, Vec2d left, Vec2d right,
                                         double base, double top) {
    builder_add_face(builder, kind, (Upright){left, base, top}, (Upright){right, base, top});
}
