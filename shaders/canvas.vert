// One shape of the HUD; see ShapeInstance in src/render/canvas_renderer.c.
layout(location = 0) in vec4 placing; // centre, half size
layout(location = 1) in vec4 glyph;   // its corners in the atlas
layout(location = 2) in vec4 paint;
layout(location = 3) in vec3 form; // kind, corner radius, angle

uniform vec2 screen_size;

out vec2 local;
out vec2 atlas_at;
flat out vec4 tint;
flat out vec4 outline; // half size, corner radius, kind

void main() {
    vec2 corner = strip_corner(gl_VertexID);
    local = (corner * 2.0 - 1.0) * placing.zw;
    atlas_at = mix(glyph.xy, glyph.zw, corner);
    tint = vec4(paint.rgb * paint.a, paint.a);
    outline = vec4(placing.zw, form.y, form.x);
    vec2 turned = form.z == 0.0 ? local : mat2(cos(form.z), sin(form.z), -sin(form.z), cos(form.z)) * local;
    gl_Position = vec4(((placing.xy + turned) / screen_size - 0.5) * vec2(2.0, -2.0), 0.0, 1.0);
}
