#include "light.glsl"

uniform vec2 pattern_scale;

in vec2 point;
out vec4 colour;

void main() {
    vec3 albedo = albedo_at(point * pattern_scale);
    vec3 light = light_on_top(glow_at(point), light_map_at(point).b, OVERLAY == 1);
    colour = vec4(fogged(sqrt(albedo * light), point), 1.0);
}
