#include "playing.h"

static WallRise rise_after(uint64_t pattern, double share_of_time) {
    WallRise rise = wall_rise_begin((Cell){0, 0}, pattern);
    wall_rise_advance(&rise, share_of_time * RISE_SECONDS);
    return rise;
}

// The share of the time that passes before a wall there stirs.
static double arrival(uint64_t pattern, Point point) {
    int32_t step = 0;
    for (WallRise rise = rise_after(pattern, 0); wall_rise_share(&rise, point) == 0; step++) {
        wall_rise_advance(&rise, RISE_SECONDS / 1000);
    }
    return step / 1000.0;
}

TEST(every_wall_goes_from_flat_to_whole_with_no_jump_or_fall) {
    Random random = random_from_seed(1);
    for (uint64_t pattern = 0; pattern < 400; pattern++) {
        const Point point = {random_between(&random, -60, 60), random_between(&random, -60, 60)};
        float last = 0;
        for (int32_t step = 0; step <= 180; step++) {
            const WallRise rise = rise_after(pattern, step / 180.0);
            const float share = wall_rise_share(&rise, point);
            REQUIRE(share >= last && share <= (step > 0 ? last + 0.05f : 0));
            last = share;
        }
        REQUIRE(last == 1);
    }
}

TEST(each_wave_has_its_own_order) {
    REQUIRE(arrival(WAVE_OUTWARD, (Point){2, 0}) < arrival(WAVE_OUTWARD, (Point){6, 0}));
    REQUIRE(arrival(WAVE_OUTWARD, (Point){6, 0}) == arrival(WAVE_OUTWARD, (Point){0, -6}));
    REQUIRE(arrival(WAVE_SWEEP, (Point){-6, 0}) < arrival(WAVE_SWEEP, (Point){2, 0}));
    REQUIRE(arrival(WAVE_SWEEP, (Point){2, 9}) == arrival(WAVE_SWEEP, (Point){2, 0}));
    REQUIRE(arrival(WAVE_SPIRAL, (Point){0, -4}) < arrival(WAVE_SPIRAL, (Point){4, 0}));
    REQUIRE(arrival(WAVE_SPIRAL, (Point){4, 0}) < arrival(WAVE_SPIRAL, (Point){0, 4}));
    REQUIRE(arrival(WAVE_SPIRAL, (Point){0, 4}) < arrival(WAVE_SPIRAL, (Point){0, 9}));
    int32_t earlier_than_the_last = 0;
    for (int32_t x = 1; x <= 40; x++) {
        earlier_than_the_last += arrival(WAVE_RANDOM, (Point){(float)x, 0}) <
                                 arrival(WAVE_RANDOM, (Point){(float)x - 1, 0});
    }
    assert_in_range(earlier_than_the_last, 10, 30);
}

// A corridor's long walls are merged runs, and must still follow the wave.
TEST(a_long_wall_bends_with_the_wave_and_shows_its_top) {
    begin_game(maze_of(recipe_of(GRID_SQUARE, 30, 1, 1)), (LoopOptions){0});
    advance(NO_KEYS, 0);
    REQUIRE(!wall_rise_is_on(&loop.view.rise));
    loop.view.rise = rise_after(WAVE_OUTWARD, 0.35);
    compose();
    REQUIRE(loop.scene.storeys[0].tops.count > 10 && loop.scene.storeys[0].casters.count > 10);
    for (size_t i = 0; i < loop.scene.storeys[0].casters.count; i++) {
        const FaceInstance face = loop.scene.storeys[0].casters.items[i];
        const Point middle = point_scale(point_add(face.from, face.to), 0.5f);
        const float height = (face.from_height + face.to_height) / 2;
        REQUIRE(fabsf(height - WALL_HEIGHT * wall_rise_share(&loop.view.rise, middle)) < 0.03f);
        REQUIRE(height < EYE_HEIGHT && middle.x < 10);
    }
    end_game();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_wall_goes_from_flat_to_whole_with_no_jump_or_fall),
        cmocka_unit_test(each_wave_has_its_own_order),
        cmocka_unit_test(a_long_wall_bends_with_the_wave_and_shows_its_top),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
