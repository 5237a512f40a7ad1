uniform sampler2D picture;
uniform vec2 pattern_scale;

in vec2 point;
out vec4 colour;

void main() {
    vec3 stone = texture(picture, point * pattern_scale * 2.0).rgb;
    colour = vec4(mix(stone * (SKYLIGHT + SUNLIGHT * 0.85), HAZE, fog_at(point - eye.xz)), 1.0);
}
