// The light of `high`, and the ways of drawing that depend on the machine.
#include "rendering.h"

#include <glad/gl.h>

// The average colour of a small square round the place on the screen where a point shows. The point
// is measured from the centre of the player's cell.
static vec3s colour_at(vec3s point) {
    uint8_t *pixels = shoot(plain);
    const Camera *camera = &loop.scene.camera;
    const Point centre = camera_point(camera, (Position){.cell = run_cell(&loop.game.run)});
    const vec3s pixel = glms_project(glms_vec3_add(point, (vec3s){{centre.x, 0, centre.y}}),
                                     camera->view_projection, (vec4s){{0, 0, WIDTH, HEIGHT}});
    REQUIRE(pixel.x > 4 && pixel.x < WIDTH - 4 && pixel.y > 4 && pixel.y < HEIGHT - 4);
    vec3s sum = glms_vec3_zero();
    for (size_t i = 0; i < 64; i++) {
        const uint8_t *at =
            &pixels[4 * (((size_t)pixel.y - 4 + i / 8) * WIDTH + (size_t)pixel.x - 4 + i % 8)];
        sum = glms_vec3_add(sum, (vec3s){{at[0], at[1], at[2]}});
    }
    free(pixels);
    return glms_vec3_divs(sum, 64);
}

// One corridor, with the player looking north along it.
static void start_in_corridor(const char *theme, LoopOptions options) {
    options.view.no_minimap = true;
    start(maze_of(recipe_of(GRID_SQUARE, 1, 12, 1)), options);
    set_look(theme, QUALITY_HIGH);
    stand((Pose){{{0, 8}, {0, 0}}, 0, 0});
}

TEST(a_low_sun_lights_the_top_of_one_wall_and_leaves_blue_shade) {
    start_in_corridor("garden", (LoopOptions){0});
    for (int32_t evening = 0; evening < 2; evening++) {
        const float lit_side = evening ? 0.38f : -0.38f;
        loop.view.hour = evening ? 16.5f : 7.5f;
        const float lit = colour_at((vec3s){{lit_side, 0.72f, -1}}).y;
        REQUIRE(lit > 1.4f * colour_at((vec3s){{lit_side, 0.2f, -1}}).y);
        REQUIRE(lit > 1.4f * colour_at((vec3s){{-lit_side, 0.72f, -1}}).y);
    }
    const vec3s shade = colour_at((vec3s){{0, 0, -1.5f}});
    loop.view.hour = 12;
    const vec3s sunlit = colour_at((vec3s){{0, 0, -1.5f}});
    REQUIRE(sunlit.x > 1.6f * shade.x && shade.z / shade.x > 1.1f * sunlit.z / sunlit.x);
    end_game();
}

TEST(the_sky_follows_the_hour_in_both_qualities) {
    const vec3s in_sky = {{0, 3, -8}};
    start_in_corridor("garden", (LoopOptions){0});
    for (Quality quality = 0; quality < QUALITY_COUNT; quality++) {
        set_look("garden", quality);
        loop.view.hour = 10;
        const vec3s day = colour_at(in_sky);
        loop.view.hour = 18.5f;
        const vec3s dusk = colour_at(in_sky);
        loop.view.hour = 24;
        REQUIRE(dusk.x / dusk.z > 1.15f * day.x / day.z && colour_at(in_sky).z < 0.45f * day.z);
    }
    end_game();
}

TEST(tone_mapping_leaves_the_route_its_own_colour) {
    for (size_t theme = 0; theme < theme_names().count; theme++) {
        start_in_corridor(names_at(theme_names(), theme), (LoopOptions){.game.solution = true});
        stand((Pose){{{0, 8}, {0, 0}}, GLM_PIf, -0.6f});
        uint8_t *pixels = shoot(plain);
        int32_t exact = 0;
        for (size_t i = 0; i < 4 * (size_t)PIXELS; i += 4) {
            exact += abs(pixels[i] - COLOUR_ROUTE.red) + abs(pixels[i + 1] - COLOUR_ROUTE.green) +
                         abs(pixels[i + 2] - COLOUR_ROUTE.blue) <=
                     3;
        }
        free(pixels);
        REQUIRE(exact > 300);
        end_game();
    }
}

