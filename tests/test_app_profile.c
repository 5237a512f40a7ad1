// Settings, saved games and best times, and what happens when their files are not as they should
// be.
#include "app/storage/game_folder.h"
#include "app/storage/settings_file.h"
#include "base/path.h"
#include "profiles.h"
#include "scene/theme.h"
#include "scripted_program.h"
#include "sim/scoring.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char bend[] = "#######\n#S    #\n##### #\n#E    #\n#######\n";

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
    snprintf(path, sizeof path, "%s/version-1/profile/%s", getenv("STORED"), name);
    put_copy(strcmp(name, "saved-file-game.json") == 0 ? "saved-game.json" : name, path);
}

static bool is_best_time(void) {
    return scoring_is_best_time(&loop.game.run, game_source(&loop.game),
                                loop.game.run.result.time_to_beat);
}

// Ends without the last save, as a killed program does.
static void crash(void) {
    profile_close(&profile);
    end_game();
}

static OpenMaze corridor(int64_t length) {
    return maze_of(recipe_of(GRID_SQUARE, length, 1, 1));
}

// The name, under the data folder, of the file for the maze being played.
static FilePath game_file(const char *ending) {
    FilePath name = {""};
    text_append(name.text, sizeof name.text, "games/%s.%s",
                profile.autosave.saved.maze.fingerprint.text, ending);
    return name;
}

static size_t files_in(const char *folder) {
    PathList files = {0};
    REQUIRE(path_list_folder(&files, path_of(folder).text, &fault));
    const size_t count = files.count;
    path_list_destroy(&files);
    return count;
}

TEST(version_1_settings_saved_games_and_best_times_open_whole) {
    use_new_home();
    put_stored("settings.json");
    put_stored("saved-game.json");
    put_stored("best-times/4e65f3fc375f10de.json");
    begin();
    const Settings *settings = &loop.settings;
    assert_string_equal(names_at(theme_names(), (size_t)settings->theme), "dungeon");
    REQUIRE(settings->quality == QUALITY_HIGH && settings->view.field_of_view == 85);
    REQUIRE(settings->mouse_speed == 1.5f && settings->volume == 0.25f &&
            settings->text_size == 1.25f);
    REQUIRE(settings->invert_y && settings->view.reduced_motion && settings->view.explored_only);
    REQUIRE(bindings_action(&settings->bindings, '\\', KEYS_IN_MAZE) == ACTION_SOLUTION);
    REQUIRE(bindings_action(&settings->bindings, KEY_PAD_LEFT_TRIGGER, KEYS_IN_MAZE) == ACTION_RUN);
    play_saving(WALKING, 120);
    REQUIRE(loop.game.run.record.finished && loop.game.run.result.time_to_beat == 0.75);
    REQUIRE(!path_exists(path_of("saved-game.json").text));
    resume_named("prim-hex");
    assert_string_equal(open_maze_id(&loop.game.maze->open), "prim-hex-281474976710656x9-s7-tiled");
    require_cell(run_cell(&loop.game.run), MAX_SIDE - 3, 4);
    REQUIRE(fabs(loop.game.run.record.seconds - 61.5) < 0.02 &&
            loop.game.run.walker.walked.moves == 2 && loop.game.run.record.helped);
    REQUIRE(fabsf(glm_deg(loop.game.run.walker.pose.facing) + 120) < 1e-3f &&
            loop.game.run.record.trail.count == 3);
    end();
    put_stored("saved-file-game.json");
    put_stored("saved-a028eb4d62339e17.maze");
    begin();
    REQUIRE(!path_exists(path_of("saved-a028eb4d62339e17.maze").text));
    resume_named("Zoë");
    REQUIRE(loop.game.run.record.walked.moves == 2 && loop.game.run.record.walked.cost == 2);
    assert_string_equal(loop.game.maze->open.name, "Zoë's maze.txt");
    require_cell(run_cell(&loop.game.run), 3, 1);
    play_saving(NO_KEYS, 1);
    assert_int_equal(plain_best(game_source(&loop.game), (Cell){1, 1}, true), 10);
    assert_string_equal(told, "");
    end();
}

