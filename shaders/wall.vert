layout(location = 0) in vec4 ends;   // from, to
layout(location = 1) in vec3 detail; // where the picture begins; whether each end is a nook
layout(location = 2) in float sunk;

out vec2 picture_at;
out vec2 from_eye;
out vec2 from_nooks;
flat out vec2 normal;

void main() {
    vec2 corner = strip_corner(gl_VertexID);
    vec2 point = corner.x == 0.0 ? ends.xy : ends.zw; // not mix(), which may round either end
    vec2 along = ends.zw - ends.xy;
    float size = length(along);

    picture_at = vec2((detail.x + corner.x * size) / WALL_PATTERN_LENGTH, 1.0 - corner.y);
    from_eye = point - eye.xz;
    from_nooks = vec2(corner.x, 1.0 - corner.x) * size + (1.0 - detail.yz);
    normal = vec2(-along.y, along.x) / size;
    gl_Position = view_projection * vec4(point.x, corner.y * WALL_HEIGHT - sunk, point.y, 1.0);
}
