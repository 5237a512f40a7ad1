uniform sampler2D picture; // the glyph atlas

in vec2 local;
in vec2 atlas_at;
flat in vec4 tint;
flat in vec4 outline;
out vec4 colour;

const float ARROW = 1.0, GLYPH = 2.0, LINE = 3.0; // a ShapeKind

void main() {
    float outside = outline.w != ARROW ? box_distance(local, outline.xy - (outline.w == LINE ? 1.0 : 0.0), outline.z)
                                       : arrow_distance(local / outline.x) * outline.x;
    colour = tint * (outline.w == GLYPH ? texture(picture, atlas_at).r : clamp(0.5 - outside, 0.0, 1.0));
}
