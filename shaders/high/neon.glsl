// Dark glossy panels traced with light, on a black mirror.

// A lit line, which fades rather than growing thinner than a pixel.
float line(float from_line, float half_width, float pixel) {
    return within(from_line - max(half_width, 0.5 * pixel), pixel) * min(2.0 * half_width / pixel, 1.0);
}

Surface wall_surface(WallPoint wall) {
    const float PANEL_WIDTH = 0.4;
    vec3 glow = glow_at(wall.point.xz);
    vec3 contrast = mix(vec3(0.02, 0.6, 1.0), vec3(1.0, 0.05, 0.6), smoothstep(0.6, 0.9, glow.b));
    float pixel = footprint(wall.at);
    float from_tube = abs(min(wall.inset.x, wall.inset.y));
    float tube = line(from_tube, 0.007, 1.3 * fwidth(from_tube) + 1e-4);
    float core = 2.5 * line(from_tube, 0.002, 1.3 * fwidth(from_tube) + 1e-4);

    // The picture's tracks are brightest along their middles, so a threshold gives them sharp edges.
    float grey = wall_picture(wall).g;
    float track = mix(smoothstep(0.15, 0.9, grey), within(0.56 - grey, 1.5 * fwidth(grey) + 0.02), saturate(1.6 - 300.0 * pixel));
    float pulse = square(square(fract(wall.at.y * 0.7 - seconds * 0.25 + 0.37 * mod(floor(wall.at.x / PANEL_WIDTH), 10.0))));

    vec2 from_middle = vec2(mod(wall.at.x, PANEL_WIDTH) - 0.5 * PANEL_WIDTH, mod(wall.at.y, LEVEL_HEIGHT) - 0.5 * WALL_HEIGHT);
    float outside = box_distance(from_middle, vec2(0.19, 0.355), 0.025);
    float panel = within(outside, pixel);
    float bevel = within(-0.012 - outside, pixel) * panel;
    vec4 brushed = noise(wall.at * vec2(0.5, 12.0));
    vec3 wash = glow * (0.6 / (1.0 + 1500.0 * from_tube * from_tube) + 0.05 / (1.0 + 30.0 * from_tube * from_tube));
    glow = mix(glow, vec3(0.3, 0.27, 0.36), OVERLAY == 1 ? 0.7 * altitude : 0.0); // or it could be taken for a mark
    vec3 emitted = (vec3(3.6, 3.6, 5.0) * glow + 0.15) * tube + core + (contrast * (1.1 + 4.0 * pulse) + 0.05) * track +
                   (wash + 0.14 * glow * smoothstep(1.0, 2.0, eye.y)) * (0.12 + panel * (0.3 + 0.25 * brushed.a) + 1.2 * bevel) + glow * 0.3 * square(max(grey - 0.17, 0.0));
    return Surface(vec3(0.004, 0.012, 0.026) * (0.3 + panel + bevel), vec3(0.0, 0.0, 1.0), 1.0, 0.0, emitted);
}

Surface masonry_surface(WallPoint wall) {
    wall.down = 0.02;
    return wall_surface(wall);
}

float grid(vec2 point, float a_unit, float half_width) {
    vec2 from_lines = abs(fract(land_at(point) * land_repeats(a_unit)) - 0.5) / a_unit;
    vec2 pixel = fwidth(point) + 1e-5;
    vec2 lines = vec2(line(from_lines.x, half_width, pixel.x), line(from_lines.y, half_width, pixel.y));
    lines = mix(lines, vec2(2.0 * half_width * a_unit), clamp(2.0 * pixel * a_unit - 0.5, 0.0, 1.0));
    return max(lines.x, lines.y);
}

Surface floor_surface(vec2 point) {
    float lines = 0.4 * (1.0 - 0.6 * altitude) * grid(point, 2.0, 0.003) + 0.03 * grid(point, 8.0, 0.0015);
    return Surface(vec3(0.012, 0.014, 0.024) + 0.012 * altitude, UP, 1.0, 0.0, vec3(0.05, 0.45, 1.0) * lines);
}

// From above, the tops are what shows the maze.
Surface top_surface(vec2 point) {
    vec3 glow = glow_at(point);
    glow = mix(glow, vec3(0.3, 0.27, 0.36), OVERLAY == 1 ? 0.7 * altitude : 0.0);
    return Surface(vec3(0.01, 0.012, 0.03), UP, 1.0, 0.0, (glow + 0.02) * (0.04 + 2.2 * smoothstep(12.0, 40.0, length(vec3(point - eye.xz, eye.y)))));
}

Surface land_surface(vec2 point, float from_maze) {
    float ripple = square(square(fract(from_maze / 14.0 - seconds / 6.0)));
    float rings = line(abs(from_maze - 1.0), 0.02, footprint(point)) + 0.4 * line(abs(from_maze - 1.25), 0.008, footprint(point));
    return Surface(vec3(0.006, 0.006, 0.014), UP, 1.0, 0.0,
                   mix(FAR_GLOW, glow_at(point), 0.6) * grid(point, 0.5, 0.014) * (0.7 + 2.5 * ripple) + vec3(3.5, 1.2, 0.25) * rings);
}
