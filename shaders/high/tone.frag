// From the picture's light to a display's colours.
uniform sampler2D picture;
uniform sampler2D bloom;

in vec2 at;
out vec4 colour;

const float KNEE = 0.5;  // light is shown as it is up to here
const float GLARE = 1.3; // and loses colour from here

// Light rolls off toward white. It keeps its hue until it is far too bright to show.
vec3 tone_mapped(vec3 light) {
    float peak = max(max(light.r, light.g), max(light.b, 1e-5));
    float excess = max(peak - KNEE, 0.0);
    float mapped = peak - excess + excess / (1.0 + excess / (1.04 - KNEE));
    float glare = max(peak - GLARE, 0.0);
    return mix(light * (mapped / peak), vec3(mapped), square(glare / (glare + 2.7)));
}

vec4 texel_at(ivec2 pixel) {
    return texelFetch(picture, clamp(pixel, ivec2(0), textureSize(picture, 0) - 1), 0);
}

float brightness(vec4 texel) {
    return dot(min(texel.rgb, 1.0), vec3(1.0, 2.0, 1.0));
}

// SMOOTHED stands in for multisampling: where brightness changes steeply, it blurs along the edge.
vec4 picture_here() {
#if defined(SMOOTHED)
    ivec2 pixel = ivec2(at * vec2(textureSize(picture, 0)));
    vec4 left = texel_at(pixel - ivec2(1, 0));
    vec4 right = texel_at(pixel + ivec2(1, 0));
    vec4 below = texel_at(pixel - ivec2(0, 1));
    vec4 above = texel_at(pixel + ivec2(0, 1));
    vec2 change = abs(vec2(brightness(right) - brightness(left), brightness(above) - brightness(below)));
    vec4 along = 0.5 * mix(left + right, below + above, change.x / (change.x + change.y + 1e-4));
    return mix(texel_at(pixel), along, 0.7 * smoothstep(0.15, 0.6, change.x + change.y));
#else
    return textureLod(picture, at, 0.0);
#endif
}

void main() {
    vec4 texel = picture_here();
    vec2 from_middle = at - 0.5;
    vec3 light = texel.rgb * texel.rgb * (1.08 - 0.5 * dot(from_middle, from_middle)) + textureLod(bloom, at, 0.0).rgb;
    colour = vec4(mix(sqrt(tone_mapped(light)), texel.rgb, saturate(texel.a)) + dither(gl_FragCoord.xy), 1.0);
}
