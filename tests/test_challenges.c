// What the levels and the daily mazes are: that they never change, and can all be finished.
#include "game/challenges/result_line.h"
#include "game/loading/game_link.h"
#include "playing.h"
#include "sim/things/distances.h"
#include "solve/enclosure.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define LEVEL(number) ((Challenge){CHALLENGE_LEVEL, number})
#define DAILY(day) ((Challenge){CHALLENGE_DAILY, day})

enum { FIRST_YEAR = 2026 };

// Players' records rely on these. A released line is never changed.
static const uint64_t level_hashes[LEVEL_COUNT] = {
    0x8d60bea43247fbcd, 0x9db01bd8a7bb18bf, 0x1e1332f0187f43e1, 0xe8ed0159e688203c,
    0x9051bed1fa8e527c, 0x60a2e881f6ebff38, 0x85e4e5e8550c9247, 0x520321a15215431e,
    0xd58ddc65093eb5eb, 0x902f2e66760fb945, 0x88983c0ea8aa45ea, 0x4bd870bc1ceb652c,
    0xfe876fea9ee2cfcd, 0xdeddf4757eabbf19, 0xb78f7f96a385ebea, 0x4c7c9042d39dcc07,
    0x91b053b126f2c2e3, 0x899995ee560aa497, 0x9949b3084e92a2d9, 0x5df4392ba87e5ab2,
    0x27f0b0fd52754fd0, 0xdba067326454e0d2, 0xf794ad45f404ef60, 0x629f47d4677bb571,
};
static const uint64_t year_hashes[] = {
    0xef463cd0e7ef9994, 0xa32da519af22d1f4, 0xe8827ea2336976c6, 0x7239ede76ab7bf4b,
    0x88bf6d91987435d1, 0xd55f2132de551bf7, 0x1bd954638096f870, 0xfed18681035280b0,
    0xccd4fd0acec1d338, 0xaedc52aa29bb8cf7, 0xd7ad3f95590b6180,
};

typedef struct {
    Challenge challenge;
    OpenMaze maze;
    Things things;
} Opened;

static Day day_of(const char *date) {
    Day day = 0;
    REQUIRE(calendar_take(&date, &day) && !*date);
    return day;
}

static void open_challenge(Opened *opened, Challenge challenge) {
    const Rules rules = challenge_rules(challenge);
    *opened = (Opened){challenge, .maze = maze_of(challenge_recipe(challenge))};
    REQUIRE(things_place(&opened->things, opened->maze.source, rules, NO_PROGRESS, &fault));
    FAIL(&fault, "%s %s", challenge_key(challenge.kind), challenge_value(challenge).text);
    REQUIRE(opened->things.gates.count == rules.gates &&
            opened->things.has_pursuer == rules.pursuer);
}

static void close_challenge(Opened *opened) {
    things_destroy(&opened->things);
    open_maze_close(&opened->maze);
}

static uint64_t hash_after(uint64_t hash, const Opened *opened) {
    const Level *level = challenge_level(opened->challenge);
    Fingerprint cells;
    REQUIRE(fingerprint_near_start(opened->maze.source, &cells, &fault));
    const uint64_t parts[] = {strtoull(cells.text, NULL, 16), things_hash(&opened->things),
                              rules_pursuer_pace(level->rules), level->par_moves,
                              level->par_seconds};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        hash = random_mix(hash + parts[i] + 1);
    }
    return hash;
}

static Difficulty difficulty_of(const Source *source) {
    Difficulty difficulty;
    bool measured = true;
    REQUIRE(source_is_in_memory(source)
                ? difficulty_measure(source_cells(source), &source->ends, NO_PROGRESS, &difficulty,
                                     &fault)
                : enclosure_measure(source, &measured, &difficulty, &fault));
    REQUIRE(measured && difficulty.has_route);
    return difficulty;
}

