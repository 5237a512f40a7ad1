// The underside of a storey or a bridge. Where there are no torches, it has lamps.
#include "light.glsl"

uniform vec2 pattern_scale;

in vec2 point;
in vec2 from_lamp;
out vec4 colour;

void main() {
    vec3 albedo = albedo_at(point * pattern_scale);
    vec4 mapped = light_map_at(point);
    float pool = TORCHLIT ? 0.0 : lamplight(from_lamp);
    vec3 light = (SKYLIGHT * (TORCHLIT ? 1.0 : 0.5) + SUNLIGHT * (0.09 + 0.3 * pool * pool) +
                  TORCHLIGHT * 0.7 * torchlight(mapped.b, WALL_HEIGHT) +
                  LANTERN * lantern_light(vec3(point.x, WALL_HEIGHT, point.y))) * (1.0 - 0.62 * mapped.g * mapped.g);
    vec3 shown = GLOWS ? sqrt(albedo * SKYLIGHT * 1.6 + glow_at(point) * 0.2 * square(square(mapped.g)) + vec3(0.02, 0.1, 0.2) * pool * pool)
                       : sqrt(albedo * light);
    if (!TORCHLIT) {
        float from_rim = length(from_lamp) - LAMP_RADIUS;
        float blur = fwidth(from_rim) + 0.002;
        shown *= 1.0 - 0.6 * within(from_rim - 0.016, blur);
        shown = mix(shown, GLOWS ? vec3(0.75, 0.95, 1.0) : vec3(1.0, 0.97, 0.85), within(from_rim, blur));
    }
    colour = vec4(fogged(shown, point), 1.0);
}
