// What release 0.2.0 stored for a player opens whole. Its files, in tests/stored, never change.
#include "app/storage/record_folder.h"
#include "profiles.h"

enum { A_TUESDAY = 20816 };

static int use_stored_home(void **state) {
    (void)state;
    char folder[LONGEST_PATH];
    snprintf(folder, sizeof folder, "%s/release-0.2.0", getenv("STORED"));
    PathList files = {0};
    use_new_home();
    REQUIRE(path_list_folder(&files, folder, &fault));
    for (size_t i = 0; i < files.count; i++) {
        put_copy(files.paths[i] + strlen(folder) + 1, files.paths[i]);
    }
    path_list_destroy(&files);
    return 0;
}

static OpenMaze maze_with_id(const char *id) {
    OpenMaze maze;
    REQUIRE(open_argument(&maze, id, (MovedEnds){0}, NO_PROGRESS, &fault));
    return maze;
}

static void require_run(Cell cell, uint64_t moves, double seconds) {
    const Run *run = &loop.game.run;
    assert_string_equal(told, "");
    require_cell(run_cell(run), cell.x, cell.y);
    REQUIRE(run->record.walked.moves == moves && run->record.trail.count == moves + 1);
    REQUIRE(fabs(run->record.seconds - seconds) < 0.05);
}

TEST(settings) {
    begin();
    const ViewSettings *view = &loop.settings.view;
    assert_string_equal(names_at(time_of_day_names(), (size_t)view->time_of_day), "sunset");
    REQUIRE(!view->map_on_picture);
    REQUIRE(bindings_action(&loop.settings.bindings, 'K', KEYS_IN_MAZE) == ACTION_CHALK);
    end();
}

TEST(a_game_with_things_and_one_upstairs_are_found_by_their_mazes) {
    const RunRecord *record = &loop.game.run.record;
    begin_with(maze_with_id("backtracker-hex-12x12-s3-b500"), (Rules){.gates = 3, .pursuer = true});
    play_saving(NO_KEYS, 1);
    require_run((Cell){3, 8}, 16, 7.95);
    REQUIRE(record->things.keys_found == 2 && record->things.gates_opened == 1);
    REQUIRE(record->things.has_pursuer && record->chalk.count == 1);
    require_cell(record->chalk.items[0].at.cell, 2, 9);
    end();
    begin_in(maze_with_id("prim-square-5x5-s1-n2"));
    require_run((Cell){3, 9}, 7, 3.4);
    end();
}

TEST(a_level_a_drawing_and_a_picture_can_be_continued) {
    begin();
    resume_named("Level 2");
    require_run((Cell){2, 6}, 8, 4);
    REQUIRE(loop.game.maze->rules.challenge.number == 2);
    resume_named("drawn-round-3");
    require_run((Cell){0, 1}, 2, 1.2);
    const Maze *drawn = source_cells(game_source(&loop.game));
    REQUIRE(loop.game.maze->open.is_edited &&
            maze_is_rough(drawn, maze_index(drawn, (Cell){1, 2})));
    resume_named("hexes.png");
    require_run((Cell){21, 11}, 16, 2);
    const Source *source = game_source(&loop.game);
    REQUIRE(plan_is_gridless(source->plan) && source->picture.width == 104 && source->picture_file);
    end();
}

TEST(stars_a_streak_a_ghost_and_a_best_time_with_gates) {
    RecordFolder folder;
    Ghost ghost = {0};
    record_folder_open(&folder);
    const Record level = record_folder_read(&folder, (Challenge){CHALLENGE_LEVEL, 1}, NULL);
    const Record day = record_folder_read(&folder, (Challenge){CHALLENGE_DAILY, A_TUESDAY}, &ghost);
    REQUIRE(level.stars == ALL_STARS && level.moves == 28 && level.seconds == 6.783);
    REQUIRE(day.streak == 1 && day.moves == 34 && ghost.count == 35);
    ghost_destroy(&ghost);
    record_folder_close(&folder);

    begin_with(maze_with_id("prim-square-6x6-s1"), (Rules){.gates = 1});
    follow_route(false, 60, watch_frame);
    REQUIRE(loop.game.run.result.time_to_beat == 5.733333333);
    end();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(settings, use_stored_home),
        cmocka_unit_test_setup(a_game_with_things_and_one_upstairs_are_found_by_their_mazes,
                               use_stored_home),
        cmocka_unit_test_setup(a_level_a_drawing_and_a_picture_can_be_continued, use_stored_home),
        cmocka_unit_test_setup(stars_a_streak_a_ghost_and_a_best_time_with_gates, use_stored_home),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
