// Draws the text and the arrows that lie in cells, on the floors and on the maps.
#pragma once

#include "render/glyph_fields.h"
#include "render/instances.h"
#include "render/programs.h"
#include "scene/scene.h"

typedef struct {
    GlyphFields fields;
    Instances glyphs;
} LabelRenderer;

LabelRenderer labels_create(void);
void labels_destroy(const LabelRenderer *renderer);

void labels_draw_on_floors(LabelRenderer *renderer, Programs *programs, const Scene *scene);
void labels_draw_on_map(LabelRenderer *renderer, Programs *programs, const Scene *scene,
                        MapKind kind);
