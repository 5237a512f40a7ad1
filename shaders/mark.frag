// A piece of a ribbon, or a DOT of the trail, on the floor of a stored plan.
#include "marks.glsl"

in vec2 point;
in vec2 from_line;
in float along;
flat in vec3 tint;
out vec4 colour;

void main() {
    float pixel = length(fwidth(point)) * 0.6 + 0.001;
#if defined(DOT)
    colour = with_dot(vec4(0.0), length(from_line), tint, pixel);
#else
    colour = with_ribbon(vec4(0.0), length(from_line), along, 0.5, tint, pixel);
#endif
    colour *= 1.0 - fog_at(point - eye.xz);
}
