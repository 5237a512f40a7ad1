// One glyph of a cell's label; see GlyphInstance in src/render/labels.c.
layout(location = 0) in vec4 corner; // each of these three ends in a part of the colour
layout(location = 1) in vec4 across;
layout(location = 2) in vec4 down;
layout(location = 3) in vec4 in_texture;

uniform mat4 to_screen;

out vec2 field_at;
flat out vec3 ink;

void main() {
    vec2 share = strip_corner(gl_VertexID);
    field_at = in_texture.xy + share * in_texture.zw;
    ink = vec3(corner.w, across.w, down.w);
    gl_Position = to_screen * vec4(corner.xyz + share.x * across.xyz + share.y * down.xyz, 1.0);
}
