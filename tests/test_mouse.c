// The protocol of the mms simulator, and the ways in which a program's run ends.
#include "mouse/outcome.h"
#include "scripted_program.h"
#include "support.h"

// To a mouse the start is 0,0 and the goal 2,2.
static const char small_maze[] = "+---+---+---+\n"
                                 "|         G |\n"
                                 "+   +   +---+\n"
                                 "|       |   |\n"
                                 "+   +---+   +\n"
                                 "| S |       |\n"
                                 "+---+---+---+\n";

static OpenMaze maze;
static MouseSession *session;

static void run_with(MouseOptions options) {
    mouse_session_destroy(session);
    program.stops = 0;
    REQUIRE((session = mouse_session_start(maze.source, "maze", options, &fault)));
    mouse_session_run(session);
    assert_int_equal(program.stops, 1);
}

// Its lines have semicolons between them.
static const char *replies_to(const char *requests) {
    static char script[1024];
    size_t length = 0;
    for (; requests[length]; length++) {
        script[length] = (char)(requests[length] == ';' ? '\n' : requests[length]);
    }
    memcpy(script + length, "\n", 2);
    run_with(scripted((Program){.script = script}));
    assert_int_equal(session->ending, ENDED_EXIT);
    return program.replies;
}

static Marking marking_at(int64_t x, int64_t y) {
    return markings_get(&session->mouse.markings, mouse_flip(maze.source, (Cell){x, y}));
}

static int open_small_maze(void **state) {
    (void)state;
    return !open_text(&maze, small_maze);
}

static int close_maze(void **state) {
    (void)state;
    mouse_session_destroy(session);
    session = NULL;
    open_maze_close(&maze);
    return 0;
}

TEST(it_starts_facing_north_with_y_counted_upward) {
    assert_string_equal(
        replies_to("mazeWidth;mazeHeight;wallFront;wallRight;wallBack;wallLeft;wasReset"),
        "3 3 false true true true false ");
    assert_string_equal(program.environment, "MAZEWALK_START=0,0 MAZEWALK_GOALS=2,2");
    assert_string_equal(replies_to("moveForward;wallRight;turnLeft90;wallBack;wallFront;turnRight;"
                                   "moveForward ;turnRight90;moveForward 2"),
                        "ack false ack false true ack ack ack ack ");
    const MouseOutcome outcome = mouse_outcome(session);
    REQUIRE(outcome.solved && outcome.moves == 4 && outcome.visited == 5 && outcome.crashes == 0);
}

TEST(it_sees_along_a_corridor_in_half_steps) {
    assert_string_equal(replies_to("wallFront 4;wallFront 5;wallFront 0;wallRight -3;wallFront x"),
                        "false true false true false ");
}

TEST(diagonals_run_between_edges_and_never_into_a_post) {
    assert_string_equal(replies_to("wallFrontRight;wallBackLeft;turnRight45;moveForwardHalf"),
                        "true true ack crash ");
    assert_string_equal(
        replies_to("moveForwardHalf;wallLeft;wallRight;wallFrontLeft;wallFrontRight;"
                   "wallBackRight;wallBack;wallFrontRight 3;wallFrontRight 4"),
        "ack true true true false true false false true ");
    assert_string_equal(replies_to("moveForwardHalf;turnRight45;moveForwardHalf 3;turnRight45;"
                                   "moveForwardHalf;turnLeft45;getStat total-turns"),
                        "ack ack ack ack ack ack 3 ");
    REQUIRE(session->mouse.solved && session->mouse.moves == 4);
    Route route;
    REQUIRE(mouse_route(&session->mouse, &route, &fault));
    assert_int_equal(require_legal_route(maze.source, &route), 4);
    route_destroy(&route);
}

TEST(turning_back_on_an_edge_returns_to_the_cell_before) {
    replies_to("moveForwardHalf;turnLeft;turnLeft;moveForwardHalf;wallFront");
    assert_string_equal(program.replies, "ack ack ack ack true ");
    require_cell(session->mouse.cell, 0, 2);
}

TEST(a_crash_stops_at_the_wall_and_the_run_goes_on) {
    assert_string_equal(replies_to("moveForward 0;moveForward -1;moveForward 2.0;moveForward 9;"
                                   "wallFront;moveForward;getStat total-distance"),
                        "crash crash crash crash true crash 18 ");
    assert_int_equal(session->mouse.crashes, 5);
    require_cell(session->mouse.cell, 0, 0);
}

