// Stars, ghosts and streaks from one game to the next, and between two games at once.
#include "app/storage/record_folder.h"
#include "profiles.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#define LEVEL(number) ((Challenge){CHALLENGE_LEVEL, number})
#define DAILY(day) ((Challenge){CHALLENGE_DAILY, day})
#define HOUR INT64_C(3600)

enum { A_TUESDAY = 20816 };

static int set_up(void **state) {
    (void)state;
    use_new_home();
    return 0;
}

// At that many seconds after a day's midnight.
static void begin_at(Challenge challenge, Day day, int64_t seconds) {
    told[0] = '\0';
    begin_challenge(challenge);
    profile_open(&profile, &loop, tell);
    profile.saved_settings = loop.settings;
    profile.clock_shift = (int64_t)day * SECONDS_A_DAY + seconds - time(NULL);
    loop.ui.context.platform.records = &profile.records;
    watch_frame();
}

static void begin_on_tuesday(Challenge challenge) {
    begin_at(challenge, A_TUESDAY, 12 * HOUR);
}

static void finish(bool running) {
    follow_route(running, 300, watch_frame);
    REQUIRE(loop.game.run.record.finished);
}

static void tell_game(GameCommand game_command) {
    command(game_command);
    watch_frame();
}

static void restart(void) {
    tell_game((GameCommand){.kind = GAME_RESTART});
}

static Record stored(Challenge challenge, size_t *files) {
    RecordFolder folder;
    record_folder_open(&folder);
    const Record record = record_folder_read(&folder, challenge, NULL);
    *files = folder.files.count;
    record_folder_close(&folder);
    return record;
}

static void store(Challenge challenge, Record record) {
    RecordFolder folder;
    record_folder_open(&folder);
    REQUIRE(record_folder_add(&folder, challenge, record, &(Ghost){0}, &fault));
    record_folder_close(&folder);
}

static FilePath put(const char *name, const char *text) {
    FilePath path;
    REQUIRE(folder_path(FOLDER_DATA, name, &path, &fault) && path_make_parents(path.text, &fault));
    FILE *file = fopen(path.text, "wb");
    REQUIRE(file && fputs(text, file) >= 0 && fclose(file) == 0);
    return path;
}

TEST(stars_add_up_over_runs_and_help_takes_none_away) {
    begin_on_tuesday(LEVEL(2));
    loop.game.run.record.seconds = 1000;
    finish(true);
    REQUIRE(profile.records.levels[1].stars == (STAR_FINISH | STAR_MOVES));
    restart();
    loop.game.run.walker.walked = (RouteLength){1000, 1000};
    finish(true);
    const double best = loop.game.run.record.seconds;
    REQUIRE(loop.game.run.result.time_to_beat > 1000);
    restart();
    press(ACTION_SOLUTION);
    finish(true);
    end();

    begin_on_tuesday(LEVEL(1));
    const Record record = profile.records.levels[1];
    size_t files = 0;
    REQUIRE(record.stars == ALL_STARS && fabs(record.seconds - best) < 0.001);
    REQUIRE(records_star_count(&profile.records) == 3 && records_next_level(&profile.records) == 1);
    REQUIRE(!stored(LEVEL(20), &files).finished && files == 1 && !told[0]);
    press(ACTION_SOLUTION);
    finish(true);
    REQUIRE(profile.records.levels[0].stars == 0 && records_next_level(&profile.records) == 3);
    end();
}

