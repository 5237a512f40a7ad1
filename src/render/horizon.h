// Draws the maze beyond its real walls, out to the haze.
#pragma once

#include "render/instances.h"
#include "render/surfaces.h"
#include "scene/scene.h"

typedef struct {
    GLuint levels, tints; // 0 until they are first needed
    uint64_t serials[FAR_SLOTS], tints_revision;
} HorizonRenderer;

void horizon_destroy(const HorizonRenderer *renderer);

// Blends it over the walls, the ground and the sky. `single` is an Instances of no size.
void horizon_draw(HorizonRenderer *renderer, Programs *programs, const Scene *scene,
                  const Surfaces *surfaces, const Instances *single);
