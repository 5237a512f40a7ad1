// Settings, saved games and best times, and what happens when their files are not as they should
// be.
#include "app/kept/settings_file.h"
#include "app/profile.h"
#include "base/path.h"
#include "support.h"
#include "world/theme.h"
#include "world/travel.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char bend[] = "#######\n#S    #\n##### #\n#E    #\n#######\n";
static Game game;
static Profile profile;
static char told[4096];

static void tell(const char *message) {
    text_append(told, sizeof told, "%s\n", message);
}

static FilePath path_of(const char *name) {
    FilePath path;
    REQUIRE(folder_path(FOLDER_DATA, name, &path, &fault) && path_make_parents(path.text, &fault));
    return path;
}

static void use_new_home(void) {
    static int32_t count;
    char name[32];
    snprintf(name, sizeof name, "home-%d", count++);
    REQUIRE(setenv("XDG_CONFIG_HOME", scratch_path(name), 1) == 0);
    REQUIRE(setenv("XDG_DATA_HOME", scratch_path(name), 1) == 0);
}

static void put_bytes(const char *name, const void *bytes, size_t size) {
    FILE *file = fopen(path_of(name).text, "wb");
    REQUIRE(file && fwrite(bytes, 1, size, file) == size && fclose(file) == 0);
}

static void put(const char *name, const char *text) {
    put_bytes(name, text, strlen(text));
}

static void require_content(const char *name, const char *expected) {
    char *content = file_content(path_of(name).text);
    assert_string_equal(content, expected);
    free(content);
}

static void put_stored(const char *name) {
    char path[1024];
    char bytes[4096];
    snprintf(path, sizeof path, "%s/version-1/profile/%s", getenv("STORED"), name);
    FILE *file = fopen(path, "rb");
    REQUIRE(file);
    put_bytes(strcmp(name, "saved-file-game.json") == 0 ? "saved-game.json" : name, bytes,
              fread(bytes, 1, sizeof bytes, file));
    fclose(file);
}

static void begin_in(OpenMaze maze) {
    told[0] = '\0';
    REQUIRE(game_create(&game, &maze, (GameOptions){.speed = 1, .lockstep = true}, &fault));
    game.settings = profile_open(&profile, &game, tell, true);
    profile.kept_settings = game.settings;
}

static void begin(void) {
    begin_in(maze_of(recipe_of(GRID_SQUARE, 4, 1, 1)));
}

static void end(void) {
    profile_keep_settings(&profile);
    profile_keep_game(&profile);
    profile_close(&profile);
    game_destroy(&game);
}

static void play(Controls controls, int32_t frames) {
    for (int32_t frame = 0; frame < frames; frame++) {
        REQUIRE(game_advance(&game, &controls, 1.0 / 60, &fault));
        profile_watch(&profile);
    }
}

static void resume(void) {
    REQUIRE(profile.has_offer);
    profile_resume(&profile);
    play((Controls){0}, 1);
}

static const Controls walking = {.held[ACTION_FORWARD] = true};
static const Controls running = {.held = {[ACTION_FORWARD] = true, [ACTION_RUN] = true}};

TEST(version_1_settings_saved_games_and_best_times_open_whole) {
    use_new_home();
    put_stored("settings.json");
    put_stored("saved-game.json");
    put_stored("best-times/4e65f3fc375f10de.json");
    begin();
    const Settings *settings = &game.settings;
    assert_string_equal(names_at(theme_names(), (size_t)settings->theme), "dungeon");
    REQUIRE(settings->quality == QUALITY_HIGH && settings->field_of_view == 85);
    REQUIRE(settings->mouse_speed == 1.5f && settings->volume == 0.25f &&
            settings->text_size == 1.25f);
    REQUIRE(settings->invert_y && settings->reduced_motion && settings->explored_only);
    REQUIRE(bindings_action(&settings->bindings, '\\', false) == ACTION_SOLUTION);
    REQUIRE(bindings_action(&settings->bindings, KEY_PAD_LEFT_TRIGGER, false) == ACTION_RUN);
    play(walking, 120);
    REQUIRE(game.visit->finished && game.visit->time_to_beat == 0.75);
    resume();
    assert_string_equal(open_maze_id(&game.visit->maze), "prim-hex-281474976710656x9-s7-tiled");
    require_cell(visit_cell(game.visit), MAX_SIDE - 3, 4);
    REQUIRE(fabs(game.visit->seconds - 61.5) < 0.02 && game.visit->walker.moves == 2 &&
            game.visit->helped);
    REQUIRE(fabsf(glm_deg(game.visit->walker.pose.facing) + 120) < 1e-3f &&
            game.visit->path.count == 3);
    end();
    put_stored("saved-file-game.json");
    put_stored("saved-a028eb4d62339e17.maze");
    begin();
    resume();
    assert_string_equal(game.visit->maze.name, "Zoë's maze.txt");
    require_cell(visit_cell(game.visit), 3, 1);
    assert_int_equal(game.visit->best_moves, 10);
    assert_string_equal(told, "");
    end();
}

