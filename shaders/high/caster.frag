#include "high/random.glsl"

in vec3 on_outline;

void main() {
#if MATERIAL == HEDGE && !defined(QUAD)
    if (on_outline.z < 0.3 + 2.0 * noise(on_outline.xy).a) {
        discard;
    }
#endif
}
