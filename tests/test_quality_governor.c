// The governor against simulated machines. Times are in seconds, and costs in milliseconds.
#include "loop/quality_governor.h"
#include "support.h"

#include <math.h>

#define HOUR 3600.0

typedef struct {
    double high, low;    // what the picture costs at full resolution
    double fixed;        // what a frame costs besides
    double noise;        // the share by which a frame's cost varies either way
    double hertz;        // 0 for no vsync
    bool hertz_is_known; // as on a desktop, and not in a page
} Machine;

typedef struct {
    QualityGovernor governor;
    Random random;
    // Of the last call to play():
    int32_t frames, changes, quality_changes, reversals;
    double last_change;
} Player;

static Player player_with(Quality best) {
    return (Player){governor_create(best), random_from_seed(1), .changes = 0};
}

static double cost_of(Machine machine, Quality quality, float scale) {
    return machine.fixed +
           (quality == QUALITY_HIGH ? machine.high : machine.low) * (double)(scale * scale);
}

// Each change of quality stalls for two frames, as shaders are compiled.
static void play(Player *player, Machine machine, double duration) {
    QualityGovernor *governor = &player->governor;
    *player = (Player){*governor, player->random, .changes = 0};
    int32_t stalls = 0;
    int32_t last_direction = 0;
    double now = 0;
    while (now < duration) {
        const Quality quality = governor_quality(governor);
        const int32_t step = governor->step;
        double seconds = cost_of(machine, quality, governor_scale(governor)) / 1000 *
                         (1 + machine.noise * (double)random_between(&player->random, -1, 1));
        seconds += stalls-- > 0 ? 0.4 : 0;
        seconds = machine.hertz > 0 ? ceil(seconds * machine.hertz) / machine.hertz : seconds;
        now += seconds;
        player->frames++;
        governor_add_frame(governor, seconds, machine.hertz_is_known ? 1 / machine.hertz : 0);
        if (governor->step != step) {
            const int32_t direction = governor->step > step ? 1 : -1;
            player->changes++;
            player->reversals += direction == -last_direction;
            player->last_change = now;
            last_direction = direction;
        }
        if (governor_quality(governor) != quality) {
            player->quality_changes++;
            stalls = 2;
        }
    }
}

static bool shows(const Player *player, Quality quality, float scale) {
    return governor_quality(&player->governor) == quality &&
           governor_scale(&player->governor) == scale;
}

static const Machine fast = {5, 2, 1, 0.2, .hertz = 60};

TEST(a_fast_machine_keeps_the_best_picture) {
    static const double rates[] = {0, 50, 60, 75, 144, 360};
    for (size_t i = 0; i < COUNT_OF(rates); i++) {
        Player player = player_with(QUALITY_HIGH);
        play(&player, (Machine){5, 2, 1, 0.2, .hertz = rates[i]}, 600);
        REQUIRE(player.changes == 0 && shows(&player, QUALITY_HIGH, 1));
    }
}

TEST(the_resolution_goes_first_and_then_the_quality) {
    static const struct {
        double high, low;
        Quality quality;
        float scale;
    } cases[] = {{20, 5, QUALITY_HIGH, 0.8f},
                 {50, 10, QUALITY_HIGH, 0.5f},
                 {90, 12, QUALITY_LOW, 1},
                 {400, 30.5, QUALITY_LOW, 0.65f},
                 {2000, 300, QUALITY_LOW, 0.5f}};
    static const double rates[] = {0, 60, 144};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        for (size_t rate = 0; rate < COUNT_OF(rates); rate++) {
            Player player = player_with(QUALITY_HIGH);
            play(&player, (Machine){cases[i].high, cases[i].low, 1, .hertz = rates[rate]},
                 cases[i].high < 1000 ? 15 : 50);
            REQUIRE(shows(&player, cases[i].quality, cases[i].scale) && player.reversals == 0);
        }
    }
}

// Many of these are borderline at some step. A try that fails counts as two changes.
TEST(no_machine_see_saws) {
    static const double rates[] = {0, 30, 60, 144};
    for (int32_t n = 0; n < 80; n++) {
        const double high = 12 * pow(1.188, floor(n / 4.0));
        Player player = player_with(QUALITY_HIGH);
        const Machine machine = {high, high / 5, 2, 0.15, .hertz = rates[n % 4]};
        play(&player, machine, 60);
        play(&player, machine, HOUR / 4);
        REQUIRE(player.changes <= (machine.hertz == 30 ? 14 : 7) && player.quality_changes <= 4);
        REQUIRE(machine.hertz == 30 || high > 250 || player.frames > 45 * HOUR / 4);
    }
}

// At these costs, the best step holds for anything from seconds to the whole hour.
TEST(nor_does_one_that_is_too_slow_only_now_and_then) {
    int32_t most_changes = 0;
    for (int32_t n = 0; n < 16; n++) {
        Player player = player_with(QUALITY_HIGH);
        play(&player, (Machine){13.1 + 0.05 * n, 3, 2, 0.15, .hertz = 60}, HOUR);
        most_changes = (int32_t)max_i64(most_changes, player.changes);
    }
    assert_in_range(most_changes, 5, 11);
}

