#include "scene/compose_things.h"

#include "scene/palette.h"
#include "scene/solids/place.h"
#include "scene/things/thing_models.h"

#define OFF_SURFACE 0.014f
#define POST_INSET 0.115f // from a doorway's corner, which is inside a wall
#define KEY_HEIGHT 0.4f
#define KEY_LENGTH 0.36f
#define BEAM_HEIGHT 7.0f
#define HOP_HEIGHT 0.13f
#define CHALK_WHITE ((Colour){250, 248, 240, 255})
#define DEEP_PINK ((Colour){240, 60, 140, 255})
#define SHADE ((Colour){20, 10, 20, 255})

typedef struct {
    Scene *scene;
    float altitude; // from 0 among the walls to 1 high above them
    float turns;    // of a clock that goes round once a second
    Parts parts;
    bool out_of_memory;
} Composer;

// A place on a floor, in the coordinates of the scene's camera.
typedef struct {
    bool is_shown;   // its storey is
    bool is_in_view; // and nothing hides the spot
    vec3s point;
} Spot;

// What is no wider than a room shows only if its own room does.
static bool is_in_sight(const Scene *scene, const Camera *camera, Cell cell, float radius) {
    const Cell square = plan_is_meshed(camera->plan)
                            ? camera_cell_at(camera, camera_point(camera, (Position){.cell = cell}))
                            : cell;
    const int64_t margin = (int64_t)radius + plan_is_gridless(camera->plan);
    return sight_sees_any(&scene->sight, rect_grown(rect_of_cell(square), margin));
}

static Spot spot_at(const Scene *scene, Position position, float radius) {
    size_t storey = 0;
    if (!scene_find_storey(scene, position.cell, &storey)) {
        return (Spot){0};
    }
    const DrawList *list = &scene->storeys[storey];
    const Camera *camera = &list->camera;
    const Point point = camera_point(camera, position);
    const vec3s foot = point_at_height(point, position_floor_height(camera->plan, position));
    return (Spot){camera_reaches(camera, point, point, 0),
                  camera_may_see(camera, point, point, radius) &&
                      (!list->sighted || is_in_sight(scene, camera, position.cell, radius)),
                  glms_vec3_add(foot, glms_vec3_sub(scene->camera.eye, camera->eye))};
}

static vec3s raised(vec3s point, float height) {
    return (vec3s){{point.x, point.y + height, point.z}};
}

static vec3s level(Point direction, float length) {
    return (vec3s){{direction.x * length, 0, direction.y * length}};
}

static void add_decal(Composer *composer, DecalKind kind, DecalInstance decal, Colour colour) {
    decal.colour = glms_vec3(colour_vector(colour));
    composer->out_of_memory |=
        decal.strength > 0 && !LIST_ADD(composer->scene->decals[kind], decal);
}

static void add_model(Composer *composer, Position position, Placement placement) {
    composer->out_of_memory |=
        !place_model(composer->scene, parts_model(&composer->parts), position, placement);
}

// It follows the slope of a stair or a ramp.
static DecalInstance on_floor(const Composer *composer, Pose pose, float radius, float strength) {
    const FloorPlan *plan = composer->scene->camera.plan;
    const Spot spot = spot_at(composer->scene, pose.position, radius);
    const Point ahead = facing_direction(pose.facing);
    DecalInstance decal = {raised(spot.point, OFF_SURFACE), spot.is_in_view ? strength : 0,
                           level((Point){-ahead.y, ahead.x}, radius), .up = level(ahead, radius)};
    if (spot.is_in_view && room_kind_slopes(plan_room_kind(plan, pose.position.cell))) {
        const Room room = plan_room(plan, pose.position.cell, pose.position.cell);
        const float middle = room_floor_height(&room, room.centre);
        decal.across.y = room_floor_height(&room, (Point){decal.across.x, decal.across.z}) - middle;
        decal.up.y = room_floor_height(&room, (Point){decal.up.x, decal.up.z}) - middle;
    }
    return decal;
}

