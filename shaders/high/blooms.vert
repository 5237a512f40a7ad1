// The flowers that are a hedge's landmark. They grow where its picture has them, in that colour.
#include "face.glsl"
#include "high/leaf.glsl"

uniform sampler2D picture;
uniform vec2 repeats;

void main() {
    float number = float(gl_VertexID / 4);
    float kind = floor(detail.x * repeats.x);
    vec4 random = hash(vec2(number, kind), 9);
    vec2 share = scattered(number, vec2(0.5), random.xy);
    vec4 texel = textureLod(picture, vec2((kind + share.x) / repeats.x, 1.0 - share.y), 1.0);
    vec2 from_middle = (share - 0.5) * LANDMARK_SIZE;
    vec2 ground = face_middle() + from_middle.x * face_along() + (0.062 + 0.02 * random.z) * face_normal();
    vec3 middle = vec3(ground.x, min(heights.x, heights.y) - LANDMARK_DROP + from_middle.y, ground.y);
    float brightest = max(texel.r, max(texel.g, texel.b));
    float size = texel.a > 0.9 && brightest > 0.55 ? (0.022 + 0.012 * random.w) * (1.0 + 0.07 * min(distance(middle, eye), 20.0)) : 0.0;
    vec3 petal = texel.rgb / max(brightest, 0.1);
    place_leaf(Leaf(middle, vec3(face_normal(), 0.0).xzy, size, 1.0, 0.62 * petal * petal, random, roofed, 5.0 + mod(kind * 3.0, 7.0)));
}
