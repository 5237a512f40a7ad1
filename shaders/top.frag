#include "light.glsl"

uniform vec2 pattern_scale;

in vec3 point;
out vec4 colour;

void main() {
    vec3 albedo = albedo_at(point.xz * pattern_scale);
    vec3 light = light_on_top(glow_at(point.xz), light_map_at(point.xz).b, OVERLAY == 1);
    colour = vec4(fogged(sqrt(albedo * light), point.xz), 1.0);
}
