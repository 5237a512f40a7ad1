#include "app/sound/cues.h"
#include "playing.h"

#include <string.h>

typedef struct {
    CueHistory history;
    double now;
    int32_t heard[EVENT_KIND_COUNT];
    uint64_t pitches; // one bit for each
} Listener;

static void start(Listener *listener, OpenMaze maze, LoopOptions options) {
    *listener = (Listener){0};
    begin_game(maze, options);
}

static void listen(Listener *listener, Held held, int32_t seconds) {
    for (int32_t frame = 0; frame < 60 * seconds; frame++) {
        play(held, 1);
        listener->now += FRAME;
        const Cues cues = cues_for_events(&listener->history, &loop.events, listener->now);
        for (size_t i = 0; i < cues.count; i++) {
            listener->heard[cues.items[i].kind]++;
            listener->pitches |= UINT64_C(1) << cues.items[i].semitones;
        }
    }
}

// It takes effect in the next frame that is listened to.
static void queue(Action action) {
    devices_add(&devices, (InputEvent){INPUT_ACTION, .action = action});
}

// In ten seconds along a corridor of one kind of ground.
static int32_t steps_on(char ground, Held controls, EventKind kind) {
    char text[128] = "type octile\nheight 1\nwidth 60\nmap\n";
    memset(text + strlen(text), ground, 60);
    Listener listener;
    start(&listener, maze_from_text(text), (LoopOptions){0});
    listen(&listener, controls, 10);
    end_game();
    return listener.heard[kind];
}

TEST(footsteps_follow_the_speed_and_the_ground) {
    assert_int_equal(steps_on('.', NO_KEYS, EVENT_FOOTSTEP), 0);
    assert_in_range(steps_on('.', WALKING, EVENT_FOOTSTEP), 21, 25);
    assert_in_range(steps_on('.', RUNNING, EVENT_FOOTSTEP), 33, 37);
    assert_in_range(steps_on('W', WALKING, EVENT_FOOTSTEP_IN_WATER), 21, 25);
    assert_int_equal(steps_on('W', WALKING, EVENT_FOOTSTEP), 0);
}

TEST(mud_is_heard_where_there_is_mud) {
    Recipe recipe = recipe_of(GRID_HEX, 12, 12, 3);
    recipe.terrain = 500;
    Listener listener;
    start(&listener, maze_of(recipe), (LoopOptions){.game.tour = true});
    listen(&listener, NO_KEYS, 60);
    REQUIRE(listener.heard[EVENT_FOOTSTEP_IN_MUD] > 0 && listener.heard[EVENT_FOOTSTEP] > 0);
    end_game();
}

TEST(the_finish_chimes_once_and_leaning_on_a_wall_is_silent) {
    Listener listener;
    start(&listener, maze_from_text("#########\n# S  E  #\n#########\n"), (LoopOptions){0});
    listen(&listener, WALKING, 5);
    const int32_t steps = listener.heard[EVENT_FOOTSTEP];
    listen(&listener, WALKING, 5);
    REQUIRE(steps > 0 && listener.heard[EVENT_FOOTSTEP] == steps);
    assert_int_equal(listener.heard[EVENT_GOAL_REACHED], 1);

    queue(ACTION_NEW_MAZE);
    listen(&listener, NO_KEYS, 1);
    queue(ACTION_LAST_MAZE);
    listen(&listener, NO_KEYS, 1);
    REQUIRE(loop.game.run.record.finished && listener.heard[EVENT_GOAL_REACHED] == 1);
    end_game();
}

TEST(a_fast_carving_is_a_tune_and_a_paused_one_is_silent) {
    Listener listener;
    start(&listener, maze_of(recipe_of(GRID_SQUARE, 400, 400, 1)),
          (LoopOptions){.game.carve = true, .game.speed = 30});
    listen(&listener, NO_KEYS, 5);
    const int32_t notes = listener.heard[EVENT_CARVING_STEP];
    REQUIRE(loop.game.animation.history.shown > 5000);
    assert_in_range(notes, 25, 36);
    REQUIRE(__builtin_popcountll(listener.pitches) >= 5);
    queue(ACTION_PAUSE);
    listen(&listener, NO_KEYS, 1);
    const int32_t paused = listener.heard[EVENT_CARVING_STEP];
    REQUIRE(paused <= notes + 1);
    queue(ACTION_STEP_ON);
    listen(&listener, NO_KEYS, 1);
    assert_int_equal(listener.heard[EVENT_CARVING_STEP], paused + 1);
    end_game();
}

TEST(a_solver_ends_by_saying_whether_it_found_the_way) {
    const char *const mazes[] = {"#######\n#S  #E#\n#######\n", "#######\n#S   E#\n#######\n"};
    for (size_t found = 0; found < 2; found++) {
        Listener listener;
        start(&listener, maze_from_text(mazes[found]), (LoopOptions){.game.solver = solver_at(0)});
        listen(&listener, NO_KEYS, 5);
        REQUIRE(listener.heard[EVENT_SOLVER_STEP] > 0 && listener.heard[EVENT_CARVING_STEP] == 0);
        assert_int_equal(listener.heard[EVENT_ALGORITHM_FINISHED], found);
        assert_int_equal(listener.heard[EVENT_SOLVER_FAILED], !found);
        end_game();
    }
}

TEST(the_pursuer_is_heard_from_its_side_and_not_from_afar) {
    Events events = {
        .happened[EVENT_PURSUER_HOP] = true, .pursuer_turn = 1, .pursuer_nearness = 0.9f};
    const Cue ahead_right = cues_for_events(&(CueHistory){0}, &events, 0).items[0];
    events.pursuer_turn = -2;
    events.pursuer_nearness = 0.3f;
    const Cue behind_left = cues_for_events(&(CueHistory){0}, &events, 0).items[0];
    REQUIRE(ahead_right.pan > 0.5f && behind_left.pan < -0.5f);
    REQUIRE(behind_left.loudness < ahead_right.loudness &&
            behind_left.semitones < ahead_right.semitones);
    events.pursuer_nearness = 0;
    assert_int_equal(cues_for_events(&(CueHistory){0}, &events, 0).count, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_pursuer_is_heard_from_its_side_and_not_from_afar),
        cmocka_unit_test(footsteps_follow_the_speed_and_the_ground),
        cmocka_unit_test(mud_is_heard_where_there_is_mud),
        cmocka_unit_test(the_finish_chimes_once_and_leaning_on_a_wall_is_silent),
        cmocka_unit_test(a_fast_carving_is_a_tune_and_a_paused_one_is_silent),
        cmocka_unit_test(a_solver_ends_by_saying_whether_it_found_the_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
