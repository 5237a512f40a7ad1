// The maze beyond its real walls, from the levels of src/scene/horizon/far_levels.h. Distances are
// in heights of the eye above the walls' tops, and levels count from the finest in use.
uniform mediump sampler2DArray far_levels;
uniform vec3 eyes[9];     // where the eye is in each level, and that level's layer
uniform vec2 level_range; // the finest and the coarsest that can be drawn
uniform vec2 texels_a_height;
uniform float pixel;
uniform float contrast; // which gives thin walls back what filtering takes from them
uniform vec3 band; // where it begins to cover the real walls, where it hides them, and its least share
uniform float haze_distance;
uniform float covers_land; // 0 where the land round the maze is already drawn
uniform sampler2D tints;
uniform vec4 tint_frame;
uniform vec3 route_colour;
uniform vec3 rough_colour;

in vec3 ray;
flat in vec3 face_shown;
flat in vec3 top_shown;
flat in vec3 sunlit_shown;
flat in vec3 shaded_shown;
flat in vec3 land_shown;
out vec4 colour;

const float USUAL_WALL = 0.15;
const float USUAL_FLOOR = 0.83;

vec4 level_at(float level, vec2 texels) {
    vec3 eye_at = eyes[int(level)];
    return texture(far_levels, vec3(eye_at.xy + texels * exp2(-level) / FAR_SIDE, eye_at.z));
}

// The finest level whose texels are as large as a pixel, and which reaches that far.
float level_for(vec2 texels, float down) {
    float footprint = 0.75 * pixel * texels_a_height.x / down * sqrt(length(ray) / down);
    float by_distance = log2(max(max(abs(texels.x), abs(texels.y)), 1.0) / FAR_RADIUS) + 1.0;
    by_distance = floor(by_distance) + smoothstep(0.6, 1.0, fract(by_distance));
    return clamp(max(log2(footprint), by_distance), level_range.x, level_range.y);
}

void main() {
    float down = max(-ray.y, 1e-4);
    vec2 point = ray.xz / down;
    float away = length(point);
    float haziness = square(saturate(1.0 - square(away / haze_distance)));
    float share = max(smoothstep(band.x, band.y, away), band.z);
    if (share == 0.0 || haziness == 0.0) {
        discard;
    }
    haziness = 1.0 - haziness;

    // Walls are seen halfway up, where they hide most.
    vec2 texels = point * texels_a_height * (1.0 + 0.25 * WALL_HEIGHT / (eye.y - WALL_HEIGHT));
    float level = level_for(texels, down);
    float finer = floor(level);
    vec4 far = mix(level_at(finer, texels), level_at(min(finer + 1.0, level_range.y), texels), level - finer);
    far = level_range.x > level_range.y ? vec4(USUAL_WALL, USUAL_FLOOR, 0.0, 0.5) : far;

    float inside = saturate(2.0 * far.g);
    far.r = saturate(mix(USUAL_WALL * inside, far.r, contrast));
    vec3 floor_shown = mix(shaded_shown, sunlit_shown, saturate(2.0 * mix(USUAL_FLOOR, far.g, contrast) - 1.0));
    floor_shown = mix(floor_shown, rough_colour, saturate(2.0 * far.a - 1.0));
    floor_shown = mix(floor_shown, WATER_COLOUR, saturate(1.0 - 2.0 * far.a));
#if OVERLAY
    vec2 tint_at = point * tint_frame.xy + tint_frame.zw;
    vec4 tint = tint_at == clamp(tint_at, 0.0, 1.0) ? texture(tints, tint_at) : vec4(0.0);
    floor_shown = floor_shown * (1.0 - tint.a) + 0.9 * tint.rgb;
#endif
    vec3 shown = mix(land_shown, floor_shown, inside);

    // The lower the angle, the more of the floor is behind the faces of walls.
    float crossings = away * WALL_HEIGHT * 0.64 / WALL_THICKNESS * mix(far.r, USUAL_WALL * inside, min(0.7 * away, 0.7));
    float hidden = 1.0 - exp(-1.5 * crossings);
    shown = mix(shown, face_shown, hidden);
    shown = mix(shown, top_shown, far.r);

    // Marks come out from behind the walls only as those become too small to hide them.
    float afar = smoothstep(40.0, 140.0, (1.0 + away) * eye.y);
#if OVERLAY
    shown = mix(shown, shown * (1.0 - tint.a) + tint.rgb, 0.7 * afar * smoothstep(70.0, 400.0, eye.y));
#endif
    float route_shows = mix(exp(-0.6 * away), saturate(1.5 - 0.15 * away), afar);
    shown = mix(shown, route_colour, saturate(1.6 * far.b) * route_shows);
    share *= max(covers_land, saturate(inside + 4.0 * far.r));
    colour = vec4(mix(shown, haze_toward(point / max(away, 1e-3)), haziness) + dither(gl_FragCoord.xy), 1.0) * share;
}
