// Features that were made apart, used together.
#include "game/lessons.h"
#include "game/loading/next_recipe.h"
#include "game/playback/playback.h"
#include "playing.h"
#include "scripted_program.h"

static const Game *const game = &loop.game;
static MouseOptions mouse;

static void tell(GameCommandKind kind) {
    command((GameCommand){.kind = kind});
}

static void draw_mud(Cell cell) {
    press(ACTION_TOOL + TOOL_MUD);
    command((GameCommand){GAME_DRAW, .pen = {PEN_TAP, {.cell = cell}}});
    REQUIRE(game->maze->open.is_edited);
}

static void begin_with_mouse(void) {
    mouse = scripted((Program){.script = "turnRight\nmoveForward 3\n", .after = THEN_EXIT});
    begin_game(maze_of(recipe_of(GRID_SQUARE, 9, 1, 1)), (LoopOptions){.game.mouse = &mouse});
    play(NO_KEYS, 90);
    require_cell(run_cell(&game->run), 3, 0);
}

static void require_mouse_at_start(int32_t starts) {
    REQUIRE(playback_is_running(game->playback) && game->run.record.trail.count == 1);
    REQUIRE(cell_equal(run_cell(&game->run), game_source(game)->ends.start));
    assert_int_equal(program.starts, starts);
}

static void tour_to_the_goal(void) {
    tell(GAME_TOGGLE_TOUR);
    for (int32_t frame = 0; !game->run.record.finished; frame++) {
        REQUIRE(frame < 600);
        play(NO_KEYS, 1);
    }
}

static void begin_race(void) {
    command((GameCommand){GAME_RACE, .solver = solver_at(1),
                          .rivals = {{solver_at(0), solver_at(2), solver_at(3)}}});
    command((GameCommand){GAME_CHANGE_SPEED, .number = 1000});
}

static void finish_race(void) {
    for (int32_t frame = 0; !animation_has_ended(&game->animation); frame++) {
        REQUIRE(frame < 100);
        advance(NO_KEYS, 0.25);
    }
    compose();
}

TEST(in_every_shape_things_outlast_a_race_a_drawing_a_restart_and_the_next_maze) {
    for (size_t choice = 0; choice < shape_choice_count(); choice++) {
        Recipe recipe = recipe_of_shape(choice, 300, 1);
        recipe.braid = 300;
        const Rules rules = {.gates = 1, .pursuer = true};
        begin_game(maze_of(recipe), (LoopOptions){.game = {.rules = rules, .speed = 100}});
        begin_race();
        finish_race();
        press(ACTION_DRAW);
        draw_mud((Cell){1, 1});
        REQUIRE(!game->run.encounters.things && game->animation.rival_count == MOST_RIVALS);
        assert_int_equal(game->animation.rivals[1].solution->cost, game->maze->best.cost);
        press(ACTION_UNDO);
        tell(GAME_RESTART);
        tour_to_the_goal();
        REQUIRE(game->run.record.things.gates_opened == 1 && game->run.record.things.has_pursuer);

        press(ACTION_NEW_MAZE);
        REQUIRE(game->run.encounters.things && game->run.record.things.keys_found == 0);
        press(ACTION_LAST_MAZE);
        REQUIRE(game->run.record.finished && game->run.record.things.keys_found == 1);
        compose();
        end_game();
    }
}

TEST(in_every_shape_the_next_maze_opens_wherever_the_ends_were_moved) {
    for (size_t choice = 0; choice < shape_choice_count(); choice++) {
        OpenMaze maze = maze_of(recipe_of_shape(choice, 60, 1));
        const Rect bounds = maze.source->bounds;
        for (int64_t i = 0; i < bounds.width * bounds.height; i++) {
            const Cell cell = {i % bounds.width, i / bounds.width};
            if (!source_check_floor(maze.source, cell, "it", &fault) ||
                cell_equal(cell, maze.source->ends.start)) {
                continue;
            }
            OpenMaze moved =
                maze_of(next_recipe_with_ends(&maze, (MovedEnds){.has_to = true, .to = cell}));
            OpenMaze next = maze_of(next_recipe_reseeded(&moved));
            REQUIRE(choice > 0 || ends_is_goal(&next.source->ends, cell));
            open_maze_close(&next);
            open_maze_close(&moved);
        }
        open_maze_close(&maze);
    }
}

TEST(the_maze_after_a_picture_has_a_few_more_corridors_however_many_tiles_they_took) {
    OpenMaze maze = untidy_maze(GRID_SQUARE, 200, 100, true, 1);
    source_set_picture(
        maze.source,
        &(PictureOrigin){.gridless = true, .narrowest_corridor = 3, .usual_corridor = 4});
    const Recipe larger = next_recipe_larger(&maze);
    const Recipe empty = next_recipe_empty(&maze);
    REQUIRE(larger.width == 50 && larger.height == 25 && empty.width == 40 && empty.height == 20);
    open_maze_close(&maze);
}

TEST(a_mouse_begins_again_after_drawing_after_undoing_and_when_an_end_moves) {
    begin_with_mouse();
    command((GameCommand){GAME_MOVE_GOAL, .cell = {7, 0}});
    require_mouse_at_start(2);
    press(ACTION_DRAW);
    draw_mud((Cell){5, 0});
    REQUIRE(!game->playback);
    press(ACTION_DRAW);
    require_mouse_at_start(3);
    command((GameCommand){GAME_MOVE_START, .cell = {1, 0}});
    play(NO_KEYS, 1);
    require_mouse_at_start(4);
    for (int32_t starts = 5; starts <= 6; starts++) {
        press(ACTION_UNDO);
        play(NO_KEYS, 1);
        require_mouse_at_start(starts);
    }
    REQUIRE(!game->maze->open.is_edited);
    end_game();
}

