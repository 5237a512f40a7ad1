in vec2 from_flame;
in float from_wall;
in vec2 inside_wedge;
flat in float strength;
out vec4 colour;

void main() {
    float unblocked = smoothstep(-0.08, 0.22, min(inside_wedge.x, inside_wedge.y));
    colour = torch_texel(strength * flame_falloff(from_flame, from_wall) * unblocked, from_flame);
}