TEST(a_game_comes_back_as_it_was_left) {
    use_new_home();
    begin_in(maze_from_text(bend));
    play_saving(WALKING, 70);
    const RunSnapshot left = run_snapshot(&loop.game.run);
    end();
    begin();
    resume_named("");
    const Run *run = &loop.game.run;
    REQUIRE(left.record.trail.count > 2 && run->record.trail.count == left.record.trail.count);
    REQUIRE(cell_equal(run_cell(run), left.pose.position.cell) &&
            game_source(&loop.game)->block_walls);
    REQUIRE(point_length(point_sub(run->walker.pose.position.offset, left.pose.position.offset)) <
            1e-4f);
    REQUIRE(fabs(run->record.seconds - left.record.seconds) < 1e-6 && !run->record.helped);
    end();
}

TEST(a_move_is_saved_within_seconds_and_standing_still_writes_nothing) {
    use_new_home();
    begin_in(corridor(40));
    play_saving(NO_KEYS, 600);
    REQUIRE(!path_exists(path_of("games").text));
    play_saving(WALKING, 200);
    for (int32_t second = 0; second < 9; second++) {
        play_saving(NO_KEYS, 60);
        REQUIRE(autosave_wait(&profile.autosave, &fault));
    }
    const Cell reached = run_cell(&loop.game.run);
    const uint64_t saved_at = profile.autosave.latest_saved_at;
    play_saving(NO_KEYS, 600);
    REQUIRE(reached.x > 3 && profile.autosave.latest_saved_at == saved_at);
    crash();
    begin_in(corridor(40));
    require_cell(run_cell(&loop.game.run), reached.x, 0);
    require_words(notice(), "where you left off");
    end();
}

TEST(files_of_one_name_have_a_game_each) {
    // They differ only far from the start.
    char texts[2][2400];
    use_new_home();
    for (size_t i = 0; i < 2; i++) {
        char wall[701] = "";
        memset(wall, '#', sizeof wall - 1);
        snprintf(texts[i], sizeof texts[i], "%s\n#S%696sE#\n%s\n", wall, i ? "#" : "", wall);
        begin_in(maze_from_text(texts[i]));
        require_cell(run_cell(&loop.game.run), 1, 1);
        play_saving(WALKING, i ? 140 : 70);
        end();
    }
    for (size_t i = 0; i < 2; i++) {
        begin_in(maze_from_text(texts[i]));
        require_cell(run_cell(&loop.game.run), i ? 5 : 3, 1);
        end();
    }
}

TEST(the_latest_twenty_half_done_games_stay_and_a_glance_pushes_none_out) {
    use_new_home();
    begin_in(maze_from_text(bend));
    play_saving(WALKING, 40);
    for (int64_t length = 10; length < 31; length++) {
        const Recipe recipe = recipe_of(GRID_SQUARE, length, 1, 1);
        command((GameCommand){GAME_OPEN_RECIPE, .recipe = recipe});
        watch_frame();
        play_saving(WALKING, 60);
    }
    end();
    for (int64_t length = 40; length < 43; length++) {
        begin_in(corridor(length));
        end();
    }
    begin();
    assert_int_equal(profile.games.count, 20);
    require_words(profile.games.items[0].name, "-30x1-");
    require_words(profile.games.items[19].name, "-11x1-");
    assert_int_equal(files_in("games"), 21); // the last glance, and no copy of the first maze
    resume_named("-17x1-");
    require_cell(run_cell(&loop.game.run), 2, 0);
    end();
}

TEST(an_idle_second_copy_does_not_undo_the_firsts_game) {
    for (int32_t frames_before = 0; frames_before <= 40; frames_before += 40) {
        use_new_home();
        begin_in(corridor(40));
        play_saving(WALKING, frames_before);
        play_saving(NO_KEYS, 240);
        REQUIRE(autosave_wait(&profile.autosave, &fault));
        static GameLoop idle_loop;
        idle_loop = loop;
        const Profile idle_profile = profile;
        begin_in(corridor(40));
        play_saving(WALKING, 200);
        const Cell reached = run_cell(&loop.game.run);
        end();
        loop = idle_loop;
        profile = idle_profile;
        end();
        begin_in(corridor(40));
        require_cell(run_cell(&loop.game.run), reached.x, 0);
        end();
    }
}

TEST(a_tour_asked_for_by_an_option_leaves_a_half_done_game_alone) {
    use_new_home();
    begin_in(corridor(6));
    play_saving(WALKING, 40);
    end();
    begin_game(corridor(6), (LoopOptions){.game.tour = true});
    profile_open(&profile, &loop, tell);
    play_saving(NO_KEYS, 200);
    REQUIRE(loop.game.run.record.finished);
    press(ACTION_NEW_MAZE);
    watch_frame();
    press(ACTION_LAST_MAZE);
    watch_frame();
    end();
    begin_in(corridor(6));
    require_cell(run_cell(&loop.game.run), 1, 0);
    end();
}