TEST(a_maze_that_no_mouse_can_run_in_is_drawn_on_as_if_there_were_none) {
    begin_with_mouse();
    command((GameCommand){GAME_OPEN_RECIPE, .recipe = recipe_of(GRID_HEX, 5, 5, 1)});
    command((GameCommand){GAME_JUMP, .cell = {2, 2}});
    press(ACTION_DRAW);
    draw_mud((Cell){3, 3});
    press(ACTION_DRAW);
    require_cell(run_cell(&game->run), 2, 2);
    end_game();
}

TEST(a_lesson_starts_no_mouse) {
    begin_with_mouse();
    command((GameCommand){GAME_OPEN_LESSON, .lesson = lesson_at(0)});
    REQUIRE(program.starts == 1 && !game->run.was_carried && game->animation.lesson);
    end_game();
}

TEST(a_lesson_closes_the_editor) {
    begin_game(maze_of(recipe_of(GRID_SQUARE, 9, 9, 1)), (LoopOptions){0});
    press(ACTION_DRAW);
    REQUIRE(game->editor.is_open);
    command((GameCommand){GAME_OPEN_LESSON, .lesson = lesson_at(0)});
    REQUIRE(game->animation.lesson && !game->editor.is_open && loop.view.map_shown);
    end_game();
}

TEST(the_pursuer_catches_nobody_who_is_drawing) {
    Recipe recipe = recipe_of(GRID_SQUARE, 4, 4, 1);
    recipe.braid = THOUSANDTHS;
    begin_game(maze_of(recipe), (LoopOptions){.game.rules.pursuer = true});
    press(ACTION_DRAW);
    play(NO_KEYS, 1200);
    assert_int_equal(game->run.record.things.caught, 0);
    press(ACTION_DRAW);
    play(NO_KEYS, 1200);
    REQUIRE(game->run.record.things.caught > 0);
    end_game();
}

TEST(a_lesson_leaves_a_level_as_it_was) {
    begin_challenge((Challenge){CHALLENGE_LEVEL, 9});
    follow_route(false, 2, NULL);
    const Cell stood = run_cell(&game->run);
    command((GameCommand){GAME_OPEN_LESSON, .lesson = lesson_at(1)});
    REQUIRE(!game->maze->things && !challenge_exists(game_challenge(game)) && !loop.view.theme);
    press(ACTION_DRAW);
    press(ACTION_LAST_MAZE);
    play(NO_KEYS, 2);
    REQUIRE(game_is_at_stake(game) && cell_equal(run_cell(&game->run), stood));
    REQUIRE(game->run.encounters.things && loop.view.theme && !loop.view.map_shown);
    end_game();
}

TEST(going_back_in_flight_leaves_no_camera_outside_a_smaller_maze) {
    Recipe round = recipe_of_shape(0, 30, 1);
    round.tessellation = &round_tessellation;
    begin_game(maze_of(round), (LoopOptions){.view = {CAMERA_FLY, .has_camera = true}});
    command((GameCommand){GAME_OPEN_FILE, .path = "prim-square-9999999x9999999-s1-tiled"});
    command((GameCommand){GAME_JUMP, .cell = {9000000, 9000000}});
    dispatch_to_game(&loop, (GameCommand){.kind = GAME_LAST_MAZE});
    REQUIRE(rect_contains(game_source(game)->bounds, loop.view.rig.fly.pose.position.cell));
    press(ACTION_LAST_MAZE);
    press(ACTION_LAST_MAZE);
    compose();
    end_game();
}

TEST(a_tiled_maze_says_that_it_has_no_things_and_the_next_small_one_has_them) {
    begin_game(maze_of(tiled_recipe("backtracker", GRID_SQUARE, 1000, 1000, 1)),
               (LoopOptions){.game.rules = {.gates = 2, .pursuer = true}});
    play(WALKING, 10);
    require_words(notice(), "held whole");
    command((GameCommand){GAME_OPEN_FILE, .path = "prim-square-20x20-s1-b300"});
    REQUIRE(game->maze->things->gates.count == 2 && game->maze->things->has_pursuer);
    end_game();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            in_every_shape_things_outlast_a_race_a_drawing_a_restart_and_the_next_maze),
        cmocka_unit_test(in_every_shape_the_next_maze_opens_wherever_the_ends_were_moved),
        cmocka_unit_test(
            the_maze_after_a_picture_has_a_few_more_corridors_however_many_tiles_they_took),
        cmocka_unit_test(a_mouse_begins_again_after_drawing_after_undoing_and_when_an_end_moves),
        cmocka_unit_test(a_maze_that_no_mouse_can_run_in_is_drawn_on_as_if_there_were_none),
        cmocka_unit_test(a_lesson_starts_no_mouse),
        cmocka_unit_test(a_lesson_closes_the_editor),
        cmocka_unit_test(the_pursuer_catches_nobody_who_is_drawing),
        cmocka_unit_test(a_lesson_leaves_a_level_as_it_was),
        cmocka_unit_test(going_back_in_flight_leaves_no_camera_outside_a_smaller_maze),
        cmocka_unit_test(a_tiled_maze_says_that_it_has_no_things_and_the_next_small_one_has_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
