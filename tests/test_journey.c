// Playing levels: their stars, what counts as help, and the ways into and out of them.
#include "playing.h"

#include <string.h>

#define LEVEL(number) ((Challenge){CHALLENGE_LEVEL, number})

static Stars stars(void) {
    return stars_of_run(challenge_level(game_challenge(&loop.game)), &loop.game.run,
                        game_source(&loop.game));
}

static void press_key(Key key) {
    happen((InputEvent){INPUT_KEY, .key = key});
}

static void require_level(int32_t number) {
    play(NO_KEYS, 1);
    REQUIRE(challenge_equal(game_challenge(&loop.game), LEVEL(number)) && stars() == ALL_STARS);
}

static size_t row_called(const char *title) {
    size_t row = 0;
    while (strcmp(loop.ui.menu.form.rows[row].title, title) != 0) {
        REQUIRE(++row < loop.ui.menu.form.row_count);
    }
    return row;
}

static void begin_in_plain_maze(void) {
    begin_game(maze_of(recipe_of(GRID_SQUARE, 5, 5, 1)), (LoopOptions){0});
}

TEST(each_par_has_its_own_star) {
    const Level *level = journey_level(1);
    begin_challenge(LEVEL(1));
    RunRecord *record = &loop.game.run.record;
    record->walked.moves = level->par_moves;
    record->seconds = level->par_seconds + 0.9;
    REQUIRE(stars() == ALL_STARS);
    record->walked.moves++;
    REQUIRE(stars() == (STAR_FINISH | STAR_TIME));
    record->seconds += 0.1;
    REQUIRE(stars() == STAR_FINISH);
    end_game();
}

TEST(the_pursuer_waits_for_the_first_step) {
    const Run *run = &loop.game.run;
    begin_challenge(LEVEL(12));
    play(NO_KEYS, 60 * 60);
    REQUIRE(run->record.things.caught == 0 && run->encounters.pursuer.state == PURSUER_ASLEEP);
    play(WALKING, 10);
    play(NO_KEYS, 60 * 60);
    REQUIRE(run->record.things.caught > 0);
    end_game();
}

TEST(walking_to_the_goal_by_the_full_map_shows_the_result) {
    begin_challenge(LEVEL(2));
    press(ACTION_MAP);
    REQUIRE(loop.view.map_shown);
    follow_route(true, 60, NULL);
    REQUIRE(shows_panel("result"));
    end_game();
}

TEST(any_help_costs_the_stars_even_before_the_first_step) {
    const UiCommand helps[] = {{COMMAND_ACTION, .action = ACTION_SOLUTION},
                               {COMMAND_ACTION, .action = ACTION_SOLVER},
                               {COMMAND_ACTION, .action = ACTION_CARVE},
                               {COMMAND_GAME, .game.kind = GAME_TOGGLE_TOUR},
                               {COMMAND_GAME, .game = {GAME_JUMP, .cell = {3, 3}}},
                               {COMMAND_ACTION, .action = ACTION_DRAW},
                               {.kind = COMMAND_ASCEND}};
    begin_challenge(LEVEL(1));
    for (size_t i = 0; i < COUNT_OF(helps); i++) {
        dispatch(&loop, helps[i]);
        play(NO_KEYS, 3);
        REQUIRE(stars() == 0);
        command((GameCommand){.kind = GAME_RESTART});
        require_level(1);
    }
    end_game();
}

TEST(a_map_has_the_whole_outer_wall_of_a_level_from_the_start) {
    begin_challenge(LEVEL(8));
    compose();
    const Overlay *overlay = &loop.scene.near_overlay;
    const Rect bounds = game_source(&loop.game)->bounds;
    const TrailTexel left = overlay->trail[overlay_texel(overlay, (Cell){0, bounds.height - 2})];
    const TrailTexel corner =
        overlay->trail[overlay_texel(overlay, (Cell){bounds.width - 1, bounds.height - 1})];
    REQUIRE(!left.explored && !corner.explored);
    assert_int_equal(left.walls, 1 << SQUARE_WEST);
    assert_int_equal(corner.walls, 1 << EAST | 1 << SQUARE_SOUTH);
    end_game();
}

TEST(maps_hide_the_unseen_and_cameras_stay_on_foot_until_the_goal) {
    begin_challenge(LEVEL(13));
    compose();
    REQUIRE(loop.scene.near_overlay.hides_unexplored && !loop.settings.view.explored_only);
    for (int32_t i = 0; i < 6; i++) {
        press(ACTION_CAMERA);
        REQUIRE(loop.view.rig.mode == (i % 3 == 2 ? CAMERA_WALK : CAMERA_CHASE));
    }
    follow_route(true, 100, NULL);
    REQUIRE(loop.game.run.record.finished && stars() == ALL_STARS);
    press(ACTION_CAMERA);
    compose();
    REQUIRE(loop.view.rig.mode == CAMERA_FLY && !loop.scene.near_overlay.hides_unexplored);
    press(ACTION_SOLUTION);
    press(ACTION_CONFIRM);
    require_level(14);
    REQUIRE(loop.view.rig.mode == CAMERA_WALK && !loop.game.route_shown);
    end_game();
}