// The side that leads nearest to any of `targets`, without passing the pursuer's next few cells.
static Direction side_past_pursuer(const Run *run, const Maze *maze, Distances *targets) {
    const Pursuer *pursuer = &run->encounters.pursuer;
    const CellIndex here = maze_index(maze, run_cell(run));
    uint64_t barred[64] = {0};
    REQUIRE(bits_word_count(maze->index_count) <= COUNT_OF(barred));
    for (size_t i = pursuer->moved; i <= pursuer->planned && i <= pursuer->moved + 2; i++) {
        bit_set(barred, maze_index(maze, pursuer->way[i]));
    }
    distances_spread(targets, maze, barred);
    Direction best = NO_DIRECTION;
    uint32_t least = targets->moves[here];
    for (DirectionSet ways = maze_exits(maze, here); ways; ways &= ways - 1) {
        const Direction side = (Direction)bits_lowest(ways);
        const uint32_t moves = targets->moves[maze_next(maze, here, side)];
        best = moves < least ? side : best;
        least = moves < least ? moves : least;
    }
    distances_destroy(targets);
    return best;
}

// Goes round the pursuer if there is a way, and else makes for a dead end to hide in.
static Direction dodging_side(const Run *run) {
    const Stage *stage = &run->encounters.things->stages[run->record.things.keys_found];
    const Maze *maze = source_cells(stage->routes);
    Distances targets;
    REQUIRE(distances_create(&targets, maze, &fault));
    distances_add(&targets, maze_index(maze, stage->routes->ends.goals[0]), 0);
    const Direction side = side_past_pursuer(run, maze, &targets);
    if (side != NO_DIRECTION) {
        return side;
    }
    REQUIRE(distances_create(&targets, maze, &fault));
    for (CellIndex index = maze_first_index(maze); index < maze_end_index(maze); index++) {
        if (maze_exits(maze, index) && !maze_exits(&stage->loops, index)) {
            distances_add(&targets, index, 0);
        }
    }
    return side_past_pursuer(run, maze, &targets);
}

// Under the game's own physics. The pursuer hunts as it does a player. Destroy the run.
static void finish(const Opened *opened, bool running, Run *run) {
    Source *source = opened->maze.source;
    const RunConditions conditions = {source, .walls_are_final = true, .tour_speed = 1};
    Events events = {0};
    REQUIRE(run_create(run, source, source->ends.start, &fault) &&
            run_add_things(run, &opened->things, &fault));
    Direction side = NO_DIRECTION;
    for (Cell chosen_in = {0, 0}; !run->record.finished;) {
        if (side == NO_DIRECTION || !cell_equal(run_cell(run), chosen_in)) {
            side = opened->things.has_pursuer ? dodging_side(run) : best_side(run);
            chosen_in = run_cell(run);
        }
        const Intent intent = intent_through(run, side, running);
        REQUIRE(run_advance(run, conditions, intent, 4 * STEP_SECONDS, &events, &fault) &&
                run->record.seconds < 300);
    }
    REQUIRE(run->record.things.gates_opened == opened->things.gates.count);
}

TEST(the_calendar_agrees_with_the_c_library) {
    for (Day day = 0; day < day_of("2401-01-01"); day += day < 40000 ? 1 : 11) {
        const time_t noon = (time_t)((int64_t)day * SECONDS_A_DAY + SECONDS_A_DAY / 2);
        const struct tm *date = gmtime(&noon);
        if (date->tm_year < 70) {
            break; // its time has 32 bits, and has wrapped round
        }
        char expected[32];
        strftime(expected, sizeof expected, "%Y-%m-%d", date);
        assert_string_equal(calendar_format(day).text, expected);
        REQUIRE(day_of(expected) == day && calendar_day(noon) == day);
        REQUIRE((int)calendar_weekday(day) == (date->tm_wday + 6) % 7);
    }
    assert_string_equal(calendar_format(day_of("9999-12-31")).text, "9999-12-31");
}

