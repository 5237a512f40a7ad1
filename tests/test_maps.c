// The overlays and maps of mazes on stored plans, in every shape that the menu offers.
#include "game/next_stair.h"
#include "playing.h"
#include "scene/compose.h"
#include "scene/palette.h"

#include <stdlib.h>
#include <string.h>

#define FOR_EACH_STORED_SHAPE(choice)                                                              \
    for (size_t choice = GRID_COUNT; (choice) < shape_choice_count(); (choice)++)

static void begin_on_map(Recipe recipe) {
    FAIL(&fault, "in %s", maze_id_format(&recipe).text);
    begin_game(maze_of(recipe), (LoopOptions){.view.camera = CAMERA_MAP, .no_hud = true});
    screen = screen_for_picture(500, 400);
    play(NO_KEYS, 1);
    compose();
}

static const Maze *cells(void) {
    return source_cells(game_source(&loop.game));
}

static Cell random_cell(Random *random) {
    CellIndex index = 0;
    do {
        index = (CellIndex)random_below(random, (uint64_t)cells()->index_count);
    } while (!room_kind_is_cell(cells()->plan->features[index].kind));
    return maze_cell(cells(), index);
}

// Unlike the player's jump, it leaves the map open.
static void step_to(Cell cell) {
    REQUIRE(game_execute(&loop.game, (GameCommand){GAME_JUMP, .cell = cell}, &fault));
    play(NO_KEYS, 1);
}

static void step_toward_goal(void) {
    const Cell here = run_cell(&loop.game.run);
    Direction move = 0;
    if (source_next_moves(game_source(&loop.game), here, &move, 1) == 1) {
        step_to(plan_portal(cells()->plan, here, move).cell);
    }
}

static void turn_to_storey_of(Cell cell) {
    const int32_t shown = view_map_storey(&loop.view, &loop.game);
    view_page_map(&loop.view, &loop.game, plan_storey(cells()->plan, cell) - shown);
    compose();
}

static Colour colour_at(const Scene *scene, Point pixel) {
    const MapPicture *picture = &scene->map_pictures[MAP_FULL];
    const Box box = scene->maps[MAP_FULL].box;
    const double x =
        ((double)picture->scroll.x + (double)(pixel.x - box.x)) / picture->magnification;
    const double y =
        ((double)picture->scroll.y + (double)(pixel.y - box.y)) / picture->magnification;
    const Cell place = {(int64_t)floor(x / MAP_TILE_SIDE), (int64_t)floor(y / MAP_TILE_SIDE)};
    const MapTile *tile = map_picture_slot(picture, place);
    REQUIRE(cell_equal(tile->place, place));
    return tile->pixels[((int64_t)floor(y) - place.y * MAP_TILE_SIDE) * MAP_TILE_SIDE +
                        (int64_t)floor(x) - place.x * MAP_TILE_SIDE];
}

static bool is_colour(Colour a, Colour b) {
    return abs(a.red - b.red) + abs(a.green - b.green) + abs(a.blue - b.blue) < 6;
}

static Point pixel_of(Cell cell, Point offset) {
    return map_view_pixel(&loop.scene.maps[MAP_FULL], (Position){cell, offset});
}

static bool shows(Cell cell, Point offset, Colour colour) {
    return is_colour(colour_at(&loop.scene, pixel_of(cell, offset)), colour);
}

TEST(a_map_has_every_wall_and_no_other_and_no_cracks_in_its_floor) {
    FOR_EACH_STORED_SHAPE(choice) {
        Recipe recipe = recipe_of_shape(choice, 60, choice);
        recipe.terrain = 300;
        begin_on_map(recipe);
        Random random = random_from_seed(choice);
        for (int32_t n = 0; n < 300; n++) {
            const Cell cell = random_cell(&random);
            const CellIndex index = maze_index(cells(), cell);
            const Room room = plan_room(cells()->plan, cell, cell);
            if (room.kind != ROOM_PLAIN) {
                continue;
            }
            turn_to_storey_of(cell);
            REQUIRE(
                shows(cell, room.centre, maze_is_rough(cells(), index) ? MAP_ROUGH : MAP_GROUND));
            for (Direction side = 0; side < room.sides; side++) {
                const Point middle =
                    edge_point(room_edge(&room, side), random_between(&random, 0.4f, 0.6f));
                REQUIRE(shows(cell, middle, MAP_STONE) == !maze_is_open(cells(), index, side));
                REQUIRE(!shows(cell, middle, MAP_BACKDROP));
            }
        }
        end_game();
    }
}

