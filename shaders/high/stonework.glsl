// Dressed stone, for walls and floors.
#include "high/courses.glsl"

// `to_edges` is the distance to the stone's left, lower, right and upper edges. Gives a wall's normal.
Surface stone_surface(vec4 to_edges, vec4 random, vec4 rough, vec4 grain, float pixel, vec3 cool, vec3 warm) {
    const float ROUNDING = 0.022;
    vec2 nearest = min(to_edges.xy, to_edges.zw);
    vec2 into_rim = max(ROUNDING - nearest, 0.0);
    float chipped = 0.009 * smoothstep(-0.1, 0.4, rough.r) + 0.002 * grain.r;
    float inset = ROUNDING - length(into_rim) - chipped + (min(nearest.x, nearest.y) - ROUNDING) * step(ROUNDING, min(nearest.x, nearest.y));
    float face = smoothstep(0.003 - pixel, 0.004 + pixel, inset);
    float detail = saturate(1.5 - 45.0 * pixel);
    face = mix(0.88, face, saturate(1.3 - 14.0 * pixel));

    vec2 outward = normalize(sign(to_edges.xy - to_edges.zw) * (into_rim + 0.02 / (1.0 + 4000.0 * nearest * nearest)) + 1e-5);
    float rim = square(saturate(1.0 - inset / 0.017)) * face * detail;
    float flake = smoothstep(-0.015 - 4.0 * pixel, 0.015 + 4.0 * pixel, rough.r - 0.1 * random.w);
    vec2 slopes = -1.5 * outward * rim + 0.22 * (random.zw - 0.5) + rough.gb * (1.3 + 4.0 * flake * (1.0 - flake)) + 0.9 * grain.gb;

    vec3 stone = mix(cool, warm, random.x * random.x) * (0.66 + 0.55 * random.y + 0.4 * rough.r + 0.6 * rough.a + 0.8 * grain.a + 0.1 * flake + 0.25 * rim);
    vec3 mortar = 0.5 * (cool + warm) * (0.5 + 0.7 * grain.a);
    return Surface(mix(mortar, stone, face), wall_normal(slopes), mix(0.45, 1.0, face * smoothstep(-0.012 - pixel, 0.018, inset)),
                   0.3 * face + 0.3 * rough.a, vec3(0.0));
}

#if defined(STONES)
// A stone that stands out of the wall gets its bounds from stones.vert, which saves a search at each pixel.
flat in vec4 stone_bounds;
flat in vec4 stone_random;

Stone wall_stone_at(vec2 at) {
    return Stone(stone_bounds.xy, stone_bounds.zw, stone_random);
}
#else
Stone wall_stone_at(vec2 at) {
    float course = course_at(at.y / COURSE_HEIGHT);
    vec2 in_stones = at / stone_size(course) + vec2(course_shift(course), 0.0);
    return measured_on_wall(stone_at(in_stones, vec2(stones_in_course(course), 64.0)), course);
}
#endif

Surface coursed_wall(WallPoint wall, vec3 cool, vec3 warm) {
    Stone stone = wall_stone_at(wall.at);
    vec4 rough = textureGrad(noise_texels, wall.at * 1.25 + stone.random.xy, dFdx(wall.at) * 0.5, dFdy(wall.at) * 0.5) - 0.5;
    return stone_surface(vec4(wall.at - stone.least, stone.most - wall.at), stone.random, rough, sharp_noise(wall.at * 7.0),
                         footprint(wall.at), cool, warm);
}

// `a_unit` is how many slabs there are in a unit, each way.
Surface slabs(vec2 point, vec2 a_unit, vec3 cool, vec3 warm) {
    vec2 counts = vec2(land_repeats(a_unit.x).x, 16.0 * land_repeats(a_unit.y / 16.0).y);
    vec2 size = 1.0 / (counts * land_frame.xy);
    vec2 at = land_at(point) * counts;
    at.x += course_shift(mod(course_at(at.y), counts.y));
    Stone stone = stone_at(at, counts);
    vec2 across = (at - stone.least) * size;
    vec4 rough = textureGrad(noise_texels, across * 1.5 + stone.random.xy, dFdx(point) * 0.6, dFdy(point) * 0.6) - 0.5;
    Surface surface = stone_surface(vec4(across, (stone.most - at) * size), stone.random, rough * vec4(1.0, 0.6, 0.6, 1.0),
                                    land_noise(point, 6.0), footprint(point), cool, warm);
    surface.normal = surface.normal.xzy;
    return surface;
}