static void add_fence(Composer *composer, Fence fence, const Emblem *emblem, float opened) {
    const Camera *camera = &composer->scene->camera;
    const Point along = point_sub(fence.edge.to, fence.edge.from);
    const Position middle = {fence.cell, point_along(fence.edge.from, along, 0.5f)};
    const float half_width =
        point_length(along) / 2 - (plan_is_gridless(camera->plan) ? 0 : POST_INSET);
    const Position from_beyond = {fence.beyond, plan_point(camera->plan, fence.beyond, middle)};
    if (!spot_at(composer->scene, middle, half_width + 0.1f).is_in_view &&
        !spot_at(composer->scene, from_beyond, half_width + 0.1f).is_in_view) {
        return;
    }
    Placement placement = {
        .facing = atan2f(along.y, along.x), .scale = 1, .colour = emblem->colour};
    model_gate_posts(&composer->parts, half_width);
    add_model(composer, middle, placement);
    if (opened < 1) {
        placement.at.y = -WALL_HEIGHT * opened * opened;
        model_gate_bars(&composer->parts, half_width, emblem);
        add_model(composer, middle, placement);
    }
    if (opened < 1 && composer->altitude > 0) {
        model_badge(&composer->parts, emblem);
        add_model(composer, middle,
                  (Placement){{{0, WALL_HEIGHT + 0.06f, 0}},
                              direction_facing(camera->ahead),
                              0.42f * sqrtf(composer->altitude) * (1 - opened),
                              .colour = emblem->colour});
    }
}

// The next key has a beacon of its own, much smaller than the goal's.
static void add_key_beam(Composer *composer, vec3s foot, Colour colour) {
    const vec3s way = glms_vec3_sub(foot, composer->scene->camera.eye);
    const float distance = fmaxf(hypotf(way.x, way.z), 1e-3f);
    const DecalInstance beam = {
        raised(foot, KEY_HEIGHT + 0.25f + BEAM_HEIGHT / 2),
        glm_smoothstep(0.8f, 3, distance) * (1 - composer->altitude),
        level((Point){-way.z, way.x}, (0.05f + 0.014f * distance) / distance),
        .up = {{0, BEAM_HEIGHT / 2, 0}}};
    add_decal(composer, DECAL_BEAM, beam, colour);
}

// Once it is taken it spins up, and shrinks away.
static void add_key(Composer *composer, const GateView *gate, const Emblem *emblem, bool is_next) {
    const Position position = {.cell = gate->key};
    const Spot spot = spot_at(composer->scene, position, 0.5f + composer->altitude);
    const float taken = gate->taken;
    const float left = 1 - taken * taken;
    if (is_next && spot.is_shown) {
        add_key_beam(composer, spot.point, emblem->colour);
    }
    if (!spot.is_in_view) {
        return;
    }
    const float spin = GLM_PIf * (0.5f * composer->turns + 0.2f + 3 * taken);
    const float height = KEY_HEIGHT + 0.025f * sinf(GLM_PIf * composer->turns) + 0.3f * taken +
                         0.5f * composer->altitude;
    const float length = (KEY_LENGTH + 0.7f * composer->altitude) * left;
    model_key(&composer->parts, emblem, composer->altitude > 0.1f);
    add_model(composer, position,
              (Placement){{{0, height, 0}}, spin, length, .colour = emblem->colour});
    add_decal(composer, DECAL_GLOW, on_floor(composer, (Pose){position, 0, 0}, 0.36f, 0.75f * left),
              emblem->colour);

    // It glints twice a turn, on the side of its bow that is toward the eye.
    const float flash = fmaxf(powf(fabsf(cosf(spin)), 24), sinf(taken * GLM_PIf));
    const vec3s bow = raised(spot.point, height + 0.4f * length);
    const vec3s nearer = glms_vec3_scale_as(glms_vec3_sub(composer->scene->camera.eye, bow), 0.1f);
    add_decal(composer, DECAL_GLINT,
              decal_facing_eye(&composer->scene->camera, glms_vec3_add(bow, nearer),
                               (0.1f + 0.15f * taken) * flash + 0.01f, flash),
              emblem->colour);
}

static void add_snores(Composer *composer, vec3s foot) {
    for (int32_t i = 0; i < 3; i++) {
        const float age = fmodf(composer->turns / 3 + ((float)i + 0.5f) / 3, 1);
        const vec3s middle =
            glms_vec3_add(raised(foot, 0.36f + 0.3f * age),
                          glms_vec3_scale_as(composer->scene->camera.right, 0.06f + 0.12f * age));
        add_decal(composer, DECAL_SNORE,
                  decal_facing_eye(&composer->scene->camera, middle, 0.025f + 0.035f * age,
                                   sinf(age * GLM_PIf)),
                  CHALK_WHITE);
    }
}