typedef struct {
    const Overlay *overlay;
    int64_t count;
} WayCheck;

static void require_marked(void *context, Waypoint waypoint) {
    WayCheck *check = context;
    assert_int_equal(overlay_room_marks(check->overlay, waypoint.cell).route,
                     sign_line(waypoint.back, waypoint.onward));
    check->count++;
}

TEST(the_way_that_is_marked_is_the_best_one_wherever_the_player_goes) {
    FOR_EACH_STORED_SHAPE(choice) {
        Recipe recipe = recipe_of_shape(choice, 400, choice);
        recipe.braid = 500;
        begin_on_map(recipe);
        press(ACTION_SOLUTION);
        Random random = random_from_seed(choice);
        for (int32_t n = 0; n < 30; n++) {
            if (n % 2) {
                step_toward_goal();
            } else {
                step_to(random_cell(&random));
            }
            compose();
            WayCheck check = {&loop.scene.map_overlay, 0};
            source_visit_way(game_source(&loop.game), run_cell(&loop.game.run), UINT64_MAX,
                             (RouteVisitor){require_marked, &check, NULL});
            for (CellIndex index = 0; index < cells()->index_count; index++) {
                check.count -= overlay_index_marks(check.overlay, index).route != 0;
            }
            assert_int_equal(check.count, 0);
        }
        end_game();
    }
}

static void require_same_as_a_fresh_map(void) {
    static Scene fresh;
    compose();
    const UiContext *context = &loop.ui.context;
    REQUIRE(scene_create(&fresh, 1, &fault) &&
            scene_compose(&fresh, &loop.game, &loop.view,
                          context->has_highlight ? &context->highlight : NULL, &fault));
    const MapPicture *kept = &loop.scene.map_pictures[MAP_FULL];
    for (int32_t slot = 0; slot < kept->columns * kept->rows; slot++) {
        REQUIRE(memcmp(kept->tiles[slot].pixels, fresh.map_pictures[MAP_FULL].tiles[slot].pixels,
                       sizeof kept->tiles[slot].pixels) == 0);
    }
    scene_destroy(&fresh);
}

TEST(a_map_that_is_kept_up_to_date_is_the_same_as_a_new_one) {
    static const Action actions[] = {ACTION_SOLUTION,    ACTION_TRAIL,       ACTION_ZOOM_IN,
                                     ACTION_SOLVER + 6,  ACTION_STOREY_UP,   ACTION_STEP_BACK,
                                     ACTION_CARVE,       ACTION_STOREY_DOWN, ACTION_CARVE,
                                     ACTION_FIND_PLAYER, ACTION_SOLVER + 1,  ACTION_ZOOM_OUT};
    for (size_t n = 0; n < 2 * (shape_choice_count() - GRID_COUNT); n++) {
        const bool coarse = n % 2;
        begin_on_map(recipe_of_shape(GRID_COUNT + n / 2, coarse ? 30000 : 300, n));
        screen = screen_for_picture(180, 150);
        loop.settings.view.explored_only = n / 2 % 2;
        loop.game.options.speed = 40;
        Random random = random_from_seed(n);
        for (size_t i = 0; i < COUNT_OF(actions); i++) {
            press(actions[i]);
            for (int32_t frame = 0; frame < 3; frame++) {
                step_toward_goal();
                advance(NO_KEYS, 0.2);
                compose();
            }
            view_pan_map(
                &loop.view, &loop.game,
                (Point){random_between(&random, -90, 90), random_between(&random, -90, 90)});
            REQUIRE(loop.scene.maps[MAP_FULL].detail.has_walls == !coarse);
            require_same_as_a_fresh_map();
        }
        end_game();
    }
}

static int32_t tiles_painted_by_next_frame(void) {
    const MapPicture *picture = &loop.scene.map_pictures[MAP_FULL];
    const uint64_t before = picture->revision;
    int32_t painted = 0;
    compose();
    for (int32_t slot = 0; slot < picture->columns * picture->rows; slot++) {
        painted += picture->tiles[slot].revision > before;
    }
    return painted;
}

