// The game in a maze that is too large to hold.
#include "support.h"
#include "world/maps/map_steering.h"
#include "world/scene.h"
#include "world/shows/arena.h"

#define FRAME (1.0 / 60)

static const Screen screen = {.width = 1280, .height = 720, .scale = 1};

static void start(Game *game, Recipe recipe, GameOptions options) {
    OpenMaze maze = maze_of(recipe);
    options.speed = options.speed > 0 ? options.speed : 1;
    options.lockstep = true;
    REQUIRE(game_create(game, &maze, options, &fault));
}

static Recipe largest(const char *algorithm, Grid grid) {
    return tiled_recipe(algorithm, grid, MAX_SIDE, MAX_SIDE, 4);
}

static void play(Game *game, Controls controls) {
    map_steer(game, &controls, FRAME, screen);
    REQUIRE(game_advance(game, &controls, FRAME, &fault));
}

static void press(Game *game, Action action) {
    play(game, (Controls){.pressed = {action}, .pressed_count = 1});
}

static void watch_to_the_end(Game *game) {
    for (int32_t frame = 0; !game->animation.finished; frame++) {
        REQUIRE(game->animation.story && frame < 5000);
        play(game, (Controls){0});
    }
}

TEST(a_tour_ends_at_the_far_corner_by_the_best_way) {
    for (Grid grid = 0; grid < GRID_COUNT; grid++) {
        Game game;
        start(
            &game, largest("prim", grid),
            (GameOptions){
                .has_at = true, .at = {MAX_SIDE - 30, MAX_SIDE - 30}, .tour = true, .speed = 200});
        for (int32_t frame = 0; !game.visit->finished; frame++) {
            REQUIRE(frame < 1000);
            play(&game, (Controls){0});
        }
        REQUIRE(game.visit->way == WAY_FOUND && game.visit->best.moves >= 29);
        assert_int_equal(game.visit->best.moves, game.visit->walked.moves);
        game_destroy(&game);
    }
}

TEST(solvers_work_round_the_player_toward_where_the_route_leaves) {
    for (size_t n = 0; n < solver_names().count * GRID_COUNT; n++) {
        const Cell at = {MAX_SIDE / 3 + (int64_t)n, MAX_SIDE - 5 - (int64_t)n / 2};
        Game game;
        start(&game, largest("backtracker", (Grid)(n % 2)),
              (GameOptions){.has_at = true, .at = at, .solver = solver_at(n / 2), .speed = 100});
        watch_to_the_end(&game);
        const Source *source = visit_source(game.visit);
        const Route *found = &game.animation.solution->route;
        REQUIRE(game.animation.solution->verdict == VERDICT_SOLVED && found->moves > 0);
        Direction way[(2 * ARENA_RADIUS + 1) * (2 * ARENA_RADIUS + 1)];
        REQUIRE(source_next_moves(source, at, way, COUNT_OF(way)) == COUNT_OF(way));
        for (int64_t move = 0; move < found->moves; move++) {
            assert_int_equal(route_move(found, move), way[move]);
        }
        const Source *arena = game.animation.arena;
        REQUIRE(!rect_contains(
            arena->bounds, plain_neighbour(source->grid, arena->ends.goals[0], way[found->moves])));
        game_destroy(&game);
    }
}

TEST(the_players_region_is_carved_again_into_the_same_maze) {
    static const char *const algorithms[] = {"backtracker",   "prim",   "kruskal",
                                             "hunt-and-kill", "wilson", "growing-tree"};
    for (size_t n = 0; n < COUNT_OF(algorithms) * GRID_COUNT; n++) {
        const Cell at = {MAX_SIDE / 2 - 3 + (int64_t)n, n < 6 ? 0 : MAX_SIDE - 33};
        Game game;
        start(&game, largest(algorithms[n / 2], (Grid)(n % 2)),
              (GameOptions){.has_at = true, .at = at, .carve = true, .speed = 100});
        const Source *walls = game_walls(&game);
        Maze before;
        REQUIRE(source_read(walls, rect_grown(rect_of_cell(at), 100), 0, &before, &fault));
        const Cell far = {at.x + 100, at.y};
        REQUIRE(maze_exits(&before, maze_spot(&before, at)) == 0 &&
                maze_exits(&before, maze_spot(&before, far)) != 0);
        watch_to_the_end(&game);
        require_same_cells(walls, visit_source(game.visit), before.area, (Cell){0, 0});
        maze_destroy(&before);
        game_destroy(&game);
    }
}

