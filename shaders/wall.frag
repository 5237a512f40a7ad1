uniform sampler2D picture;
uniform sampler2D bumps;

in vec2 picture_at;
in vec2 from_eye;
in vec2 from_nooks;
flat in vec2 normal;
out vec4 colour;

void main() {
    float sun = dot(normal, TO_SUN.xz);
    float sky = 1.0 + 0.13 * normal.y; // so that the two shaded sides differ as well
#if HIGH
    vec3 bump = texture(bumps, picture_at).xyz * 2.0 - 1.0;
    vec2 leaning = normal * bump.z + vec2(normal.y, -normal.x) * bump.x;
    sun = (dot(leaning, TO_SUN.xz) - bump.y * TO_SUN.y) * smoothstep(-0.1, 0.2, sun);
    sky = 1.0 + 0.13 * leaning.y - 0.3 * bump.y + 0.25 * dot(leaning - normal, TO_SUN.xz);
#endif
    // The sun reaches less far down a corridor, and little light gets into an inside corner.
    float reach = 1.5 - 1.05 * picture_at.y;
    float nook = max(1.0 - min(from_nooks.x, from_nooks.y) * 3.5, 0.0);
    vec3 light = (SKYLIGHT * sky + SUNLIGHT * (max(sun, 0.0) * reach + 0.16)) * (1.0 - 0.36 * nook * nook);
    colour = vec4(mix(texture(picture, picture_at).rgb * light, HAZE, fog_at(from_eye)), 1.0);
}
