// Draws a scene, and a canvas over it, into the current context.
#pragma once

#include "scene/scene.h"
#include "scene/theme.h"

extern const char *const quality_names[QUALITY_COUNT];

typedef struct {
    const char *theme; // a name or a folder; NULL for the default
    Quality quality;
    bool on_gpu; // which can afford multisampling and anisotropic filtering
} RenderOptions;

typedef struct Renderer Renderer;

Renderer *renderer_create(RenderOptions options, Error *error);
void renderer_destroy(Renderer *renderer);

// `theme` is as in RenderOptions. On failure the old look stays.
bool renderer_set_look(Renderer *renderer, const char *theme, Quality quality, Error *error);

// The look that a scene must be composed for. Without half floats its quality is always low.
Look renderer_look(const Renderer *renderer);

static inline Quality renderer_quality(const Renderer *renderer) {
    return renderer_look(renderer).quality;
}

// From 0.5 to 1: the world is drawn that much smaller and stretched, under a canvas that stays
// sharp.
void renderer_set_scale(Renderer *renderer, float scale);

bool renderer_draw(Renderer *renderer, const Scene *scene, const Canvas *canvas, Error *error);

// The least that any textured frame could cost: one bilinear quad over the whole screen.
void renderer_draw_baseline(Renderer *renderer, Screen screen);