// Each lists the folder before the other writes, as two tabs do that have yet to hear of each
// other.
TEST(two_games_at_once_lose_none_of_each_others_stars) {
    store(LEVEL(5), (Record){true, STAR_FINISH, 500, 400, 0});
    RecordFolder first;
    RecordFolder second;
    record_folder_open(&first);
    record_folder_open(&second);
    const Ghost none = {0};
    REQUIRE(
        record_folder_add(&first, LEVEL(5), (Record){true, STAR_MOVES, 90, 50, 0}, &none, &fault));
    REQUIRE(
        record_folder_add(&second, LEVEL(5), (Record){true, STAR_TIME, 40, 70, 0}, &none, &fault));
    record_folder_close(&first);
    record_folder_close(&second);
    for (size_t expected_files = 2; expected_files > 0; expected_files--) {
        size_t files = 0;
        const Record record = stored(LEVEL(5), &files);
        REQUIRE(record.stars == ALL_STARS && record.seconds == 40 && record.moves == 70);
        assert_int_equal(files, expected_files);
        store(LEVEL(5), (Record){.finished = true});
    }
}

TEST(a_damaged_record_is_set_aside_and_a_later_one_left_alone) {
    static const char *const damaged[] = {
        "", "{\"seconds\":-1,\"moves\":1,\"streak\":0}", "{\"seconds\":1,\"moves\":1}",
        "{\"seconds\":1,\"moves\":1,\"streak\":0,\"ghost\":[1,2,3]}",
        "{\"seconds\":1,\"moves\":1,\"streak\":0,\"ghost\":[5,0,0,0,0,0,4,0,0,0,0,0]}"};
    store(LEVEL(1), (Record){true, ALL_STARS, 20, 20, 0});
    for (size_t i = 0; i < COUNT_OF(damaged); i++) {
        const FilePath path = put("records/level-1.0.json", damaged[i]);
        begin_on_tuesday(LEVEL(2));
        require_words(told, "level-1.0.json was damaged");
        REQUIRE(!path_exists(path.text) && profile.records.levels[0].stars == ALL_STARS);
        end();
    }
    const FilePath later = put("records/level-2.0.json", "{\"version\":2}");
    begin_on_tuesday(LEVEL(2));
    require_words(told, "from a later mazewalk");
    finish(true);
    REQUIRE(path_exists(later.text) && profile.records.levels[1].stars == ALL_STARS);
    end();
}

TEST(a_record_that_cannot_be_saved_is_reported) {
    put("records", "a file in the folder's way");
    begin_on_tuesday(LEVEL(1));
    finish(true);
    require_words(told, "Records: ");
    end();
}

TEST(a_half_done_level_goes_on_as_that_level_and_not_as_its_plain_maze) {
    begin_on_tuesday(LEVEL(2));
    follow_route(false, 5, watch_frame);
    const uint64_t moves = loop.game.run.record.walked.moves;
    tell_game((GameCommand){GAME_OPEN_RECIPE, .recipe = challenge_recipe(LEVEL(2))});
    REQUIRE(moves > 3 && loop.game.run.record.walked.moves == 0);
    end();

    begin_on_tuesday(LEVEL(1));
    profile_list_games(&profile);
    assert_string_equal(profile.games.items[0].name, "Level 2 · The long way");
    profile_continue(&profile, profile.games.items[0].fingerprint);
    play(NO_KEYS, 1);
    watch_frame();
    REQUIRE(loop.game.run.record.walked.moves == moves);
    finish(true);
    REQUIRE(profile.records.levels[1].stars == ALL_STARS && !told[0]);
    end();
}

static float worst_gap;

static void measure_gap(void) {
    watch_frame();
    const Run *run = &loop.game.run;
    const FloorPlan *plan = game_source(&loop.game)->plan;
    const Pose ghost = ghost_pose(&loop.game.maze->ghost, plan, run->record.seconds);
    worst_gap =
        fmaxf(worst_gap,
              point_length(position_difference(plan, ghost.position, run->walker.pose.position)));
}

TEST(the_ghost_retraces_the_best_run_on_every_kind_of_day) {
    for (Day day = A_TUESDAY - 1; day < A_TUESDAY + 5; day++) {
        begin_on_tuesday(DAILY(day));
        REQUIRE(loop.game.maze->ghost.count == 0);
        finish(true);
        restart();
        finish(false); // which is slower, and leaves the ghost as it is
        end();

        begin_on_tuesday(DAILY(day));
        worst_gap = 0;
        assert_string_equal(told, "");
        assert_string_equal(notice(), "");
        follow_route(true, 2, measure_gap);
        compose();
        REQUIRE(loop.scene.has_ghost);
        follow_route(true, 300, measure_gap);
        REQUIRE(loop.game.run.record.finished && worst_gap < 0.4f && !told[0]);
        end();
    }
}

