uniform vec2 pattern_scale;

in vec2 point;
out vec4 colour;

void main() {
    vec3 albedo = albedo_of(texture(picture, point * pattern_scale).rgb);
    // Over an overlay, coloured walls pale so as not to be taken for it.
    vec3 glow = mix(3.4 * glow_at(point) + 0.4, vec3(2.6, 2.4, 3.0), OVERLAY == 1 ? 0.55 * altitude : 0.0);
    vec3 light = GLOWS ? glow : SKYLIGHT * sky_strength() + SUNLIGHT * (TORCHLIT ? 1.2 : 0.6);
    light += TORCHLIT ? TORCHLIGHT * 0.06 * light_map_at(point).b + 0.45 * altitude : vec3(0.0);
    colour = vec4(fogged(displayed(albedo * light), point), 1.0);
}
