// The game in a maze that is too large to hold.
#include "game/algorithms/search_area.h"
#include "playing.h"

static Recipe largest(const char *algorithm, Grid grid) {
    return tiled_recipe(algorithm, grid, MAX_SIDE, MAX_SIDE, 4);
}

static void watch_to_the_end(void) {
    for (int32_t frame = 0; !loop.game.animation.finished; frame++) {
        REQUIRE(loop.game.animation.info && frame < 5000);
        play(NO_KEYS, 1);
    }
}

TEST(a_tour_ends_at_the_far_corner_by_the_best_way) {
    for (Grid grid = 0; grid < GRID_COUNT; grid++) {
        begin_game(maze_of(largest("prim", grid)),
                   (LoopOptions){.game.has_at = true,
                                 .game.at = {MAX_SIDE - 30, MAX_SIDE - 30},
                                 .game.tour = true,
                                 .game.speed = 200});
        for (int32_t frame = 0; !loop.game.run.record.finished; frame++) {
            REQUIRE(frame < 1000);
            play(NO_KEYS, 1);
        }
        play(NO_KEYS, 1);
        REQUIRE(loop.game.run.route == ROUTE_FOUND && loop.game.run.result.best.moves >= 29);
        assert_int_equal(loop.game.run.result.best.moves, loop.game.run.record.walked.moves);
        end_game();
    }
}

TEST(solvers_work_round_the_player_toward_where_the_route_leaves) {
    for (size_t n = 0; n < solver_names().count * GRID_COUNT; n++) {
        const Cell at = {MAX_SIDE / 3 + (int64_t)n, MAX_SIDE - 5 - (int64_t)n / 2};
        begin_game(maze_of(largest("backtracker", (Grid)(n % 2))),
                   (LoopOptions){.game.has_at = true,
                                 .game.at = at,
                                 .game.solver = solver_at(n / 2),
                                 .game.speed = 100});
        watch_to_the_end();
        const Source *source = game_source(&loop.game);
        const Route *found = &loop.game.animation.solution->route;
        REQUIRE(loop.game.animation.solution->verdict == VERDICT_SOLVED && found->moves > 0);
        Direction way[(2 * SEARCH_AREA_RADIUS + 1) * (2 * SEARCH_AREA_RADIUS + 1)];
        REQUIRE(source_next_moves(source, at, way, COUNT_OF(way)) == COUNT_OF(way));
        for (int64_t move = 0; move < found->moves; move++) {
            assert_int_equal(route_move(found, move), way[move]);
        }
        const Source *arena = loop.game.animation.search_area;
        REQUIRE(
            !rect_contains(arena->bounds, plain_neighbour(source_grid(source), arena->ends.goals[0],
                                                          way[found->moves])));
        end_game();
    }
}

TEST(the_players_region_is_carved_again_into_the_same_maze) {
    static const char *const algorithms[] = {"backtracker",   "prim",   "kruskal",
                                             "hunt-and-kill", "wilson", "growing-tree"};
    for (size_t n = 0; n < COUNT_OF(algorithms) * GRID_COUNT; n++) {
        const Cell at = {MAX_SIDE / 2 - 3 + (int64_t)n, n < 6 ? 0 : MAX_SIDE - 33};
        begin_game(maze_of(largest(algorithms[n / 2], (Grid)(n % 2))),
                   (LoopOptions){
                       .game.has_at = true, .game.at = at, .game.carve = true, .game.speed = 100});
        const Source *walls = game_walls(&loop.game);
        Maze before;
        REQUIRE(source_read(walls, rect_grown(rect_of_cell(at), 100), 0, &before, &fault));
        const Cell far = {at.x + 100, at.y};
        REQUIRE(maze_exits(&before, maze_index(&before, at)) == 0 &&
                maze_exits(&before, maze_index(&before, far)) != 0);
        watch_to_the_end();
        require_same_cells(walls, game_source(&loop.game), before.area, (Cell){0, 0});
        maze_destroy(&before);
        end_game();
    }
}

static bool is_in_box(Box box, Point pixel) {
    return pixel.x >= box.x && pixel.x <= box.x + box.width && pixel.y >= box.y &&
           pixel.y <= box.y + box.height;
}

TEST(the_map_zooms_from_the_whole_maze_to_single_cells_with_the_way_on_every_level) {
    for (Grid grid = 0; grid < GRID_COUNT; grid++) {
        begin_game(maze_of(largest("backtracker", grid)),
                   (LoopOptions){.game.has_at = true,
                                 .game.at = {MAX_SIDE - 77, MAX_SIDE / 3},
                                 .view.camera = CAMERA_MAP,
                                 .game.solution = true});
        play(NO_KEYS, 1);
        uint64_t levels_seen = 0;
        for (int32_t zoom = 0; zoom < 50; zoom++, press(ACTION_ZOOM_IN)) {
            compose();
            const Rect area = loop.scene.map_overlay.extent.area;
            int64_t guided = 0;
            for (int64_t i = 0; i < area.width * area.height; i++) {
                guided += loop.scene.map_overlay.shapes[i].route != 0;
            }
            REQUIRE(guided > 0 && loop.scene.maps[MAP_FULL].detail.has_walls &&
                    loop.scene.maps[MAP_FULL].pixels_a_unit >= 2);
            REQUIRE(is_in_box(
                loop.scene.maps[MAP_FULL].box,
                map_view_pixel(&loop.scene.maps[MAP_FULL], run_pose(&loop.game.run).position)));
            REQUIRE(zoom > 0 ||
                    is_in_box(loop.scene.maps[MAP_FULL].box,
                              map_view_pixel(&loop.scene.maps[MAP_FULL], (Position){0})));
            levels_seen |= 1U << loop.scene.maps[MAP_FULL].detail.lod / 6;
        }
        assert_int_equal(levels_seen, 255);
        end_game();
    }
}

TEST(the_map_moves_exactly_with_a_drag_and_zooms_about_the_pointer) {
    const Position far = {.cell = {MAX_SIDE - 5000, MAX_SIDE - 5001}};
    const Position marked = {.cell = {far.cell.x + 9, far.cell.y - 4}};
    begin_game(maze_of(largest("backtracker", GRID_HEX)), (LoopOptions){.game.has_at = true,
                                                                        .game.at = far.cell,
                                                                        .view.camera = CAMERA_MAP,
                                                                        .view.map_zoom = 42});
    play(NO_KEYS, 1);
    MapView view = view_full_map(&loop.view, &loop.game);
    const Point before = map_view_pixel(&view, marked);
    dispatch(&loop, (UiCommand){COMMAND_PAN, .pixels = {-123, 45}});
    view = view_full_map(&loop.view, &loop.game);
    const Point dragged = map_view_pixel(&view, marked);
    REQUIRE(point_length(point_sub(dragged, point_add(before, (Point){-123, 45}))) < 0.02f);

    happen((InputEvent){INPUT_SCROLL, .at = dragged, .clicks = 2});
    const MapView closer = view_full_map(&loop.view, &loop.game);
    REQUIRE(closer.pixels_a_unit == 4 * view.pixels_a_unit);
    REQUIRE(point_length(point_sub(map_view_pixel(&closer, marked), dragged)) < 0.05f);

    play((Held){.keys[ACTION_PAN_RIGHT] = true}, 1);
    view = view_full_map(&loop.view, &loop.game);
    REQUIRE(map_view_pixel(&view, marked).x < dragged.x - 5);
    press(ACTION_FIND_PLAYER);
    view = view_full_map(&loop.view, &loop.game);
    REQUIRE(fabsf(map_view_pixel(&view, far).x - 640) < 0.02f);
    end_game();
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
