in vec2 local;
flat in vec2 size;
out vec4 colour;

// The form factor of an endless wall, shared out along it so that the parts of a wall add up to the whole.
void main() {
    float away = max(local.y, 0.0);
    float spread = 0.08 + 0.62 * away;
    float share = smoothstep(-spread, spread, local.x) - smoothstep(-spread, spread, local.x - size.x);
    float hidden = 0.5 - 0.5 * (away + 1e-3) / length(vec2(away + 1e-3, size.y));
    colour = vec4(0.0, 0.0, 0.0, share * hidden * (1.0 + 0.5 * exp(-12.0 * away)) * (1.0 - smoothstep(0.6, 1.0, away)));
}
