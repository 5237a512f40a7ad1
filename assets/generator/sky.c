// An afternoon sky in stereographic projection: the zenith in the middle, the horizon on the rim.
#include "paint.h"

// Where shaders/common.glsl lights the world from.
static const vec3s to_sun = {{0.66f, 0.60f, -0.45f}};

static float cloud_density(float x, float y) {
    return noise(x, y, 3, 7, 33) + 0.35f * (noise(x, y, 2, 1, 34) - 0.5f);
}

Texel paint_sky(float x, float y) {
    const vec2s disc = {{x / PATTERN_LENGTH * 2 - 1, y / PATTERN_LENGTH * 2 - 1}};
    const float spread = glms_vec2_norm2(disc);
    const vec3s ray = glms_vec3_normalize((vec3s){{2 * disc.x, fmaxf(1 - spread, 0), 2 * disc.y}});
    const float sunward = fmaxf(glms_vec3_dot(ray, glms_vec3_normalize(to_sun)), 0);

    vec3s sky = blend(rgb(0.74f, 0.82f, 0.88f), rgb(0.22f, 0.44f, 0.78f), powf(ray.y, 0.6f) * 1.1f);
    sky = blend(sky, rgb(1, 0.94f, 0.80f), 0.35f * powf(sunward, 8) + 0.6f * powf(sunward, 120));
    sky = blend(sky, rgb(1, 1, 0.97f), glm_smoothstep(0.9982f, 0.9994f, sunward));

    // Clouds lie on a plane overhead, and are brighter where they thin out toward the sun.
    const vec2s cloud = {{ray.x / (ray.y + 0.22f) * 1.5f, ray.z / (ray.y + 0.22f) * 1.5f}};
    const float density = cloud_density(cloud.x, cloud.y);
    const float lit =
        0.72f +
        2.2f * (density - cloud_density(cloud.x + 0.07f * to_sun.x, cloud.y + 0.07f * to_sun.z)) -
        1.1f * (density - 0.62f);
    const vec3s vapour =
        blend(rgb(0.68f, 0.71f, 0.80f), rgb(1, 0.97f, 0.92f), lit + powf(sunward, 20));
    const float cover = glm_smoothstep(0.53f, 0.72f, density) * glm_smoothstep(0.02f, 0.2f, ray.y);
    return (Texel){blend(sky, vapour, 0.95f * cover), 0};
}
