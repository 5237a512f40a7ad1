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

#if defined(SMOOTHED)
float brightness_at(vec2 offset) {
    vec3 texel = min(textureLod(picture, at + offset, 0.0).rgb, 1.0);
    return texel.r + 2.0 * texel.g + texel.b;
}

// Stands in for multisampling: where brightness changes steeply, it blurs along the edge.
vec4 picture_here() {
    vec2 texel = 1.0 / vec2(textureSize(picture, 0));
    float rising = brightness_at(0.5 * texel) - brightness_at(-0.5 * texel);
    float falling = brightness_at(vec2(0.5, -0.5) * texel) - brightness_at(vec2(-0.5, 0.5) * texel);
    vec2 along = vec2(falling - rising, rising + falling);
    along *= 0.7 * smoothstep(0.12, 0.5, length(along)) * texel / (max(abs(along.x), abs(along.y)) + 1e-4);
    return 0.5 * (textureLod(picture, at + along, 0.0) + textureLod(picture, at - along, 0.0));
}
#else
vec4 picture_here() {
    return textureLod(picture, at, 0.0);
}
#endif

void main() {
    vec4 texel = picture_here();
    vec2 from_middle = at - 0.5;
    vec3 light = texel.rgb * texel.rgb * (1.08 - 0.5 * dot(from_middle, from_middle)) + textureLod(bloom, at, 0.0).rgb;
    colour = vec4(mix(sqrt(tone_mapped(light)), texel.rgb, saturate(texel.a)) + dither(gl_FragCoord.xy), 1.0);
}
