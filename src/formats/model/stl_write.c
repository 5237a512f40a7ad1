// Writes a binary STL of one solid, in millimetres. Z is up, the map's top is toward +Y, and the
// least of each coordinate is 0, so it lies on a printer's bed.
#include "formats/export_title.h"
#include "formats/format.h"
#include "formats/model/structure.h"

#include <stdio.h>
#include <string.h>

static const ModelRules rules = {"an STL model", .longest_side = 2048,
                                 .bytes_a_cell = {450, 1200, 900}, .cell_size = 10};

enum { HEADER_BYTES = 80, TRIANGLE_BYTES = 50 };

// The corner of the solid's bounding box that becomes 0,0,0.
static Vertex front_left_bottom(const Polyhedron *solid) {
    Vertex corner = {INT32_MAX, INT32_MIN, INT32_MAX};
    for (size_t i = 0; i < solid->vertices.count; i++) {
        const Vertex vertex = solid->vertices.items[i];
        corner =
            (Vertex){(int32_t)min_i64(corner.x, vertex.x), (int32_t)max_i64(corner.y, vertex.y),
                     (int32_t)min_i64(corner.up, vertex.up)};
    }
    return corner;
}

// Some readers take a file for text if its header begins with "solid", so the title comes last.
static void write_header(const Export *export, uint32_t triangles, Output *output) {
    char header[HEADER_BYTES] = "";
    snprintf(header, sizeof header, "mazewalk, in mm: %.62s", export_title(export).text);
    output_write(output, header, sizeof header);
    output_write(output, &triangles, sizeof triangles);
}

static void write_triangle(const MazeModel *model, const Polyhedron *solid, Vertex zero,
                           Triangle triangle, Output *output) {
    const Vector normal = triangle_normal(solid, triangle);
    float numbers[4][3] = {{(float)normal.x, (float)(0 - normal.y), (float)normal.up}};
    for (size_t i = 0; i < 3; i++) {
        const Vertex vertex = polyhedron_corner(solid, triangle.corners[i]);
        const Vector at = model_position(
            model, (Vertex){vertex.x - zero.x, zero.y - vertex.y, vertex.up - zero.up});
        memcpy(numbers[i + 1], (float[]){(float)at.x, (float)at.y, (float)at.up},
               sizeof numbers[0]);
    }
    uint8_t record[TRIANGLE_BYTES] = {0};
    memcpy(record, numbers, sizeof numbers);
    output_write(output, record, sizeof record);
}

static bool write_solid(const MazeModel *model, const Polyhedron *solid, Output *output,
                        Progress progress, Error *error) {
    const Vertex zero = front_left_bottom(solid);
    const size_t count = solid->triangles.count;
    write_header(model->export, (uint32_t)count, output);
    for (size_t i = 0; i < count; i++) {
        if (!progress_tick(progress, i, i, count) || output_failed(output)) {
            return FAIL_STOPPED(error);
        }
        write_triangle(model, solid, zero, solid->triangles.items[i], output);
    }
    return progress_report(progress, 1, 1) || FAIL_STOPPED(error);
}

bool stl_forecast(const Export *export, double *bytes, Error *error) {
    return model_forecast(export, &rules, bytes, error);
}

bool stl_write(const Export *export, Output *output, Error *error) {
    ProgressRange building = {export->progress, 0, 0.75};
    ProgressRange writing = {export->progress, building.to, 1};
    MazeModel model;
    Polyhedron solid = {0};
    bool ok = model_create(&model, export, &rules, error);
    if (ok) {
        model_open_ends(&model, true);
        ok = structure_build(&model, STRUCTURE_PRINTED, &solid, progress_in_range(&building),
                             error) &&
             write_solid(&model, &solid, output, progress_in_range(&writing), error);
    }
    polyhedron_destroy(&solid);
    model_destroy(&model);
    return ok;
}
