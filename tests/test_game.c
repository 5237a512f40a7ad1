#include "support.h"
#include "world/scene.h"

#include <string.h>

static const char hall[] =
    "S          \n           .\n           .\n           .\n           .\n           .\n"
    "           .\n           .\n           .\n#          E\n";

static void start(Game *game, OpenMaze maze, GameOptions options) {
    options.speed = options.speed > 0 ? options.speed : 1;
    REQUIRE(game_create(game, &maze, options, &fault));
}

static void start_in_text(Game *game, const char *text, GameOptions options) {
    OpenMaze maze;
    REQUIRE(open_text(&maze, text));
    start(game, maze, options);
}

static void play(Game *game, Controls controls, int32_t frames, double frame_seconds) {
    for (int32_t frame = 0; frame < frames; frame++) {
        REQUIRE(game_advance(game, &controls, frame_seconds, &fault));
    }
}

static void press(Game *game, Action action) {
    play(game, (Controls){.pressed = {action}, .pressed_count = 1}, 1, 1.0 / 60);
}

static Point walked(Controls controls, float facing, int32_t frames, double frame_seconds) {
    Game game;
    start_in_text(&game, hall, (GameOptions){.has_facing = true, .facing_degrees = (double)facing});
    play(&game, controls, frames, frame_seconds);
    const Point point = geometry_point(GRID_SQUARE, (Cell){0, 0}, game.visit->walker.pose.position);
    game_destroy(&game);
    return point;
}

TEST(movement_is_the_same_at_any_frame_rate) {
    const Controls curving = {.held = {[ACTION_FORWARD] = true, [ACTION_TURN_RIGHT] = true}};
    const Point reference = walked(curving, 90, 60, 1.0 / 60);
    REQUIRE(point_length(reference) > 1);
    const int32_t rates[] = {5, 24, 144, 1000};
    for (size_t i = 0; i < COUNT_OF(rates); i++) {
        REQUIRE(point_length(point_sub(walked(curving, 90, rates[i], 1.0 / rates[i]), reference)) <
                1e-5f);
    }
}

TEST(diagonals_are_no_faster_and_running_is) {
    const float ahead =
        point_length(walked((Controls){.held[ACTION_FORWARD] = true}, 135, 90, 1.0 / 60));
    const float slanting = point_length(walked(
        (Controls){.held = {[ACTION_FORWARD] = true, [ACTION_RIGHT] = true}}, 90, 90, 1.0 / 60));
    const float running = point_length(walked(
        (Controls){.held = {[ACTION_FORWARD] = true, [ACTION_RUN] = true}}, 135, 90, 1.0 / 60));
    REQUIRE(ahead > 2 && fabsf(slanting - ahead) < 1e-3f && running > 1.5f * ahead);
}

TEST(a_long_frame_does_not_fling_the_player) {
    REQUIRE(point_length(walked((Controls){.held[ACTION_FORWARD] = true}, 135, 1, 3600)) < 1);
}

TEST(reaching_the_goal_stops_the_clock_and_shows_the_score) {
    Game game;
    start_in_text(&game, "#########\n# S  E  #\n#########\n", (GameOptions){.lockstep = true});
    play(&game, (Controls){0}, 60, 1.0 / 60);
    REQUIRE(game.visit->seconds == 0);
    play(&game, (Controls){.held[ACTION_BACKWARD] = true}, 60, 1.0 / 60);
    REQUIRE(!game_shows_solved_screen(&game));
    play(&game, (Controls){.held[ACTION_FORWARD] = true}, 600, 1.0 / 60);
    REQUIRE(game_shows_solved_screen(&game) && game.visit->seconds > 2 && game.visit->seconds < 4);
    assert_int_equal(game.visit->walked.moves, 5);
    assert_int_equal(game.visit->best.moves, 3);
    game_destroy(&game);
}

TEST(a_maze_with_no_route_can_be_walked_and_says_so) {
    Game game;
    start_in_text(&game, "#######\n#S  #E#\n#######\n",
                  (GameOptions){.lockstep = true, .tour = true});
    play(&game, (Controls){.held[ACTION_FORWARD] = true}, 120, 1.0 / 60);
    assert_int_equal(game.visit->way, WAY_NONE);
    require_cell(visit_cell(game.visit), 3, 1);
    game_destroy(&game);
}

