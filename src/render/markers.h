// Draws the glowing things in the world: the goal's beacon, rings on the ends, and the player as
// seen from above.
#pragma once

#include "render/instances.h"
#include "render/programs.h"
#include "world/scene.h"

Instances markers_create(void);
void markers_draw(const Instances *instances, Programs *programs, const Scene *scene,
                  const Source *source, float seconds);