TEST(a_game_comes_back_as_it_was_left_and_old_copies_go) {
    use_new_home();
    OpenMaze maze;
    REQUIRE(open_text(&maze, bend));
    begin_in(maze);
    play(walking, 70);
    const Visit left = *game.visit;
    end();
    begin();
    resume();
    const Visit *visit = game.visit;
    REQUIRE(left.path.count > 2 && visit->path.count == left.path.count);
    REQUIRE(cell_equal(visit_cell(visit), visit_cell(&left)) && visit_source(visit)->tiles);
    REQUIRE(point_length(point_sub(visit->walker.pose.position.offset,
                                   left.walker.pose.position.offset)) < 1e-4f);
    REQUIRE(fabs(visit->seconds - 1.0 / 60 - left.seconds) < 1e-6 && !visit->helped);
    for (int32_t i = 0; i < 2; i++) {
        game_act(&game, ACTION_NEW_MAZE);
        play((Controls){0}, 1);
    }
    end();
    begin();
    REQUIRE(profile.offer.is_copy); // the new mazes were never walked in
    const FilePath copy = profile.offer.file;
    play(walking, 40);
    end();
    REQUIRE(!path_exists(copy.text));
}

TEST(finishing_or_restarting_a_saved_game_replaces_it) {
    for (int32_t finishing = 0; finishing < 2; finishing++) {
        use_new_home();
        begin();
        play(walking, 40);
        end();
        begin();
        resume();
        if (finishing) {
            play(walking, 120);
            game_act(&game, ACTION_CONFIRM);
        } else {
            travel_restart(&game);
        }
        play((Controls){0}, 1);
        end();
        begin();
        assert_int_equal(profile.offer.bookmark.path.count, 1);
        require_words(profile.offer.name, finishing ? "6x3" : "4x1");
        end();
    }
}

TEST(only_a_faster_run_without_help_replaces_a_best_time) {
    use_new_home();
    begin();
    play(walking, 120);
    const double walked = game.visit->seconds;
    REQUIRE(visit_sets_best_time(game.visit) && game.visit->time_to_beat == 0);
    const Action aids[] = {ACTION_SOLUTION, ACTION_SOLVER};
    for (size_t i = 0; i < COUNT_OF(aids); i++) {
        travel_restart(&game);
        game_act(&game, aids[i]);
        play(running, 120);
        REQUIRE(game.visit->finished && !visit_sets_best_time(game.visit));
    }
    end();
    begin();
    play(running, 120);
    const double ran = game.visit->seconds;
    REQUIRE(visit_sets_best_time(game.visit) && fabs(game.visit->time_to_beat - walked) < 1e-6);
    travel_restart(&game);
    play(walking, 120);
    REQUIRE(!visit_sets_best_time(game.visit) && fabs(game.visit->time_to_beat - ran) < 1e-6);
    end();
}

TEST(settings_as_people_type_them_are_read) {
    use_new_home();
    put("settings.json", "\xEF\xBB\xBF{ // mine\r\n\t\"Theme\": \"NEON\", \"volume\": 40.0,\r\n"
                         "\t\"keys\": {\"Forward\": \"t\"}\r\n}\r\n");
    begin();
    assert_string_equal(told, "");
    assert_string_equal(names_at(theme_names(), (size_t)game.settings.theme), "neon");
    REQUIRE(bindings_action(&game.settings.bindings, 'T', false) == ACTION_FORWARD);
    put("settings.json", "{\"volume\": 5}"); // while the game runs
    game.settings.invert_y = true;
    end();
    begin();
    REQUIRE(game.settings.invert_y && game.settings.volume == 0.05f);
    end();
}

