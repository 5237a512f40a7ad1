// The leaves of a bush, or of the crown of a tree.
#include "solid.glsl"
#include "high/leaf.glsl"

void main() {
    float number = float(gl_VertexID / 4);
    vec2 key = vec2(number, floor(y_axis.w * 1024.0));
    vec4 random = hash(key, 10);
    vec4 more = hash(key, 11);
    vec2 share = scattered(number, vec2(y_axis.w), more.xy);
    float height = 1.8 * share.y - 0.8;
    vec2 ring = vec2(sqrt(1.0 - height * height), height);
    SolidVertex on_ball = solid_vertex_at(ring.xyxy, vec2(cos(2.0 * PI * share.x), sin(2.0 * PI * share.x)));
    float radius = length(x_axis.xyz);
    bool is_hidden = dot(on_ball.normal, normalize(eye - on_ball.point)) < -0.45;
    place_leaf(Leaf(on_ball.point + on_ball.normal * radius * 0.2 * more.z, on_ball.normal, is_hidden ? 0.0 : radius * (0.17 + 0.1 * more.w),
                    0.5 + 0.3 * more.z + 0.2 * height, paint * paint * (0.65 + 0.9 * more.z * more.w), random, 0.0, 0.0));
}
