// Draws a canvas: its shapes and glyphs as instanced quads, and its maps in between them.
#pragma once

#include "render/font_atlas.h"
#include "render/map.h"

typedef struct {
    FontAtlas atlas;
    Instances shapes;
} CanvasRenderer;

CanvasRenderer canvas_renderer_create(void);
void canvas_renderer_destroy(const CanvasRenderer *renderer);

bool canvas_renderer_draw(CanvasRenderer *renderer, const Canvas *canvas, MapPass maps,
                          Error *error);
