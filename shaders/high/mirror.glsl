// The scene upside down, which a polished floor shows.
uniform sampler2D mirrored;
uniform vec3 mirror; // from a pixel to that picture, and how strongly it shows

// It is stronger at a low angle, and streaked by scratches.
vec3 reflection(vec3 point) {
    if (MIRROR == 0.0) {
        return vec3(0.0);
    }
    vec2 at = gl_FragCoord.xy * mirror.xy;
    vec4 scratches = land_noise(point.xz, 0.5);
    vec2 streak = vec2(0.0, (0.7 + 4.0 * max(scratches.r, 0.0)) / 720.0);
    vec3 shown = 0.5 * (texture(mirrored, at + streak).rgb + texture(mirrored, at - streak).rgb);
    float glancing = square(1.0 - abs(normalize(eye - point).y));
    return abs(point.y) > 0.02 ? vec3(0.0) : shown * shown * mirror.z * (0.8 + 1.0 * glancing) * (1.0 - 0.65 * altitude) * (1.0 - 0.6 * scratches.a);
}