TEST(a_tint_keeps_its_hue_and_shows_the_light_on_it) {
    const vec3s on_floor = {{0.2f, 0, -2}};
    start_in_corridor("garden", (LoopOptions){0});
    act(ACTION_SOLVER);
    for (int32_t step = 0; step < 10; step++) {
        act(ACTION_STEP_ON);
    }
    free(shoot(plain));
    const Rect area = loop.scene.near_overlay.extent.area;
    const Colour tint = loop.scene.near_overlay.tints[(6 - area.y) * area.width - area.x];
    const vec3s legend = glms_vec3_normalize((vec3s){{tint.red, tint.green, tint.blue}});
    loop.view.hour = 12;
    const vec3s sunlit = colour_at(on_floor);
    loop.view.hour = 7.5f;
    const vec3s shaded = colour_at(on_floor);
    REQUIRE(sunlit.y > 1.25f * shaded.y);
    REQUIRE(glms_vec3_dot(glms_vec3_normalize(sunlit), legend) > 0.97f);
    REQUIRE(glms_vec3_dot(glms_vec3_normalize(shaded), legend) > 0.97f);
    end_game();
}

// The goal's gem is the only yellow thing near the floor.
TEST(the_neon_floor_mirrors_even_the_goal) {
    start_in_corridor("neon", (LoopOptions){0});
    stand((Pose){{{0, 9}, {0, 0}}, GLM_PIf, -0.2f});
    const vec3s mirrored = colour_at((vec3s){{0, -0.42f, 2}});
    REQUIRE(mirrored.x > 100 && mirrored.y > 80 && mirrored.y > mirrored.z);
    end_game();
}

TEST(a_frame_is_the_same_after_the_other_quality) {
    start_in_corridor("dungeon", (LoopOptions){0});
    uint8_t *high = shoot(plain);
    set_look("dungeon", QUALITY_LOW);
    uint8_t *low = shoot(plain);
    set_look("dungeon", QUALITY_HIGH);
    assert_int_equal(count_differences(high, shoot(plain), 0), 0);
    set_look("dungeon", QUALITY_LOW);
    assert_int_equal(count_differences(low, shoot(plain), 0), 0);
    end_game();
}

// The paths meant for a GPU are slow here, but they run. Mesa's anisotropic filter does not: in
// software it takes minutes over the land at the horizon.
TEST(multisampling_and_a_lower_resolution_show_the_same_view) {
    start_in_corridor("dungeon", (LoopOptions){.game.solution = true});
    for (Quality quality = 0; quality < QUALITY_COUNT; quality++) {
        GLAD_GL_EXT_texture_filter_anisotropic &= quality == QUALITY_LOW;
        Renderer *on_gpu = renderer_create((RenderOptions){"dungeon", quality, true}, &fault);
        REQUIRE(on_gpu);
        set_look("dungeon", quality);
        for (int32_t half = 0; half < 2; half++) {
            renderer_set_scale(on_gpu, half ? 0.5f : 1);
            REQUIRE(count_differences(shoot(plain), shoot(on_gpu), 6) > PIXELS / 100);
            REQUIRE(count_differences(shoot(plain), shoot(on_gpu), 120) < PIXELS / 50);
        }
        renderer_destroy(on_gpu);
    }
    end_game();
}

TEST(without_half_floats_it_draws_in_low) {
    start_in_corridor("garden", (LoopOptions){0});
    set_look("garden", QUALITY_LOW);
    uint8_t *low = shoot(plain);
    GLAD_GL_VERSION_3_0 = 0;
    set_look("garden", QUALITY_HIGH);
    GLAD_GL_VERSION_3_0 = 1;
    assert_int_equal(renderer_quality(plain), QUALITY_LOW);
    assert_int_equal(count_differences(low, shoot(plain), 0), 0);
    end_game();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_low_sun_lights_the_top_of_one_wall_and_leaves_blue_shade),
        cmocka_unit_test(the_sky_follows_the_hour_in_both_qualities),
        cmocka_unit_test(tone_mapping_leaves_the_route_its_own_colour),
        cmocka_unit_test(a_tint_keeps_its_hue_and_shows_the_light_on_it),
        cmocka_unit_test(the_neon_floor_mirrors_even_the_goal),
        cmocka_unit_test(a_frame_is_the_same_after_the_other_quality),
        cmocka_unit_test(multisampling_and_a_lower_resolution_show_the_same_view),
        cmocka_unit_test(without_half_floats_it_draws_in_low),
    };
    return cmocka_run_group_tests(tests, open_context, close_context);
}
