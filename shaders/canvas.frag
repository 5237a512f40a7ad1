uniform sampler2D picture; // the glyph atlas

in vec2 local;
in vec2 atlas_at;
flat in vec4 tint;
flat in vec4 outline;
out vec4 colour;

void main() {
    float outside = outline.w != 1.0 ? box_distance(local, outline.xy - (outline.w == 3.0 ? 1.0 : 0.0), outline.z)
                                     : arrow_distance(local / outline.x) * outline.x;
    colour = tint * (outline.w == 2.0 ? texture(picture, atlas_at).r : clamp(0.5 - outside, 0.0, 1.0));
}
