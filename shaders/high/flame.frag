#include "high/random.glsl"

in vec2 local;
flat in float phase;
flat in float strength;
out vec4 colour;

// Noise rises through a drop's outline, and tears its top into tongues.
void main() {
    vec4 eddies = textureLod(noise_texels, local * vec2(2.6, 1.3) - vec2(0.0, fract(phase * 0.45)), 3.0) - 0.5;
    float up = local.y / 0.15 + 1.1 * eddies.a * saturate(local.y / 0.08);
    float width = 0.066 * sqrt(saturate(up + 0.14)) * saturate(1.0 - up);
    float heat = saturate((width - abs(local.x + 0.45 * eddies.r * local.y)) / 0.03);
    vec3 fire = vec3(1.3 + 1.9 * heat, 0.35 + 1.9 * heat, 0.05 + 1.0 * heat * heat);
    colour = vec4(fire, 0.7) * saturate(heat * 5.0) * strength;
}
