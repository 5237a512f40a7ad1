// A banner, a lit sign, or one of a player's own pictures.
#include "high/surface.glsl"

in vec3 point;
in vec3 on_wall;
in vec4 in_outline;
in vec3 plain_normal;
in vec2 picture_at;
out vec4 colour;

void main() {
    vec4 texel = texture(picture, picture_at);
    vec3 albedo = texel.rgb * texel.rgb / max(texel.a * texel.a, 0.01);
    vec3 outward = vec3(plain_normal.x, 0.0, plain_normal.y);
    Surface surface = Surface(albedo, outward, 1.0, 0.0, vec3(0.0));
#if MATERIAL == STONEWORK
    vec2 threads = sin(on_wall.xy * 1500.0) * saturate(1.0 - 700.0 * footprint(on_wall.xy));
    surface.albedo *= 1.0 + 0.25 * threads.x * threads.y + 0.4 * noise(on_wall.xy * 4.0).a;
    float opacity = within(0.8 - texel.a, fwidth(texel.a) + 0.02);
#else
    float opacity = texel.a;
#endif
#if MATERIAL == PANELS
    surface = Surface(vec3(0.0), outward, 1.0, 0.0, albedo * (0.7 + 4.0 * max(albedo.r, max(albedo.g, albedo.b))));
#endif
    colour = vec4(hazy(radiance(surface, light_here(point, outward, plain_normal.z), point), point.xz), 1.0) * opacity;
}
