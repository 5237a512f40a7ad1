// What a fragment shader needs to draw the theme's material. Each material has these functions:
//   wall_surface, masonry_surface: normals are along the wall, up it, and out of it
//   floor_surface, top_surface, land_surface: normals are the world's
#include "high/random.glsl"
#include "high/light.glsl"

uniform sampler2D picture;
uniform sampler2D bumps;
uniform vec2 repeats;       // of the picture along a wall's pattern, and down the wall
uniform vec2 pattern_scale; // and in a unit of a level surface

const int SHADOW_SAMPLES = 5;
const vec3 UP = vec3(0.0, 1.0, 0.0);

struct WallPoint {
    vec2 at;    // along the wall's pattern, and above the floor
    float down; // from the top
    vec2 inset; // from the wall's outline
    vec3 point;
};

// The size of a pixel on a surface.
float footprint(vec2 at) {
    return 0.6 * length(fwidth(at)) + 1e-5;
}

// Without anisotropic filtering, a wall seen along its length would lose its grain.
vec4 sharp_noise(vec2 at) {
    return texture(noise_texels, at, -1.0) - 0.5;
}

vec3 wall_picture(WallPoint wall) {
    return texture(picture, vec2(wall.at.x / WALL_PATTERN_LENGTH, wall.down / WALL_HEIGHT) * repeats).rgb;
}

// From slopes along x and y to a normal, on a wall and on a level surface.
vec3 wall_normal(vec2 slopes) {
    return normalize(vec3(-slopes, 1.0));
}

vec3 level_normal(vec2 slopes) {
    return wall_normal(slopes).xzy;
}

Light light_here(vec3 point, vec3 normal, float roofed) {
    return light_at(point, normal, roofed, pixel_noise(gl_FragCoord.xy), SHADOW_SAMPLES);
}

#include "high/sky_colour.glsl"

// Water, which mirrors the sky.
Surface water_surface(vec2 point) {
    vec2 drift = seconds / 30.0 * vec2(1.0, 0.5);
    vec2 at = land_at(point) * land_repeats(0.25);
    vec3 normal = level_normal(0.5 * (noise(at + drift).gb + noise(at.yx - drift).bg) / (1.0 + 0.02 * eye.y));
    vec3 onward = reflect(normalize(vec3(point.x, 0.0, point.y) - eye), normal);
    vec3 sky = clear_sky(vec3(onward.x, abs(onward.y), onward.z));
    return Surface(WATER_COLOUR * WATER_COLOUR * (0.4 + 0.9 * dot(normal.xz, TO_LIGHT.xz)), normal, 1.0, 0.95, sky * sky * (0.3 + 1.2 * square(square(1.0 - abs(onward.y)))));
}

#if MATERIAL == HEDGE
#include "high/garden.glsl"
#elif MATERIAL == STONEWORK
#include "high/dungeon.glsl"
#elif MATERIAL == PANELS
#include "high/neon.glsl"
#else
#include "high/pictures.glsl"
#endif
