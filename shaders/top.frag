uniform vec2 pattern_scale;

in vec2 point;
out vec4 colour;

void main() {
    vec3 albedo = albedo_of(texture(picture, point * pattern_scale).rgb);
    vec3 light = GLOWS ? 3.4 * glow_at(point) + 0.4 : skylight() + SUNLIGHT * (TORCHLIT ? 1.2 : 0.6);
    light += TORCHLIT ? TORCHLIGHT * 0.06 * light_map_at(point).b : vec3(0.0);
    colour = vec4(fogged(displayed(albedo * light), point), 1.0);
}
