uniform sampler2D picture; // it wraps round; see src/scene/maps/map_picture.h
uniform vec4 box;
uniform float corner_radius;

in vec2 from_middle;
in vec2 in_picture;
out vec4 colour;

void main() {
    colour = vec4(texture(picture, in_picture).rgb, 1.0) * saturate(0.5 - box_distance(from_middle, box.zw / 2.0, corner_radius));
}
