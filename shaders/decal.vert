// A DecalInstance; see src/scene/things/decal.h.
layout(location = 0) in vec4 middle; // and its strength
layout(location = 1) in vec3 across;
layout(location = 2) in vec4 up;     // and its phase
layout(location = 3) in vec3 paint;

out vec2 local;
flat out vec4 tint; // and its strength
flat out float phase;

void main() {
    local = strip_corner(gl_VertexID) * 2.0 - 1.0;
    tint = vec4(paint, middle.w * (1.0 - fog_at(middle.xz - eye.xz)));
    phase = up.w;
    gl_Position = view_projection * vec4(middle.xyz + local.x * across + local.y * up.xyz, 1.0);
}
