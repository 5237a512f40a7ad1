// Makes a frame's Scene from the game and the view.
#pragma once

#include "scene/scene.h"
#include "scene/view.h"

// Destroy the scene whether or not this succeeds.
bool scene_create(Scene *scene, int32_t threads, Error *error);
void scene_destroy(Scene *scene);

// `highlight` may be NULL.
bool scene_compose(Scene *scene, const Game *game, const View *view, const Cell *highlight,
                   Error *error);