TEST(a_finished_or_restarted_game_begins_afresh) {
    for (int32_t finishing = 0; finishing < 2; finishing++) {
        use_new_home();
        begin();
        play_saving(WALKING, 40);
        end();
        begin();
        require_cell(run_cell(&loop.game.run), 1, 0);
        if (finishing) {
            play_saving(WALKING, 120);
        } else {
            command((GameCommand){.kind = GAME_RESTART});
            watch_frame();
        }
        play_saving(NO_KEYS, 1);
        end();
        begin();
        REQUIRE(loop.game.run.record.trail.count == 1 && !loop.game.run.record.finished);
        end();
    }
}

TEST(a_maze_from_a_picture_comes_back_with_it_or_if_need_be_without) {
    use_new_home();
    OpenMaze maze = maze_from_text(bend);
    const PictureOrigin origin = {70,   50, {{{9.5, 0.25, 1}, {-0.25, 9.5, 2}, {0x1p-9, 0, 1}}},
                                  true, 1,  1.5f};
    source_set_picture(maze.source, &origin);
    maze.source->picture_file = picture_file_create(strdup("P1 1 1 0"), 8);
    begin_in(maze);
    play_saving(WALKING, 60);
    const FilePath picture = path_of(game_file("picture").text);
    end();
    for (int32_t has_file = 1; has_file >= 0; has_file--) {
        begin();
        resume_named("maze.txt");
        const Source *source = game_source(&loop.game);
        REQUIRE(loop.game.run.record.trail.count > 1);
        assert_memory_equal(&source->picture.to_pixels, &origin.to_pixels, sizeof origin.to_pixels);
        require_cell((Cell){source->picture.width, source->picture.height}, 70, 50);
        REQUIRE(source->picture.gridless && source->picture.usual_corridor == 1.5f);
        REQUIRE(has_file ? memcmp(source->picture_file->bytes, "P1 1 1 0", 8) == 0
                         : !source->picture_file);
        end();
        path_remove(picture.text);
    }
}

TEST(a_masked_maze_comes_back_with_its_recipe) {
    uint64_t plus[2] = {0x0BA};
    const Mask mask = {"shapes/plus.png", 3, 3, .inside = plus};
    for (size_t i = 0; i < tessellation_names().count; i++) {
        Recipe recipe = recipe_of(GRID_SQUARE, 13, 11, 7);
        recipe.tessellation = tessellation_at(i);
        recipe.mask = &mask;
        recipe.braid = 300;
        if (recipe.tessellation->traits & HAS_RINGS) {
            continue;
        }
        use_new_home();
        begin_in(maze_of(recipe));
        play_saving(WALKING, 90);
        end();
        begin();
        resume_named("plus.png by backtracker, seed 7");
        REQUIRE(loop.game.maze->open.has_recipe && loop.game.run.record.trail.count > 1);
        OpenMaze carved_again = maze_of(loop.game.maze->open.recipe);
        require_same_cells(carved_again.source, game_source(&loop.game), recipe_bounds(&recipe),
                           (Cell){0, 0});
        open_maze_close(&carved_again);
        press(ACTION_NEW_MAZE);
        watch_frame();
        play_saving(NO_KEYS, 1);
        require_words(loop.game.maze->open.name, "plus.png by backtracker, seed ");
        end();
    }
}

// Tours until the player is in that kind of room, above the ground if the maze has levels.
static void tour_to(RoomKind kind) {
    const FloorPlan *plan = game_source(&loop.game)->plan;
    command((GameCommand){.kind = GAME_TOGGLE_TOUR});
    while (plan_room_kind(plan, run_cell(&loop.game.run)) != kind ||
           plan_level(plan, run_cell(&loop.game.run)) < (plan->levels > 1) ||
           loop.game.run.record.trail.count < 4) {
        REQUIRE(!loop.game.run.record.finished);
        play_saving(NO_KEYS, 1);
    }
    command((GameCommand){.kind = GAME_TOGGLE_TOUR});
    play_saving(NO_KEYS, 1);
}

