// The shadow map's space; see src/render/high/shadow_map.h.
uniform vec4 shadow_frame; // its middle, its lowest height, and 1 over its range of heights

const vec3 CASCADE_RADII = 0.5 * SHADOW_SIDE / SHADOW_DENSITIES;

// Slides a point along the light to a level plane. Its depth is its height, reversed.
vec3 from_light(vec3 point) {
    return vec3(point.xz - TO_LIGHT.xz / TO_LIGHT.y * (point.y - 0.5 * WALL_HEIGHT) - shadow_frame.xy,
                1.0 - (point.y - shadow_frame.z) * shadow_frame.w);
}
