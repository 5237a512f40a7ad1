in vec2 local;
flat in float phase;
flat in float strength;
out vec4 colour;

void main() {
    float pixel = fwidth(local.y) + 1e-4;
    float up = local.y / (0.135 + 0.012 * sin(phase * 2.3));
    float sway = up * (0.007 * sin(up * 6.0 - phase * 1.9) + 0.004 * sin(up * 13.0 - phase * 3.7));
    float width = 0.064 * sqrt(saturate(up + 0.1)) * saturate(1.0 - up);
    float heat = saturate((width - abs(local.x - sway)) / 0.026);
    float halo = square(max(1.0 - length((local - vec2(0.0, 0.045)) / vec2(0.075, 0.125)), 0.0));
    colour = vec4(1.0, 0.5, 0.12, 0.2) * halo;
    colour = over(colour, vec3(1.0, 0.3 + 0.68 * sqrt(heat), 0.05 + 0.75 * heat * heat), saturate(heat * 5.0));

    float shaft = 0.0105 + 0.025 * local.y;
    float rounded = 1.0 - 0.6 * square(local.x / shaft);
    colour = over(colour, vec3(0.34, 0.19, 0.09) * rounded, within(max(abs(local.x) - shaft, abs(local.y + 0.1) - 0.095), pixel));
    float basket = max(abs(local.x) - 0.028 - 0.45 * local.y, abs(local.y + 0.014) - 0.02);
    float embers = smoothstep(0.2, 0.9, cos(local.x / (0.028 + 0.45 * local.y) * 9.0)) * within(abs(local.y + 0.012) - 0.01, 0.004);
    colour = over(colour, mix(vec3(0.11, 0.08, 0.07), vec3(1.0, 0.45, 0.1), embers), within(basket, pixel));
    colour = over(colour, vec3(0.13, 0.11, 0.10), within(box_distance(local + vec2(0.0, 0.14), vec2(0.016, 0.009), 0.004), pixel));
    colour *= strength;
}
