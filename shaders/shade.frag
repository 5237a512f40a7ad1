in vec2 local;
flat in vec2 shadow;
flat in float size;
flat in float strength;
out vec4 colour;

const float PENUMBRA = 0.1;

void main() {
    // Shadows fade only outside their outlines, so those of neighbours join with no seam.
    float slid = local.x - shadow.x * saturate(local.y / max(shadow.y, 1e-4));
    float outside = max(max(-slid, slid - size), local.y - shadow.y + 0.5 * PENUMBRA);
    float away = length(vec2(local.x - clamp(local.x, 0.0, size), max(local.y, 0.0)));
    colour = strength * vec4(shadow.y > 0.0 ? saturate(1.0 - outside / PENUMBRA) : 0.0, 1.0 - away / SHELTER, 0.0, 0.0);
}