// Asleep it breathes, searching it looks from side to side, and walking it hops.
static void add_pursuer(Composer *composer) {
    const ThingsView *things = &composer->scene->things;
    const Pursuer *pursuer = things->pursuer;
    const Pose pose = things->pursuer_pose;
    const Spot spot = spot_at(composer->scene, pose.position, 0.6f);
    if (!spot.is_in_view) {
        return;
    }
    const float lift = sinf(things->hop * GLM_PIf);
    const float through = (float)pursuer->elapsed / (float)pursuer->duration;
    Expression expression = {0.9f + 0.22f * lift, 0.95f - 0.35f * lift, 1};
    Placement placement = {{{0, HOP_HEIGHT * lift, 0}},
                           pose.facing,
                           1 + 1.1f * composer->altitude,
                           .colour = COLOUR_PURSUER};
    if (pursuer->state == PURSUER_ASLEEP) {
        expression = (Expression){0.82f + 0.03f * sinf(composer->turns * 2 * GLM_PIf / 3), 0, 0};
        add_snores(composer, spot.point);
    } else if (pursuer->state == PURSUER_SEARCHING) {
        expression = (Expression){0.9f + 0.18f * sinf(through * GLM_PIf), 1, 1};
        placement.facing += 0.7f * sinf(2 * GLM_PIf * through);
    }
    model_pursuer(&composer->parts, expression);
    add_model(composer, pose.position, placement);
    add_decal(composer, DECAL_GLOW,
              on_floor(composer, pose, 0.3f * placement.scale, 0.8f - 0.3f * lift), SHADE);
}

static void add_search(Composer *composer) {
    const ThingsView *things = &composer->scene->things;
    const FloorPlan *plan = composer->scene->camera.plan;
    // From above, the marks are small, and need to be bolder.
    const Colour colour =
        colour_mix(COLOUR_PURSUER, DEEP_PINK, (uint8_t)(255 * sqrtf(composer->altitude)));
    SearchMark mark;
    for (size_t cursor = things->first_searched;
         things_view_next_search_mark(things, plan, &cursor, &mark);) {
        DecalInstance ripple = on_floor(composer, (Pose){{.cell = mark.cell}, 0, 0},
                                        0.12f + 0.24f * sqrtf(mark.age), 1 - mark.age * mark.age);
        ripple.phase = glm_lerp(mark.age, -0.5f, composer->altitude);
        add_decal(composer, DECAL_RIPPLE, ripple, colour);
    }
    Pose prints[MOST_PAW_PRINTS];
    const size_t count = things_view_paw_prints(things, plan, prints);
    for (size_t i = 0; i < count; i++) {
        add_decal(composer, DECAL_PAW,
                  on_floor(composer, prints[i], 0.1f + 0.12f * composer->altitude, 1), colour);
    }
}

// In `high`, leaves and stones stand out of the walls.
static float chalk_standoff(Look look) {
    const Material material =
        look.quality == QUALITY_HIGH ? look.theme->material : MATERIAL_PICTURES;
    return material == MATERIAL_HEDGE       ? 0.075f
           : material == MATERIAL_STONEWORK ? 0.045f
                                            : OFF_SURFACE;
}

static void add_chalk(Composer *composer, ChalkMark mark) {
    const Spot spot = spot_at(composer->scene, mark.at, 1);
    const Point out = facing_direction(mark.facing);
    const DecalInstance cross = {glms_vec3_add(raised(spot.point, EYE_HEIGHT - 0.04f),
                                               level(out, chalk_standoff(composer->scene->look))),
                                 spot.is_in_view, level((Point){out.y, -out.x}, CHALK_RADIUS),
                                 .up = {{0, CHALK_RADIUS, 0}},
                                 .phase = (float)(trail_hash_after(0, mark.at.cell) % 101) / 101};
    add_decal(composer, DECAL_CHALK, cross, CHALK_WHITE);
}

bool compose_things(Scene *scene, Error *error) {
    const ThingsView *things = &scene->things;
    for (DecalKind kind = 0; kind < DECAL_KIND_COUNT; kind++) {
        scene->decals[kind].count = 0;
    }
    if (!camera_shows_walls(&scene->camera)) {
        return true;
    }
    Composer composer = {scene, camera_altitude(&scene->camera),
                         .turns = (float)fmod(scene->seconds, 60)};
    if (things->pursuer) {
        add_search(&composer);
        add_pursuer(&composer);
    }
    for (size_t i = 0; i < things->chalk->count; i++) {
        add_chalk(&composer, things->chalk->items[i]);
    }
    for (size_t number = 0; number < things->gate_count; number++) {
        const GateView *gate = &things->gates[number];
        for (size_t i = 0; i < gate->fence_count; i++) {
            add_fence(&composer, gate->fences[i], &emblems[number], gate->opened);
        }
        if (gate->taken < 1) {
            add_key(&composer, gate, &emblems[number], number == things->keys_found);
        }
    }
    return !composer.out_of_memory || FAIL_NO_MEMORY(error);
}
