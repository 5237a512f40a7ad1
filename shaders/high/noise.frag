// Paints the noise that every surface takes its detail from, once: ridges of all sizes, down to a few texels.
#include "high/random.glsl"

in vec2 at;
out vec4 colour;

// Two heights, and between them the slopes of the first.
vec4 octave(float across, int salt) {
    vec2 cell = floor(at * across);
    vec2 part = at * across - cell;
    vec2 eased = part * part * (3.0 - 2.0 * part);
    vec2 a = hash(cell, salt).xy;
    vec2 b = hash(mod(cell + vec2(1.0, 0.0), across), salt).xy;
    vec2 c = hash(mod(cell + vec2(0.0, 1.0), across), salt).xy;
    vec2 d = hash(mod(cell + 1.0, across), salt).xy;
    vec2 heights = mix(mix(a, b, eased.x), mix(c, d, eased.x), eased.y) - 0.5;
    vec2 slopes = 6.0 * part * (1.0 - part) * vec2(mix(b - a, d - c, eased.y).x, mix(c - a, d - b, eased.x).x);
    return vec4(heights.x, slopes, heights.y);
}

void main() {
    vec4 sum = vec4(0.0);
    float across = 6.0;
    vec4 weight = vec4(0.5, 0.13, 0.13, 0.5);
    for (int i = 0; i < 7; i++) {
        sum += weight * octave(across, i);
        across = floor(across * 1.83 + 0.5);
        weight *= vec4(0.66, 0.95, 0.95, 0.72);
    }
    colour = 0.5 + sum;
}