TEST(only_the_tiles_that_change_are_painted_again) {
    FOR_EACH_STORED_SHAPE(choice) {
        begin_on_map(recipe_of_shape(choice, 3000, choice));
        press(ACTION_SOLUTION);
        REQUIRE(tiles_painted_by_next_frame() > 0);
        play(NO_KEYS, 1);
        assert_int_equal(tiles_painted_by_next_frame(), 0);
        step_toward_goal();
        assert_in_range(tiles_painted_by_next_frame(), 1, 4);
        end_game();
    }
}

static bool shows_nearby(Cell cell, Colour colour) {
    bool found = false;
    for (int32_t down = -4; down <= 4; down += 2) {
        for (int32_t across = -4; across <= 4; across += 2) {
            const Point pixel =
                point_add(pixel_of(cell, (Point){0, 0}), (Point){(float)across, (float)down});
            found |= is_colour(colour_at(&loop.scene, pixel), colour);
        }
    }
    return found;
}

static void require_plotted(void *context, Waypoint waypoint) {
    const MapView *view = &loop.scene.maps[MAP_FULL];
    if (map_view_shows_storey(view, plan_storey(view->plan, waypoint.cell)) &&
        box_contains(box_inset(view->box, 5), pixel_of(waypoint.cell, (Point){0, 0}))) {
        REQUIRE(shows_nearby(waypoint.cell, COLOUR_ROUTE));
        ++*(int64_t *)context;
    }
}

TEST(from_too_far_for_walls_the_route_is_still_whole) {
    FOR_EACH_STORED_SHAPE(choice) {
        begin_on_map(recipe_of_shape(choice, 60000, choice));
        screen = screen_for_picture(160, 160);
        press(ACTION_SOLUTION);
        for (int32_t zoom = 0; zoom < 2; zoom++) {
            compose();
            REQUIRE(!loop.scene.maps[MAP_FULL].detail.has_walls);
            int64_t checked = 0;
            source_visit_way(game_source(&loop.game), run_cell(&loop.game.run), UINT64_MAX,
                             (RouteVisitor){require_plotted, &checked, NULL});
            REQUIRE(checked > 20);
            press(ACTION_ZOOM_IN);
        }
        end_game();
    }
}

static bool picks(Cell shown, Point offset, Cell wanted) {
    Cell cell;
    return map_view_cell(&loop.scene.maps[MAP_FULL], game_source(&loop.game),
                         pixel_of(shown, offset), &cell) &&
           cell_equal(cell, wanted);
}

TEST(every_cell_can_be_picked_and_nothing_outside_the_maze) {
    FOR_EACH_STORED_SHAPE(choice) {
        begin_on_map(recipe_of_shape(choice, 150, choice));
        const FloorPlan *plan = cells()->plan;
        for (CellIndex index = 0; index < cells()->index_count; index++) {
            const RoomFeature room = plan->features[index];
            const Cell cell = maze_cell(cells(), index);
            if (room.kind == ROOM_NONE) {
                continue;
            }
            turn_to_storey_of(cell);
            const bool is_well = room.kind == ROOM_STAIRWELL;
            const Point beside_bridge = room.uphill == EAST ? (Point){0, 0.4f} : (Point){0.4f, 0};
            REQUIRE(picks(cell, room.kind == ROOM_UNDERPASS ? beside_bridge : (Point){0, 0},
                          plan_on_level(plan, cell, plan_level(plan, cell) - is_well)));
        }
        const MapView *view = &loop.scene.maps[MAP_FULL];
        Cell cell;
        REQUIRE(!map_view_cell(view, game_source(&loop.game),
                               (Point){view->box.x + 1, view->box.y + 1}, &cell));
        end_game();
    }
}

