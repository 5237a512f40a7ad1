#include "scene/daylight.h"

// The place is south of the tropics, in summer. The sun crosses the north, so on a view from above
// the light comes from the top of the picture.
#define LATITUDE glm_rad(38)
#define DECLINATION glm_rad(12)

#define LOWEST_LIGHT 0.13f // the sine of its height; lower, shadows would be too long to gather
#define MOONRISE (-0.06f)  // the height of the sun, as a sine, when the moon takes over

// Where the night themes' skies have their moon.
#define TO_MOON ((vec3s){{0.70f, 0.572f, -0.426f}})

static const struct {
    const char *name;
    float hour;
} times_of_day[] = {
    {"morning", 9}, {"noon", 12}, {"evening", 17}, {"sunset", 18.3f}, {"night", 23}};

NameTable time_of_day_names(void) {
    return NAME_TABLE(times_of_day);
}

float time_of_day_hour(size_t index) {
    return times_of_day[index].hour;
}

// The colours when the sun is at some height, as shares of a morning's.
typedef struct {
    float height;
    vec3s sun, sky, haze, zenith;
    vec3s sunward; // not a share
} Colours;

static const Colours by_height[] = {
    {-0.25f,
     {{0.07f, 0.14f, 0.42f}},
     {{0.10f, 0.14f, 0.22f}},
     {{0.13f, 0.17f, 0.26f}},
     {{0.11f, 0.10f, 0.13f}},
     {{0, 0, 0}}},
    {MOONRISE,
     {{0, 0, 0}},
     {{0.46f, 0.38f, 0.46f}},
     {{0.44f, 0.36f, 0.48f}},
     {{0.40f, 0.29f, 0.36f}},
     {{0.50f, 0.16f, -0.10f}}},
    {0.03f,
     {{1.10f, 0.52f, 0.24f}},
     {{1.00f, 0.70f, 0.62f}},
     {{0.88f, 0.64f, 0.64f}},
     {{0.85f, 0.60f, 0.64f}},
     {{0.45f, 0.14f, -0.22f}}},
    {0.22f,
     {{1.08f, 0.82f, 0.58f}},
     {{1.05f, 0.90f, 0.82f}},
     {{1.04f, 0.92f, 0.86f}},
     {{1.00f, 0.88f, 0.86f}},
     {{0.26f, 0.11f, -0.10f}}},
    {0.6f, {{1, 1, 1}}, {{1, 1, 1}}, {{1, 1, 1}}, {{1, 1, 1}}, {{0.12f, 0.06f, 0}}},
};

static vec3s sun_at(float hour) {
    const float angle = glm_rad(15 * (hour - 12));
    const float level = cosf(DECLINATION) * cosf(angle);
    return (vec3s){{-cosf(DECLINATION) * sinf(angle),
                    sinf(LATITUDE) * sinf(DECLINATION) + cosf(LATITUDE) * level,
                    cosf(LATITUDE) * sinf(DECLINATION) - sinf(LATITUDE) * level}};
}

static Colours colours_at(float height) {
    size_t next = 1;
    while (next + 1 < COUNT_OF(by_height) && by_height[next].height < height) {
        next++;
    }
    const Colours *a = &by_height[next - 1];
    const Colours *b = &by_height[next];
    const float share = glm_percentc(a->height, b->height, height);
    return (Colours){height,
                     glms_vec3_lerp(a->sun, b->sun, share),
                     glms_vec3_lerp(a->sky, b->sky, share),
                     glms_vec3_lerp(a->haze, b->haze, share),
                     glms_vec3_lerp(a->zenith, b->zenith, share),
                     glms_vec3_lerp(a->sunward, b->sunward, share)};
}

static void follow_hour(Daylight *light, float hour) {
    light->to_sun = sun_at(hour);
    light->to_light = light->to_sun.y > MOONRISE ? light->to_sun : sun_at(hour + 12);
    light->to_light.y = fmaxf(light->to_light.y, LOWEST_LIGHT);
    light->to_light = glms_vec3_normalize(light->to_light);
    const Colours colours = colours_at(light->to_sun.y);
    light->sunlight = glms_vec3_mul(light->sunlight, colours.sun);
    light->skylight = glms_vec3_mul(light->skylight, colours.sky);
    light->haze = glms_vec3_mul(light->haze, colours.haze);
    light->zenith = glms_vec3_mul(light->zenith, colours.zenith);
    light->sunward_haze = colours.sunward;
    light->sky_tint = glms_vec3_lerp(colours.haze, colours.zenith, 0.3f);
}

Daylight daylight_at(Look look, float hour) {
    const Theme *theme = look.theme;
    Daylight light = {TO_MOON,     TO_MOON,          theme->sunlight, theme->skylight,
                      theme->haze, glms_vec3_zero(), theme->zenith,   glms_vec3_one()};
    if (theme->has_sun) {
        follow_hour(&light, hour);
    }
    if (look.quality == QUALITY_LOW) {
        light.to_sun = light.to_light = TO_SUN;
        light.sunward_haze = glms_vec3_zero();
    }
    return light;
}
