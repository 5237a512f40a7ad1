uniform sampler2D picture;

in vec2 picture_at;
out vec4 colour;

void main() {
    colour = texture(picture, picture_at);
}
