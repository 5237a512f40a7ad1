#include "support.h"
#include "world/cues.h"

#include <string.h>

#define FRAME_SECONDS (1.0 / 60)

typedef struct {
    Game game;
    Listener listener;
    int32_t heard[CUE_KIND_COUNT];
    uint64_t pitches; // one bit for each
} Stage;

static const Controls still = {0};
static const Controls walking = {.held[ACTION_FORWARD] = true};
static const Controls running = {.held = {[ACTION_FORWARD] = true, [ACTION_RUN] = true}};

static void start(Stage *stage, OpenMaze maze, GameOptions options) {
    *stage = (Stage){0};
    options.lockstep = true;
    options.speed = options.speed > 0 ? options.speed : 1;
    REQUIRE(game_create(&stage->game, &maze, options, &fault));
}

static OpenMaze drawn(const char *text) {
    OpenMaze maze;
    REQUIRE(open_text(&maze, text));
    return maze;
}

static void play(Stage *stage, Controls controls, int32_t seconds) {
    for (int32_t frame = 0; frame < 60 * seconds; frame++) {
        REQUIRE(game_advance(&stage->game, &controls, FRAME_SECONDS, &fault));
        const Cues cues = cues_listen(&stage->listener, &stage->game);
        for (size_t i = 0; i < cues.count; i++) {
            stage->heard[cues.items[i].kind]++;
            stage->pitches |= UINT64_C(1) << cues.items[i].semitones;
        }
    }
}

// In ten seconds along a corridor of one kind of ground.
static int32_t steps_on(char ground, Controls controls, CueKind kind) {
    char text[128] = "type octile\nheight 1\nwidth 60\nmap\n";
    memset(text + strlen(text), ground, 60);
    Stage stage;
    start(&stage, drawn(text), (GameOptions){0});
    play(&stage, controls, 10);
    game_destroy(&stage.game);
    return stage.heard[kind];
}

TEST(footsteps_follow_the_speed_and_the_ground) {
    assert_int_equal(steps_on('.', still, CUE_STEP), 0);
    assert_in_range(steps_on('.', walking, CUE_STEP), 21, 25);
    assert_in_range(steps_on('.', running, CUE_STEP), 33, 37);
    assert_in_range(steps_on('W', walking, CUE_STEP_IN_WATER), 21, 25);
    assert_int_equal(steps_on('W', walking, CUE_STEP), 0);
}

TEST(mud_is_heard_where_there_is_mud) {
    Recipe recipe = recipe_of(GRID_HEX, 12, 12, 3);
    recipe.terrain = 500;
    Stage stage;
    start(&stage, maze_of(recipe), (GameOptions){.tour = true});
    play(&stage, still, 60);
    REQUIRE(stage.heard[CUE_STEP_IN_MUD] > 0 && stage.heard[CUE_STEP] > 0);
    game_destroy(&stage.game);
}

TEST(the_finish_chimes_once_and_leaning_on_a_wall_is_silent) {
    Stage stage;
    start(&stage, drawn("#########\n# S  E  #\n#########\n"), (GameOptions){0});
    play(&stage, walking, 5);
    const int32_t steps = stage.heard[CUE_STEP];
    play(&stage, walking, 5);
    REQUIRE(steps > 0 && stage.heard[CUE_STEP] == steps);
    assert_int_equal(stage.heard[CUE_FINISH], 1);

    game_act(&stage.game, ACTION_NEW_MAZE);
    play(&stage, still, 1);
    game_act(&stage.game, ACTION_LAST_MAZE);
    play(&stage, still, 1);
    REQUIRE(stage.game.visit->finished && stage.heard[CUE_FINISH] == 1);
    game_destroy(&stage.game);
}

TEST(a_fast_carving_is_a_tune_and_a_paused_one_is_silent) {
    Stage stage;
    start(&stage, maze_of(recipe_of(GRID_SQUARE, 400, 400, 1)),
          (GameOptions){.carve = true, .speed = 30});
    play(&stage, still, 5);
    const int32_t notes = stage.heard[CUE_CARVING];
    REQUIRE(stage.game.animation.board.shown > 5000);
    assert_in_range(notes, 25, 36);
    REQUIRE(__builtin_popcountll(stage.pitches) >= 5);
    game_act(&stage.game, ACTION_PAUSE);
    play(&stage, still, 1);
    const int32_t paused = stage.heard[CUE_CARVING];
    REQUIRE(paused <= notes + 1);
    game_act(&stage.game, ACTION_STEP_ON);
    play(&stage, still, 1);
    assert_int_equal(stage.heard[CUE_CARVING], paused + 1);
    game_destroy(&stage.game);
}

TEST(a_solver_ends_by_saying_whether_it_found_the_way) {
    const char *const mazes[] = {"#######\n#S  #E#\n#######\n", "#######\n#S   E#\n#######\n"};
    for (size_t found = 0; found < 2; found++) {
        Stage stage;
        start(&stage, drawn(mazes[found]), (GameOptions){.solver = solver_at(0)});
        play(&stage, still, 5);
        REQUIRE(stage.heard[CUE_SOLVING] > 0 && stage.heard[CUE_CARVING] == 0);
        assert_int_equal(stage.heard[CUE_SHOW_DONE], found);
        assert_int_equal(stage.heard[CUE_NO_ROUTE], !found);
        game_destroy(&stage.game);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(footsteps_follow_the_speed_and_the_ground),
        cmocka_unit_test(mud_is_heard_where_there_is_mud),
        cmocka_unit_test(the_finish_chimes_once_and_leaning_on_a_wall_is_silent),
        cmocka_unit_test(a_fast_carving_is_a_tune_and_a_paused_one_is_silent),
        cmocka_unit_test(a_solver_ends_by_saying_whether_it_found_the_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