// By hand, from the rules: a move of 4 half steps is effectively 3, and one of 2 is 2.
TEST(statistics_are_those_of_mms) {
    assert_string_equal(replies_to("getStat score;getStat best-run-turns;"
                                   "getStat best-run-effective-distance;getStat total-distance"),
                        "2000 -1 -1 0 ");
    assert_string_equal(
        replies_to("turnLeft;turnRight;moveForward 2;turnRight;moveForward;"
                   "moveForward;turnLeft;getStat total-distance;getStat total-turns;"
                   "getStat best-run-distance;getStat best-run-turns;"
                   "getStat best-run-effective-distance;getStat current-run-turns;"
                   "getStat score"),
        "ack ack ack ack ack ack ack 8 4 8 1 7 1 9.1 ");
    assert_string_equal(replies_to("moveForward;ackReset;moveForwardHalf 3;"
                                   "getStat current-run-distance;"
                                   "getStat current-run-effective-distance;"
                                   "getStat total-effective-distance"),
                        "ack ack ack 3 17.5 19.5 ");
    assert_string_equal(replies_to("moveForward 2;turnRight;moveForward 2;ackReset;moveForward 2;"
                                   "turnRight;moveForward 2;getStat best-run-effective-distance;"
                                   "getStat current-run-effective-distance"),
                        "ack ack ack ack ack ack ack 6 21 ");
    assert_int_equal(session->mouse.moves, 4);
}

TEST(markings_get_no_reply_and_text_stays_text) {
    assert_string_equal(
        replies_to("setWall 0 0 e;setWall 0 0 w;setWall 1 1 n;clearWall 1 2 s;setWall 9 9 n;"
                   "setWall -1 1 e;setColor 1 0 V;setColor 2 0 r;clearColor 2 0;setText 0 0  a %s;"
                   "setText 1 0 \x1b[m\t\xC3\xA9\xFFghijklm;setText 2 0 gone;clearText 2 0"),
        "");
    assert_int_equal(marking_at(0, 0).walls, 1 << EAST | 1 << SQUARE_WEST);
    assert_int_equal(marking_at(1, 0).walls, 1 << SQUARE_WEST);
    REQUIRE(marking_at(1, 1).walls == 0 && marking_at(0, 1).walls == 0);
    REQUIRE(marking_at(1, 0).colour == 'V' && marking_at(2, 0).colour == 0);
    REQUIRE(strcmp(marking_at(0, 0).text, " a %s") == 0 && !marking_at(2, 0).text[0]);
    REQUIRE(strcmp(marking_at(1, 0).text, "?[m???ghij") == 0);
    assert_string_equal(program.log, "");

    replies_to("setText 0 0 a;setColor 0 0 g;setText 1 0 b;clearAllText;setText 2 0 c");
    REQUIRE(!marking_at(0, 0).text[0] && marking_at(0, 0).colour == 'g');
    REQUIRE(marking_at(2, 0).text[0] == 'c');
    replies_to("setText 0 0 a;setColor 0 0 g;clearAllColor");
    REQUIRE(marking_at(0, 0).text[0] == 'a' && marking_at(0, 0).colour == 0);
}

TEST(other_lines_are_ignored_with_a_few_notes) {
    assert_string_equal(
        replies_to("\xEF\xBB\xBFmazeWidth\r;;hello;turnLeft 2;getStat;getStat speed;"
                   "setColor 0 0 x;setWall 0 0 N;moveForward 1 1;wall;  mazeHeight "),
        "3 3 ");
    require_words(program.log, "note: ignored 'hello'");
    require_words(program.log, "'setColor 0 0 x', which is not a request; any more");
    REQUIRE(!strstr(program.log, "setWall"));
}