TEST(a_game_in_any_shape_goes_on_from_its_very_place_with_or_without_an_id) {
    for (size_t n = 0; n < 2 * shape_choice_count(); n++) {
        const Recipe recipe = recipe_of_shape(n / 2, 300, 2);
        OpenMaze maze = maze_of(recipe);
        if (n % 2) {
            maze.source->id[0] = '\0';
            maze.has_recipe = false;
            snprintf(maze.name, sizeof maze.name, "holiday.json");
        }
        use_new_home();
        begin_in(maze);
        tour_to(recipe.weave > 0 ? ROOM_BRIDGE : recipe.storeys > 1 ? ROOM_STAIR : ROOM_PLAIN);
        const Position left_at = loop.game.run.walker.pose.position;
        const uint64_t trail_hash = loop.game.run.record.trail.hash;
        end();
        begin();
        resume_named(n % 2 ? "holiday" : "backtracker");
        const Position now_at = loop.game.run.walker.pose.position;
        assert_string_equal(told, "");
        require_cell(now_at.cell, left_at.cell.x, left_at.cell.y);
        REQUIRE(point_length(point_sub(now_at.offset, left_at.offset)) < 0.01f);
        REQUIRE(loop.game.run.record.trail.hash == trail_hash);
        command((GameCommand){.kind = GAME_LARGER_MAZE});
        watch_frame();
        const Recipe *larger = &loop.game.maze->open.recipe;
        REQUIRE(shape_choice_of(larger) == n / 2 && larger->height > recipe.height);
        end();
    }
}

TEST(a_saved_trail_that_leaves_a_round_maze_is_set_aside) {
    Recipe recipe;
    REQUIRE(maze_id_parse("backtracker-round-8-s1", &recipe, &fault));
    use_new_home();
    begin_in(maze_of(recipe));
    tour_to(ROOM_PLAIN);
    loop.game.run.record.trail.cells[1] = (Cell){30, 1}; // the first ring has six cells
    end();
    begin_in(maze_of(recipe));
    require_words(told, "its trail leaves the maze");
    assert_int_equal(loop.game.run.record.trail.count, 1);
    end();
}

static void replace_in_file(const char *name, const char *old, char last, int32_t skipped) {
    char *text = file_content(path_of(name).text);
    for (char *at = strstr(text, old); at; at = strstr(at + 1, old)) {
        if (skipped-- <= 0) {
            at[strlen(old) - 1] = last;
        }
    }
    put(name, text);
    free(text);
}

TEST(a_game_never_goes_on_in_another_maze) {
    for (int32_t keeps_name = 0; keeps_name < 2; keeps_name++) {
        use_new_home();
        begin_in(maze_of(recipe_of(GRID_SQUARE, 9, 9, 7)));
        play_saving(WALKING, 60);
        const FilePath name = game_file("json");
        end();
        replace_in_file(name.text, "-s7", '6', keeps_name);
        begin();
        require_words(told, "not that of the maze that was played");
        assert_int_equal(profile.games.count, 0);
        end();
    }
    put_stored("saved-game.json");
    replace_in_file("saved-game.json", "-s7", '6', 1);
    begin();
    require_words(told, "not that of the maze that was played");
    end();

    begin_in(maze_from_text(bend));
    play_saving(WALKING, 60);
    const FilePath copy = game_file("maze");
    end();
    put(copy.text, "#######\n#S   E#\n#######\n");
    begin();
    resume_named("");
    require_words(told, "no longer the one that was played");
    REQUIRE(!loop.game.last_maze);
    end();
}

TEST(the_offer_of_the_last_game_outlasts_the_loading_of_another_maze) {
    use_new_home();
    begin_in(corridor(40));
    play_saving(WALKING, 60);
    end();
    begin();
    profile_offer_game(&profile);
    press(ACTION_NEW_MAZE);
    require_words(notice(), "Your last game is waiting");
    end();
}

static Cell walk_down_a_corridor(void) {
    use_new_home();
    begin_in(corridor(40));
    play_saving(WALKING, 200);
    play_saving(NO_KEYS, 60);
    return run_cell(&loop.game.run);
}

static void require_game_waits_at(Cell cell) {
    begin_in(corridor(40));
    require_cell(run_cell(&loop.game.run), cell.x, cell.y);
    end();
}

static void command_saving(GameCommand game_command) {
    command(game_command);
    watch_frame();
}