TEST(a_known_slow_display_changes_nothing) {
    Player player = player_with(QUALITY_HIGH);
    play(&player, (Machine){20, 4, 1, 0.2, 30, true}, 600);
    REQUIRE(player.changes == 0);
    play(&player, (Machine){45, 9, 1, 0, 30, true}, 15);
    REQUIRE(shows(&player, QUALITY_HIGH, 0.8f));
}

// A page held to 30 frames a second, a window that is covered, and a slow processor.
TEST(steps_that_gain_nothing_are_taken_back) {
    static const Machine machines[] = {
        {5, 2, 1, 0.2, .hertz = 30}, {5, 2, 1, 0.2, .hertz = 1}, {4, 2, 40, 0.1, .hertz = 0}};
    for (size_t i = 0; i < COUNT_OF(machines); i++) {
        Player player = player_with(QUALITY_HIGH);
        play(&player, machines[i], HOUR);
        REQUIRE(shows(&player, QUALITY_HIGH, 1) && player.reversals == 1);
        REQUIRE(player.last_change < (machines[i].hertz == 1 ? 60 : 10));
        play(&player, fast, 5);
        play(&player, (Machine){22, 5, 1, .hertz = 60}, 15);
        REQUIRE(shows(&player, QUALITY_HIGH, 0.8f));
    }
}

TEST(it_climbs_back_when_the_load_has_passed) {
    Player player = player_with(QUALITY_HIGH);
    play(&player, (Machine){400, 50, 1, .hertz = 60}, 20);
    REQUIRE(shows(&player, QUALITY_LOW, 0.5f));
    play(&player, fast, 90);
    REQUIRE(shows(&player, QUALITY_HIGH, 1) && player.reversals == 0);
}

TEST(a_smaller_window_need_not_wait) {
    Player player = player_with(QUALITY_HIGH);
    play(&player, (Machine){55, 10, 1, .hertz = 60}, HOUR / 4);
    governor_forget(&player.governor);
    play(&player, fast, 12);
    REQUIRE(shows(&player, QUALITY_HIGH, 1));
}

TEST(it_never_goes_above_where_it_began) {
    Player player = player_with(QUALITY_LOW);
    play(&player, (Machine){400, 50, 1, .hertz = 60}, 20);
    REQUIRE(shows(&player, QUALITY_LOW, 0.5f));
    play(&player, fast, 600);
    REQUIRE(shows(&player, QUALITY_LOW, 1) && player.quality_changes == 0);
}

TEST(hitches_and_a_hidden_tab_change_nothing) {
    static const struct {
        int32_t frames;
        double seconds;
    } hitches[] = {{1, 3}, {8, 0.3}, {20, 0.045}, {1, HOUR}};
    Player player = player_with(QUALITY_HIGH);
    for (size_t n = 0; n < 200; n++) {
        for (int32_t i = 0; i < hitches[n % COUNT_OF(hitches)].frames; i++) {
            governor_add_frame(&player.governor, hitches[n % COUNT_OF(hitches)].seconds, 0);
        }
        play(&player, fast, 1.1 + (double)(n % 7) / 13);
        REQUIRE(player.changes == 0 && shows(&player, QUALITY_HIGH, 1));
    }
}

// A menu wakes for a frame or two at each key, long after the last.
TEST(a_menu_neither_lowers_the_picture_nor_raises_it) {
    Player player = player_with(QUALITY_HIGH);
    play(&player, (Machine){22, 5, 1, .hertz = 60}, 10);
    for (int32_t key = 0; key < 5000; key++) {
        governor_pause(&player.governor);
        governor_add_frame(&player.governor, 0.2, 0);
        governor_add_frame(&player.governor, key < 2500 ? 0.2 : 0.01, 0);
        REQUIRE(shows(&player, QUALITY_HIGH, 0.8f));
    }
    play(&player, (Machine){22, 5, 1, .hertz = 60}, 5);
    REQUIRE(player.changes == 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fast_machine_keeps_the_best_picture),
        cmocka_unit_test(the_resolution_goes_first_and_then_the_quality),
        cmocka_unit_test(no_machine_see_saws),
        cmocka_unit_test(nor_does_one_that_is_too_slow_only_now_and_then),
        cmocka_unit_test(a_known_slow_display_changes_nothing),
        cmocka_unit_test(steps_that_gain_nothing_are_taken_back),
        cmocka_unit_test(it_climbs_back_when_the_load_has_passed),
        cmocka_unit_test(a_smaller_window_need_not_wait),
        cmocka_unit_test(it_never_goes_above_where_it_began),
        cmocka_unit_test(hitches_and_a_hidden_tab_change_nothing),
        cmocka_unit_test(a_menu_neither_lowers_the_picture_nor_raises_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
