#include "render/markers.h"

#define PAD_RADIUS 0.42f
#define ABOVE_FLOOR 0.012f
#define SIGN_SIZE 0.04f // of half the screen's height
#define FIGURE_SIZE 0.29f
#define GHOST_STRENGTH 0.7f

typedef struct {
    const Instances *instances;
    Programs *programs;
    const Camera *camera; // with heights measured from the floor where the marker stands
    float altitude;       // from 0 near the walls to 1 high above them
} MarkerPass;

static DecalInstance lying(vec3s middle, float radius, float facing) {
    const Point ahead = point_scale(facing_direction(facing), radius);
    return (DecalInstance){middle, 1, .across = {{-ahead.y, 0, ahead.x}},
                           .up = {{-ahead.x, 0, -ahead.y}}};
}

// A quad that faces the camera, and fades as the eye comes to within `too_near`.
static DecalInstance facing_eye(const Camera *camera, vec3s middle, float radius, float too_near) {
    const float distance = glms_vec3_distance(middle, camera->eye);
    return decal_facing_eye(camera, middle, radius,
                            glm_smoothstep(too_near, 2 * too_near, distance));
}

static void draw(const MarkerPass *pass, ProgramName program, DecalInstance marker, Colour colour) {
    if (marker.strength > 0) {
        marker.colour = glms_vec3(colour_vector(colour));
        programs_use(pass->programs, program);
        instances_draw(pass->instances, &marker, 1);
    }
}

static bool draw_pad(const MarkerPass *pass, ProgramName program, Point point, Colour colour) {
    const bool in_view = camera_may_see(pass->camera, point, point, 2);
    if (in_view) {
        draw(pass, program, lying(point_at_height(point, ABOVE_FLOOR), PAD_RADIUS, 0), colour);
    }
    return in_view;
}

// Seen from above, the start's flag stands on top of the walls, where they cannot hide it.
static void draw_flag(const MarkerPass *pass, Point start) {
    const float size = 0.4f + 0.5f * pass->altitude;
    const vec3s foot = point_at_height(start, pass->altitude * WALL_HEIGHT);
    const vec3s up = glms_vec3_scale_as(
        glms_vec3_lerp((vec3s){{0, 1, 0}}, glms_vec3_normalize(pass->camera->up), pass->altitude),
        size);
    DecalInstance flag = facing_eye(pass->camera, glms_vec3_add(foot, up), size, 0.45f);
    flag.up = up;
    flag.strength *=
        glm_smoothstep(0.2f, 0.6f, point_length(point_sub(start, pass->camera->player)));
    draw(pass, PROGRAM_FLAG, flag, COLOUR_START);
}

static void draw_gem(const MarkerPass *pass, Point goal) {
    const float bobbing = 0.03f * sinf(pass->programs->seconds * GLM_PIf);
    const vec3s middle = point_at_height(goal, 0.42f + bobbing + pass->altitude);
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
    const bool in_open_air = pass->camera->haze_distance > pass->camera->reach;
    const float foot =
        in_open_air ? pass->camera->eye.y *
                          (1 - shown_distance / fminf(distance, 0.7f * pass->camera->haze_distance))
                    : 0;
    const DecalInstance beam = {
        point_at_height(point_along(eye, way, shown_distance / distance), foot + half_height),
        glm_smoothstep(0.25f, 2.5f, distance) * (1 - camera_far_share(pass->camera)) *
            glm_smoothstep(-0.9f, -0.6f, pass->camera->pitch * pass->altitude),
        .across = point_at_height(point_scale((Point){-way.y, way.x}, half_width / distance), 0),
        .up = {{0, half_height, 0}}};
    draw(pass, PROGRAM_BEAM, beam, COLOUR_GOAL);
}

// For a goal on another storey: arrows that drift up or down in its direction, through everything.
static void draw_beacon_arrows(const MarkerPass *pass, Point goal, float upward) {
    const Camera *camera = pass->camera;
    const Point way = point_sub(goal, camera_ground(camera));
    const float distance = fmaxf(point_length(way), 1e-3f);
    const float shown_distance = camera->is_among_walls ? 4 : fminf(distance, camera->reach - 2);
    const Point foot = point_along(camera_ground(camera), way, shown_distance / distance);
    const float height = camera->is_among_walls ? camera->eye.y + 0.9f : WALL_HEIGHT;
    const float size = 0.022f * glms_vec3_distance(point_at_height(foot, height), camera->eye);
    glDepthFunc(GL_ALWAYS);
    for (int32_t i = 0; i < 3; i++) {
        const float phase = fmodf(pass->programs->seconds / 3 + ((float)i + 0.5f) / 3, 1);
        DecalInstance arrow = facing_eye(camera, point_at_height(foot, height), size, 0.1f);
        arrow.up = glms_vec3_scale(arrow.up, -upward);
        arrow.middle = glms_vec3_muladds(arrow.up, 2.5f - 5 * phase, arrow.middle);
        arrow.strength *= 0.9f * sinf(phase * GLM_PIf);
        draw(pass, PROGRAM_ARROW, arrow, COLOUR_GOAL);
    }
    glDepthFunc(GL_LEQUAL);
}

