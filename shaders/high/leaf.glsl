// Lights and places one corner of a leaf, for leaf.frag. Leaves are so small that each is lit at its corners.
#include "high/random.glsl"
#include "high/light.glsl"

out vec2 on_leaf;
out vec3 shown;
flat out float petals; // 0 for a leaf

struct Leaf {
    vec3 middle;
    vec3 outward; // of what it grows on
    float size;   // from its middle to its tip
    float openness;
    vec3 albedo;
    vec4 random;
    float roofed;
    float petals;
};

// Spreads any first few of a sequence evenly over a square.
vec2 scattered(float number, vec2 seed, vec2 jitter) {
    return fract(seed + number * vec2(0.7548777, 0.5698403) + 0.06 * jitter);
}

// Young leaves, on the outside, are paler.
vec3 leaf_green(float youth) {
    return mix(mix(vec3(0.022, 0.085, 0.025), vec3(0.085, 0.225, 0.03), saturate(1.6 * youth)), vec3(0.21, 0.36, 0.05), saturate(2.2 * youth - 1.3));
}

void place_leaf(Leaf leaf) {
    on_leaf = strip_corner(gl_VertexID) * 2.0 - 1.0;
    petals = leaf.petals;
    float sway = 0.07 * sin(PI * seconds * 0.8 + 9.0 * leaf.random.x + 3.0 * leaf.middle.y);
    vec3 tilt = (leaf.random.xyz - 0.5) * (petals > 0.0 ? 0.8 : 1.9) + vec3(0.0, 0.4 + sway, 0.0);
    vec3 to_eye = normalize(eye - leaf.middle);
    vec3 normal = normalize(leaf.outward + tilt + 0.35 * to_eye);
    vec3 along = normalize(cross(normal, leaf.random.wxy - vec3(0.499, 0.501, 0.5)));
    vec3 across = cross(along, normal);
    vec3 point = leaf.middle + leaf.size * (on_leaf.y * along + on_leaf.x * across * (petals > 0.0 ? 1.0 : 0.6));

    normal *= sign(dot(normal, to_eye));
    Light light = light_at(point, leaf.outward, leaf.roofed, leaf.random.w, 1);
    light.ambient *= 1.15 + 0.55 * normal.y;
    light.sun *= smoothstep(-0.25, 0.15, dot(leaf.outward, TO_LIGHT) + 0.5 * (leaf.openness - 0.7));
    vec3 through = DIRECT_LIGHT * light.sun * leaf.albedo * vec3(1.2, 1.1, 0.4) * (0.12 + 0.45 * saturate(-dot(normal, TO_LIGHT)));
    Surface surface = Surface(leaf.albedo, normalize(normal + 0.35 * on_leaf.x * across), leaf.openness, petals > 0.0 ? 0.0 : 0.38, through * leaf.openness);
    shown = hazy(radiance(surface, light, point), point.xz);
    gl_Position = leaf.size > 0.0 ? view_projection * vec4(point, 1.0) : vec4(2.0);
}
