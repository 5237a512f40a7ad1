#include "scene/solids/scenery.h"

#include "scene/solids/place.h"

// Each square of this many cells is a place for one model. Each square of the second size has its
// own density of them, which makes woods and clearings.
enum { PLACE_CELLS = 2, WOOD_CELLS = 8 };

#define WIDEST_LAND 32.0f

static float share_from(uint64_t *bits) {
    return (float)random_extract(bits, 1024) / 1024;
}

static Point nearest_of_maze(const Scene *scene, Point point) {
    const Point *corners = scene->maze_corners;
    return (Point){glm_clamp(point.x, corners[0].x, corners[1].x),
                   glm_clamp(point.y, corners[0].y, corners[1].y)};
}

// It shrinks away where the real walls end, and is left out where a camera would be inside it.
static bool place_on_land(Scene *scene, Model model, Point point, Placement placement) {
    const Camera *camera = &scene->camera;
    const float distance = point_length(point_sub(point, camera_ground(camera)));
    const vec2s size = glms_vec2_scale(model_size(model), placement.scale);
    placement.at = (vec3s){{point.x, camera_land_height(camera), point.y}};
    placement.is_unseen =
        distance < size.y && camera->eye.y < placement.at.y + size.x && !camera->is_among_walls;
    placement.scale *=
        glm_smoothstep(camera->reach, camera->reach - 8, distance) * (1 - camera_far_share(camera));
    return place_model_in(scene, &scene->storeys[0], model, placement);
}

// A row is made by moving the places that are nearest its line on to it.
static bool furnish_place(Scene *scene, const Furnishings *furnishings, Cell cell) {
    const Camera *camera = &scene->camera;
    const Point step = point_scale(geometries[camera->grid].pitch, PLACE_CELLS);
    const Point centre = geometry_centre(camera->grid, camera->origin, cell);
    const Point nearest = nearest_of_maze(scene, centre);
    const Point outward = point_sub(centre, nearest);
    const float distance = point_length(outward);
    if (distance == 0 || distance > WIDEST_LAND) {
        return true;
    }
    uint64_t wood = random_at(random_from_seed(2), (uint64_t)(cell.x & -WOOD_CELLS),
                              (uint64_t)(cell.y & -WOOD_CELLS));
    uint64_t bits = random_at(random_from_seed(3), (uint64_t)cell.x, (uint64_t)cell.y);
    const float density =
        (0.3f + 1.5f * share_from(&wood)) * glm_smoothstep(WIDEST_LAND, 12, distance);
    const float half_step = (fabsf(outward.x) > fabsf(outward.y) ? step.x : step.y) / 2;
    float draw = share_from(&bits);
    for (size_t i = 0; i < MOST_LAND_MODELS; i++) {
        const LandModel *land = &furnishings->on_land[i];
        const float off_row = distance - land->nearest;
        if (land->nearest == land->furthest && off_row >= -half_step && off_row < half_step &&
            land->chance > 0) {
            const bool is_taken = (cell.x + cell.y) / PLACE_CELLS % lrintf(1 / land->chance) == 0;
            return !is_taken ||
                   place_on_land(scene, land->model,
                                 point_along(nearest, outward, land->nearest / distance),
                                 (Placement){.facing = draw, .scale = 1});
        }
        if (distance < land->nearest || distance >= land->furthest) {
            continue;
        }
        draw -= land->chance * density;
        if (draw < 0) {
            const float right = share_from(&bits) - 0.5f;
            const float down = share_from(&bits) - 0.5f;
            const float facing = 2 * GLM_PIf * share_from(&bits);
            const float scale = 0.7f + 0.6f * share_from(&bits);
            return place_on_land(
                scene, land->model, point_add(centre, (Point){right * step.x, down * step.y}),
                (Placement){
                    .facing = facing, .scale = scale, .colour = furnishing_colour(bits >> 32)});
        }
    }
    return true;
}

bool scenery_add(Scene *scene, const Furnishings *furnishings) {
    const Camera *camera = &scene->camera;
    const Point *corners = scene->maze_corners;
    const Rect cells =
        rect_grown(rect_of_cell(camera->origin),
                   (int64_t)camera->reach / PLACE_CELLS * PLACE_CELLS + CAMERA_ORIGIN_STEP);
    bool ok = true;
    for (size_t i = 0; ok && i < 4; i++) {
        ok = place_on_land(scene, furnishings->at_corners,
                           (Point){corners[i % 2].x, corners[i / 2].y}, (Placement){.scale = 1});
    }
    for (Cell cell = {.y = cells.y}; ok && cell.y < cells.y + cells.height; cell.y += PLACE_CELLS) {
        for (cell.x = cells.x; ok && cell.x < cells.x + cells.width; cell.x += PLACE_CELLS) {
            ok = furnish_place(scene, furnishings, cell);
        }
    }
    return ok;
}
