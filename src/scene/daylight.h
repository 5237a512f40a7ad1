// The light from the sky, at some time of day.
#pragma once

#include "maze/geometry.h"
#include "scene/theme.h"
#include "sim/dimensions.h"

// The hours that the menu offers. The first is the default.
NameTable time_of_day_names(void);
float time_of_day_hour(size_t index);

// Shaders have these as constants, with the same names in capitals.
typedef struct {
    vec3s to_sun;   // which may be below the horizon
    vec3s to_light; // that casts shadows: the sun, or the moon
    vec3s sunlight; // or moonlight; linear
    vec3s skylight;

    // As displayed.
    vec3s haze;
    vec3s sunward_haze; // added to the haze toward the sun
    vec3s zenith;
    vec3s sky_tint; // multiplies a picture of the morning's sky
} Daylight;

// `hour` is from 0 to 24. In `low` only the colours follow it.
Daylight daylight_at(Look look, float hour);

// From a wall's foot to the end of its shadow.
static inline Point daylight_shadow(const Daylight *light) {
    return point_scale((Point){light->to_light.x, light->to_light.z},
                       -WALL_HEIGHT / light->to_light.y);
}
