#include "scene/solids/props.h"

#include "base/bits.h"
#include "scene/solids/place.h"

#define PROP_RANGE 26.0f // over the last quarter of which they shrink away
#define FROM_WALL (WALL_THICKNESS / 2 + 0.14f)

typedef struct {
    const Scene *scene;
    DrawList *list;
    const Furnishings *furnishings;
    bool ok;
} Furnisher;

// In a dead end, the wall across from the way in; at a junction, the first wall.
static Direction side_for_prop(const Room *room, DirectionSet exits) {
    const Direction first_exit = (Direction)bits_lowest(exits);
    return (exits & (exits - 1)) == 0 ? room_turn(room, first_exit, room->sides / 2)
                                      : (Direction)bits_lowest(~exits);
}

static void furnish_cell(void *context, Cell cell) {
    Furnisher *furnisher = context;
    const Camera *camera = &furnisher->list->camera;
    const Maze *maze = chunk_cache_cells(&furnisher->scene->chunks, cell);
    const DirectionSet exits = maze ? maze_exits(maze, maze_index(maze, cell)) : 0;
    const int32_t ways = bits_count(exits);
    uint64_t bits = random_at(random_from_seed(1), (uint64_t)cell.x, (uint64_t)cell.y);
    const bool is_junction =
        ways > 2 && !furnisher->scene->source->block_walls && !furnisher->list->is_indoors;
    if (!(ways == 1 || is_junction) || random_extract(&bits, 4) == 0) {
        return;
    }
    const Room room = plan_room(camera->plan, cell, cell);
    const Direction side = side_for_prop(&room, exits);
    if (room.kind != ROOM_PLAIN || side >= room.sides) {
        return;
    }
    const Edge wall = room_edge(&room, side);
    const Point inward = point_scale(edge_outward(wall), -1);
    const Point point = point_along(camera_point(camera, (Position){cell, edge_point(wall, 0.5f)}),
                                    inward, is_junction ? 0 : FROM_WALL);
    const vec3s at = {{point.x, is_junction ? WALL_HEIGHT : 0, point.y}};
    const Furnishings *furnishings = furnisher->furnishings;
    const Model model = is_junction
                            ? furnishings->over_junctions[random_extract(&bits, JUNCTION_MODELS)]
                            : furnishings->in_dead_ends[random_extract(&bits, DEAD_END_MODELS)];
    const float scale =
        glm_smoothstep(PROP_RANGE, 0.75f * PROP_RANGE, glms_vec3_distance(at, camera->eye));
    furnisher->ok &= place_model_in(
        furnisher->scene, furnisher->list, model,
        (Placement){at, direction_facing(inward), scale, .colour = furnishing_colour(bits >> 32)});
}

bool props_add(const Scene *scene, DrawList *list, const Furnishings *furnishings) {
    const Camera *camera = &list->camera;
    Furnisher furnisher = {scene, list, furnishings, true};
    const float range =
        !list->sighted ? PROP_RANGE : fminf(2.5f * scene->sight.distance + 12, PROP_RANGE);
    if (plan_is_gridless(camera->plan) || camera->eye.y > PROP_RANGE) {
        return true;
    }
    if (plan_is_meshed(camera->plan)) {
        const Vec2d eye = {(double)camera->origin.x + (double)camera->eye.x,
                           (double)camera->origin.y + (double)camera->eye.z};
        plan_visit(camera->plan, camera->storey, extent_grown((Extent){eye, eye}, (double)range),
                   (CellVisitor){furnish_cell, &furnisher});
        return furnisher.ok;
    }
    const Rect cells = rect_common(
        rect_grown(rect_of_cell(scene->viewpoint.pose.position.cell), (int64_t)range + 1),
        scene->source->bounds);
    for (Cell cell = {.y = cells.y}; cell.y < cells.y + cells.height; cell.y++) {
        for (cell.x = cells.x; cell.x < cells.x + cells.width; cell.x++) {
            furnish_cell(&furnisher, cell);
        }
    }
    return furnisher.ok;
}
