// From the picture's light to a display's colours.
uniform sampler2D picture;
uniform sampler2D bloom;

in vec2 at;
out vec4 colour;

const float KNEE = 0.5;

// Light rolls off toward white. It keeps its hue until it is far too bright to show.
vec3 tone_mapped(vec3 light) {
    float peak = max(max(light.r, light.g), max(light.b, 1e-5));
    float excess = max(peak - KNEE, 0.0);
    float mapped = peak - excess + excess / (1.0 + excess / (1.04 - KNEE));
    return mix(light * (mapped / peak), vec3(mapped), square(excess / (excess + 3.5)));
}

void main() {
    vec4 texel = textureLod(picture, at, 0.0);
    vec2 from_middle = at - 0.5;
    vec3 light = texel.rgb * texel.rgb * (1.08 - 0.5 * dot(from_middle, from_middle)) + textureLod(bloom, at, 0.0).rgb;
    colour = vec4(mix(sqrt(tone_mapped(light)), texel.rgb, saturate(texel.a)) + dither(gl_FragCoord.xy), 1.0);
}
