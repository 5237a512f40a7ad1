// A SolidInstance; see src/scene/solids/solid.h. Each shape is a profile turned round the y axis, as one strip.
layout(location = 0) in vec4 middle; // and its taper
layout(location = 1) in vec4 x_axis; // and its finish
layout(location = 2) in vec4 y_axis; // and its variety
layout(location = 3) in vec3 z_axis;
layout(location = 4) in vec3 paint;
uniform vec3 lathe; // the shape, its sides, and its bands

const float BOX = 0.0, CYLINDER = 1.0, RING = 2.0, GEM = 3.0, BUSH = 5.0;

// The radius and the height of a ring of vertices, and then the normal there.
vec4 profile(float ring) {
    if (lathe.x <= CYLINDER) { // each rim comes twice, once for each of its normals
        float height = ring < 2.5 ? -1.0 : 1.0;
        float from_middle = abs(ring - 2.5);
        return vec4(from_middle > 2.0 ? 0.0 : 1.0, height, from_middle < 1.0 ? vec2(1.0, 0.0) : vec2(0.0, height));
    }
    float angle = (lathe.x == RING ? 2.0 : 1.0) * PI * ring / lathe.z;
    vec2 normal = vec2(sin(angle), -cos(angle));
    float tube = length(y_axis.xyz) / length(x_axis.xyz);
    return vec4(lathe.x == RING ? vec2(1.0 - tube + tube * normal.x, normal.y) : normal, normal);
}

struct SolidVertex {
    vec3 point, normal;
    vec3 local; // in units, from its middle and along its axes
};

SolidVertex solid_vertex_at(vec4 ring, vec2 outward) {
    vec3 local = vec3(outward * ring.x * (1.0 - middle.w * (0.5 + 0.5 * ring.y)), ring.y).xzy;
    vec3 normal = vec3(outward * ring.z, ring.w + 0.5 * middle.w * ring.z).xzy;
    mat3 axes = mat3(x_axis.xyz, y_axis.xyz, z_axis);
    vec3 radii = vec3(length(axes[0]), length(axes[1]), length(axes[2]));
    return SolidVertex(middle.xyz + axes * local, normalize(axes * (normal / (radii * radii))), local * radii);
}

// A shape with flat faces has no normal: the fragment shader finds it.
SolidVertex solid_vertex() {
    int a_band = 2 * int(lathe.y) + 2;
    float side = float(gl_VertexID % a_band / 2 % int(lathe.y));
    float angle = 2.0 * PI * (side + 0.5) / lathe.y;
    SolidVertex vertex = solid_vertex_at(profile(float(gl_VertexID / a_band + gl_VertexID % 2)),
                                         vec2(cos(angle), sin(angle)) * (lathe.x == BOX ? sqrt(2.0) : 1.0));
    vertex.normal *= lathe.x == BOX || lathe.x == GEM ? 0.0 : 1.0;
    return vertex;
}
