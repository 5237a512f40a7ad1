// As ../horizon.vert, in `high`'s light.
#include "high/ambient.glsl"
#include "horizon.glsl"

// Tone mapping dims the sunlit floor, but would not dim its average with the shade.
const float SUNLIT_SHARE = TORCHLIT ? 0.5 : 0.7;

void main() {
    place_corner(screen_corner(), depth);
    vec3 glow = 0.5 * (GLOW + FAR_GLOW);
    vec3 floor_albedo = floor_mean * floor_mean * (TORCHLIT ? 0.72 : 0.88);
    vec3 shade = ambient_light(0.5, 0.0) * 0.9 + TORCHLIGHT * 0.065;

    // The far images have shadows only as long as a corridor is wide. Longer ones cover what is left.
    float reaching_floor = smoothstep(0.1, 0.65, TO_LIGHT.y);
    float facing_light = saturate(0.4 - 0.4 * dot(forward.xz, TO_LIGHT.xz));
    vec3 on_faces = ambient_light(0.45, 0.35) + DIRECT_LIGHT * 0.55 * facing_light + TORCHLIGHT * 0.07;
    vec3 on_tops = OPEN_SKY + DIRECT_LIGHT * (0.08 + 0.9 * TO_LIGHT.y) + (TORCHLIT ? 0.25 * altitude : 0.0);
    vec3 top = top_mean * top_mean * (MATERIAL == HEDGE ? vec3(0.46, 0.5, 0.44) : vec3(1.0));
    face_shown = sqrt(GLOWS ? 0.1 * glow + 0.008 : wall_mean * wall_mean * on_faces);
    top_shown = sqrt(min(GLOWS ? 1.3 * glow + vec3(0.02, 0.14, 0.3) : top * on_tops, 0.8));
    shaded_shown = sqrt(GLOWS ? 0.04 * glow + vec3(0.002, 0.008, 0.02) : floor_albedo * shade);
    sunlit_shown = sqrt(shaded_shown * shaded_shown + floor_albedo * DIRECT_LIGHT * TO_LIGHT.y * reaching_floor * SUNLIT_SHARE);
    land_shown = shaded_shown;
}
