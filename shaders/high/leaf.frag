in vec2 on_leaf;
in vec3 shown;
flat in float petals;
out vec4 colour;

void main() {
    float pixel = length(fwidth(on_leaf));
#if defined(BLOOMS)
    float radius = length(on_leaf);
    float lobe = sqrt(abs(cos(atan(on_leaf.x, on_leaf.y + 1e-6) * petals / 2.0)));
    float outside = radius - 0.5 - 0.48 * lobe;
    vec3 paint = mix(shown * (0.6 + 0.3 * radius + 0.2 * lobe), vec3(1.0, 0.75, 0.15) * max(shown.r, shown.b), within(radius - 0.22, pixel));
#else
    float across = abs(on_leaf.x);
    float outside = across - (1.0 - on_leaf.y * on_leaf.y) * (0.97 - 0.2 * on_leaf.y);
    float veins = within(abs(fract(2.6 * on_leaf.y - 1.7 * across) - 0.5) - 0.04, 3.0 * pixel + 0.12) * saturate(1.0 - 6.0 * pixel);
    float rib = within(across - 0.035, pixel + 0.05) * saturate(1.0 - 2.5 * pixel);
    vec3 paint = shown * (0.95 + 0.07 * sign(on_leaf.x) + 0.08 * on_leaf.y + 0.1 * veins + 0.2 * rib + 0.12 * saturate(1.0 + 7.0 * outside));
#endif
    if (outside > 0.0) {
        discard;
    }
    colour = vec4(paint, 0.3 - outside / pixel); // how many of a pixel's samples it covers
}
