// Light ink with a dark outline, which can be read on any colour.
uniform sampler2D picture; // distance fields; see src/render/glyph_fields.c

in vec2 field_at;
flat in vec3 ink;

out vec4 colour;

// In texels.
const float SPREAD = 7.0;
const float BOLDNESS = 0.7;
const float OUTLINE = 4.0;

void main() {
    float outside = (1.0 - 2.0 * texture(picture, field_at).r) * SPREAD;
    vec2 texels = field_at * vec2(textureSize(picture, 0));
    float pixel = min(0.5 * (length(dFdx(texels)) + length(dFdy(texels))), SPREAD - 2.5);
    float body = within(outside - BOLDNESS, pixel);
    colour = vec4(ink * body, max(body, 0.9 * within(outside - clamp(1.5 * pixel, OUTLINE, SPREAD - 0.5 * pixel), pixel)));
}
