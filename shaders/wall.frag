#include "light.glsl"

in vec2 picture_at;
in float height;
in vec2 on_face;     // along it, and down from its top
in vec2 inside_corners;       // 1 in the inside corner at each end, and under 0 clear of it
in vec2 from_middle; // of its outline, whose half size is `outline`
in float outside;    // from 0 to 1 across a fringe
in float sunshine;   // under 0 in shadow, and over 1 clear of it
in float sky_share;
in float lantern;
in float haziness;
in vec3 glow;
in vec2 outline;
#if ROOMS
in float facing_sun;
#else
flat in float facing_sun;
#endif
flat in vec4 torch_curve;
out vec4 colour;

vec3 light_on_wall() {
    float sun = facing_sun * saturate(sunshine);
    float x = on_face.x;
    float mapped = torch_curve.x + x * (torch_curve.y + x * (torch_curve.z + x * torch_curve.w));
    return SKYLIGHT * sky_share + SUNLIGHT * (sun + 0.07) + TORCHLIGHT * torchlight(mapped, height) + LANTERN * lantern;
}

// Lit tubes run round the outline of a wall, never thinner than a pixel.
vec3 glowing(float grey) {
    vec2 inset = outline - abs(from_middle);
    float from_tube = abs(min(inset.x, inset.y));
    float tube = within(from_tube - 0.006, 1.5 * fwidth(from_tube) + 0.003);
    float halo = square(square(saturate(1.0 - 7.0 * from_tube)));
    return glow * (1.4 * grey - 0.04 + 0.7 * halo + 0.2 * tube) + (0.45 * tube + 0.5 * grey * grey) + vec3(0.0, 0.02, 0.07);
}

void main() {
#if defined(FRINGE)
    vec4 texel = texture(picture, vec2(picture_at.x, abs(picture_at.y)));
#else
    vec4 texel = texture(picture, picture_at);
#endif
    float grey = texel.g;
    float share = 1.0 - haziness;
    float opacity = 1.0;
#if defined(LANDMARK)
    vec3 shown = GLOWS ? texel.rgb : texel.rgb * sqrt(light_on_wall());
    opacity = texel.a;
#else
    vec3 shown = GLOWS ? glowing(grey) : texel.rgb * sqrt(light_on_wall());
    share *= GLOWS ? 1.0 : 1.0 - 0.33 * square(saturate(inside_corners.x) + saturate(inside_corners.y));
#endif

#if defined(FRINGE)
    // Further out, only brighter texels are kept, so the dark gaps between leaves make a ragged edge.
    opacity = saturate((grey - 0.3 - 0.45 * outside) * 22.0) * saturate(6.0 - 6.0 * outside);
#endif
    colour = vec4(shown * share + HAZE * haziness, 1.0) * opacity;
}
