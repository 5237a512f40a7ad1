// Watching a mouse, and walking a route from a file.
#include "game/playback/playback.h"
#include "playing.h"
#include "scripted_program.h"

static const char small_maze[] = "+---+---+---+\n"
                                 "|         G |\n"
                                 "+   +   +---+\n"
                                 "|       |   |\n"
                                 "+   +---+   +\n"
                                 "| S |       |\n"
                                 "+---+---+---+\n";

static MouseOptions mouse;

static void watch(const char *script, AfterScript after) {
    mouse = scripted((Program){.script = script, .after = after});
    begin_game(maze_from_text(small_maze), (LoopOptions){.game.mouse = &mouse});
}

static void play_to_the_end(void) {
    for (int32_t frames = 0; playback_is_running(loop.game.playback); frames++) {
        REQUIRE(frames < 10000);
        play(NO_KEYS, 1);
    }
}

static bool faces(float degrees) {
    return fabsf(facing_difference(loop.game.run.walker.pose.facing, glm_rad(degrees))) < 0.01f;
}

TEST(the_player_goes_where_the_mouse_does_and_its_run_does_not_count) {
    watch("moveForward 2\nturnRight\nmoveForward 2\n", THEN_EXIT);
    REQUIRE(faces(0));
    play(WALKING, 21);
    require_cell(run_cell(&loop.game.run), 0, 1);
    assert_string_equal(program.replies, ""); // until the move has been shown
    play_to_the_end();
    const Run *run = &loop.game.run;
    require_cell(run_cell(run), 2, 0);
    REQUIRE(faces(90) && run->record.finished && run->record.trail.count == 5);
    REQUIRE(run->was_carried && run->record.helped && !game_shows_result(&loop.game));
    require_words(program.log, "4 moves to the goal");
    end_game();
    assert_int_equal(program.stops, 1);
}

TEST(a_step_is_one_movement_and_shows_what_it_then_marks) {
    watch("turnRight\nturnLeft\nmoveForward 2\nsetText 0 2 top\nturnLeft\nturnLeft\n", THEN_EXIT);
    press(ACTION_PAUSE);
    play(NO_KEYS, 60);
    const MouseSession *session = playback_session(loop.game.playback);
    REQUIRE(faces(0) && session->movements == 0);
    for (uint64_t steps = 1; steps <= 3; steps++) {
        press(ACTION_STEP_ON);
        play(NO_KEYS, 90);
        REQUIRE(session->movements == steps && faces(steps == 1 ? 90 : 0));
    }
    require_cell(run_cell(&loop.game.run), 0, 0);
    REQUIRE(markings_get(&session->mouse.markings, (Cell){0, 0}).text[0] == 't');
    press(ACTION_PAUSE);
    play_to_the_end();
    REQUIRE(faces(180));
    end_game();
}

static TrailTexel walls_shown(int64_t x, int64_t y) {
    return loop.scene.near_overlay.trail[overlay_texel(&loop.scene.near_overlay, (Cell){x, y})];
}

static uint8_t tint_shown(int64_t x, int64_t y) {
    const Overlay *overlay = &loop.scene.near_overlay;
    return overlay->tints[overlay_texel(overlay, (Cell){x, y})].alpha;
}

TEST(its_markings_show_until_something_else_does) {
    watch("setWall 0 0 e\nsetWall 0 0 n\nsetColor 2 0 r\nsetText 0 1 42\n", THEN_EXIT);
    play_to_the_end();
    for (int32_t round = 0; round < 2; round++) {
        compose();
        assert_int_equal(walls_shown(0, 2).walls, 1 << EAST | 1 << SQUARE_NORTH);
        assert_int_equal(walls_shown(0, 2).posts, 1 << SQUARE_NORTH); // there is no such wall
        REQUIRE(tint_shown(2, 2) > 0 && loop.scene.floor_labels[0].count == 2);
        press(ACTION_TRAIL);
        press(ACTION_SOLVER);
        compose();
        REQUIRE(!loop.scene.near_overlay.shows_known_walls && tint_shown(2, 2) == 0);
        press(ACTION_SOLVER);
    }
    compose();
    program.script = "";
    command((GameCommand){.kind = GAME_RESTART});
    compose();
    REQUIRE(tint_shown(2, 2) == 0 && walls_shown(0, 2).walls == 0);
    end_game();
}

