in vec2 picture_at;
in vec3 point;
in vec2 on_face;     // along it, and down from its top
in vec2 inside_corners;       // 1 in the inside corner at each end, and under 0 clear of it
in vec2 from_middle; // of its outline, whose half size is `outline`
in float outside;    // from 0 to 1 across a fringe
in float sunshine;   // under 0 in shadow, and over 1 clear of it
in float sky_share;
in float rough_lantern;
in float haziness;
in vec3 glow;
in vec2 outline;
flat in vec2 normal;
#if ROOMS
in float facing_sun;
#else
flat in float facing_sun;
#endif
flat in vec4 torch_curve;
out vec4 colour;

vec3 light_on_wall() {
    float sun = facing_sun * saturate(sunshine);
    float sky = sky_share;
    float lantern = HIGH == 1 ? lantern_light(point) : rough_lantern;
    float x = on_face.x;
    float mapped = torch_curve.x + x * (torch_curve.y + x * (torch_curve.z + x * torch_curve.w));
    float torch = torchlight(mapped, point.y);
#if HIGH && !defined(LANDMARK)
    vec3 outward = vec3(normal.x, 0.0, normal.y);
    vec2 along = vec2(normal.y, -normal.x);
    vec3 bump = mat3(along.x, 0.0, along.y, 0.0, 1.0, 0.0, outward) * bump_at(picture_at);
    sun *= relief(bump, outward, TO_SUN, eye - point);
    sky *= 1.0 + 0.5 * bump.y + 0.4 * dot(bump - outward, TO_SUN);
    if (TORCHLIT) {
        vec2 way = toward_torch(point.xz + TORCH_STANDOFF * normal, along, mapped) + 0.45 * normal;
        torch *= relief(bump, outward, vec3(way.x, 1.5 * (TORCH_HEIGHT - point.y), way.y), eye - point);
    }
    lantern *= relief(bump, outward, to_lantern(point), eye - point);
    float shelter = 1.0 - 0.3 * square(saturate(1.0 - 6.0 * point.y));
#else
    const float shelter = 1.0;
#endif
    return (SKYLIGHT * sky + SUNLIGHT * (sun + 0.07) + TORCHLIGHT * torch + LANTERN * lantern) * shelter;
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
    float grey = HIGH == 1 ? sqrt(texel.g) : texel.g;
    float share = 1.0 - haziness;
    float opacity = 1.0;
#if defined(LANDMARK)
    vec3 shown = lit(texel.rgb, GLOWS ? vec3(1.0) : light_on_wall());
    opacity = texel.a;
#else
    vec3 shown = GLOWS ? glowing(grey) : lit(texel.rgb, light_on_wall());
    share *= GLOWS ? 1.0 : 1.0 - 0.33 * square(saturate(inside_corners.x) + saturate(inside_corners.y));
#endif

#if defined(FRINGE)
    // Further out, only brighter texels are kept, so the dark gaps between leaves make a ragged edge.
    opacity = saturate((grey - 0.3 - 0.45 * outside) * 22.0) * saturate(6.0 - 6.0 * outside);
#elif defined(REFLECTION)
    share *= 0.45 + 0.55 * square(on_face.y / WALL_HEIGHT);
#endif
    colour = vec4(shown * share + HAZE * haziness + (HIGH == 1 ? dither(gl_FragCoord.xy) : 0.0), 1.0) * opacity;
}
