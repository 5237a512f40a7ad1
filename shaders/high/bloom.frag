// One step of the blur that spreads bright light: the FIRST takes it from the picture, and each other halves or
// doubles the size of the last.
uniform sampler2D picture;
uniform vec3 spread; // of its samples, and the strength of the result

in vec2 at;
out vec4 colour;

vec3 light_at(vec2 corner) {
    vec4 texel = textureLod(picture, at + corner * spread.xy, 0.0);
#if defined(FIRST)
    vec3 light = min(texel.rgb * texel.rgb, 24.0);
    return light * smoothstep(0.45, 1.6, max(light.r, max(light.g, light.b))) * (1.0 - 0.7 * saturate(texel.a));
#else
    return texel.rgb;
#endif
}

void main() {
    colour = vec4(0.25 * spread.z * (light_at(vec2(-1.0)) + light_at(vec2(1.0)) + light_at(vec2(-1.0, 1.0)) + light_at(vec2(1.0, -1.0))), 0.0);
}
