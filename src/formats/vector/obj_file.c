#include "formats/vector/obj_file.h"

#include "formats/vector/string_builder.h"

uint64_t obj_file_add_normal(ObjFile *file, Vec2d level_part, double upward) {
    StringBuilder line = {0};
    string_builder_add(&line, "vn ", level_part.x);
    string_builder_add(&line, " ", upward);
    string_builder_add(&line, " ", level_part.y);
    string_builder_write(&line, "\n", file->output);
    return ++file->normal_count;
}

void obj_file_add_face(ObjFile *file, const ObjVertex *vertices, size_t count, uint64_t normal) {
    if (file->unnamed) {
        output_print(file->output, "o %s\n", file->unnamed);
        file->unnamed = NULL;
    }
    StringBuilder line = {0};
    for (size_t i = 0; i < count; i++) {
        string_builder_add(&line, "v ", vertices[i].point.x);
        string_builder_add(&line, " ", vertices[i].height);
        string_builder_add(&line, " ", vertices[i].point.y);
        string_builder_add(&line, "\nvt ", vertices[i].texture.x);
        string_builder_add(&line, " ", vertices[i].texture.y);
        string_builder_write(&line, "\n", file->output);
    }
    for (size_t i = 0; i < count; i++) {
        const double number = (double)++file->vertex_count;
        string_builder_add(&line, i ? " " : "f ", number);
        string_builder_add(&line, "/", number);
        string_builder_add(&line, "/", (double)normal);
    }
    string_builder_write(&line, "\n", file->output);
}
