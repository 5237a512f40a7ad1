// Writes a Wavefront OBJ model, in which each object is a closed solid. The map's x is X, its y is
// Z, and Y is up.
#include "formats/export_title.h"
#include "formats/format.h"
#include "formats/model/marks.h"
#include "formats/model/structure.h"
#include "formats/vector/string_builder.h"

static const ModelRules rules = {"an OBJ model", .longest_side = 1 << 16,
                                 .bytes_a_cell = {700, 3000, 2000}, .is_decimal = true};

enum { FACETS_A_REPORT = 64 };

// OBJ numbers each kind of item through the whole file, from 1.
typedef struct {
    const MazeModel *model;
    Output *output;
    uint64_t vertices, texture_points, normals; // how many earlier objects have
} ObjFile;

static void write_triple(Output *output, const char *keyword, Vector vector) {
    StringBuilder line = {0};
    string_builder_add(&line, keyword, vector.x);
    string_builder_add(&line, " ", vector.up);
    string_builder_add(&line, " ", vector.y);
    string_builder_write(&line, "\n", output);
}

// Texture coordinates come from the position, so a texture runs on unbroken from face to face.
static void write_facet(ObjFile *file, const Polyhedron *solid, size_t index) {
    const Facet *facet = &solid->facets.items[index];
    const FacetEnd end = facet_end(solid, index);
    const Vector normal = facet_normal(solid, facet);
    write_triple(file->output, "vn ", normal);
    file->normals++;
    StringBuilder line = {0};
    for (uint32_t corner = facet->first_corner; corner < end.corner; corner++) {
        const Vec2d point = model_texture_point(file->model, solid, facet, normal, corner);
        string_builder_add(&line, "vt ", point.x);
        string_builder_add(&line, " ", normal.up > 0 ? -point.y : point.y);
        string_builder_write(&line, "\n", file->output);
    }
    for (uint32_t triangle = facet->first_triangle; triangle < end.triangle; triangle++) {
        for (size_t i = 0; i < 3; i++) {
            const uint32_t corner = solid->triangles.items[triangle].corners[i];
            string_builder_add(&line, i ? " " : "f ",
                               (double)(file->vertices + solid->corners.items[corner] + 1));
            string_builder_add(&line, "/", (double)(file->texture_points + corner + 1));
            string_builder_add(&line, "/", (double)file->normals);
        }
        string_builder_write(&line, "\n", file->output);
    }
}

static bool write_object(ObjFile *file, const char *name, const Polyhedron *solid,
                         Progress progress, Error *error) {
    if (solid->facets.count > 0) {
        output_print(file->output, "o %s\n", name);
    }
    for (size_t i = 0; i < solid->vertices.count; i++) {
        write_triple(file->output, "v ", model_position(file->model, solid->vertices.items[i]));
    }
    for (size_t i = 0; i < solid->facets.count; i++) {
        if (i % FACETS_A_REPORT == 0 &&
            (!progress_report(progress, i, solid->facets.count) || output_failed(file->output))) {
            return FAIL_STOPPED(error);
        }
        write_facet(file, solid, i);
    }
    file->vertices += solid->vertices.count;
    file->texture_points += solid->corners.count;
    return true;
}

static bool write_structure(ObjFile *file, const char *name, Structure structure,
                            ProgressRange range, Error *error) {
    ProgressRange building = progress_step(progress_in_range(&range), 0, 2);
    ProgressRange writing = progress_step(progress_in_range(&range), 1, 2);
    Polyhedron solid;
    const bool ok =
        structure_build(file->model, structure, &solid, progress_in_range(&building), error) &&
        write_object(file, name, &solid, progress_in_range(&writing), error);
    polyhedron_destroy(&solid);
    return ok;
}

static bool write_mark(ObjFile *file, ModelMark mark, ProgressRange range, Error *error) {
    ProgressRange building = progress_step(progress_in_range(&range), 0, 2);
    ProgressRange writing = progress_step(progress_in_range(&range), 1, 2);
    Polyhedron solid;
    const bool ok =
        mark_build(file->model, mark, &solid, progress_in_range(&building), error) &&
        write_object(file, mark_names[mark], &solid, progress_in_range(&writing), error);
    polyhedron_destroy(&solid);
    return ok;
}

static bool write_model(const MazeModel *model, Output *output, Error *error) {
    const Progress progress = model->export->progress;
    ObjFile file = {model, .output = output};
    // The title does not end the line, where a backslash would join the next one to it.
    output_print(output, "# %s, from mazewalk\n", export_title(model->export).text);
    return write_structure(&file, "walls", STRUCTURE_WALLS, (ProgressRange){progress, 0, 0.75},
                           error) &&
           write_structure(&file, "floor", STRUCTURE_BASE, (ProgressRange){progress, 0.75, 0.85},
                           error) &&
           write_mark(&file, MARK_MUD, (ProgressRange){progress, 0.85, 0.9}, error) &&
           write_mark(&file, MARK_ROUTE, (ProgressRange){progress, 0.9, 0.98}, error) &&
           write_mark(&file, MARK_START, (ProgressRange){progress, 0.98, 0.99}, error) &&
           write_mark(&file, MARK_GOALS, (ProgressRange){progress, 0.99, 1}, error);
}

bool obj_forecast(const Export *export, double *bytes, Error *error) {
    return model_forecast(export, &rules, bytes, error);
}

bool obj_write(const Export *export, Output *output, Error *error) {
    MazeModel model;
    bool ok = model_create(&model, export, &rules, error);
    if (ok) {
        model_open_ends(&model, !plan_is_lattice(model.plan));
        ok = write_model(&model, output, error);
    }
    model_destroy(&model);
    return ok;
}
