#include "render/markers.h"

#define PAD_RADIUS 0.42f
#define ABOVE_FLOOR 0.012f
#define WANDERER_SIZE 0.29f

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
} Painter;

static vec3s lifted(Point point, float height) {
    return (vec3s){{point.x, height, point.y}};
}

static Marker lying(vec3s middle, float radius, float facing) {
    const Point ahead = point_scale(facing_direction(facing), radius);
    return (Marker){middle, 1, .across = {{-ahead.y, 0, ahead.x}}, .up = {{-ahead.x, 0, -ahead.y}}};
}

// It fades as the eye comes to within `too_near`.
static Marker facing_eye(const Camera *camera, vec3s middle, float radius, float too_near) {
    return (Marker){middle,
                    glm_smoothstep(too_near, 2 * too_near, glms_vec3_distance(middle, camera->eye)),
                    .across = glms_vec3_scale_as(camera->right, radius),
                    .up = glms_vec3_scale_as(camera->up, radius)};
}

static void draw(const Painter *painter, ProgramName program, Marker marker, Colour colour) {
    if (marker.strength > 0) {
        marker.colour = colour_vector(colour);
        programs_use(painter->programs, program);
        instances_draw(painter->instances, &marker, 1);
    }
}

static bool draw_pad(const Painter *painter, ProgramName program, Point point, Colour colour) {
    const bool in_view = camera_may_see(painter->camera, point, point, 2);
    if (in_view) {
        draw(painter, program, lying(lifted(point, ABOVE_FLOOR), PAD_RADIUS, 0), colour);
    }
    return in_view;
}

// From above it stands on the walls, where they cannot hide it.
static void draw_flag(const Painter *painter, Point start) {
    const float size = 0.4f + 0.5f * painter->altitude;
    const vec3s foot = lifted(start, painter->altitude * WALL_HEIGHT);
    const vec3s up = glms_vec3_scale_as(glms_vec3_lerp(lifted((Point){0, 0}, 1),
                                                       glms_vec3_normalize(painter->camera->up),
                                                       painter->altitude),
                                        size);
    Marker flag = facing_eye(painter->camera, glms_vec3_add(foot, up), size, 0.45f);
    flag.up = up;
    flag.strength *=
        glm_smoothstep(0.2f, 0.6f, point_length(point_sub(start, painter->camera->player)));
    draw(painter, PROGRAM_FLAG, flag, COLOUR_START);
}

static void draw_gem(const Painter *painter, Point goal) {
    const float bobbing = 0.03f * sinf(painter->programs->seconds * GLM_PIf);
    const vec3s middle = lifted(goal, 0.42f + bobbing + painter->altitude);
    draw(painter, PROGRAM_GEM,
         facing_eye(painter->camera, middle, 0.3f + 0.7f * painter->altitude, 0.28f), COLOUR_GOAL);
}

// A goal that is lost in the fog has its beacon drawn nearer, in the same direction.
static void draw_beacon(const Painter *painter, Point goal) {
    const Point eye = camera_ground(painter->camera);
    const Point way = point_sub(goal, eye);
    const float distance = fmaxf(point_length(way), 1e-3f);
    const float shown_distance = fminf(distance, painter->camera->reach - 2);
    const float half_width = 0.18f + 0.03f * shown_distance;
    const float half_height = 40;
    const Marker beam = {
        lifted(point_along(eye, way, shown_distance / distance), half_height),
        glm_smoothstep(0.25f, 2.5f, distance) *
            glm_smoothstep(-0.9f, -0.6f, painter->camera->pitch * painter->altitude),
        .across = lifted(point_scale((Point){-way.y, way.x}, half_width / distance), 0),
        .up = {{0, half_height, 0}}};
    draw(painter, PROGRAM_BEAM, beam, COLOUR_GOAL);
}

// A figure from close by, and an arrow above the walls from far off.
static void draw_player(const Painter *painter, float facing) {
    const Camera *camera = painter->camera;
    const float bobbing = 0.008f * sinf(painter->programs->seconds * GLM_PIf);
    const vec3s middle = lifted(camera->player, 0.75f * WANDERER_SIZE + bobbing);
    const vec3s to_eye = glms_vec3_sub(camera->eye, middle);
    const float distance = glms_vec3_norm(to_eye);
    const float afar = glm_smoothstep(7, 8, distance);

    // Its quad stands in front of it, clear of the floor.
    Marker figure =
        facing_eye(camera, glms_vec3_add(middle, glms_vec3_scale_as(to_eye, PLAYER_RADIUS)),
                   WANDERER_SIZE, 0.45f);
    figure.strength *= 1 - afar;
    figure.angle = facing;
    Marker shadow = lying(lifted(camera->player, 2 * ABOVE_FLOOR), 0.36f, facing);
    shadow.strength = figure.strength;
    Marker arrow =
        lying(lifted(camera->player, WALL_HEIGHT + 0.05f), 0.36f + 0.008f * distance, facing);
    arrow.strength = afar;
    draw(painter, PROGRAM_SHADOW, shadow, COLOUR_PLAYER);
    draw(painter, PROGRAM_WANDERER, figure, COLOUR_PLAYER);
    // Behind a wall it still shows faintly.
    figure.strength *= 0.45f;
    glDepthFunc(GL_GREATER);
    draw(painter, PROGRAM_WANDERER, figure, COLOUR_PLAYER);
    glDepthFunc(GL_LEQUAL);
    draw(painter, PROGRAM_ARROW, arrow, COLOUR_PLAYER);
}

Instances markers_create(void) {
    return instances_create(sizeof(Marker));
}

void markers_draw(const Instances *instances, Programs *programs, const Scene *scene) {
    const Source *source = scene->source;
    const Camera *camera = &scene->camera;
    const Painter painter = {instances, programs, camera, programs_altitude(programs)};
    const Ends *ends = &source->ends;
    const Point start = geometry_centre(source->grid, camera->origin, ends->start);
    const Point goal = geometry_centre(source->grid, camera->origin,
                                       ends_nearest_goal(ends, scene->player.position.cell));
    for (size_t i = 0; i < ends->goal_count; i++) {
        draw_pad(&painter, PROGRAM_GOAL_PAD,
                 geometry_centre(source->grid, camera->origin, ends->goals[i]), COLOUR_GOAL);
    }
    if (draw_pad(&painter, PROGRAM_START_PAD, start, COLOUR_START)) {
        draw_flag(&painter, start);
    }
    draw_beacon(&painter, goal);
    if (camera_may_see(camera, goal, goal, 2)) {
        draw_gem(&painter, goal);
    }
    draw_player(&painter, scene->player.facing);
}
