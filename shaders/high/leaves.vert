// A patch of the leaves on a hedge's side, or with a negative number, on its half of the top. With distance, the
// last leaves of the sequence shrink away and the first grow; src/scene/walls/relief.c counts those that are left.
#include "face.glsl"
#include "high/leaf.glsl"

layout(location = 4) in float patch_number;

void main() {
    bool on_top = patch_number < 0.0;
    float number = (on_top ? -1.0 - patch_number : patch_number) * PATCH_QUADS + float(gl_VertexID / 4);
    vec2 key = vec2(number, floor(fract(detail.x / WALL_PATTERN_LENGTH + 1e-3) * 256.0));
    vec4 random = hash(key, on_top ? 5 : 6);
    vec4 more = hash(key, 7);
    vec2 share = scattered(number, hash(key.yy, 8).xy, more.xy);
    float size = face_length();
    float top = mix(heights.x, heights.y, share.x);
    vec2 at = vec2(share.x * size, on_top ? top : mix(heights.z + 0.035, top, share.y));

    // Leaves gather in sprays, which stand out and catch the light.
    vec4 broad = textureLod(noise_texels, vec2(detail.x + at.x, at.y + (on_top ? 0.1 * share.y : 0.0)) * 0.5, 2.0) - 0.5;
    float outermost = saturate(0.65 * more.z + 0.2 + 1.3 * broad.r);
    float standing_out = 0.004 + 0.062 * outermost + 0.03 * step(0.985, more.w);
    float shoulder = on_top ? smoothstep(0.3, 1.0, share.y) : 1.0 - 0.5 * smoothstep(0.9, 1.0, share.y);
    vec3 outward = normalize(vec3(face_normal() * shoulder * (on_top ? 0.8 : 1.0), on_top ? 1.0 : 1.0 - shoulder)).xzy;
    vec2 ground = ends.xy + at.x * face_along() + (on_top ? (share.y - 1.0) * 0.5 * WALL_THICKNESS : 0.0) * face_normal();
    vec3 middle = vec3(ground.x, at.y, ground.y) + outward * standing_out * (on_top ? 0.8 : 1.0);

    float away = distance(middle, eye);
    float left = size * (on_top ? TOP_LEAVES / (1.0 + away * away / 25.0) : SIDE_LEAVES / (1.0 + away * away / 2.0));
    float growth = saturate(4.0 - 4.0 * number / left) * saturate((RELIEF_RANGE - away) / 6.0) * smoothstep(0.1, 0.3, top - heights.z);
    float youth = 0.6 * outermost + 0.35 * more.w + 0.8 * broad.a + (on_top ? 0.04 : 0.15 * share.y - 0.1) - 0.3 * altitude;
    place_leaf(Leaf(middle, outward, growth * (0.017 + 0.009 * random.z) * (1.0 + 0.12 * away),
                    mix(0.3, 1.0, max(outermost, saturate(away / 14.0))), leaf_green(youth), random, roofed, 0.0));
}
