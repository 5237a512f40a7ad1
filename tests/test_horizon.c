// The far images, and the flight that shows them.
#include "playing.h"

#include <stdlib.h>

enum { SIDE = 160 };

static FarTexel texels[SIDE * SIDE];

static const FarTexel *texel_at(const FloorPlan *plan, FarFrame frame, Position position) {
    const Point at = far_frame_point(frame, far_place_of(plan, position));
    const Cell texel = {lrintf(at.x), lrintf(at.y)};
    return rect_contains((Rect){2, 2, SIDE - 4, SIDE - 4}, texel)
               ? &texels[texel.y * SIDE + texel.x]
               : NULL;
}

// Returns how many sides it has looked at.
static int64_t require_true_walls(const Source *source, Rect cells) {
    const FloorPlan *plan = source->plan;
    const Cell corner =
        plan_is_lattice(plan) ? (Cell){cells.x * 4 - 4, cells.y * 4 - 4} : (Cell){-4, -4};
    const FarFrame frame = {0, .first = corner};
    Maze window;
    REQUIRE(far_image_paint(texels, SIDE, source, frame, &fault) &&
            source_read(source, cells, 0, &window, &fault));
    int64_t sides = 0;
    for (int64_t i = 0; i < cells.width * cells.height; i++) {
        const Cell cell = {cells.x + i % cells.width, cells.y + i / cells.width};
        if (plan_room_kind(plan, cell) != ROOM_PLAIN || plan_level(plan, cell) > 0) {
            continue;
        }
        const Room room = plan_room(plan, cell, cell);
        const FarTexel *middle = texel_at(plan, frame, (Position){.cell = cell});
        REQUIRE(!middle || (middle->floor >= 128 && middle->wall == 0));
        for (Direction side = 0; side < room.sides; side++) {
            const Edge edge = room_edge(&room, side);
            const FarTexel *door = texel_at(
                plan, frame, (Position){cell, edge_point((Edge){edge.from, edge.to, 0}, 0.5f)});
            REQUIRE(!door ||
                    (door->wall > 32) != maze_is_open(&window, maze_index(&window, cell), side));
            sides += door != NULL;
        }
    }
    maze_destroy(&window);
    return sides;
}

TEST(the_far_pattern_is_the_true_maze_in_every_shape) {
    for (size_t choice = 0; choice < shape_choice_count(); choice++) {
        OpenMaze maze = maze_of(recipe_of_shape(choice, 400, choice));
        REQUIRE(require_true_walls(maze.source, maze.source->bounds) > 300);
        open_maze_close(&maze);
    }
    for (Grid grid = 0; grid < GRID_COUNT; grid++) {
        OpenMaze maze = maze_of(tiled_recipe("backtracker", grid, MAX_SIDE, MAX_SIDE, 1));
        REQUIRE(require_true_walls(maze.source, (Rect){MAX_SIDE - 77, MAX_SIDE / 3, 36, 36}) >
                3000);
        open_maze_close(&maze);
    }
}

TEST(the_route_shows_at_every_level_of_the_largest_maze) {
    OpenMaze maze = maze_of(tiled_recipe("backtracker", GRID_SQUARE, MAX_SIDE, MAX_SIDE, 1));
    for (int32_t level = 0; level < MAX_SIDE_SHIFT - 3; level += 3) {
        const FarFrame frame = {level, .first = {-8, -8}, .has_route = true};
        REQUIRE(far_image_paint(texels, SIDE, maze.source, frame, &fault));
        int32_t on_route = 0;
        for (size_t i = 0; i < COUNT_OF(texels); i++) {
            REQUIRE(!texels[i].route || texels[i].floor > 0);
            on_route += texels[i].route > 0;
        }
        assert_in_range(on_route, 40, SIDE * SIDE / 2);
    }
    open_maze_close(&maze);
}

static size_t wait_for_painters(const FarLevels *levels) {
    size_t count = 0;
    for (size_t slot = 0; slot < FAR_SLOTS; slot++) {
        if (levels->coming[slot]) {
            task_wait(&levels->coming[slot]->task);
            count++;
        }
    }
    return count;
}