// When storeys are pulled apart, a beam joins each stair to its stairwell.
static void draw_stair_beams(const MarkerPass *pass, const DrawList *list, StoreyStack stack) {
    const float half_height = glm_lerp(LEVEL_HEIGHT, stack.pitch.y, stack.spread) / 2;
    const bool next_is_above = (list->camera.storey + 1) % stack.rows != 0;
    for (size_t i = 0; i < list->stairs.count; i++) {
        const float half = next_is_above ? half_height : LEVEL_HEIGHT;
        draw(pass, PROGRAM_LINK,
             (DecalInstance){point_at_height(list->stairs.items[i], half), 1,
                             .across = {{0.2f, 0, 0}}, .up = {{0, half, 0}}, .phase = 2 * half},
             COLOUR_CURRENT);
    }
}

// A figure from close by, and an arrow above the walls from far off. In `high` the scene has the
// figure as a solid.
static void draw_player(const MarkerPass *pass, float facing, bool is_solid) {
    const Camera *camera = pass->camera;
    const float bobbing = 0.008f * sinf(pass->programs->seconds * GLM_PIf);
    const vec3s middle = point_at_height(camera->player, 0.75f * FIGURE_SIZE + bobbing);
    const vec3s to_eye = glms_vec3_sub(camera->eye, middle);
    const float distance = glms_vec3_norm(to_eye);
    const float afar = glm_smoothstep(7, 8, distance);

    // Its quad stands in front of it, clear of the floor.
    DecalInstance figure = facing_eye(
        camera,
        glms_vec3_add(middle, glms_vec3_scale_as(to_eye, is_solid ? FIGURE_SIZE : PLAYER_RADIUS)),
        FIGURE_SIZE, 0.45f);
    figure.strength *= 1 - afar;
    figure.phase = facing;
    DecalInstance shadow = lying(point_at_height(camera->player, 2 * ABOVE_FLOOR), 0.36f, facing);
    shadow.strength = figure.strength;
    DecalInstance arrow = lying(point_at_height(camera->player, WALL_HEIGHT + 0.05f),
                                0.36f + 0.008f * fminf(distance, 90), facing);
    arrow.strength = afar * (1 - camera_far_share(camera));
    draw(pass, PROGRAM_SHADOW, shadow, COLOUR_PLAYER);
    if (!is_solid) {
        draw(pass, PROGRAM_FIGURE, figure, COLOUR_PLAYER);
    }
    // Behind a wall it still shows faintly.
    figure.strength *= 0.45f;
    glDepthFunc(GL_GREATER);
    draw(pass, PROGRAM_FIGURE, figure, COLOUR_PLAYER);
    glDepthFunc(camera->is_among_walls ? GL_LEQUAL : GL_ALWAYS); // or a bridge would hide it
    draw(pass, PROGRAM_ARROW, arrow, COLOUR_PLAYER);
    glDepthFunc(GL_LEQUAL);
}

// It fades as it nears the eye, so that it never hides the way.
static void draw_ghost(const MarkerPass *pass, Pose pose) {
    const Camera *camera = pass->camera;
    const Point point = camera_point(camera, pose.position);
    const float bobbing = 0.02f * sinf(pass->programs->seconds * GLM_PIf);
    const vec3s middle = point_at_height(point, FIGURE_SIZE + bobbing);
    const vec3s forward = glms_vec3_scale_as(glms_vec3_sub(camera->eye, middle), PLAYER_RADIUS);
    DecalInstance figure = facing_eye(camera, glms_vec3_add(middle, forward), FIGURE_SIZE, 0.6f);
    figure.phase = pose.facing;
    figure.strength *= camera_may_see(camera, point, point, 1) ? GHOST_STRENGTH : 0;
    draw(pass, PROGRAM_FIGURE, figure, COLOUR_GHOST);
}

// Sets `camera` to measure from the floor at a position. False if that storey is not shown.
static bool stand_at(Camera *camera, const Scene *scene, Position position) {
    size_t index = 0;
    if (!scene_find_storey(scene, position.cell, &index)) {
        return false;
    }
    const Camera *storey = &scene->storeys[index].camera;
    const vec3s floor = {{0, position_floor_height(storey->plan, position), 0}};
    *camera = camera_of_storey(storey, storey->storey, floor);
    return true;
}

