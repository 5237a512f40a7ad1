// A banner, a lit sign, or one of a player's own pictures.
#include "high/surface.glsl"

in vec3 point;
in vec3 on_wall;
in vec4 in_outline;
in vec3 plain_normal;
in vec2 picture_at;
out vec4 colour;

float brightness(vec4 texel) {
    return texel.r + texel.g + texel.b;
}

// Where the picture is enlarged, an edge in it takes the colour of its nearer side, and so stays sharp.
vec4 sharpened(vec2 at) {
    vec2 texel = 1.0 / vec2(textureSize(picture, 0));
    vec4 here = texture(picture, at);
    vec2 slope = vec2(brightness(texture(picture, at + vec2(texel.x, 0.0)) - texture(picture, at - vec2(texel.x, 0.0))),
                      brightness(texture(picture, at + vec2(0.0, texel.y)) - texture(picture, at - vec2(0.0, texel.y))));
    vec2 across = 1.3 * texel * normalize(slope + 1e-4);
    vec4 dark = texture(picture, at - across);
    vec4 bright = texture(picture, at + across);
    float pixel = length(fwidth(at) / texel);
    float side = within(0.5 * brightness(dark + bright) - brightness(here), pixel * 0.6 * length(slope) + 1e-3);
    return mix(here, mix(dark, bright, side), smoothstep(0.15, 0.35, length(slope)) * saturate(1.5 - 1.5 * pixel));
}

void main() {
    vec4 texel = MATERIAL == PICTURES ? texture(picture, picture_at) : sharpened(picture_at);
    vec3 albedo = texel.rgb * texel.rgb;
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
