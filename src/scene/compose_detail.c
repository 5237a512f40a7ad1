#include "scene/compose_detail.h"

#include "scene/palette.h"
#include "scene/solids/place.h"
#include "scene/solids/props.h"
#include "scene/solids/scenery.h"
#include "scene/walls/relief.h"

#define SCONCE_RANGE 12.0f // further off, only the flame is large enough to see

// clang-format off
#define IRON {70, 62, 58, 255}
#define TIMBER {112, 76, 44, 255}
#define EMBERS {255, 110, 24, 255}
#define WOOL {255, 245, 220, 255}
#define LEATHER {143, 92, 51, 255}
#define SHADE {16, 18, 26, 255}
#define EYES {255, 230, 128, 255}

// Its back is to the wall, and its flame stands at y = 0.
static const SolidPart sconce[] = {
    {SOLID_BOX, {{0, -0.11f, 0.075f}}, {{0.02f, 0.055f, 0.022f}}, IRON, .finish = SOLID_METAL},
    {SOLID_BOX, {{0, -0.085f, 0.04f}}, {{0.005f, 0.005f, 0.04f}}, IRON, .finish = SOLID_METAL, .tilt = {{0.35f, 0, 0}}},
    {SOLID_RING, {{0, -0.07f, 0.008f}}, {{0.02f, 0.005f, 0.02f}}, IRON, .finish = SOLID_METAL},
    {SOLID_CYLINDER, {{0, -0.1f, 0.016f}}, {{0.007f, 0.085f, 0.007f}}, TIMBER, .finish = SOLID_WOOD, .taper = -0.7f, .tilt = {{-0.17f, 0, 0}}},
    {SOLID_CYLINDER, {{0, -0.018f, 0}}, {{0.014f, 0.02f, 0.014f}}, IRON, .finish = SOLID_METAL, .taper = -1.2f},
    {SOLID_RING, {{0, 0.002f, 0}}, {{0.037f, 0.005f, 0.037f}}, IRON, .finish = SOLID_METAL},
    {SOLID_BALL, {{0, 0.002f, 0}}, {{0.028f, 0.014f, 0.028f}}, EMBERS, .finish = SOLID_GLOWING},
};

// The player, lit and with a shadow. shaders/marker.frag has the same figure as a translucent quad,
// for `low`, for the ghost, and to show through walls.
static const SolidPart figure[] = {
    {SOLID_CYLINDER, {{0, 0.135f, 0}}, {{0.125f, 0.11f, 0.125f}}, PLACED, .finish = SOLID_MATT, .taper = 0.66f},
    {SOLID_RING, {{0, 0.045f, 0}}, {{0.127f, 0.008f, 0.127f}}, WOOL, .finish = SOLID_MATT},
    {SOLID_RING, {{0, 0.235f, 0}}, {{0.078f, 0.021f, 0.078f}}, WOOL, .finish = SOLID_MATT},
    {SOLID_BALL, {{0, 0.3f, 0}}, {{0.074f, 0.074f, 0.074f}}, PLACED, .finish = SOLID_MATT},
    {SOLID_CYLINDER, {{0.01f, 0.41f, 0.004f}}, {{0.069f, 0.09f, 0.069f}}, PLACED, .finish = SOLID_MATT, .taper = 0.95f, .tilt = {{0, 0, -0.12f}}},
    {SOLID_BALL, {{0, 0.298f, -0.035f}}, {{0.05f, 0.046f, 0.045f}}, SHADE, .finish = SOLID_MATT},
    {SOLID_BALL, {{-0.02f, 0.305f, -0.074f}}, {{0.011f, 0.011f, 0.011f}}, EYES, .finish = SOLID_GLOWING},
    {SOLID_BALL, {{0.02f, 0.305f, -0.074f}}, {{0.011f, 0.011f, 0.011f}}, EYES, .finish = SOLID_GLOWING},
    {SOLID_BALL, {{0, 0.145f, 0.088f}}, {{0.062f, 0.06f, 0.042f}}, LEATHER, .finish = SOLID_STONE},
};
// clang-format on

static const Furnishings *const furnishings_of[MATERIAL_COUNT] = {
    [MATERIAL_HEDGE] = &garden_furnishings,
    [MATERIAL_STONEWORK] = &dungeon_furnishings,
    [MATERIAL_PANELS] = &neon_furnishings,
};

static bool add_sconces(const Scene *scene, DrawList *list) {
    bool ok = true;
    for (size_t i = 0; ok && i < list->torches.count; i++) {
        const FaceInstance *face = &list->torches.items[i];
        const Edge wall = {face->from, face->to, 0};
        const Point out = point_scale(edge_outward(wall), -1);
        const Point point = point_along(edge_point(wall, 0.5f), out, SCONCE_STANDOFF);
        const float sunk = WALL_HEIGHT - fminf(face->from_height, face->to_height);
        const vec3s at = {{point.x, FLAME_FOOT - sunk, point.y}};
        ok = glms_vec3_distance(at, list->camera.eye) > SCONCE_RANGE ||
             place_model_in(scene, list, (Model)MODEL_OF(sconce),
                            (Placement){at, direction_facing(out), .scale = 1});
    }
    return ok;
}

// From its own eyes only its shadow shows, and from afar an arrow stands for it.
static bool add_figure(Scene *scene) {
    const Camera *camera = &scene->camera;
    const float floor = position_floor_height(camera->plan, scene->player.position);
    const float distance = glms_vec3_distance(
        (vec3s){{camera->player.x, floor + 0.2f, camera->player.y}}, camera->eye);
    const Placement placement = {.at.y = 0.008f * sinf((float)fmod(scene->seconds, 2) * GLM_PIf),
                                 .facing = scene->player.facing,
                                 .scale = glm_smoothstep(9, 8, distance),
                                 .colour = COLOUR_PLAYER,
                                 .is_unseen = distance < 0.6f};
    return place_model(scene, (Model)MODEL_OF(figure), scene->player.position, placement);
}

bool compose_detail(Scene *scene, bool walls_are_moving, Error *error) {
    if (scene->look.quality == QUALITY_LOW || !camera_shows_walls(&scene->camera)) {
        return true;
    }
    const Theme *theme = scene->look.theme;
    const Furnishings *furnishings = furnishings_of[theme->material];
    const bool furnished = furnishings && !viewpoint_has_storeys_apart(&scene->viewpoint);
    bool ok = add_figure(scene) && (!furnished || scenery_add(scene, furnishings));
    for (size_t i = 0; ok && i < scene->storey_count; i++) {
        DrawList *list = &scene->storeys[i];
        ok = relief_add(list, theme->material) &&
             (!theme_has_torches(theme) || add_sconces(scene, list)) &&
             (!furnished || walls_are_moving || (i > 0 && !scene->camera.is_among_walls) ||
              props_add(scene, list, furnishings));
    }
    return ok || FAIL_NO_MEMORY(error);
}