TEST(speed_doubles_and_reset_is_the_programs_to_acknowledge) {
    watch("moveForward\nwasReset\nackReset\nwasReset\n", THEN_EXIT);
    press(ACTION_STEP_BACK);
    press(ACTION_FASTER);
    play(NO_KEYS, 10);
    assert_string_equal(program.replies, "ack true ");
    play_to_the_end();
    assert_string_equal(program.replies, "ack true ack false ");
    require_cell(run_cell(&loop.game.run), 0, 2);
    press(ACTION_STEP_BACK); // now that it has ended, this runs it again
    REQUIRE(program.starts == 2 && loop.game.playback->speed == 2);
    end_game();
}

TEST(it_runs_again_in_each_maze_that_suits_it) {
    watch("turnLeft\n", THEN_REPEAT);
    command((GameCommand){GAME_OPEN_RECIPE, .recipe = recipe_of(GRID_SQUARE, 5, 5, 1)});
    REQUIRE(program.starts == 2 && program.stops == 1);
    command((GameCommand){GAME_OPEN_RECIPE, .recipe = recipe_of(GRID_HEX, 5, 5, 1)});
    REQUIRE(program.starts == 2 && program.stops == 2 && !loop.game.playback);
    require_words(notice(), "flat square");
    end_game();
}

TEST(frames_go_on_while_a_program_says_nothing) {
    mouse = scripted((Program){.script = "", .after = THEN_HANG});
    mouse.patience = 0.3;
    begin_unhurried_game(maze_from_text(small_maze), (LoopOptions){.game.mouse = &mouse});
    play(NO_KEYS, 1);
    REQUIRE(playback_is_running(loop.game.playback));
    play_to_the_end();
    assert_int_equal(playback_session(loop.game.playback)->ending, ENDED_SILENCE);
    end_game();
}

TEST(a_route_is_walked_to_its_wrong_step_and_faces_it) {
    const OpenMaze maze = maze_from_text(small_maze);
    const char *path = scratch_file("route.txt", "0,2\n0,1\n0,0\n0,1\n1,1\n1,2\n2,2\n");
    begin_game(maze, (LoopOptions){.game.route_path = path});
    play_to_the_end();
    const Run *run = &loop.game.run;
    require_cell(run_cell(run), 1, 1);
    REQUIRE(faces(180) && !run->record.finished && run->record.trail.count == 5);
    const RouteVerdict *verdict = &playback_route(loop.game.playback)->verdict;
    REQUIRE(verdict->step == 5 && verdict->fault_at.side == SQUARE_SOUTH);
    press(ACTION_NEW_MAZE);
    REQUIRE(!loop.game.playback);
    end_game();
}

TEST(the_best_route_is_walked_in_every_shape) {
    for (size_t shape = 0; shape < shape_choice_count(); shape++) {
        OpenMaze maze = maze_of(recipe_of_shape(shape, 60, 1));
        const char *path = scratch_path("best.txt");
        REQUIRE(source_find_routes(maze.source, NO_PROGRESS, &fault));
        const uint64_t moves =
            source_visit_way(maze.source, maze.source->ends.start, 1000, (RouteVisitor){0});
        REQUIRE(route_file_write(&(Export){.source = maze.source, .with_route = true}, moves, path,
                                 &fault));
        begin_game(maze, (LoopOptions){.game = {.route_path = path, .speed = 50}});
        play_to_the_end();
        compose();
        REQUIRE(loop.game.run.record.finished);
        assert_int_equal(loop.game.run.record.walked.moves, moves);
        end_game();
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_player_goes_where_the_mouse_does_and_its_run_does_not_count),
        cmocka_unit_test(a_step_is_one_movement_and_shows_what_it_then_marks),
        cmocka_unit_test(its_markings_show_until_something_else_does),
        cmocka_unit_test(speed_doubles_and_reset_is_the_programs_to_acknowledge),
        cmocka_unit_test(it_runs_again_in_each_maze_that_suits_it),
        cmocka_unit_test(frames_go_on_while_a_program_says_nothing),
        cmocka_unit_test(a_route_is_walked_to_its_wrong_step_and_faces_it),
        cmocka_unit_test(the_best_route_is_walked_in_every_shape),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