static MapView map_of(const Game *game) {
    return map_view_full(map_setting_of(game, screen));
}

static bool is_in_box(Box box, Point pixel) {
    return pixel.x >= box.x && pixel.x <= box.x + box.width && pixel.y >= box.y &&
           pixel.y <= box.y + box.height;
}

TEST(the_map_zooms_from_the_whole_maze_to_single_cells_with_the_way_on_every_level) {
    for (Grid grid = 0; grid < GRID_COUNT; grid++) {
        Game game;
        Scene scene;
        start(&game, largest("backtracker", grid),
              (GameOptions){.has_at = true,
                            .at = {MAX_SIDE - 77, MAX_SIDE / 3},
                            .camera = CAMERA_MAP,
                            .solution = true});
        REQUIRE(scene_create(&scene, 1, &fault));
        play(&game, (Controls){0});
        uint64_t levels_seen = 0;
        for (int32_t zoom = 0; zoom < 50; zoom++, press(&game, ACTION_ZOOM_IN)) {
            REQUIRE(scene_compose(&scene, &game, screen, &fault));
            const Rect area = scene.map_sheet.plan.area;
            int64_t guided = 0;
            for (int64_t i = 0; i < area.width * area.height; i++) {
                guided += scene.map_sheet.shapes[i].guide != 0;
            }
            REQUIRE(guided > 0 && scene.map.detail.has_walls && scene.map.pixels_a_unit >= 2);
            REQUIRE(
                is_in_box(scene.map.box, map_view_pixel(&scene.map, game_pose(&game).position)));
            REQUIRE(zoom > 0 ||
                    is_in_box(scene.map.box, map_view_pixel(&scene.map, (Position){0})));
            levels_seen |= 1U << scene.map.detail.level / 6;
        }
        assert_int_equal(levels_seen, 255);
        scene_destroy(&scene);
        game_destroy(&game);
    }
}

TEST(the_map_moves_exactly_with_a_drag_and_zooms_about_the_pointer) {
    const Position far = {.cell = {MAX_SIDE - 5000, MAX_SIDE - 5001}};
    const Position marked = {.cell = {far.cell.x + 9, far.cell.y - 4}};
    Game game;
    start(&game, largest("backtracker", GRID_HEX),
          (GameOptions){.has_at = true, .at = far.cell, .camera = CAMERA_MAP, .map_zoom = 42});
    MapView view = map_of(&game);
    const Point before = map_view_pixel(&view, marked);
    play(&game, (Controls){.dragged = {-123, 45}});
    view = map_of(&game);
    const Point dragged = map_view_pixel(&view, marked);
    REQUIRE(point_length(point_sub(dragged, point_add(before, (Point){-123, 45}))) < 0.02f);

    play(&game, (Controls){.pointer = dragged, .scrolled = 2});
    const MapView closer = map_of(&game);
    REQUIRE(closer.pixels_a_unit == 4 * view.pixels_a_unit);
    REQUIRE(point_length(point_sub(map_view_pixel(&closer, marked), dragged)) < 0.05f);

    play(&game, (Controls){.held[ACTION_PAN_RIGHT] = true});
    view = map_of(&game);
    REQUIRE(map_view_pixel(&view, marked).x < dragged.x - 5);
    press(&game, ACTION_FIND_PLAYER);
    view = map_of(&game);
    REQUIRE(fabsf(map_view_pixel(&view, far).x - 640) < 0.02f);
    game_destroy(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tour_ends_at_the_far_corner_by_the_best_way),
        cmocka_unit_test(solvers_work_round_the_player_toward_where_the_route_leaves),
        cmocka_unit_test(the_players_region_is_carved_again_into_the_same_maze),
        cmocka_unit_test(
            the_map_zooms_from_the_whole_maze_to_single_cells_with_the_way_on_every_level),
        cmocka_unit_test(the_map_moves_exactly_with_a_drag_and_zooms_about_the_pointer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
