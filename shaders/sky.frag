uniform sampler2D picture; // stereographic, with the zenith in the middle

in vec3 ray;
out vec4 colour;

void main() {
    vec2 disc = ray.xz / (1.0001 * length(ray) + ray.y);
    vec3 sky = texture(picture, 0.5 + 0.5 * disc).rgb * SKY_TINT;
    // Plain haze reaches as high as the top of a wall that the fog has swallowed.
    float hazy = saturate(3.1 * dot(disc, disc) - 2.0);
    colour = vec4(mix(sky, HAZE, hazy * hazy), 1.0);
}
