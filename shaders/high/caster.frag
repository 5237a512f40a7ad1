#include "high/random.glsl"

in vec3 on_outline;

void main() {
#if MATERIAL == HEDGE && !defined(QUAD)
    vec2 leaf = floor(30.0 * vec2(on_outline.x + on_outline.y, on_outline.x - on_outline.y));
    if (on_outline.z < 0.6 * hash(leaf, 13).x) {
        discard;
    }
#endif
}
