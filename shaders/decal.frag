// Each DecalKind is a program of its own, in which DECAL names one of these functions.
in vec2 local;
flat in vec3 tint;
flat in float strength;
flat in float phase;
out vec4 colour; // premultiplied, so that less alpha than colour glows

// A dark rim sets a mark off from a pale floor.
vec4 rimmed(float outside, float rim, float pixel) {
    return mix(vec4(0.25 * tint, 1.0) * 0.6 * within(outside - rim, pixel), vec4(tint, 1.0), within(outside, pixel));
}

float segment_distance(vec2 from, vec2 to) {
    return distance(local, mix(from, to, saturate(dot(local - from, to - from) / dot(to - from, to - from))));
}

vec4 ripple(float pixel) {
    return rimmed(abs(length(local) - 0.72) - 0.17 + 0.11 * phase, 0.05, pixel);
}

vec4 paw(float pixel) {
    vec2 half_paw = vec2(abs(local.x), local.y);
    float toes = min(distance(half_paw, vec2(0.24, 0.6)), distance(half_paw, vec2(0.64, 0.2))) - 0.2;
    return rimmed(min(toes, length((local + vec2(0.0, 0.36)) * vec2(0.9, 1.05)) - 0.45), 0.09, pixel);
}

// Two strokes that are not quite straight, and that miss the pits in the wall.
vec4 chalk(float pixel) {
    float slant = 0.24 * (phase - 0.5);
    float off = min(segment_distance(vec2(-0.7, 0.72 + slant), vec2(0.74, -0.66)),
                    segment_distance(vec2(0.66 + slant, 0.76), vec2(-0.68, -0.7 - slant)));
    vec2 speck = floor(local * 26.0);
    float grain = fract(sin(dot(speck, vec2(12.99, 78.23))) * 437.585);
    grain = mix(grain, 0.5, saturate(pixel * 18.0));
    return rimmed(off - 0.06 - 0.07 * grain, 0.03, pixel) * (0.72 + 0.28 * grain);
}

vec4 glow(float pixel) {
    return vec4(tint, 0.8) * square(saturate(1.0 - dot(local, local)));
}

vec4 glint(float pixel) {
    vec2 spikes = sqrt(abs(local));
    float star = saturate(1.6 * (1.0 - spikes.x - spikes.y));
    return vec4(mix(tint, vec3(1.0), 0.8), 0.7) * star;
}

// Its edges are a deeper shade, which sets a blue one off from the sky.
vec4 beam(float pixel) {
    float across = 1.0 - abs(local.x);
    float fade = saturate(0.6 - 0.6 * local.y) * saturate(20.0 * (1.0 + local.y));
    return vec4(mix(tint * tint, vec3(1.0), 0.85 * square(square(across))), 0.95) * min(3.0 * across, 1.0) * fade;
}

vec4 snore(float pixel) {
    const vec2 TOP = vec2(0.55, 0.6), BOTTOM = vec2(0.55, -0.6);
    float off = min(segment_distance(TOP, -TOP), min(segment_distance(TOP, -BOTTOM), segment_distance(BOTTOM, -TOP)));
    return rimmed(off - 0.16, 0.1, pixel);
}

void main() {
    colour = strength * DECAL(0.7 * length(fwidth(local)) + 1e-4);
}
