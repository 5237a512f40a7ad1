// Puts a wall's FACE, a QUAD or a SOLID into one cascade of the shadow map.
#include "high/sun.glsl"
#if defined(FACE)
#include "face.glsl"
#elif defined(QUAD)
#include "quad.glsl"
#else
#include "solid.glsl"
#endif

uniform float cascade_radius;

out vec3 on_outline; // a place among the leaves, and how far inside a leafy outline it is

void main() {
    vec2 corner = strip_corner(gl_VertexID);
    on_outline = vec3(0.0, 0.0, 1.0);
#if defined(FACE)
    // A face in the light stands back inside its wall, so that it cannot shade itself.
    float inset = dot(face_normal(), TO_LIGHT.xz) > 0.0 ? 0.4 * WALL_THICKNESS : 0.0;
    float top = mix(heights.x, heights.y, corner.x) + (inset > 0.0 ? -0.02 : 0.6 * FRINGE_SIZE);
    vec3 point = vec3(mix(ends.xy, ends.zw, corner.x) - inset * face_normal(), mix(heights.z, top, corner.y)).xzy;
    on_outline = vec3(detail.x + corner.x * face_length(), point.y, 7.0 * (top - point.y)) * vec3(0.75, 0.75, 1.0);
#elif defined(QUAD)
    vec3 point = quad_corner(corner);
#else
    SolidVertex vertex = solid_vertex();
    vec3 point = vertex.point;
    on_outline = lathe.x < BUSH ? on_outline
                                : vec3(0.3 * from_light(point).xy - 0.3 * from_light(middle.xyz).xy, 0.75 * abs(dot(vertex.normal, TO_LIGHT)));
#endif
    vec3 place = from_light(point);
    gl_Position = vec4(place.xy / cascade_radius, 2.0 * place.z - 1.0, 1.0);
}
