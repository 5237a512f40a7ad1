// Hedges and crazy paving, among lawns and meadows. leaves.vert adds the leaves that stand out.
#include "high/stonework.glsl"

const vec3 COOL_STONE = vec3(0.50, 0.47, 0.42);
const vec3 WARM_STONE = vec3(0.60, 0.46, 0.29);

// Behind real leaves the picture is the hedge's dark inside.
Surface hedge(vec3 texel, vec4 broad, vec3 normal, vec3 point) {
    float inside = 1.0 / (1.0 + square(distance(point, eye) / 4.5));
    return Surface(texel * texel * vec3(0.85, 0.92, 0.8) * (1.0 + broad.r * vec3(1.3, 0.8, 0.2)) * (1.0 - 0.7 * inside * inside), normal, 1.0 - 0.5 * inside, 0.0, vec3(0.0));
}

Surface wall_surface(WallPoint wall) {
    vec4 broad = noise(wall.at * 0.25);
    wall.down = abs(mod(wall.down + 0.78, 1.56) - 0.78); // which leaves out the footing at the foot of the picture
    return hedge(wall_picture(wall), broad, wall_normal(1.2 * broad.gb), wall.point);
}

Surface masonry_surface(WallPoint wall) {
    return coursed_wall(wall, COOL_STONE, WARM_STONE);
}

Surface top_surface(vec2 point) {
    vec4 broad = land_noise(point, 0.11);
    return hedge(0.7 * texture(picture, point * pattern_scale).rgb, broad, level_normal(broad.gb), vec3(point.x, WALL_HEIGHT, point.y));
}

// The stones are Voronoi cells round scattered points.
Surface floor_surface(vec2 point) {
    const float A_UNIT = 5.5;
    vec4 broad = land_noise(point, 0.09);
    vec4 rough = land_noise(point, 1.1);
    vec4 grain = land_noise(point, 7.0);
    vec2 counts = land_repeats(A_UNIT);
    vec2 at = land_at(point) * counts + 0.22 * rough.ra;
    vec2 cell = floor(at);
    vec2 first = mod(cell - 1.0, counts);
    vec4 nearest = vec4(0.0, 0.0, 9.0, 0.0); // the way to a point, its square, and a random number
    vec4 second = nearest;
    for (int i = 0; i < 9; i++) {
        vec2 step_on = vec2(i % 3, i / 3);
        vec2 index = first + step_on;
        vec4 random = hash(index - counts * step(counts, index), 3);
        vec2 way = cell + step_on - 0.92 + 0.84 * random.xy - at;
        vec4 found = vec4(way, dot(way, way), random.z + floor(random.w * 32.0));
        second = found.z < nearest.z ? nearest : found.z < second.z ? found : second;
        nearest = found.z < nearest.z ? found : nearest;
    }
    vec2 outward = normalize(second.xy - nearest.xy);
    float pixel = footprint(point);
    float overgrown = smoothstep(-0.15, 0.25, broad.r);
    float inset = 0.5 * dot(second.xy + nearest.xy, outward) / A_UNIT - 0.003 - overgrown * (0.006 + 0.03 * rough.a + 0.012 * grain.r);
    float face = mix(0.9, smoothstep(-pixel, pixel + 0.001, inset), saturate(1.3 - 18.0 * pixel));
    float rim = square(saturate(1.0 - inset / 0.012)) * face * saturate(1.5 - 60.0 * pixel);
    vec2 random = vec2(fract(nearest.w), nearest.w / 32.0);

    vec3 stone = mix(COOL_STONE, WARM_STONE, random.x) * (0.78 + 0.36 * random.y + 0.35 * rough.r + 0.4 * grain.a + 0.4 * broad.a);
    vec3 joint_colour = mix(vec3(0.17, 0.13, 0.08), vec3(0.11, 0.22, 0.035), saturate(1.6 * overgrown)) * (1.0 + 2.0 * grain.a);
    vec2 slopes = -0.9 * outward * rim + 0.1 * (random - 0.5) + 0.3 * rough.gb + grain.gb * (1.3 - face);
    return Surface(mix(joint_colour, stone, face), level_normal(slopes), mix(0.7, 1.0, face), 0.12 * face, vec3(0.0));
}

// From the maze outward: a bed of flowers, a mown lawn, a gravel walk, and meadows.
Surface land_surface(vec2 point, float from_maze) {
    vec4 broad = land_noise(point, 0.012);
    vec4 rough = land_noise(point, 0.17);
    vec4 blades = land_noise(point, 1.3);
    float pixel = footprint(point);
    float wild = smoothstep(4.6, 5.4, from_maze + 2.5 * rough.r);
    float stripe = clamp(sin(from_maze * 5.0) / (0.2 + 8.0 * pixel), -1.0, 1.0) * saturate(1.5 - 3.0 * pixel);
    vec3 lawn = vec3(0.095, 0.22, 0.045) * (1.0 + 0.11 * stripe + 0.3 * rough.r);
    vec3 meadow = mix(vec3(0.06, 0.16, 0.04), vec3(0.2, 0.26, 0.06), saturate(0.4 + 2.4 * broad.r + 0.5 * rough.a));
    vec3 albedo = mix(lawn, meadow, wild) * (1.0 + (0.7 + 0.5 * wild) * blades.a);

    // Beyond the real trees, woods are painted on the ground.
    float woods = smoothstep(0.02, 0.035 + 0.03 * pixel, 0.4 * broad.a + land_noise(point, 0.004).a + 0.1 * rough.r - 0.03 - 0.4 * saturate((30.0 - from_maze) / 12.0));
    albedo = mix(albedo, vec3(0.035, 0.105, 0.03) * (1.0 + 2.5 * rough.r), woods);

    // Too small to draw one by one, flowers tint the ground.
    float bed = within(abs(from_maze - 0.5) - 0.27 + 0.25 * blades.r, pixel);
    vec2 counts = land_repeats(14.0);
    vec2 at = land_at(point) * counts + 1.2 * blades.ra;
    vec4 random = hash(mod(floor(at), counts), 4);
    float thickness = bed * smoothstep(-0.12, 0.1, blades.a) + 0.35 * wild * smoothstep(0.08, 0.3, rough.r - broad.a);
    float flower = within(length(fract(at) - 0.3 - 0.4 * random.xy) - 0.26, 14.0 * pixel) * step(random.z, thickness);
    vec3 petals = random.w + 3.0 * rough.a < 0.4 ? vec3(0.9, 0.16, 0.3) : random.w < 0.8 ? vec3(0.9, 0.85, 0.8) : vec3(0.9, 0.7, 0.1);
    albedo = mix(albedo * (1.0 - bed * vec3(0.65, 0.55, 0.4)), petals, mix(0.1 * thickness, flower, saturate(2.5 - 50.0 * pixel)));

    float walk = within(abs(from_maze - 4.0) - 0.28 + 0.12 * blades.r, pixel);
    albedo = mix(albedo, COOL_STONE * vec3(0.9, 0.85, 0.72) * (1.0 + blades.a), walk);
    return Surface(albedo, level_normal(0.5 * blades.gb + wild * ((0.5 + 3.0 * woods) * rough.gb + 0.8 * broad.gb)), 1.0, 0.0, vec3(0.0));
}
