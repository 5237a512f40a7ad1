// Draws a scene into the current context.
#pragma once

#include "world/menu/menu.h"
#include "world/scene.h"

extern const char *const quality_names[QUALITY_COUNT];

typedef struct {
    const char *theme; // a name or a folder; NULL for the default
    Quality quality;
    bool on_gpu; // where `high` can afford multisampling and anisotropic filtering
    bool no_hud;
} RenderOptions;

// What the HUD shows that the game does not know.
typedef struct {
    const KeyNames *keys; // NULL where there is no keyboard, which leaves out every hint
    const Menu *menu;     // NULL unless it is open
    bool mouse_free;
    double frame_seconds;
} HudFacts;

typedef struct Renderer Renderer;

Renderer *renderer_create(RenderOptions options, Error *error);
void renderer_destroy(Renderer *renderer);

// `theme` is as in RenderOptions. On failure the old look stays.
bool renderer_set_look(Renderer *renderer, const char *theme, Quality quality, Error *error);

bool renderer_draw(Renderer *renderer, const Game *game, const Scene *scene, HudFacts facts,
                   Error *error);

// The least that any textured frame could cost: one bilinear quad over the whole screen.
void renderer_draw_yardstick(Renderer *renderer, Screen screen);
