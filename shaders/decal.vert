// A DecalInstance; see src/scene/things/decal.h. One that is a MARKER shows through the fog.
layout(location = 0) in vec4 middle; // and its strength
layout(location = 1) in vec3 across;
layout(location = 2) in vec4 up;     // and its phase
layout(location = 3) in vec3 paint;

out vec2 local;
flat out vec3 tint;
flat out float strength;
flat out float phase;
#if defined(MARKER)
flat out mat3 axes;
#endif

void main() {
    local = strip_corner(gl_VertexID) * 2.0 - 1.0;
    tint = paint;
    strength = middle.w;
    phase = up.w;
#if defined(MARKER)
    axes = mat3(normalize(across), normalize(up.xyz), normalize(cross(across, up.xyz)));
#else
    strength *= 1.0 - fog_at(middle.xz - eye.xz);
#endif
    gl_Position = view_projection * vec4(middle.xyz + local.x * across + local.y * up.xyz, 1.0);
}
