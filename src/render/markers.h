// Draws what shows where things are: the start's flag, the goal's gem and beacon, and the player.
#pragma once

#include "render/instances.h"
#include "render/programs.h"
#include "scene/scene.h"

// `instances` is for DecalInstances.
void markers_draw(const Instances *instances, Programs *programs, const Scene *scene);
