#include "horizon.glsl"

uniform vec3 wall_mean;
uniform vec3 floor_mean;
uniform vec3 land_mean;

const vec3 MEAN_GLOW = 0.5 * (GLOW + FAR_GLOW);

vec3 level_shown(vec3 mean, float sun, float shelter, float near_walls) {
    vec3 light = SKYLIGHT * 0.8 * sky_strength() + SUNLIGHT * (0.44 * TO_SUN.y * sun + 0.03) + TORCHLIGHT * 0.036 * near_walls;
    return sqrt(GLOWS ? mean * mean * SKYLIGHT * 1.6 + MEAN_GLOW * 0.03 * near_walls : mean * mean * light * shelter);
}

void main() {
    place_corner(screen_corner(), depth);
    face_shown = GLOWS ? sqrt(MEAN_GLOW) * (1.4 * wall_mean.g + 0.08) + vec3(0.02, 0.04, 0.08)
                       : wall_mean * sqrt(SKYLIGHT * 0.75 * sky_strength() + SUNLIGHT * 0.16 + TORCHLIGHT * 0.02);
    top_shown = min(top_mean * sqrt(light_on_top(MEAN_GLOW, 0.1, false)), 1.0);
    sunlit_shown = level_shown(floor_mean, 1.0, 0.85, 1.0);
    shaded_shown = level_shown(floor_mean, 0.0, 0.75, 1.0);
    land_shown = level_shown(land_mean, 1.0, 1.0, 0.0);
}