TEST(a_run_that_was_left_half_done_gives_a_whole_ghost) {
    begin_on_tuesday(DAILY(A_TUESDAY));
    follow_route(true, 4, watch_frame);
    end();
    begin_on_tuesday(DAILY(A_TUESDAY));
    finish(true);
    const double seconds = loop.game.run.record.seconds;
    press(ACTION_CONFIRM);
    watch_frame();
    const Ghost *ghost = &loop.game.maze->ghost;
    REQUIRE(ghost->samples[0].seconds < 0.1);
    REQUIRE(fabs(ghost->samples[ghost->count - 1].seconds - seconds) < 0.001);
    end();
}

TEST(a_ghost_that_leaves_the_maze_is_refused) {
    put("records/daily-2026-12-29.0.json",
        "{\"seconds\":1,\"moves\":1,\"streak\":0,\"ghost\":[0,900,0,0,0,0]}");
    begin_on_tuesday(DAILY(A_TUESDAY));
    require_words(notice(), "ghost");
    REQUIRE(loop.game.maze->ghost.count == 0);
    end();
}

TEST(a_streak_counts_days_that_were_finished_on_time) {
    static const struct {
        int32_t maze, played, hour; // days from the Tuesday
        int32_t before, after;
    } games[] = {{0, 0, 12, 0, 1}, {0, 0, 13, 1, 1}, {1, 1, 23, 1, 2}, {2, 3, 0, 0, 3},
                 {4, 3, 12, 3, 3}, {3, 4, 12, 0, 0}, {4, 4, 13, 0, 1}};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        begin_at(DAILY(A_TUESDAY + games[i].maze), A_TUESDAY + games[i].played,
                 games[i].hour * HOUR);
        assert_int_equal(records_streak(&profile.records), games[i].before);
        finish(true);
        assert_int_equal(records_streak(&profile.records), games[i].after);
        end();
    }
}

TEST(the_solved_screen_leads_to_the_line_to_copy) {
    begin_on_tuesday(DAILY(A_TUESDAY - 28));
    finish(true);
    press(ACTION_DAILY);
    happen((InputEvent){INPUT_KEY, .key = KEY_ENTER});
    const UiCommand *request = &loop.requests.items[0];
    REQUIRE(loop.requests.count == 1 && request->kind == COMMAND_COPY_RESULT);
    REQUIRE(request->result.day == A_TUESDAY - 28);
    REQUIRE(request->result.record.moves == loop.game.run.record.walked.moves);
    end();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(stars_add_up_over_runs_and_help_takes_none_away, set_up),
        cmocka_unit_test_setup(two_games_at_once_lose_none_of_each_others_stars, set_up),
        cmocka_unit_test_setup(a_damaged_record_is_set_aside_and_a_later_one_left_alone, set_up),
        cmocka_unit_test_setup(a_record_that_cannot_be_saved_is_reported, set_up),
        cmocka_unit_test_setup(a_half_done_level_goes_on_as_that_level_and_not_as_its_plain_maze,
                               set_up),
        cmocka_unit_test_setup(the_ghost_retraces_the_best_run_on_every_kind_of_day, set_up),
        cmocka_unit_test_setup(a_run_that_was_left_half_done_gives_a_whole_ghost, set_up),
        cmocka_unit_test_setup(a_ghost_that_leaves_the_maze_is_refused, set_up),
        cmocka_unit_test_setup(a_streak_counts_days_that_were_finished_on_time, set_up),
        cmocka_unit_test_setup(the_solved_screen_leads_to_the_line_to_copy, set_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
