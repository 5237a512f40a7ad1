// Covers the screen with the sky, or the part of it below the horizon with the LAND.
#include "rays.glsl"

void main() {
    vec2 corner = screen_corner();
#if defined(LAND)
    corner.y = min(corner.y, max(-forward.y / max(up.y, 1e-6), -1.0));
    place_corner(corner, 0.99999);
#else
    place_corner(corner, 1.0);
#endif
}