TEST(far_levels_come_one_at_a_time_with_a_spare_one_each_way) {
    OpenMaze maze = maze_of(recipe_of_shape(0, 400, 1));
    Pool *pool = pool_create(2, &fault);
    FarLevels levels = {0};
    const FarRequest request = {maze.source, .finest = 1, .coarsest = 11};
    for (int32_t frame = 0; frame < 80; frame++) {
        REQUIRE(pool && far_levels_stream(&levels, pool, request, &fault));
        assert_in_range(wait_for_painters(&levels), 0, 1);
    }
    REQUIRE(levels.finest == 5 && levels.coarsest == 11);
    for (int32_t level = 4; level <= 12; level++) {
        const FarImage *image = levels.shown[level % FAR_SLOTS];
        REQUIRE(image && image->frame.level == level);
    }
    assert_int_equal(levels.serial, FAR_SLOTS);
    far_levels_keep(&levels, NULL);
    pool_destroy(pool);
    open_maze_close(&maze);
}

static bool is_in_view(Cell cell) {
    const Camera *camera = &loop.scene.camera;
    const Point point = camera_point(camera, (Position){.cell = cell});
    const vec4s clip = glms_mat4_mulv(camera->view_projection, (vec4s){{point.x, 0, point.y, 1}});
    return fabsf(clip.x) < clip.w && fabsf(clip.y) < clip.w;
}

TEST(the_ascent_rises_smoothly_until_the_whole_maze_is_in_view) {
    for (size_t n = 0; n <= shape_choice_count(); n++) {
        const bool largest = n == shape_choice_count();
        begin_game(maze_of(largest ? tiled_recipe("backtracker", GRID_HEX, MAX_SIDE, MAX_SIDE, 1)
                                   : recipe_of_shape(n, 900, n)),
                   (LoopOptions){.view.ascend = true});
        screen = n % 2 ? screen : screen_for_picture(390, 844);
        loop.view.ascent_is_due = true;
        advance(NO_KEYS, 0);
        Viewpoint before = view_viewpoint(&loop.view, &loop.game);
        REQUIRE(before.height < WALL_HEIGHT);
        for (int32_t frame = 0; view_is_moving(&loop.view, &loop.game); frame++) {
            play(NO_KEYS, 1);
            const Viewpoint now = view_viewpoint(&loop.view, &loop.game);
            const Point way = position_difference(game_source(&loop.game)->plan,
                                                  before.pose.position, now.pose.position);
            REQUIRE(frame < 20 * 60 && now.height >= before.height &&
                    now.height < 1.15f * before.height);
            REQUIRE(point_length(way) < 0.1f * now.height &&
                    fabsf(facing_difference(before.pose.facing, now.pose.facing)) < 0.1f);
            before = now;
        }
        compose();
        const Source *source = game_source(&loop.game);
        REQUIRE(is_in_view(source->ends.start) && is_in_view(source->ends.goals[0]));
        end_game();
    }
}

TEST(a_dive_from_the_top_of_the_largest_maze_ends_among_its_walls) {
    const Cell middle = {MAX_SIDE / 2, MAX_SIDE / 2};
    begin_game(maze_of(tiled_recipe("backtracker", GRID_SQUARE, MAX_SIDE, MAX_SIDE, 1)),
               (LoopOptions){
                   .view = {.height = 1e14f, .pitch = -1.2f, .has_height = true, .has_pitch = true},
                   .game.has_at = true,
                   .game.at = middle});
    play(RUNNING, 20 * 60);
    compose();
    const Viewpoint end = loop.scene.viewpoint;
    REQUIRE(end.height < 1.1f &&
            rect_contains(game_source(&loop.game)->bounds, end.pose.position.cell));
    REQUIRE(
        !rect_contains(rect_grown(rect_of_cell(middle), MAX_SIDE / 100), end.pose.position.cell));
    REQUIRE(scene_quad_count(&loop.scene) > 0);
    end_game();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_far_pattern_is_the_true_maze_in_every_shape),
        cmocka_unit_test(the_route_shows_at_every_level_of_the_largest_maze),
        cmocka_unit_test(far_levels_come_one_at_a_time_with_a_spare_one_each_way),
        cmocka_unit_test(the_ascent_rises_smoothly_until_the_whole_maze_is_in_view),
        cmocka_unit_test(a_dive_from_the_top_of_the_largest_maze_ends_among_its_walls),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
