// How surfaces are lit. Light is summed linearly. `low` takes a display's gamma to be 2, which
// needs only a product and a root.

uniform sampler2D picture;
uniform sampler2D bumps;
uniform sampler2D light_map; // see src/render/light_map.h
uniform vec4 light_frame;    // from a point on the ground to the light map: a scale and a shift

vec3 linear(vec3 shown) {
    return shown * shown;
}

// In `high` the texture unit has already undone sRGB.
vec3 albedo_of(vec3 texel) {
    return HIGH == 1 ? texel : linear(texel);
}

vec3 displayed(vec3 light) {
#if HIGH
    vec3 excess = max(light - 0.6, 0.0); // rolls off toward white rather than clipping
    light += excess / (1.0 + 2.0 * excess) - excess;
    return mix(12.92 * light, 1.055 * pow(light, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, light));
#else
    return sqrt(light);
#endif
}

vec3 lit(vec3 texel, vec3 light) {
    return HIGH == 1 ? displayed(texel * light) : texel * sqrt(light);
}

vec3 fogged(vec3 shown, vec2 point) {
    return mix(shown, HAZE, fog_at(point - eye.xz)) + (HIGH == 1 ? dither(gl_FragCoord.xy) : 0.0);
}

vec4 light_map_at(vec2 point) {
    return texture(light_map, point * light_frame.xy + light_frame.zw);
}

// The light map has a torch's light at the flame's own height.
float torchlight(float mapped, float height) {
    float level = mapped * mapped;
    return level / (1.0 + 7.0 * level * square(height - TORCH_HEIGHT));
}

#if HIGH
// x is along the picture, y is up it, and z is out of it.
vec3 bump_at(vec2 at) {
    return normalize(texture(bumps, at).xyz * 2.0 - 1.0);
}

// How much more of a light a bump catches than its flat surface does, with its highlight.
float relief(vec3 bump, vec3 flat_normal, vec3 to_light, vec3 to_eye) {
    to_light = normalize(to_light);
    float highlight = pow(max(dot(bump, normalize(to_light + normalize(to_eye))), 1e-3), 40.0);
    return (max(dot(bump, to_light), 0.0) + 0.12) / (max(dot(flat_normal, to_light), 0.0) + 0.12) +
           SHEEN * highlight;
}

// The direction to a torch is taken to be that in which the light map grows brighter.
vec2 toward_torch(vec2 point, vec2 axis, float here) {
    float slope = light_map_at(point + 0.12 * axis).b - light_map_at(point - 0.12 * axis).b;
    return axis * clamp(2.0 * slope / (here + 0.05), -1.0, 1.0);
}
#endif
