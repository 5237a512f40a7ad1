#include "light.glsl"
#include "solid_surface.glsl"

out vec4 colour;

// A light at the eye keeps a solid's colour plain in any theme.
void main() {
    vec3 normal = solid_normal();
    float facing = max(dot(normal, normalize(eye - point)), 0.0);
    vec3 light = SKYLIGHT * (0.4 + 0.25 * normal.y) + SUNLIGHT * 0.3 * max(dot(normal, TO_SUN), 0.0) +
                 0.4 * facing + TORCHLIGHT * 0.3 * torchlight(light_map_at(point.xz).b, point.y);
    light += finished.a == SOLID_METAL ? 0.8 * square(square(facing * facing)) : 0.0;
    light = finished.a == SOLID_GLOWING ? vec3(0.55 + 0.5 * facing + 0.15 * normal.y) : light;
    colour = vec4(fogged(sqrt(finished.rgb * light), point.xz), 1.0);
}
