uniform sampler2D picture; // stereographic, with the zenith in the middle

in vec3 ray;
out vec4 colour;

void main() {
    vec3 direction = normalize(ray);
    vec3 sky = texture(picture, 0.5 + 0.5 * direction.xz / (1.0 + abs(direction.y))).rgb;
    // Plain haze reaches as high as the top of a wall that the fog has swallowed.
    float hazy = saturate(1.1 - direction.y * 5.0);
    colour = vec4(mix(sky, HAZE, hazy * hazy) + (HIGH == 1 ? dither(gl_FragCoord.xy) : 0.0), 1.0);
}