TEST(another_maze_is_no_level_and_has_the_players_own_look) {
    const GameCommand ways_out[] = {{.kind = GAME_NEW_MAZE}, {GAME_MOVE_GOAL, .cell = {4, 4}}};
    begin_challenge(LEVEL(9));
    for (size_t i = 0; i < COUNT_OF(ways_out); i++) {
        assert_string_equal(loop.game.maze->open.name, "Level 9 · Two keys");
        assert_string_equal(loop.view.theme, "dungeon");
        command(ways_out[i]);
        REQUIRE(!challenge_exists(game_challenge(&loop.game)) && !loop.view.theme);
        press(ACTION_LAST_MAZE);
        require_level(9);
    }
    REQUIRE(loop.settings.theme == settings_default().theme);
    GameCommand without_gates = game_command_to_open(LEVEL(9));
    without_gates.rules.gates = 0;
    command(without_gates);
    REQUIRE(!challenge_exists(game_challenge(&loop.game)));
    end_game();
}

TEST(dusk_lasts_only_as_long_as_its_level) {
    begin_in_plain_maze();
    const float usual = loop.view.hour;
    command(game_command_to_open(LEVEL(8)));
    REQUIRE(loop.view.hour == DUSK);
    command(game_command_to_open(LEVEL(9)));
    REQUIRE(loop.view.hour == usual);
    end_game();
}

TEST(the_last_level_ends_in_the_ascent) {
    begin_challenge(LEVEL(LEVEL_COUNT));
    REQUIRE(game_source(&loop.game)->bounds.width == MAX_SIDE && shows_panel("briefing"));
    follow_route(true, 100, NULL);
    REQUIRE(shows_panel("journey's end") && !shows_panel("result"));
    play(NO_KEYS, 20 * 60);
    REQUIRE(view_viewpoint(&loop.view, &loop.game).height > 1e14f && stars() == ALL_STARS);
    press(ACTION_CONFIRM);
    REQUIRE(loop.ui.menu.page == PAGE_JOURNEY);
    press_key(KEY_ENTER);
    require_level(LEVEL_COUNT);
    REQUIRE(view_viewpoint(&loop.view, &loop.game).height < 1);
    end_game();
}

TEST(keys_open_the_next_level_and_todays_maze) {
    Records records = {.levels = {{.finished = true}, {.finished = true}}, .today = 20000};
    begin_in_plain_maze();
    loop.ui.context.platform.records = &records;
    press_key('J');
    press_key(KEY_ENTER);
    require_level(3);
    press_key('Y');
    press_key(KEY_ENTER);
    REQUIRE(challenge_equal(game_challenge(&loop.game), (Challenge){CHALLENGE_DAILY, 20000}));
    end_game();
}

TEST(a_gamepad_reaches_a_level_and_goes_on_to_the_next) {
    begin_in_plain_maze();
    press_key(KEY_PAD_START);
    for (size_t row = row_called("The journey..."); row > 0; row--) {
        press_key(KEY_PAD_DOWN);
    }
    press_key(KEY_PAD_A);
    press_key(KEY_PAD_DOWN);
    press_key(KEY_PAD_A);
    require_level(2);
    follow_route(true, 100, NULL);
    press_key(KEY_PAD_A);
    require_level(3);
    end_game();
}

static void tap_row(const char *title) {
    const Screen shown = loop.ui.context.screen;
    const Box box =
        form_row_layout(form_layout(&loop.ui.menu.form, shown), row_called(title)).whole;
    happen((InputEvent){INPUT_PRESS, .at = point_scale(box_middle(box), shown.scale)});
    happen((InputEvent){INPUT_RELEASE, .at = point_scale(box_middle(box), shown.scale)});
}

TEST(a_finger_reaches_a_level) {
    begin_in_plain_maze();
    screen = screen_for_display(720, 1280, 2);
    screen.touch = true;
    press(ACTION_MENU);
    tap_row("The journey...");
    tap_row("Mud");
    require_level(4);
    end_game();
}

TEST(a_pasted_link_opens_its_level) {
    static const char *const links[] = {"#level=6", "https://example.org/#prim-9-s1&level=7"};
    begin_in_plain_maze();
    for (size_t i = 0; i < COUNT_OF(links); i++) {
        press(ACTION_MENU);
        devices.pasted = links[i];
        happen((InputEvent){.kind = INPUT_PASTE});
        require_level(6 + (int32_t)i);
    }
    end_game();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_par_has_its_own_star),
        cmocka_unit_test(the_pursuer_waits_for_the_first_step),
        cmocka_unit_test(walking_to_the_goal_by_the_full_map_shows_the_result),
        cmocka_unit_test(any_help_costs_the_stars_even_before_the_first_step),
        cmocka_unit_test(a_map_has_the_whole_outer_wall_of_a_level_from_the_start),
        cmocka_unit_test(maps_hide_the_unseen_and_cameras_stay_on_foot_until_the_goal),
        cmocka_unit_test(another_maze_is_no_level_and_has_the_players_own_look),
        cmocka_unit_test(dusk_lasts_only_as_long_as_its_level),
        cmocka_unit_test(the_last_level_ends_in_the_ascent),
        cmocka_unit_test(keys_open_the_next_level_and_todays_maze),
        cmocka_unit_test(a_gamepad_reaches_a_level_and_goes_on_to_the_next),
        cmocka_unit_test(a_finger_reaches_a_level),
        cmocka_unit_test(a_pasted_link_opens_its_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
