#include "render/markers.h"

#define PAD_RADIUS 0.42f
#define ABOVE_FLOOR 0.012f
#define FIGURE_SIZE 0.29f

// A quad, which reaches `across` and `up` each way from its middle.
typedef struct {
    vec3s middle;
    float strength;
    vec3s across;
    float angle;
    vec3s up;
    float unused;
    vec3s colour;
} Marker;

typedef struct {
    const Instances *instances;
    Programs *programs;
    const Camera *camera;
    float altitude; // from 0 near the walls to 1 high above them
} MarkerPass;

static vec3s lifted(Point point, float height) {
    return (vec3s){{point.x, height, point.y}};
}

static Marker lying(vec3s middle, float radius, float facing) {
    const Point ahead = point_scale(facing_direction(facing), radius);
    return (Marker){middle, 1, .across = {{-ahead.y, 0, ahead.x}}, .up = {{-ahead.x, 0, -ahead.y}}};
}

// A quad that faces the camera, and fades as the eye comes to within `too_near`.
static Marker facing_eye(const Camera *camera, vec3s middle, float radius, float too_near) {
    return (Marker){middle,
                    glm_smoothstep(too_near, 2 * too_near, glms_vec3_distance(middle, camera->eye)),
                    .across = glms_vec3_scale_as(camera->right, radius),
                    .up = glms_vec3_scale_as(camera->up, radius)};
}

static void draw(const MarkerPass *pass, ProgramName program, Marker marker, Colour colour) {
    if (marker.strength > 0) {
        marker.colour = colour_vector(colour);
        programs_use(pass->programs, program);
        instances_draw(pass->instances, &marker, 1);
    }
}

static bool draw_pad(const MarkerPass *pass, ProgramName program, Point point, Colour colour) {
    const bool in_view = camera_may_see(pass->camera, point, point, 2);
    if (in_view) {
        draw(pass, program, lying(lifted(point, ABOVE_FLOOR), PAD_RADIUS, 0), colour);
    }
    return in_view;
}

// Seen from above, the start's flag stands on top of the walls, where they cannot hide it.
static void draw_flag(const MarkerPass *pass, Point start) {
    const float size = 0.4f + 0.5f * pass->altitude;
    const vec3s foot = lifted(start, pass->altitude * WALL_HEIGHT);
    const vec3s up =
        glms_vec3_scale_as(glms_vec3_lerp(lifted((Point){0, 0}, 1),
                                          glms_vec3_normalize(pass->camera->up), pass->altitude),
                           size);
    Marker flag = facing_eye(pass->camera, glms_vec3_add(foot, up), size, 0.45f);
    flag.up = up;
    flag.strength *=
        glm_smoothstep(0.2f, 0.6f, point_length(point_sub(start, pass->camera->player)));
    draw(pass, PROGRAM_FLAG, flag, COLOUR_START);
}

static void draw_gem(const MarkerPass *pass, Point goal) {
    const float bobbing = 0.03f * sinf(pass->programs->seconds * GLM_PIf);
    const vec3s middle = lifted(goal, 0.42f + bobbing + pass->altitude);
    draw(pass, PROGRAM_GEM, facing_eye(pass->camera, middle, 0.3f + 0.7f * pass->altitude, 0.28f),
         COLOUR_GOAL);
}

// A goal that is lost in the fog has its beacon drawn nearer, in the same direction.
static void draw_beacon(const MarkerPass *pass, Point goal) {
    const Point eye = camera_ground(pass->camera);
    const Point way = point_sub(goal, eye);
    const float distance = fmaxf(point_length(way), 1e-3f);
    const float shown_distance = fminf(distance, pass->camera->reach - 2);
    const float half_width = 0.18f + 0.03f * shown_distance;
    const float half_height = 40;
    const Marker beam = {lifted(point_along(eye, way, shown_distance / distance), half_height),
                         glm_smoothstep(0.25f, 2.5f, distance) *
                             glm_smoothstep(-0.9f, -0.6f, pass->camera->pitch * pass->altitude),
                         .across =
                             lifted(point_scale((Point){-way.y, way.x}, half_width / distance), 0),
                         .up = {{0, half_height, 0}}};
    draw(pass, PROGRAM_BEAM, beam, COLOUR_GOAL);
}

// A figure from close by, and an arrow above the walls from far off.
static void draw_player(const MarkerPass *pass, float facing) {
    const Camera *camera = pass->camera;
    const float bobbing = 0.008f * sinf(pass->programs->seconds * GLM_PIf);
    const vec3s middle = lifted(camera->player, 0.75f * FIGURE_SIZE + bobbing);
    const vec3s to_eye = glms_vec3_sub(camera->eye, middle);
    const float distance = glms_vec3_norm(to_eye);
    const float afar = glm_smoothstep(7, 8, distance);

    // Its quad stands in front of it, clear of the floor.
    Marker figure =
        facing_eye(camera, glms_vec3_add(middle, glms_vec3_scale_as(to_eye, PLAYER_RADIUS)),
                   FIGURE_SIZE, 0.45f);
    figure.strength *= 1 - afar;
    figure.angle = facing;
    Marker shadow = lying(lifted(camera->player, 2 * ABOVE_FLOOR), 0.36f, facing);
    shadow.strength = figure.strength;
    Marker arrow =
        lying(lifted(camera->player, WALL_HEIGHT + 0.05f), 0.36f + 0.008f * distance, facing);
    arrow.strength = afar;
    draw(pass, PROGRAM_SHADOW, shadow, COLOUR_PLAYER);
    draw(pass, PROGRAM_FIGURE, figure, COLOUR_PLAYER);
    // Behind a wall it still shows faintly.
    figure.strength *= 0.45f;
    glDepthFunc(GL_GREATER);
    draw(pass, PROGRAM_FIGURE, figure, COLOUR_PLAYER);
    glDepthFunc(GL_LEQUAL);
    draw(pass, PROGRAM_ARROW, arrow, COLOUR_PLAYER);
}

Instances markers_create(void) {
    return instances_create(sizeof(Marker));
}

void markers_draw(const Instances *instances, Programs *programs, const Scene *scene) {
    const Source *source = scene->source;
    const Camera *camera = &scene->camera;
    const MarkerPass pass = {instances, programs, camera, programs_altitude(programs)};
    const Ends *ends = &source->ends;
    const Point start = geometry_centre(source_grid(source), camera->origin, ends->start);
    const Point goal = geometry_centre(source_grid(source), camera->origin,
                                       ends_nearest_goal(ends, scene->player.position.cell));
    for (size_t i = 0; i < ends->goal_count; i++) {
        draw_pad(&pass, PROGRAM_GOAL_PAD,
                 geometry_centre(source_grid(source), camera->origin, ends->goals[i]), COLOUR_GOAL);
    }
    if (draw_pad(&pass, PROGRAM_START_PAD, start, COLOUR_START)) {
        draw_flag(&pass, start);
    }
    draw_beacon(&pass, goal);
    if (camera_may_see(camera, goal, goal, 2)) {
        draw_gem(&pass, goal);
    }
    draw_player(&pass, scene->player.facing);
}
