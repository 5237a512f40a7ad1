// A castle's masonry and flagstones, inside a moat.
#include "high/stonework.glsl"

const vec3 COOL_STONE = vec3(0.25, 0.26, 0.29);
const vec3 WARM_STONE = vec3(0.36, 0.29, 0.21);
const vec3 MOSS = vec3(0.055, 0.11, 0.03);

// Moss takes hold where it is damp, and in the joints first.
Surface mossy(Surface surface, float damp) {
    float share = smoothstep(0.3, 0.55, damp + 0.55 * (1.0 - surface.openness) + 0.35 * surface.normal.x * surface.normal.x);
    surface.albedo = mix(surface.albedo, MOSS * (0.4 + 3.0 * surface.albedo.g), 0.85 * share);
    surface.gloss *= 1.0 - share;
    return surface;
}

Surface wall_surface(WallPoint wall) {
    vec4 broad = land_noise(wall.point.xz + 0.3 * wall.at.y, 0.125);
    Surface surface = coursed_wall(wall, COOL_STONE, WARM_STONE);
    surface.albedo *= 1.0 + 0.7 * broad.a;
    return mossy(surface, 1.1 * broad.r + 0.38 * saturate(1.0 - 4.0 * abs(wall.at.y)) - 0.05);
}

Surface masonry_surface(WallPoint wall) {
    return wall_surface(wall);
}

Surface floor_surface(vec2 point) {
    vec4 broad = land_noise(point, 0.125);
    Surface surface = slabs(point, vec2(3.3, 4.5), 0.85 * COOL_STONE, 0.85 * WARM_STONE);
    float wet = smoothstep(0.08, 0.16, broad.a + 0.12 * (1.0 - surface.openness));
    surface.albedo *= (1.0 + 0.5 * broad.r) * (1.0 - 0.35 * wet);
    surface = mossy(surface, 0.9 * broad.r - 0.02);
    surface.gloss = mix(surface.gloss, 0.9, wet);
    surface.normal = normalize(surface.normal + 1.5 * wet * UP);
    return surface;
}

Surface top_surface(vec2 point) {
    return mossy(slabs(point, vec2(4.0, 5.0), 1.15 * COOL_STONE, 1.15 * WARM_STONE), land_noise(point, 0.125).r);
}

Surface land_surface(vec2 point, float from_maze) {
    vec4 broad = land_noise(point, 0.023);
    vec4 rough = land_noise(point, 0.37);
    float pixel = footprint(point);
    float rock = smoothstep(0.08, 0.12 + 0.1 * pixel, broad.r + 0.5 * rough.r);
    vec3 albedo = mix(vec3(0.06, 0.105, 0.055), 0.45 * COOL_STONE, rock) * (1.0 + 1.2 * rough.a + broad.a);
    float shore = abs(from_maze - 1.9) - 0.85 + 0.9 * broad.a * step(1.9, from_maze) + 0.2 * rough.r;
    Surface land = Surface(albedo * (0.55 + 0.45 * smoothstep(0.0, 0.4, shore)), level_normal(rough.gb * (0.6 + rock) + broad.gb), 1.0, 0.1, vec3(0.0));
    Surface water = water_surface(point);
    if (shore < 0.0) {
        return water;
    }
    return land;
}
