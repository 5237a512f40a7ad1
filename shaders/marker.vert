// A Marker; see src/render/markers.c.
layout(location = 0) in vec4 middle; // and its strength
layout(location = 1) in vec4 across; // and an angle
layout(location = 2) in vec4 up;
layout(location = 3) in vec3 paint;

out vec2 local;
flat out vec3 tint;
flat out float strength;
flat out float angle;
flat out mat3 axes;

void main() {
    local = strip_corner(gl_VertexID) * 2.0 - 1.0;
    tint = paint;
    strength = middle.w;
    angle = across.w;
    axes = mat3(normalize(across.xyz), normalize(up.xyz), normalize(cross(across.xyz, up.xyz)));
    gl_Position = view_projection * vec4(middle.xyz + local.x * across.xyz + local.y * up.xyz, 1.0);
}
