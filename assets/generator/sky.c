// Skies in stereographic projection: the zenith in the middle, the horizon on the rim.
#include "paint.h"

static vec3s ray_at(float x, float y) {
    const vec2s disc = {{x / PATTERN_LENGTH * 2 - 1, y / PATTERN_LENGTH * 2 - 1}};
    const float spread = glms_vec2_norm2(disc);
    return glms_vec3_normalize((vec3s){{2 * disc.x, fmaxf(1 - spread, 0), 2 * disc.y}});
}

// Projects a view ray on to a flat picture in the sky, such as the moon, that is centred on the
// direction `middle`. In the result, y is up.
static vec2s on_backdrop(vec3s ray, vec3s middle, float radius) {
    const vec3s ahead = glms_vec3_normalize(middle);
    const vec3s right = glms_vec3_crossn(ahead, (vec3s){{0, 1, 0}});
    const float scale = radius * fmaxf(glms_vec3_dot(ray, ahead), 1e-3f);
    return (vec2s){{glms_vec3_dot(ray, right) / scale,
                    glms_vec3_dot(ray, glms_vec3_cross(right, ahead)) / scale}};
}

static float cloud_density(float x, float y) {
    return noise(x, y, 3, 6, 33) + 0.35f * (noise(x, y, 2, 1, 34) - 0.5f);
}

typedef struct {
    float cover, light;
} Cloud;

// Clouds lie on a plane overhead, and are brighter where they thin out toward the sun.
static Cloud cloud_along(vec3s ray, float clear_share) {
    const vec2s at = {{ray.x / (ray.y + 0.22f) * 1.5f, ray.z / (ray.y + 0.22f) * 1.5f}};
    const float density = cloud_density(at.x, at.y);
    const float sunward = cloud_density(at.x + 0.07f * TO_SUN.x, at.y + 0.07f * TO_SUN.z);
    return (Cloud){glm_smoothstep(clear_share, clear_share + 0.2f, density) *
                       glm_smoothstep(0.02f, 0.2f, ray.y),
                   0.72f + 2.2f * (density - sunward) - 1.1f * (density - 0.62f)};
}

static float starlight(float x, float y) {
    float light = 0;
    for (int32_t which = 0; which < POINTS_NEARBY; which++) {
        const ScatterPoint star = scatter_point_near(x, y, 110, 35, which);
        const float magnitude = powf(hash(star.key, 0, 36), 9);
        light += magnitude * expf(-glms_vec2_norm2(star.away) * 420);
    }
    return 1.3f * light;
}

Texel paint_day(float x, float y) {
    const vec3s ray = ray_at(x, y);
    const float sunward = fmaxf(glms_vec3_dot(ray, glms_vec3_normalize(TO_SUN)), 0);
    vec3s sky = blend(rgb(0.76f, 0.86f, 0.93f), rgb(0.22f, 0.47f, 0.84f), powf(ray.y, 0.6f) * 1.1f);
    sky = blend(sky, rgb(1, 0.95f, 0.82f), 0.35f * powf(sunward, 8) + 0.6f * powf(sunward, 120));
    sky = blend(sky, rgb(1, 1, 0.97f), glm_smoothstep(0.9982f, 0.9994f, sunward));
    const Cloud cloud = cloud_along(ray, 0.53f);
    const vec3s vapour =
        blend(rgb(0.72f, 0.77f, 0.87f), rgb(1, 0.99f, 0.95f), cloud.light + powf(sunward, 20));
    return (Texel){.colour = blend(sky, vapour, 0.95f * cloud.cover)};
}

Texel paint_night(float x, float y) {
    const vec3s ray = ray_at(x, y);
    // The moon is drawn lower than the direction of its light, so that a walker can see it.
    const vec2s moon = on_backdrop(ray, (vec3s){{TO_SUN.x, 0.4f * TO_SUN.y, TO_SUN.z}}, 0.075f);
    const float from_moon = glms_vec2_norm(moon);
    const float halo = 0.4f * expf(-from_moon / 1.6f) + 0.22f * expf(-from_moon / 7);
    vec3s sky = blend(rgb(0.09f, 0.13f, 0.22f), rgb(0.02f, 0.035f, 0.09f), sqrtf(ray.y));
    sky = blend(sky, rgb(0.62f, 0.74f, 0.95f), halo);
    sky = blend(sky, rgb(0.9f, 0.93f, 1), starlight(x, y));
    const float seas = glm_smoothstep(0.4f, 0.7f, noise(moon.x, moon.y, 5, 4, 37));
    sky = blend(sky, shaded(rgb(0.95f, 0.97f, 1), 1 - 0.2f * seas), coverage(from_moon - 1, 0.03f));
    const Cloud cloud = cloud_along(ray, 0.5f);
    const vec3s vapour = blend(rgb(0.04f, 0.055f, 0.10f), rgb(0.62f, 0.70f, 0.86f),
                               cloud.light * (0.16f + 2.2f * halo));
    return (Texel){.colour =
                       blend(sky, vapour, 0.9f * cloud.cover * glm_smoothstep(0, 3, from_moon))};
}

Texel paint_dusk(float x, float y) {
    const vec3s ray = ray_at(x, y);
    vec3s sky = blend(rgb(0.42f, 0.08f, 0.44f), rgb(0.10f, 0.03f, 0.27f), ray.y * 2.6f);
    sky = blend(sky, rgb(0.02f, 0.01f, 0.10f), ray.y * 1.7f - 0.55f);
    const float nebula = glm_smoothstep(0.45f, 0.95f, noise(x, y, 5, 5, 38));
    sky = blend(sky, rgb(0.16f, 0.26f, 0.70f), 0.4f * nebula * ray.y);
    sky = blend(sky, rgb(0.95f, 0.9f, 1), starlight(x, y));

    // A huge sun, cut by bars that thicken downward.
    const vec2s sun = on_backdrop(ray, (vec3s){{0.9f, 0.42f, -0.1f}}, 0.27f);
    const float from_sun = glms_vec2_norm(sun);
    const float bars = fabsf(remainderf(sun.y, 0.19f)) - 0.045f * (0.35f - sun.y);
    sky = blend(sky, rgb(1, 0.2f, 0.55f), 0.55f * expf(-from_sun * from_sun * 0.45f));
    const vec3s fire = blend(rgb(1, 0.2f, 0.6f), rgb(1, 0.9f, 0.4f), 0.5f + 0.55f * sun.y);
    const float gap = sun.y < 0.3f ? coverage(bars, 0.008f) : 0;
    return (Texel){.colour = blend(sky, fire, coverage(from_sun - 1, 0.008f) * (1 - gap))};
}