TEST(undoing_a_restart_brings_back_the_saved_game_too) {
    const Cell reached = walk_down_a_corridor();
    command_saving((GameCommand){.kind = GAME_RESTART});
    play_saving(WALKING, 40);
    command_saving((GameCommand){.kind = GAME_LAST_MAZE});
    command_saving((GameCommand){.kind = GAME_NEW_MAZE});
    crash();
    require_game_waits_at(reached);
}

TEST(putting_an_end_back_goes_on_with_that_mazes_game) {
    const Cell reached = walk_down_a_corridor();
    command_saving((GameCommand){GAME_MOVE_START, .cell = {20, 0}});
    command_saving((GameCommand){GAME_MOVE_START, .cell = {0, 0}});
    end();
    require_game_waits_at(reached);
}

TEST(a_game_whose_maze_is_on_a_missing_disk_stays_in_the_list) {
    use_new_home();
    put("games/0123456789abcdef.json", "{\"name\":\"far.maze\",\"file\":\"/unplugged/"
                                       "far.maze\",\"cell\":[1,0],\"across\":0,\"down\":0,"
                                       "\"facing\":0,\"pitch\":0,\"began_at\":[0,0],\"seconds\":1,"
                                       "\"moves\":1,\"trail\":[[0,0],[1,0]]}");
    begin();
    for (int32_t attempt = 0; attempt < 2; attempt++) {
        resume_named("far.maze");
        require_words(notice(), "far.maze");
    }
    end();
}

TEST(a_save_that_fails_is_told_once) {
    use_new_home();
    begin_in(corridor(40));
    put("games", "a file where the folder should be");
    play_saving(WALKING, 500);
    end();
    const char *first = strstr(told, "The game could not be saved");
    REQUIRE(first && !strstr(first + 1, "The game could not be saved"));
}

TEST(only_a_faster_run_without_help_replaces_a_best_time) {
    use_new_home();
    begin();
    play_saving(WALKING, 120);
    const double walked = loop.game.run.record.seconds;
    REQUIRE(is_best_time() && loop.game.run.result.time_to_beat == 0);
    const Action aids[] = {ACTION_SOLUTION, ACTION_SOLVER};
    for (size_t i = 0; i < COUNT_OF(aids); i++) {
        command((GameCommand){.kind = GAME_RESTART});
        watch_frame();
        press(aids[i]);
        watch_frame();
        play_saving(RUNNING, 120);
        REQUIRE(loop.game.run.record.finished && !is_best_time());
    }
    end();
    begin();
    play_saving(RUNNING, 120);
    const double ran = loop.game.run.record.seconds;
    REQUIRE(is_best_time() && fabs(loop.game.run.result.time_to_beat - walked) < 1e-6);
    command((GameCommand){.kind = GAME_RESTART});
    watch_frame();
    play_saving(WALKING, 120);
    REQUIRE(!is_best_time() && fabs(loop.game.run.result.time_to_beat - ran) < 1e-6);
    end();
}

TEST(settings_as_people_type_them_are_read) {
    use_new_home();
    put("settings.json", "\xEF\xBB\xBF{ // mine\r\n\t\"Theme\": \"NEON\", \"volume\": 40.0,\r\n"
                         "\t\"keys\": {\"Forward\": \"t\"}\r\n}\r\n");
    begin();
    assert_string_equal(told, "");
    assert_string_equal(names_at(theme_names(), (size_t)loop.settings.theme), "neon");
    REQUIRE(bindings_action(&loop.settings.bindings, 'T', KEYS_IN_MAZE) == ACTION_FORWARD);
    put("settings.json", "{\"volume\": 5}"); // while the game runs
    loop.settings.invert_y = true;
    end();
    begin();
    REQUIRE(loop.settings.invert_y && loop.settings.volume == 0.05f);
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
        REQUIRE(loop.settings.invert_y && !told[0]);
        end();
    }
}

TEST(every_cut_of_a_saved_game_is_set_aside_and_none_replaces_another) {
    use_new_home();
    begin();
    const FilePath name = game_file("json");
    end();
    char *whole = file_content(path_of(name.text).text);
    for (size_t length = 0; length < strlen(whole) - 1; length += 7) {
        put_bytes(name.text, whole, length);
        begin();
        require_words(told, "set aside");
        end();
    }
    require_content(game_file("json.damaged").text, "");
    require_content(game_file("json-2.damaged").text, "{\"versi");
    free(whole);
    char *deep = memset(calloc(1, 1 << 20), '[', (1 << 20) - 1);
    put(name.text, deep);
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
        if (i == 0) {
            resume_named("x");
        }
        require_words(told, "set aside");
        REQUIRE(loop.game.run.record.trail.count == 1);
        end();
        REQUIRE(path_exists(
            path_of(i == 0 ? game_file("json.damaged").text : "saved-game.json.damaged").text));
    }
}

