#include "high/random.glsl"
#include "high/light.glsl"
#include "solid_surface.glsl"

out vec4 colour;

void main() {
    vec3 normal = solid_normal();
    float facing = max(dot(normal, normalize(eye - point)), 0.0);
    float finish = finished.a;
    vec2 at = vec2(local.x + 0.7 * local.z, local.y + 0.45 * local.z - 0.2 * local.x);
    vec4 rough = noise(at * (finish == SOLID_WOOD ? vec2(7.0, 0.6) : vec2(1.6)));
    float roughness = finish == SOLID_STONE || finish == SOLID_WOOD ? 1.0 : 0.2;
    Surface surface = Surface(finished.rgb * (1.0 + 1.3 * roughness * rough.a), normalize(normal + 0.6 * roughness * rough.gbg), 1.0,
                              finish == SOLID_METAL ? 0.8 : 0.12, vec3(0.0));
    surface.emitted = finish == SOLID_GLOWING ? finished.rgb * (1.0 + 2.2 * facing * facing + 0.5 * normal.y)
                                        : finished.rgb * (GLOWS ? 0.3 : 0.07) * facing * saturate(2.0 - 0.2 * distance(point.xz, player));
    Light light = light_at(point, normal, 0.0, pixel_noise(gl_FragCoord.xy), 4);
    light.ambient *= 0.75 + 0.6 * saturate(point.y * 5.0);
    colour = vec4(hazy(radiance(surface, light, point), point.xz), 0.0);
}
