// What horizon.frag needs: how each surface looks from afar, which is its average colour in its usual light.
uniform vec3 forward;
uniform vec3 right;
uniform vec3 up;
uniform float depth;
uniform vec3 top_mean;

out vec3 ray;
flat out vec3 face_shown;
flat out vec3 top_shown;
flat out vec3 sunlit_shown;
flat out vec3 shaded_shown;
flat out vec3 land_shown;

void cover_screen() {
    vec2 corner = strip_corner(gl_VertexID) * 2.0 - 1.0;
    ray = forward + corner.x * right + corner.y * up;
    gl_Position = vec4(corner, depth, 1.0);
}