TEST(a_saved_game_keeps_its_things_apart_from_the_plain_game_of_that_maze) {
    const Run *run = &loop.game.run;
    Recipe recipe = recipe_of(GRID_HEX, 12, 12, 3);
    recipe.braid = 500;
    use_new_home();
    begin_with(maze_of(recipe), (Rules){.gates = 3, .pursuer = true});
    command((GameCommand){.kind = GAME_TOGGLE_TOUR});
    while (run->record.things.keys_found < 2) {
        play_saving(NO_KEYS, 1);
    }
    play_saving(WALKING, 20);
    press(ACTION_CHALK);
    const RunRecord before = run->record;
    REQUIRE(before.chalk.count == 1);
    end();

    begin_in(maze_of(recipe));
    REQUIRE(run->record.trail.count == 1 && run->record.chalk.count == 0);
    play_saving(WALKING, 60);
    resume_named("3 gates, pursuer");
    const ThingsRecord *things = &run->record.things;
    REQUIRE(things->keys_found == 2 && things->gates_opened == before.things.gates_opened);
    REQUIRE(cell_equal(pursuer_cell(&run->encounters.pursuer), before.things.pursuer));
    REQUIRE(run->walker.gate_count == 1 && run->record.chalk.count == 1);
    REQUIRE(
        point_length(position_difference(game_source(&loop.game)->plan, before.chalk.items[0].at,
                                         run->record.chalk.items[0].at)) < 1e-4f);
    assert_string_equal(told, "");
    end();
}

TEST(things_that_make_no_sense_set_a_saved_game_aside) {
    static const char *const members[] = {"\"gates\":7",
                                          "\"keys_found\":1",
                                          "\"caught\":-1",
                                          "\"chalk\":[[0,0]]",
                                          "\"chalk\":[[0,0]],\"chalk_places\":[0,1e9,0]",
                                          "\"chalk\":[[99,0]],\"chalk_places\":[0,0,0]"};
    for (size_t i = 0; i < COUNT_OF(members); i++) {
        use_new_home();
        begin_in(corridor(9));
        play_saving(WALKING, 60);
        const FilePath name = game_file("json");
        end();
        char *saved = file_content(path_of(name.text).text);
        char spoilt[2048] = "";
        text_append(spoilt, sizeof spoilt, "{%s,%s", members[i], saved + 1);
        free(saved);
        put(name.text, spoilt);
        begin_in(corridor(9));
        require_words(told, "set aside");
        REQUIRE(loop.game.run.record.trail.count == 1);
        end();
    }
}

TEST(a_best_time_with_gates_is_not_one_without) {
    use_new_home();
    for (int32_t attempt = 0; attempt < 4; attempt++) {
        begin_with(corridor(20), (Rules){.gates = (uint8_t)(attempt % 2)});
        play_saving(RUNNING, 400);
        REQUIRE(loop.game.run.result.timed);
        assert_int_equal(loop.game.run.record.things.gates_opened, attempt % 2);
        assert_int_equal(loop.game.run.result.time_to_beat > 0, attempt >= 2);
        end();
    }
    assert_int_equal(files_in("best-times"), 2);
}

TEST(a_later_versions_files_are_left_alone) {
    use_new_home();
    put("settings.json", "{\"version\": 2}");
    put("saved-game.json", "{\"version\": 2}");
    begin();
    const FilePath name = game_file("json");
    crash();
    put(name.text, "{\"version\": 2}");
    begin();
    require_words(told, "from a later mazewalk");
    loop.settings.invert_y = true;
    play_saving(WALKING, 40);
    end();
    require_content("settings.json", "{\"version\": 2}");
    require_content(name.text, "{\"version\": 2}");
    require_content("saved-game.json", "{\"version\": 2}");
}

static void draw_mud(int64_t x) {
    press(ACTION_TOOL + TOOL_MUD);
    const Position at = {.cell = {x, 0}};
    command((GameCommand){GAME_DRAW, .pen = {PEN_TAP, at}});
    watch_frame();
}

