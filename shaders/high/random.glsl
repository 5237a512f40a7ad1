// Random numbers that depend only on a place, and smooth noise.
uniform sampler2D noise_texels; // see noise.frag

// Four numbers from 0 to 1, for a pair of whole numbers.
vec4 hash(vec2 cell, int salt) {
    uvec2 bits = uvec2(ivec2(cell) + ivec2(7919, 104729) * salt);
    uint mixed = bits.x * 0x9E3779B1u + bits.y * 0x85EBCA77u + 0x51ED27u;
    mixed = (mixed ^ mixed >> 15) * 0x2C1B3C6Du;
    mixed = (mixed ^ mixed >> 13) * 0x297A2D39u;
    mixed ^= mixed >> 16;
    return vec4(ivec4(uvec4(mixed) >> uvec4(0u, 8u, 16u, 24u) & 255u)) / 256.0;
}

// A height, its two slopes, and a second height, each from -0.5 to 0.5. It repeats every whole number.
vec4 noise(vec2 at) {
    return texture(noise_texels, at) - 0.5;
}

// How often a level pattern, with about `a_unit` repeats in a unit, repeats across the land. It is a whole
// number, so that the pattern stays put when the origin moves.
vec2 land_repeats(float a_unit) {
    return floor(a_unit / land_frame.xy + 0.5);
}

vec4 land_noise(vec2 point, float a_unit) {
    vec2 repeats = land_repeats(a_unit);
    return noise(point * land_frame.xy * repeats + fract(land_frame.zw * repeats));
}