static void draw_goal(const MarkerPass *pass, Camera *camera, const Scene *scene) {
    const Position goal = {
        .cell = ends_nearest_goal(&scene->source->ends, scene->player.position.cell)};
    const Point point = camera_point(&scene->camera, goal);
    const int32_t storeys_up = plan_storey(camera->plan, goal.cell) - scene->camera.storey;
    const bool apart = viewpoint_has_storeys_apart(&scene->viewpoint);
    if (stand_at(camera, scene, goal)) {
        if (storeys_up == 0 && !apart) {
            draw_beacon(pass, point);
        }
        if (camera_may_see(camera, point, point, 2)) {
            draw_gem(pass, point);
        }
    }
    if (storeys_up != 0 && !apart) {
        *camera = scene->camera;
        draw_beacon_arrows(pass, point, storeys_up > 0 ? 1 : -1);
    }
}

// A sign that keeps its size on the screen. It is drawn just in front of the eye, in the direction
// of its place, however far off that is.
static void draw_sign(const MarkerPass *pass, ProgramName program, Point place, float facing,
                      Colour colour) {
    const Camera *camera = pass->camera;
    const vec3s way = glms_vec3_sub(point_at_height(place, 0), camera->eye);
    const float depth = glms_vec3_dot(way, camera->forward);
    const float size = SIGN_SIZE * glms_vec3_norm(camera->up) * camera->eye.y;
    const vec3s middle = glms_vec3_muladds(way, camera->eye.y / fmaxf(depth, 1), camera->eye);
    const DecalInstance upright = facing_eye(camera, middle, size, 1);
    const Point ahead = facing_direction(facing - direction_facing(camera->ahead));
    DecalInstance sign = upright;
    sign.strength = depth > 0 ? camera_far_share(camera) : 0;
    sign.across =
        glms_vec3_muladds(upright.up, -ahead.x, glms_vec3_scale(upright.across, -ahead.y));
    sign.up = glms_vec3_muladds(upright.up, ahead.y, glms_vec3_scale(upright.across, -ahead.x));
    draw(pass, program, sign, colour);
}

static void draw_signs(const MarkerPass *pass, const Scene *scene) {
    const Camera *camera = pass->camera;
    const Ends *ends = &scene->source->ends;
    const Position goal = {.cell = ends_nearest_goal(ends, scene->player.position.cell)};
    const float up = direction_facing(camera->ahead);
    glDepthFunc(GL_ALWAYS);
    draw_sign(pass, PROGRAM_START_PAD, camera_point(camera, (Position){.cell = ends->start}), up,
              COLOUR_START);
    draw_sign(pass, PROGRAM_GOAL_PAD, camera_point(camera, goal), up, COLOUR_GOAL);
    draw_sign(pass, PROGRAM_ARROW, camera->player, scene->player.facing, COLOUR_PLAYER);
    glDepthFunc(GL_LEQUAL);
}

void markers_draw(const Instances *instances, Programs *programs, const Scene *scene) {
    const Ends *ends = &scene->source->ends;
    Camera camera = scene->camera;
    programs->camera = &camera;
    const MarkerPass pass = {instances, programs, &camera, camera_altitude(&camera)};
    for (size_t i = 0; viewpoint_has_storeys_apart(&scene->viewpoint) && i < scene->storey_count;
         i++) {
        camera = scene->storeys[i].camera;
        draw_stair_beams(&pass, &scene->storeys[i], scene->viewpoint.stack);
    }
    for (size_t i = 0; i < ends->goal_count; i++) {
        const Position goal = {.cell = ends->goals[i]};
        if (stand_at(&camera, scene, goal)) {
            draw_pad(&pass, PROGRAM_GOAL_PAD, camera_point(&camera, goal), COLOUR_GOAL);
        }
    }
    const Position start = {.cell = ends->start};
    if (stand_at(&camera, scene, start) &&
        draw_pad(&pass, PROGRAM_START_PAD, camera_point(&camera, start), COLOUR_START)) {
        draw_flag(&pass, camera_point(&camera, start));
    }
    draw_goal(&pass, &camera, scene);
    if (scene->has_ghost && stand_at(&camera, scene, scene->ghost.position)) {
        draw_ghost(&pass, scene->ghost);
    }
    if (stand_at(&camera, scene, scene->player.position)) {
        draw_player(&pass, scene->player.facing, scene->look.quality == QUALITY_HIGH);
    }
    camera = scene->camera;
    draw_signs(&pass, scene);
    programs->camera = NULL;
}