static Fingerprint drawing_in_hand(void) {
    REQUIRE(loop.game.maze->open.is_edited && !open_maze_id(&loop.game.maze->open));
    return fingerprint_edited(game_source(&loop.game));
}

static size_t drawings_saved(void) {
    static SavedGameList list;
    size_t count = 0;
    REQUIRE(autosave_wait(&profile.autosave, &fault) &&
            game_folder_list(&list, &fault) == FILE_READ);
    for (size_t i = 0; i < list.count; i++) {
        count += list.items[i].is_edited;
    }
    return count;
}

TEST(a_drawing_in_any_shape_is_one_saved_game_and_outlives_a_crash_and_other_games) {
    for (size_t choice = 0; choice < shape_choice_count(); choice++) {
        use_new_home();
        begin_in(maze_of(recipe_of_shape(choice, 80, 1)));
        press(ACTION_DRAW);
        for (int64_t y = 1; y <= 3; y++) {
            press(ACTION_TOOL + TOOL_MUD);
            command((GameCommand){GAME_DRAW, .pen = {PEN_TAP, MIDDLE(1, y)}});
            watch_frame();
            play_saving(NO_KEYS, 30);
            assert_int_equal(drawings_saved(), 1);
        }
        const Fingerprint drawn = drawing_in_hand();
        assert_int_equal(files_in("games"), 2);
        crash();
        begin();
        play_saving(WALKING, 40);
        resume_named("drawn-");
        REQUIRE(fingerprint_equal(drawing_in_hand(), drawn));
        assert_string_equal(told, "");
        end();
    }
}

TEST(a_drawing_is_saved_when_it_is_left_at_once_and_goes_when_it_is_all_undone) {
    use_new_home();
    begin_in(corridor(30));
    play_saving(WALKING, 90);
    press(ACTION_DRAW);
    draw_mud(9);
    play_saving(NO_KEYS, 30);
    press(ACTION_UNDO);
    watch_frame();
    play_saving(NO_KEYS, 30);
    assert_int_equal(drawings_saved(), 0);
    draw_mud(8);
    const Fingerprint first = drawing_in_hand();
    press(ACTION_EMPTY_ROOM);
    watch_frame();
    draw_mud(7);
    const Fingerprint second = drawing_in_hand();
    end();
    begin();
    assert_int_equal(profile.games.count, 3);
    REQUIRE(fingerprint_equal(profile.games.items[0].fingerprint, second));
    REQUIRE(fingerprint_equal(profile.games.items[1].fingerprint, first));
    resume_named("backtracker-square-30x1");
    REQUIRE(loop.game.run.record.walked.moves > 0);
    end();
}

TEST(a_drawing_is_saved_even_if_a_mouse_runs_in_it_at_once) {
    use_new_home();
    const MouseOptions mouse = scripted((Program){.script = "turnLeft\n", .after = THEN_REPEAT});
    begin_with_options(corridor(30), (GameOptions){.mouse = &mouse});
    press(ACTION_DRAW);
    draw_mud(9);
    play_saving(NO_KEYS, 30);
    draw_mud(8);
    const Fingerprint drawn = drawing_in_hand();
    press(ACTION_DRAW);
    watch_frame();
    REQUIRE(loop.game.playback);
    end();
    begin();
    REQUIRE(profile.games.count == 1 &&
            fingerprint_equal(profile.games.items[0].fingerprint, drawn));
    end();
}

TEST(a_mouses_run_that_undoing_brings_back_does_not_replace_the_players_game) {
    use_new_home();
    begin_in(corridor(30));
    play_saving(WALKING, 90);
    const Cell stood = run_cell(&loop.game.run);
    end();
    const MouseOptions mouse = scripted((Program){.script = "turnLeft\n", .after = THEN_REPEAT});
    begin_with_options(corridor(30), (GameOptions){.mouse = &mouse});
    press(ACTION_DRAW);
    draw_mud(9);
    press(ACTION_UNDO);
    watch_frame();
    end();
    begin_in(corridor(30));
    REQUIRE(stood.x > 0 && cell_equal(run_cell(&loop.game.run), stood));
    end();
}

