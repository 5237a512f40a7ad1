// Paints routes and the trail over a floor's colour, which is premultiplied.

// The route gives its own light. A dark rim sets it off from a pale floor, and a halo from a dark one.
// `off` is the distance from its middle line, and `along` grows by 1 across a cell.
vec4 with_ribbon(vec4 shown, float off, float along, float apothem, vec3 paint, float pixel) {
    float width = 0.042 + 0.0028 * min(eye.y, 36.0);
    float halo = square(max(1.0 - off / (width + 0.17), 0.0));
    shown = mix(shown, vec4(paint, 1.0), 0.6 * halo);
    shown = mix(shown, vec4(paint * 0.3, 1.0), 0.7 * within(off - 1.25 * width, pixel));

    // Chevrons drift toward the goal.
    float count = floor(apothem * (eye.y < STILL_HEIGHT ? 8.5 : 4.2));
    float pitch = 2.0 * apothem / count;
    float phase = fract(along * count + 1.2 * off / pitch - (eye.y < STILL_HEIGHT ? seconds : 0.0));
    float chevron = within((abs(phase - 0.8) - 0.1) * pitch, 1.5 * pixel) * saturate(2.0 - pixel * 8.0 / pitch);
    return mix(shown, vec4(mix(paint, vec3(1.0), 0.85 * chevron), 1.0), within(off - width, pixel));
}

vec4 with_dot(vec4 shown, float from_dot, vec3 paint, float pixel) {
    float size = 0.028 + 0.003 * min(eye.y, 25.0);
    shown = mix(shown, vec4(0.3 * paint, 1.0), 0.7 * within(from_dot - 1.3 * size, pixel));
    return mix(shown, vec4(paint, 1.0), within(from_dot - size, pixel));
}
