#include "render/canvas_renderer.h"

// shaders/canvas.vert reads these.
typedef struct {
    Point centre, half_size;
    float in_atlas[4];
    vec4s colour;
    float kind, corner_radius, angle;
} ShapeInstance;

CanvasRenderer canvas_renderer_create(void) {
    return (CanvasRenderer){.shapes = instances_create_for_batches(sizeof(ShapeInstance))};
}

void canvas_renderer_destroy(const CanvasRenderer *renderer) {
    font_atlas_destroy(&renderer->atlas);
    instances_destroy(&renderer->shapes);
}

static ShapeInstance instance_of(const FontAtlas *atlas, const CanvasShape *shape) {
    Box box = shape->box;
    stbtt_aligned_quad glyph = {0};
    if (shape->kind == SHAPE_GLYPH) {
        glyph = font_atlas_place(atlas, shape->glyph.size, shape->glyph.index, box.x, box.y);
        box = (Box){glyph.x0, glyph.y0, glyph.x1 - glyph.x0, glyph.y1 - glyph.y0};
    }
    return (ShapeInstance){
        .centre = box_middle(box),
        .half_size = {box.width / 2, box.height / 2},
        .in_atlas = {glyph.s0, glyph.t0, glyph.s1, glyph.t1},
        .colour = colour_vector(shape->colour),
        .kind = (float)shape->kind,
        .corner_radius = shape->kind == SHAPE_BOX    ? shape->corner_radius
                         : shape->kind == SHAPE_LINE ? box.height / 2 - 1
                                                     : 0,
        .angle = shape->kind == SHAPE_ARROW || shape->kind == SHAPE_LINE ? shape->facing : 0,
    };
}

// Draws from `first` up to the next map, or as many as make a batch. Returns how many that was.
static size_t draw_batch(CanvasRenderer *renderer, const CanvasShape *first, size_t most,
                         MapPass maps) {
    ShapeInstance batch[MOST_QUADS_EACH][4];
    size_t count = 0;
    for (; count < most && count < COUNT_OF(batch) && first[count].kind < SHAPE_MAP; count++) {
        ShapeInstance *corners = batch[count];
        corners[0] = corners[1] = corners[2] = corners[3] =
            instance_of(&renderer->atlas, &first[count]);
    }
    const Screen screen = maps.scene->screen;
    uniform_point(programs_use(maps.programs, PROGRAM_CANVAS), "screen_size",
                  (Point){(float)screen.width, (float)screen.height});
    texture_bind(UNIT_PICTURE, renderer->atlas.texture);
    instances_draw_batch(&renderer->shapes, batch, count);
    return count;
}

bool canvas_renderer_draw(CanvasRenderer *renderer, const Canvas *canvas, MapPass maps,
                          Error *error) {
    if (!font_atlas_prepare(&renderer->atlas, canvas->scale, error)) {
        return false;
    }
    for (size_t next = 0; next < canvas->count;) {
        if (canvas->shapes[next].kind == SHAPE_MAP) {
            map_draw(maps, canvas->shapes[next++].map);
        } else if (canvas->shapes[next].kind == SHAPE_MAP_LABELS) {
            labels_draw_on_map(maps.labels, maps.programs, maps.scene, canvas->shapes[next++].map);
        } else {
            next += draw_batch(renderer, &canvas->shapes[next], canvas->count - next, maps);
        }
    }
    return true;
}