TEST(an_edit_does_not_remove_a_drawing_that_another_copy_has_played_on) {
    use_new_home();
    begin_in(corridor(30));
    press(ACTION_DRAW);
    draw_mud(9);
    play_saving(NO_KEYS, 30);
    assert_int_equal(drawings_saved(), 1);
    SavedGame theirs;
    REQUIRE(game_folder_read(drawing_in_hand(), &theirs, &fault) == FILE_READ);
    theirs.saved_at += 5;
    REQUIRE(game_folder_write(&theirs, game_source(&loop.game), &fault));
    saved_game_destroy(&theirs);
    draw_mud(10);
    play_saving(NO_KEYS, 30);
    assert_int_equal(drawings_saved(), 2);
    end();
}

TEST(an_edit_far_from_the_start_still_parts_a_maze_from_its_best_time) {
    use_new_home();
    Recipe recipe = recipe_of(GRID_SQUARE, 700, 1, 1);
    recipe.moved = (MovedEnds){.has_to = true, .to = {2, 0}};
    begin_in(maze_of(recipe));
    play_saving(WALKING, 90);
    REQUIRE(is_best_time());
    press(ACTION_DRAW);
    draw_mud(690);
    press(ACTION_MAP);
    play_saving(WALKING, 90);
    REQUIRE(is_best_time() && loop.game.run.result.time_to_beat == 0);
    assert_int_equal(files_in("best-times"), 2);
    end();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_saved_game_keeps_its_things_apart_from_the_plain_game_of_that_maze),
        cmocka_unit_test(things_that_make_no_sense_set_a_saved_game_aside),
        cmocka_unit_test(a_best_time_with_gates_is_not_one_without),
        cmocka_unit_test(version_1_settings_saved_games_and_best_times_open_whole),
        cmocka_unit_test(a_game_comes_back_as_it_was_left),
        cmocka_unit_test(a_move_is_saved_within_seconds_and_standing_still_writes_nothing),
        cmocka_unit_test(files_of_one_name_have_a_game_each),
        cmocka_unit_test(the_latest_twenty_half_done_games_stay_and_a_glance_pushes_none_out),
        cmocka_unit_test(an_idle_second_copy_does_not_undo_the_firsts_game),
        cmocka_unit_test(a_tour_asked_for_by_an_option_leaves_a_half_done_game_alone),
        cmocka_unit_test(a_finished_or_restarted_game_begins_afresh),
        cmocka_unit_test(a_maze_from_a_picture_comes_back_with_it_or_if_need_be_without),
        cmocka_unit_test(a_masked_maze_comes_back_with_its_recipe),
        cmocka_unit_test(a_game_in_any_shape_goes_on_from_its_very_place_with_or_without_an_id),
        cmocka_unit_test(a_saved_trail_that_leaves_a_round_maze_is_set_aside),
        cmocka_unit_test(a_game_never_goes_on_in_another_maze),
        cmocka_unit_test(the_offer_of_the_last_game_outlasts_the_loading_of_another_maze),
        cmocka_unit_test(undoing_a_restart_brings_back_the_saved_game_too),
        cmocka_unit_test(putting_an_end_back_goes_on_with_that_mazes_game),
        cmocka_unit_test(a_game_whose_maze_is_on_a_missing_disk_stays_in_the_list),
        cmocka_unit_test(a_save_that_fails_is_told_once),
        cmocka_unit_test(
            a_drawing_in_any_shape_is_one_saved_game_and_outlives_a_crash_and_other_games),
        cmocka_unit_test(a_drawing_is_saved_when_it_is_left_at_once_and_goes_when_it_is_all_undone),
        cmocka_unit_test(a_drawing_is_saved_even_if_a_mouse_runs_in_it_at_once),
        cmocka_unit_test(a_mouses_run_that_undoing_brings_back_does_not_replace_the_players_game),
        cmocka_unit_test(an_edit_does_not_remove_a_drawing_that_another_copy_has_played_on),
        cmocka_unit_test(an_edit_far_from_the_start_still_parts_a_maze_from_its_best_time),
        cmocka_unit_test(only_a_faster_run_without_help_replaces_a_best_time),
        cmocka_unit_test(settings_as_people_type_them_are_read),
        cmocka_unit_test(a_wrong_setting_is_named_and_the_others_stay),
        cmocka_unit_test(every_cut_of_a_saved_game_is_set_aside_and_none_replaces_another),
        cmocka_unit_test(a_saved_game_that_does_not_fit_its_maze_is_set_aside),
        cmocka_unit_test(a_later_versions_files_are_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
