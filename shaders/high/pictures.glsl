// A player's own pictures and normal maps, with a fine grain that shows only from close by.

Surface pictured(vec3 texel, vec3 normal, vec4 grain) {
    return Surface(texel * texel * (1.0 + 0.12 * grain.a), normal, 1.0, 0.1, vec3(0.0));
}

Surface wall_surface(WallPoint wall) {
    vec3 bump = texture(bumps, vec2(wall.at.x / WALL_PATTERN_LENGTH, wall.down / WALL_HEIGHT) * repeats).xyz;
    return pictured(wall_picture(wall), normalize(bump * 2.0 - 1.0), noise(wall.at * 8.0));
}

Surface masonry_surface(WallPoint wall) {
    return wall_surface(wall);
}

Surface top_surface(vec2 point) {
    return pictured(texture(picture, point * pattern_scale).rgb, UP, land_noise(point, 8.0));
}

Surface floor_surface(vec2 point) {
    Surface surface = top_surface(point);
    surface.normal = normalize(texture(bumps, point * pattern_scale).xzy * 2.0 - 1.0) * vec3(1.0, 1.0, -1.0);
    return surface;
}

Surface land_surface(vec2 point, float from_maze) {
    Surface surface = top_surface(point);
    surface.albedo *= 1.0 + 0.6 * land_noise(point, 0.02).r;
    return surface;
}