TEST(a_new_maze_keeps_the_recipe_and_backspace_returns_to_the_place) {
    Game game;
    start(&game, maze_of(recipe_of(GRID_HEX, 300, 200, 1)),
          (GameOptions){.solver = solver_default()});
    play(&game, (Controls){.held[ACTION_FORWARD] = true}, 60, 1.0 / 60);
    play(&game, (Controls){0}, 120, 1.0 / 60);
    const Cell place = visit_cell(game.visit);
    REQUIRE(!cell_equal(place, (Cell){0, 0}));
    press(&game, ACTION_NEW_MAZE);
    while (game.maker) {
        play(&game, (Controls){0}, 1, 1.0 / 60);
    }
    require_words(game.visit->maze.name, "backtracker-hex-300x200-s");
    REQUIRE(game.visit->maze.recipe.seed != 1 && !game.animation.solver);
    require_cell(visit_cell(game.visit), 0, 0);
    press(&game, ACTION_LAST_MAZE);
    assert_string_equal(game.visit->maze.name, "backtracker-hex-300x200-s1");
    require_cell(visit_cell(game.visit), place.x, place.y);
    game_destroy(&game);
}

TEST(a_new_maze_after_a_file_has_the_default_recipe) {
    Game game;
    start_in_text(&game, hall, (GameOptions){.lockstep = true});
    press(&game, ACTION_NEW_MAZE);
    require_words(game.visit->maze.name, "backtracker-square-20x20-s");
    game_destroy(&game);
}

TEST(rough_ground_is_slower) {
    uint64_t moves[2];
    for (uint32_t rough = 0; rough < 2; rough++) {
        Recipe recipe = recipe_of(GRID_SQUARE, 40, 1, 1);
        recipe.terrain = 1000 * rough;
        Game game;
        start(&game, maze_of(recipe), (GameOptions){0});
        play(&game, (Controls){.held[ACTION_FORWARD] = true}, 600, 1.0 / 60);
        moves[rough] = game.visit->walker.moves;
        game_destroy(&game);
    }
    REQUIRE(moves[1] > 0 && moves[1] < moves[0] * 6 / 10);
}

TEST(scores_stay_with_their_maze) {
    Game game;
    start(&game, maze_of(recipe_of(GRID_SQUARE, 6, 6, 1)),
          (GameOptions){.lockstep = true, .speed = 100});
    for (size_t i = 0; i < solver_names().count; i++) {
        REQUIRE(!game.visit->scores[i].known);
        press(&game, (Action)(ACTION_SOLVER + i));
        play(&game, (Controls){0}, 60, 1.0 / 60);
    }
    press(&game, ACTION_NEW_MAZE);
    REQUIRE(!game.visit->scores[0].known);
    press(&game, ACTION_LAST_MAZE);
    for (size_t i = 0; i < solver_names().count; i++) {
        REQUIRE(game.visit->scores[i].known &&
                game.visit->scores[i].moves == game.visit->best.moves);
    }
    game_destroy(&game);
}

TEST(walls_not_yet_carved_stop_the_player) {
    Game game;
    start(&game, maze_of(recipe_of(GRID_SQUARE, 30, 1, 1)),
          (GameOptions){.lockstep = true, .carve = true, .solver = solver_default()});
    play(&game, (Controls){0}, 1, 0);
    for (int32_t step = 0; step < 4; step++) {
        press(&game, ACTION_STEP_ON);
    }
    play(&game, (Controls){.held[ACTION_FORWARD] = true}, 600, 1.0 / 60);
    require_cell(visit_cell(game.visit), 4, 0);
    press(&game, ACTION_PAUSE);
    play(&game, (Controls){.held[ACTION_FORWARD] = true}, 1200, 1.0 / 60);
    REQUIRE(game.visit->finished && game.animation.solver == solver_default());
    game_destroy(&game);
}

TEST(a_carving_is_watched_from_above_and_cannot_be_won) {
    Recipe recipe;
    REQUIRE(maze_id_parse("division-6x6-s1-from0.5", &recipe, &fault));
    Game game;
    start(&game, maze_of(recipe),
          (GameOptions){.lockstep = true, .has_facing = true, .facing_degrees = 90});
    press(&game, ACTION_CARVE);
    press(&game, ACTION_PAUSE);
    assert_int_equal(game.camera, CAMERA_OVERHEAD);
    play(&game, (Controls){.held[ACTION_FORWARD] = true}, 300, 1.0 / 60);
    require_cell(visit_cell(game.visit), 5, 5);
    REQUIRE(!game.visit->finished);
    press(&game, ACTION_CARVE);
    REQUIRE(game.visit->took_shortcut && game.camera == CAMERA_WALK);
    game_destroy(&game);
}

static void compose(Scene *scene, const Game *game) {
    REQUIRE(scene_stream(scene, game, &fault) &&
            scene_compose(scene, game, screen_create(640, 400, 1), &fault));
}

