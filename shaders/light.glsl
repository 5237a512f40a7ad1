// How `low` lights surfaces. Light is summed linearly. A display's gamma is taken to be 2, which needs
// only a product and a root.

uniform sampler2D picture;
uniform sampler2D light_map; // see src/render/light_map.h

vec3 albedo_at(vec2 at) {
    vec3 texel = texture(picture, at).rgb;
    return texel * texel;
}

vec3 fogged(vec3 shown, vec2 point) {
    return mix(shown, HAZE, fog_at(point - eye.xz));
}

vec4 light_map_at(vec2 point) {
    return texture(light_map, on_light_map(point));
}

// The light map has a torch's light at the flame's own height.
float torchlight(float mapped, float height) {
    float level = mapped * mapped;
    return level / (1.0 + 7.0 * level * square(height - TORCH_HEIGHT));
}
