// The shadow map's measures, which the shaders share.
#pragma once

enum { SHADOW_SIDE = 1536, SHADOW_CASCADES = 3 };

// Texels in a unit, for each cascade. Each is a multiple of the last.
#define SHADOW_DENSITIES ((vec3s){{144, 36, 12}})