TEST(only_real_levels_and_dates_are_taken) {
    static const char *const dates[] = {"",           "2027-02-29", "2100-02-29",  "2027-13-01",
                                        "2027-04-31", "2027-00-10", "1969-12-31",  "10000-01-01",
                                        "2027-01",    "27-01-01",   "2027-01-01x", "todays"};
    static const char *const levels[] = {"", "0", "25", "-1", "3.5", "99999999999999999999999"};
    Challenge challenge;
    for (size_t i = 0; i < COUNT_OF(dates); i++) {
        REQUIRE_FAULT(challenge_parse(CHALLENGE_DAILY, dates[i], &challenge, &fault), "YYYY-MM-DD");
    }
    for (size_t i = 0; i < COUNT_OF(levels); i++) {
        REQUIRE_FAULT(challenge_parse(CHALLENGE_LEVEL, levels[i], &challenge, &fault), "1 to 24");
    }
    REQUIRE(challenge_parse(CHALLENGE_DAILY, "2000-02-29", &challenge, &fault));
    REQUIRE(challenge.number == 11016);
}

TEST(levels_never_change_and_each_is_harder_than_the_last) {
    uint64_t before = 48;
    size_t changed = 0;
    for (int32_t number = 1; number <= LEVEL_COUNT; number++) {
        Opened opened;
        open_challenge(&opened, LEVEL(number));
        const Difficulty difficulty = difficulty_of(opened.maze.source);
        REQUIRE(difficulty.expected_moves > before && difficulty.expected_moves <= before + 25);
        REQUIRE(difficulty.decisions >= 8 && 3 * difficulty.decisions >= difficulty.route_moves);
        before = difficulty.expected_moves;
        const uint64_t hash = hash_after(0, &opened);
        if (hash != level_hashes[number - 1]) {
            print_error("level %" PRId32 " is now 0x%016" PRIx64 "\n", number, hash);
            changed++;
        }
        close_challenge(&opened);
    }
    assert_int_equal(changed, 0);
}

// Only a level with the pursuer may need running.
TEST(every_level_is_finished_within_its_pars_at_a_walk) {
    for (int32_t number = 1; number <= LEVEL_COUNT; number++) {
        const Level *level = journey_level(number);
        Opened opened;
        Run run;
        open_challenge(&opened, LEVEL(number));
        finish(&opened, level->rules.pursuer, &run);
        REQUIRE(stars_of_run(level, &run, opened.maze.source) == ALL_STARS);
        run_destroy(&run);
        close_challenge(&opened);
    }
}

TEST(ten_years_of_daily_mazes_never_change_and_are_finished) {
    Day day = day_of("2026-12-01");
    size_t changed = 0;
    for (int32_t year = 0; year < (int32_t)COUNT_OF(year_hashes); year++) {
        uint64_t hash = 0;
        for (; calendar_date(day).year == FIRST_YEAR + year; day++) {
            Opened opened;
            Run run;
            open_challenge(&opened, DAILY(day));
            hash = hash_after(hash, &opened);
            finish(&opened, true, &run);
            run_destroy(&run);
            close_challenge(&opened);
        }
        if (hash != year_hashes[year]) {
            print_error("year %" PRId32 " is now 0x%016" PRIx64 "\n", FIRST_YEAR + year, hash);
            changed++;
        }
    }
    assert_int_equal(changed, 0);
}

TEST(each_day_of_the_week_has_its_own_kind) {
    for (Day day = 0; day < WEEKDAYS; day++) {
        REQUIRE(daily_kind(day) == daily_kind(day + 700));
        for (Day other = 0; other < day; other++) {
            assert_string_not_equal(daily_kind(day)->id, daily_kind(other)->id);
        }
    }
    assert_string_equal(daily_kind(day_of("2026-12-29"))->title, "Hexes");
}