TEST(a_wrong_setting_is_named_and_the_others_stay) {
    static const char *const cases[][2] = {
        {"{\"volume\": 101, \"invert_y\": true}", "volume must be a number from 0 to 100"},
        {"{\"invert_y\": true, \"volum\": 1}", "volum"},
        {"{\"invert_y\": true, \"theme\": 3}", "garden"},
        {"{\"invert_y\": true, \"reduced_motion\": 1}", "true or false"},
        {"{\"invert_y\": true, \"keys\": {\"run\": [\"Hyper\"]}}", "no key called 'Hyper'"},
        {"{\"invert_y\": true, \"keys\": {\"run\": \"Esc\"}}", "none of them the menu's"},
        {"{\"invert_y\": true, \"keys\": {\"jump\": \"J\"}}", "no action called 'jump'"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        use_new_home();
        put("settings.json", cases[i][0]);
        begin();
        require_words(told, cases[i][1]);
        require_content("settings.json.damaged", cases[i][0]);
        end();
        begin();
        REQUIRE(game.settings.invert_y && !told[0]);
        end();
    }
}

TEST(every_cut_of_a_saved_game_is_set_aside_and_none_replaces_another) {
    use_new_home();
    begin();
    end();
    char *whole = file_content(path_of("saved-game.json").text);
    for (size_t length = 0; length < strlen(whole) - 1; length += 7) {
        put_bytes("saved-game.json", whole, length);
        begin();
        require_words(told, "set aside");
        REQUIRE(!profile.has_offer);
        end();
    }
    require_content("saved-game.json.damaged", "");
    require_content("saved-game.json-2.damaged", "{\"versi");
    free(whole);
    char *deep = memset(calloc(1, 1 << 20), '[', (1 << 20) - 1);
    put("saved-game.json", deep);
    free(deep);
    begin();
    require_words(told, "not JSON");
    end();
}

TEST(a_saved_game_that_does_not_fit_its_maze_is_set_aside) {
    static const char *const mazes[] = {"\"id\":\"prim-square-3x3-s1\"",
                                        "\"copy\":\"saved-0.maze\"", "\"copy\":\"saved-/../../x\"",
                                        "\"file\":\"/no/such.maze\"", "\"id\":\"prim\""};
    for (size_t i = 0; i < COUNT_OF(mazes); i++) {
        char text[512];
        snprintf(
            text, sizeof text,
            "{\"version\":1,\"name\":\"x\",%s,\"cell\":[7,7],\"across\":0,\"down\":0,\"facing\":0,"
            "\"pitch\":0,\"began_at\":[0,0],\"seconds\":1,\"moves\":1,\"trail\":[]}",
            mazes[i]);
        use_new_home();
        put("saved-game.json", text);
        begin();
        profile_resume(&profile);
        play((Controls){0}, 1);
        require_words(told, "set aside");
        REQUIRE(!game.last_visit);
        end();
        require_content("saved-game.json.damaged", text);
    }
}

TEST(a_later_versions_files_are_left_alone) {
    use_new_home();
    put("settings.json", "{\"version\": 2}");
    put("saved-game.json", "{\"version\": 2}");
    begin();
    require_words(told, "from a later mazewalk");
    game.settings.invert_y = true;
    play(walking, 40);
    end();
    require_content("settings.json", "{\"version\": 2}");
    require_content("saved-game.json", "{\"version\": 2}");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(version_1_settings_saved_games_and_best_times_open_whole),
        cmocka_unit_test(a_game_comes_back_as_it_was_left_and_old_copies_go),
        cmocka_unit_test(finishing_or_restarting_a_saved_game_replaces_it),
        cmocka_unit_test(only_a_faster_run_without_help_replaces_a_best_time),
        cmocka_unit_test(settings_as_people_type_them_are_read),
        cmocka_unit_test(a_wrong_setting_is_named_and_the_others_stay),
        cmocka_unit_test(every_cut_of_a_saved_game_is_set_aside_and_none_replaces_another),
        cmocka_unit_test(a_saved_game_that_does_not_fit_its_maze_is_set_aside),
        cmocka_unit_test(a_later_versions_files_are_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
