// The top of a wall, or the COPING of a parapet.
#include "high/surface.glsl"

in vec3 point;
out vec4 colour;

void main() {
#if defined(COPING) && MATERIAL != PANELS
    Surface surface = floor_surface(point.xz);
#else
    Surface surface = top_surface(point.xz);
#endif
    Light light = light_here(point, UP, 0.0);
    light.ambient += TORCHLIT ? 0.25 * altitude : 0.0; // from above, the tops are what shows the maze
    colour = vec4(hazy(radiance(surface, light, point), point.xz), 0.0);
}