TEST(each_way_to_misbehave_has_its_ending) {
    static const struct {
        const char *script;
        AfterScript after;
        bool is_deaf, is_on_stderr;
        MouseEnding ending;
        const char *words;
    } cases[] = {
        {"turnLeft\n", THEN_FAIL, false, false, ENDED_CRASH, "the program fell"},
        {"turnLeft\n", THEN_REPEAT, false, false, ENDED_LIMIT, "after 900 moves and turns"},
        {"ackReset\n", THEN_REPEAT, false, false, ENDED_LIMIT, "after 900 moves and turns"},
        {"wasReset\n", THEN_REPEAT, false, false, ENDED_LIMIT, "questions without a move"},
        {"wallLeft\n", THEN_REPEAT, true, false, ENDED_BLOCKED, "does not read"},
        {"\n", THEN_REPEAT, false, false, ENDED_FLOOD, "flooded its output"},
        {"no line feed", THEN_REPEAT, false, false, ENDED_FLOOD, "flooded its output"},
        {"oops\n", THEN_REPEAT, false, true, ENDED_FLOOD, "flooded its standard error"},
        {"turnLeft\nwallFr", THEN_HANG, false, false, ENDED_SILENCE, "said nothing"},
        {"wallLeft\n", THEN_HANG, true, false, ENDED_BLOCKED, "does not read"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        MouseOptions options = scripted((Program){.script = cases[i].script,
                                                  .after = cases[i].after,
                                                  .is_deaf = cases[i].is_deaf,
                                                  .is_on_stderr = cases[i].is_on_stderr});
        options.patience = cases[i].after == THEN_HANG ? 0.05 : options.patience;
        run_with(options);
        assert_int_equal(session->ending, cases[i].ending);
        require_words(session->reason, cases[i].words);
    }
}

TEST(a_program_may_use_all_of_its_moves) {
    for (uint64_t most = 1; most <= 2; most++) {
        MouseOptions options = scripted((Program){.script = "turnLeft\nmoveForward\n"});
        options.most_moves = most;
        run_with(options);
        assert_int_equal(session->ending, most == 2 ? ENDED_EXIT : ENDED_LIMIT);
        assert_int_equal(session->mouse.crashes, most - 1);
    }
}

TEST(its_last_words_are_passed_on) {
    run_with(scripted((Program){.script = "one line\r\nand a half", .is_on_stderr = true}));
    assert_string_equal(program.log, "one line\nand a half\n");
}

// A left-hand follower must agree with the walls of a maze that is never in memory.
TEST(it_runs_in_a_huge_maze) {
    Recipe recipe = tiled_recipe("backtracker", GRID_SQUARE, MAX_SIDE, MAX_SIDE, 1);
    OpenMaze huge = maze_of(recipe);
    Mouse mouse;
    REQUIRE(mouse_create(&mouse, huge.source, &fault));
    for (int32_t i = 0; i < 20000; i++) {
        const Cell from = mouse.cell;
        bool crashed = false;
        REQUIRE(mouse_move(&mouse, 2, &crashed, &fault));
        if (i % 100 == 0) {
            Maze window;
            REQUIRE(source_read(huge.source, rect_of_cell(from), 0, &window, &fault));
            const Direction side = (Direction)((mouse.pose.heading / 2 + SQUARE_NORTH) % 4);
            REQUIRE(crashed != maze_is_open(&window, maze_index(&window, from), side));
            maze_destroy(&window);
        }
        mouse_turn(&mouse, crashed ? 2 : -2);
    }
    REQUIRE(mouse.visited > 4000 && mouse.visited <= mouse.moves);
    mouse_destroy(&mouse);
    open_maze_close(&huge);
}

#define IN_SMALL_MAZE(test) cmocka_unit_test_setup_teardown(test, open_small_maze, close_maze)

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SMALL_MAZE(it_starts_facing_north_with_y_counted_upward),
        IN_SMALL_MAZE(it_sees_along_a_corridor_in_half_steps),
        IN_SMALL_MAZE(diagonals_run_between_edges_and_never_into_a_post),
        IN_SMALL_MAZE(turning_back_on_an_edge_returns_to_the_cell_before),
        IN_SMALL_MAZE(a_crash_stops_at_the_wall_and_the_run_goes_on),
        IN_SMALL_MAZE(statistics_are_those_of_mms),
        IN_SMALL_MAZE(markings_get_no_reply_and_text_stays_text),
        IN_SMALL_MAZE(other_lines_are_ignored_with_a_few_notes),
        IN_SMALL_MAZE(each_way_to_misbehave_has_its_ending),
        IN_SMALL_MAZE(a_program_may_use_all_of_its_moves),
        IN_SMALL_MAZE(its_last_words_are_passed_on),
        cmocka_unit_test(it_runs_in_a_huge_maze),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
