// Draws a scene's decals, over its walls and floors.
#pragma once

#include "render/instances.h"
#include "render/programs.h"
#include "scene/scene.h"

void decals_draw(const Instances *instances, Programs *programs, const Scene *scene);