static void require_guide(Scene *scene, const Game *game, const char *expected) {
    compose(scene, game);
    const Rect area = scene->near_sheet.plan.area;
    char seen[16] = "";
    for (int64_t x = 0; x < 9; x++) {
        seen[x] =
            scene->near_sheet.shapes[(1 - area.y) * area.width + x - area.x].guide ? '.' : ' ';
    }
    assert_string_equal(seen, expected);
}

TEST(the_solution_follows_a_player_who_strays) {
    static Scene scene;
    Game game;
    start_in_text(&game, "#########\n#  S  E #\n#########\n", (GameOptions){.lockstep = true});
    REQUIRE(scene_create(&scene, 2, &fault));
    require_guide(&scene, &game, "         ");
    press(&game, ACTION_SOLUTION);
    require_guide(&scene, &game, "   ....  ");
    play(&game, (Controls){.held[ACTION_BACKWARD] = true}, 200, 1.0 / 60);
    require_guide(&scene, &game, " ......  ");
    press(&game, ACTION_SOLUTION);
    require_guide(&scene, &game, "         ");
    scene_destroy(&scene);
    game_destroy(&game);
}

TEST(the_full_map_shows_all_of_any_maze_from_a_small_sheet) {
    static Scene scene;
    const Cell sizes[] = {{1, 1}, {20, 20}, {3, 900}, {1500, 700}};
    for (size_t n = 0; n < 2 * COUNT_OF(sizes); n++) {
        const Cell size = sizes[n / 2];
        Game game;
        start(&game, maze_of(recipe_of((Grid)(n % 2), size.x, size.y, 1)),
              (GameOptions){.camera = CAMERA_MAP});
        REQUIRE(scene_create(&scene, 1, &fault));
        compose(&scene, &game);
        const Box box = scene.map.box;
        const Point first = map_view_pixel(&scene.map, (Position){.cell = {0, 0}});
        const Point last = map_view_pixel(&scene.map, (Position){.cell = {size.x - 1, size.y - 1}});
        REQUIRE(first.x >= box.x && first.y >= box.y && last.x <= box.x + box.width &&
                last.y <= box.y + box.height);
        REQUIRE(n < 2 || last.y - first.y > box.height / 2);
        REQUIRE(scene.map_sheet.plan.area.width * scene.map_sheet.plan.area.height < 640 * 400 / 4);
        scene_destroy(&scene);
        game_destroy(&game);
    }
}

// The sanitizers do most of the checking here.
TEST(any_keys_in_any_order_leave_the_player_on_the_floor) {
    Recipe recipe;
    REQUIRE(maze_id_parse("division-hex-60x60-s1-b300-t300", &recipe, &fault));
    static Scene scene;
    Game game;
    start(&game, maze_of(recipe), (GameOptions){0});
    REQUIRE(scene_create(&scene, 2, &fault));
    Random random = random_from_seed(1);
    for (int32_t frame = 0; frame < 700; frame++) {
        Controls controls = {.pressed = {(Action)random_below(&random, ACTION_COUNT)},
                             .pressed_count = 1,
                             .turn = random_between(&random, -1, 1),
                             .tilt = random_between(&random, -1, 1)};
        controls.held[random_below(&random, ACTION_RUN)] = true;
        play(&game, controls, 1, (double)random_between(&random, 0, 0.3f));
        compose(&scene, &game);
        REQUIRE(source_check_floor(visit_source(game.visit), visit_cell(game.visit), "the player",
                                   &fault));
    }
    scene_destroy(&scene);
    game_destroy(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(movement_is_the_same_at_any_frame_rate),
        cmocka_unit_test(diagonals_are_no_faster_and_running_is),
        cmocka_unit_test(a_long_frame_does_not_fling_the_player),
        cmocka_unit_test(reaching_the_goal_stops_the_clock_and_shows_the_score),
        cmocka_unit_test(a_maze_with_no_route_can_be_walked_and_says_so),
        cmocka_unit_test(a_new_maze_keeps_the_recipe_and_backspace_returns_to_the_place),
        cmocka_unit_test(a_new_maze_after_a_file_has_the_default_recipe),
        cmocka_unit_test(rough_ground_is_slower),
        cmocka_unit_test(scores_stay_with_their_maze),
        cmocka_unit_test(walls_not_yet_carved_stop_the_player),
        cmocka_unit_test(a_carving_is_watched_from_above_and_cannot_be_won),
        cmocka_unit_test(the_solution_follows_a_player_who_strays),
        cmocka_unit_test(the_full_map_shows_all_of_any_maze_from_a_small_sheet),
        cmocka_unit_test(any_keys_in_any_order_leave_the_player_on_the_floor),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