TEST(only_what_has_been_looked_at_is_explored_until_a_restart_forgets_it) {
    FOR_EACH_STORED_SHAPE(choice) {
        begin_on_map(recipe_of_shape(choice, 200, choice));
        const Cell start = run_cell(&loop.game.run);
        loop.settings.view.explored_only = true;
        Random random = random_from_seed(choice);
        Cell far = start;
        while (plan_room_kind(cells()->plan, far) != ROOM_PLAIN ||
               overlay_room_marks(&loop.scene.map_overlay, far).trail.explored ||
               cell_equal(far, start) || ends_is_goal(&game_source(&loop.game)->ends, far)) {
            far = random_cell(&random);
            turn_to_storey_of(far);
        }
        REQUIRE(shows(far, (Point){0, 0}, MAP_UNKNOWN));
        step_to(far);
        compose();
        REQUIRE(shows(far, (Point){0, 0}, MAP_GROUND));
        for (Direction side = 0; side < maze_sides(cells()); side++) {
            const CellIndex index = maze_index(cells(), far);
            REQUIRE(!maze_is_open(cells(), index, side) ||
                    overlay_index_marks(&loop.scene.map_overlay, maze_next(cells(), index, side))
                        .trail.explored);
        }
        command((GameCommand){.kind = GAME_RESTART});
        view_show_map(&loop.view, true);
        turn_to_storey_of(far);
        REQUIRE(shows(far, (Point){0, 0}, MAP_UNKNOWN));
        end_game();
    }
}

static void begin_with_storeys(void) {
    Recipe recipe = recipe_of(GRID_HEX, 17, 9, 4);
    recipe.storeys = 3;
    begin_on_map(recipe);
}

static int32_t storey_after(Key key) {
    happen((InputEvent){INPUT_KEY, .key = key});
    compose();
    return loop.scene.maps[MAP_FULL].storeys.first;
}

TEST(keys_and_the_gamepad_page_through_the_storeys) {
    begin_with_storeys();
    assert_int_equal(storey_after('['), 0);
    assert_int_equal(storey_after(']'), 1);
    assert_int_equal(storey_after(KEY_PAD_UP), 2);
    assert_int_equal(storey_after(KEY_PAGE_UP), 2);
    assert_int_equal(storey_after(']'), 2);
    assert_int_equal(storey_after(KEY_PAD_DOWN), 1);
    assert_int_equal(storey_after(KEY_HOME), 0);
    step_to(game_source(&loop.game)->ends.goals[0]);
    assert_int_equal(storey_after(KEY_NONE), 2);
    end_game();
}

TEST(the_next_stair_is_where_the_way_changes_storey) {
    begin_with_storeys();
    const Source *source = game_source(&loop.game);
    int32_t climbed = 0;
    for (;;) {
        const NextStair stair = next_stair_find(source, run_cell(&loop.game.run), 10000);
        if (!stair.found) {
            break;
        }
        for (uint64_t move = 0; move < stair.moves; move++) {
            REQUIRE(plan_room_kind(source->plan, run_cell(&loop.game.run)) != ROOM_STAIR);
            step_toward_goal();
        }
        REQUIRE(plan_room_kind(source->plan, run_cell(&loop.game.run)) == ROOM_STAIR);
        step_toward_goal();
        climbed += stair.leads_up ? 1 : -1;
        assert_int_equal(plan_storey(source->plan, run_cell(&loop.game.run)), climbed);
    }
    assert_int_equal(climbed, 2);
    end_game();
}

TEST(a_review_has_all_storeys_side_by_side) {
    begin_with_storeys();
    const Source *source = game_source(&loop.game);
    const Box box = {10, 20, 420, 270};
    const MapView view = map_view_review(source, &loop.game.run.record.trail, box, 1);
    Random random = random_from_seed(1);
    for (int32_t n = 0; n < 200; n++) {
        const Position position = {.cell = random_cell(&random)};
        REQUIRE(box_contains(box, map_view_pixel(&view, position)));
        assert_int_equal(map_view_storey_at(&view, map_view_point(&view, position)),
                         plan_storey(source->plan, position.cell));
    }
    end_game();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_map_has_every_wall_and_no_other_and_no_cracks_in_its_floor),
        cmocka_unit_test(the_way_that_is_marked_is_the_best_one_wherever_the_player_goes),
        cmocka_unit_test(a_map_that_is_kept_up_to_date_is_the_same_as_a_new_one),
        cmocka_unit_test(only_the_tiles_that_change_are_painted_again),
        cmocka_unit_test(from_too_far_for_walls_the_route_is_still_whole),
        cmocka_unit_test(every_cell_can_be_picked_and_nothing_outside_the_maze),
        cmocka_unit_test(only_what_has_been_looked_at_is_explored_until_a_restart_forgets_it),
        cmocka_unit_test(keys_and_the_gamepad_page_through_the_storeys),
        cmocka_unit_test(the_next_stair_is_where_the_way_changes_storey),
        cmocka_unit_test(a_review_has_all_storeys_side_by_side),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
