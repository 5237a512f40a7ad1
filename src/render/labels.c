#include "render/labels.h"

#include "render/texture.h"

// shaders/label.vert reads these.
typedef struct {
    vec3s corner;
    float red;
    vec3s across;
    float green;
    vec3s down;
    float blue;
    Box in_texture;
} GlyphInstance;

LabelRenderer labels_create(void) {
    return (LabelRenderer){.glyphs = instances_create(sizeof(GlyphInstance))};
}

void labels_destroy(const LabelRenderer *renderer) {
    glyph_fields_destroy(&renderer->fields);
    instances_destroy(&renderer->glyphs);
}

static GlyphInstance instance_of(GlyphFields *fields, const LabelGlyph *glyph) {
    const GlyphField *field = glyph_fields_get(fields, glyph->glyph);
    const Box box = field->box;
    const vec4s colour = colour_vector(glyph->colour);
    return (GlyphInstance){
        glms_vec3_muladds(glyph->across, box.x, glms_vec3_muladds(glyph->down, box.y, glyph->pen)),
        colour.x,
        glms_vec3_scale(glyph->across, box.width),
        colour.y,
        glms_vec3_scale(glyph->down, box.height),
        colour.z,
        field->in_texture};
}

static void draw(LabelRenderer *renderer, Programs *programs, const LabelList *list,
                 mat4s to_screen) {
    GlyphInstance batch[256];
    for (size_t next = 0; next < list->count;) {
        size_t count = 0;
        while (next < list->count && count < COUNT_OF(batch)) {
            batch[count++] = instance_of(&renderer->fields, &list->items[next++]);
        }
        uniform_matrix(programs_use(programs, PROGRAM_LABEL), "to_screen", to_screen);
        texture_bind(UNIT_PICTURE, renderer->fields.texture);
        instances_draw(&renderer->glyphs, batch, count);
    }
}

void labels_draw_on_floors(LabelRenderer *renderer, Programs *programs, const Scene *scene) {
    for (size_t i = 0; i < scene->storey_count; i++) {
        draw(renderer, programs, &scene->floor_labels[i], scene->storeys[i].camera.view_projection);
    }
}

void labels_draw_on_map(LabelRenderer *renderer, Programs *programs, const Scene *scene,
                        MapKind kind) {
    const Box box = scene->maps[kind].box;
    const Point size = {(float)scene->screen.width, (float)scene->screen.height};
    glEnable(GL_SCISSOR_TEST);
    glScissor((GLint)box.x, (GLint)(size.y - box.y - box.height), (GLsizei)box.width,
              (GLsizei)box.height);
    draw(renderer, programs, &scene->map_labels[kind], glms_ortho(0, size.x, size.y, 0, -1, 1));
    glDisable(GL_SCISSOR_TEST);
}
