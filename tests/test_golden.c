// An ID gives the same maze for ever: never change these hashes to suit the code.
#include "support.h"

#include <inttypes.h>

static const struct {
    const char *id;
    uint64_t hash;
} golden[] = {
#include "golden_hashes.inc"
};

static void hash_waypoint(void *context, Waypoint here) {
    uint64_t *hash = context;
    *hash = random_at((Random){*hash + here.back * UINT64_C(8) + here.onward +
                               (uint64_t)(here.progress * 0x1p52)},
                      (uint64_t)here.cell.x, (uint64_t)here.cell.y);
}

// On a stored plan the seed also decides where sides lead, and where irregular corners lie. Arcs
// are left out, as sines differ between machines.
static uint64_t hash_with_room(uint64_t hash, const FloorPlan *plan, Cell cell) {
    for (Direction side = 0; side < plan_sides(plan); side++) {
        const Cell beyond = plan_portal(plan, cell, side).cell;
        hash = random_at((Random){hash}, (uint64_t)beyond.x, (uint64_t)beyond.y);
    }
    const Vec2d corner = plan_footprint(plan, cell).corners[0];
    return plan->shape.tessellation->traits & HAS_RINGS
               ? hash
               : random_at((Random){hash}, (uint64_t)(corner.x * 1024),
                           (uint64_t)(corner.y * 1024));
}

// Of each cell's exits and ground, so that it does not depend on how cells are stored. Of a tiled
// maze it takes the last 200 by 200 cells, and the route through them.
static uint64_t hash_of(const char *id) {
    OpenMaze maze;
    REQUIRE(open_id(&maze, id, (MovedEnds){0}, NO_PROGRESS, &fault));
    const Rect bounds = maze.source->bounds;
    const Rect corner = {bounds.width - 200, bounds.height - 200, 200, 200};
    const Rect area = source_is_tiled(maze.source) ? rect_common(bounds, corner) : bounds;
    Maze cells;
    REQUIRE(source_read(maze.source, area, 0, &cells, &fault));
    uint64_t hash = 0;
    for (int64_t i = 0; i < area.width * area.height; i++) {
        const Cell cell = {area.x + i % area.width, area.y + i / area.width};
        const CellIndex index = maze_index(&cells, cell);
        if (!maze_is_lattice(&cells) && !maze_is_solid(&cells, index)) {
            hash = hash_with_room(hash, cells.plan, cell);
        }
        hash =
            random_mix(hash + maze_exits(&cells, index) + (maze_is_rough(&cells, index) ? 129 : 1));
    }
    REQUIRE(
        !source_is_tiled(maze.source) ||
        source_visit_route(maze.source, area, (RouteVisitor){hash_waypoint, &hash, NULL}, &fault));
    maze_destroy(&cells);
    open_maze_close(&maze);
    return hash;
}

// If not, prints the line that would pin the maze as it now is.
static bool is_pinned(const char *id) {
    const uint64_t hash = hash_of(id);
    for (size_t i = 0; i < COUNT_OF(golden); i++) {
        if (strcmp(golden[i].id, id) == 0 && golden[i].hash == hash) {
            return true;
        }
    }
    print_error("{\"%s\", 0x%016" PRIx64 "},\n", id, hash);
    return false;
}

TEST(every_pinned_id_gives_its_maze) {
    bool all_pinned = true;
    for (size_t i = 0; i < COUNT_OF(golden); i++) {
        all_pinned &= is_pinned(golden[i].id);
    }
    REQUIRE(all_pinned);
}

TEST(every_generator_is_pinned_on_each_grid_and_in_each_layout) {
    bool all_pinned = true;
    for (size_t n = 0; n < generator_names().count * GRID_COUNT; n++) {
        Recipe recipe = recipe_of((Grid)(n % GRID_COUNT), 150, 101, 42);
        recipe.generator = generator_at(n / GRID_COUNT);
        all_pinned &= is_pinned(maze_id_format(&recipe).text);
        if (recipe.generator->traits & CAN_BE_TILED) {
            recipe =
                tiled_recipe(recipe.generator->name, recipe_grid(&recipe), MAX_SIDE, MAX_SIDE, 42);
            all_pinned &= is_pinned(maze_id_format(&recipe).text);
        }
    }
    REQUIRE(all_pinned);
}

TEST(every_generator_is_pinned_on_each_other_shape_that_it_can_carve) {
    bool all_pinned = true;
    Recipe recipe;
    for (size_t n = 0; shaped_recipe(n, (Cell){37, 26}, 42, &recipe); n++) {
        for (size_t i = 0; i < generator_names().count; i++) {
            recipe.generator = generator_at(i);
            recipe.braid = recipe.terrain = i == 0 ? 300 : 0;
            all_pinned &= !recipe_check(&recipe, &fault) || is_pinned(maze_id_format(&recipe).text);
        }
    }
    REQUIRE(all_pinned);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_pinned_id_gives_its_maze),
        cmocka_unit_test(every_generator_is_pinned_on_each_grid_and_in_each_layout),
        cmocka_unit_test(every_generator_is_pinned_on_each_other_shape_that_it_can_carve),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