// The last level's measure is checked against one of the same part in a maze that is held whole.
TEST(only_an_enclosed_start_is_measured_in_a_window) {
    Recipe recipe = tiled_recipe("wilson", GRID_SQUARE, 700, 600, 5);
    recipe.moved = (MovedEnds){.has_from = true, .from = {350, 300}};
    OpenMaze maze = maze_of(recipe);
    Source *whole = loaded(maze.source, 1);
    Direction moves[30];
    REQUIRE(source_find_routes(maze.source, NO_PROGRESS, &fault));
    REQUIRE(source_next_moves(maze.source, recipe.moved.from, moves, 30) == 30);
    Cell goal = recipe.moved.from;
    for (size_t i = 0; i < COUNT_OF(moves); i++) {
        goal = plain_neighbour(GRID_SQUARE, goal, moves[i]);
    }
    maze.source->ends.goals[0] = whole->ends.goals[0] = goal;
    assert_int_equal(difficulty_of(maze.source).expected_moves,
                     difficulty_of(whole).expected_moves);

    bool is_enclosed = true;
    Difficulty unused;
    maze.source->ends.goals[0] = maze.source->ends.start;
    maze.source->ends.start = goal;
    REQUIRE(enclosure_measure(maze.source, &is_enclosed, &unused, &fault) && !is_enclosed);
    source_release(whole);
    open_maze_close(&maze);
}

static void require_link_to(const char *text, Challenge challenge) {
    Recipe recipe;
    Rules rules;
    REQUIRE(game_link_names_challenge(text) && game_link_parse(text, &recipe, &rules, &fault));
    REQUIRE(challenge_equal(rules.challenge, challenge));
    REQUIRE(challenge_matches(maze_id_format(&recipe).text, rules));
}

TEST(links_carry_levels_and_days) {
    for (int32_t number = 1; number <= LEVEL_COUNT; number++) {
        const Recipe recipe = challenge_recipe(LEVEL(number));
        const MazeId id = maze_id_format(&recipe);
        assert_string_equal(id.text, journey_level(number)->id);
        require_link_to(game_link_format(id.text, challenge_rules(LEVEL(number))).text,
                        LEVEL(number));
    }
    require_link_to("https://example.org/maze/#level=6).", LEVEL(6));
    require_link_to("prim-9-s1&amp;gates=5&amp;daily=2027-01-01", DAILY(day_of("2027-01-01")));
    REQUIRE(!game_link_names_challenge("prim-9-s1&gates=2") && !game_link_names_challenge("level"));
    REQUIRE_FAULT(game_link_parse("#level=25", &(Recipe){0}, &(Rules){0}, &fault), "1 to 24");
    REQUIRE_FAULT(game_link_parse("#daily=soon", &(Recipe){0}, &(Rules){0}, &fault), "'soon'");
}

TEST(a_result_is_one_line_that_ends_in_its_link) {
    const Day day = day_of("2027-01-01");
    const ResultLine line =
        result_line(day, (Record){true, 0, 83.46, 112, 5}, "https://example.org/maze/");
    assert_string_equal(
        line.text, "mazewalk 2027-01-01, Gates: 112 moves in 1:23.4, 5 days in a row. "
                   "https://example.org/maze/#kruskal-square-13x13-s20270101&daily=2027-01-01");
    require_link_to(line.text, DAILY(day));
    require_words(result_line(day, (Record){.finished = true}, "").text, "finished with help. #");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_calendar_agrees_with_the_c_library),
        cmocka_unit_test(only_real_levels_and_dates_are_taken),
        cmocka_unit_test(levels_never_change_and_each_is_harder_than_the_last),
        cmocka_unit_test(every_level_is_finished_within_its_pars_at_a_walk),
        cmocka_unit_test(ten_years_of_daily_mazes_never_change_and_are_finished),
        cmocka_unit_test(each_day_of_the_week_has_its_own_kind),
        cmocka_unit_test(only_an_enclosed_start_is_measured_in_a_window),
        cmocka_unit_test(links_carry_levels_and_days),
        cmocka_unit_test(a_result_is_one_line_that_ends_in_its_link),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
