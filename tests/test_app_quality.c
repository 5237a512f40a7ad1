// What a viewer draws as it is told of slow and fast frames. The tests' renderer is software.
#include "app/viewer.h"
#include "render/context.h"
#include "render/offscreen.h"
#include "support.h"

#include <stdlib.h>

enum { WIDTH = 160, HEIGHT = 100 };

static Offscreen offscreen;

static int open_context(__attribute__((unused)) void **state) {
    return offscreen_create(&offscreen, WIDTH, HEIGHT, &fault) ? 0 : -1;
}

static int close_context(__attribute__((unused)) void **state) {
    offscreen_destroy(&offscreen);
    return 0;
}

static Viewer *open_viewer(bool is_automatic) {
    ViewerOptions options = viewer_options_default();
    options.width = WIDTH;
    options.height = HEIGHT;
    options.has_quality = !is_automatic;
    options.loop.game.lockstep = options.loop.no_hud = true;
    OpenMaze maze = maze_of(recipe_of(GRID_SQUARE, 5, 5, 1));
    Viewer *viewer = viewer_create(&maze, options, &fault);
    REQUIRE(viewer && viewer_attach(viewer, &fault) && viewer_advance_unattended(viewer, &fault) &&
            viewer_draw(viewer, &fault));
    return viewer;
}

// As on a machine that takes `seconds` at full resolution.
static void pass_frames(Viewer *viewer, int32_t count, double seconds) {
    for (int32_t i = 0; i < count; i++) {
        const double scale = (double)governor_scale(&viewer->governor);
        viewer_adapt_quality(viewer, fmax(seconds * scale * scale, 1.0 / 60), 0);
    }
}

// Returns a hash of the picture.
static uint64_t require_report(Viewer *viewer, const char *words) {
    REQUIRE(viewer_draw(viewer, &fault) &&
            viewer_write_report(viewer, scratch_path("report.json"), &fault));
    char *report = file_content(scratch_path("report.json"));
    require_words(report, words);
    free(report);
    uint8_t *pixels = context_read_pixels(WIDTH, HEIGHT, &fault);
    REQUIRE(pixels);
    uint64_t hash = 0;
    for (int32_t i = 0; i < 4 * WIDTH * HEIGHT; i++) {
        hash = random_mix(hash + pixels[i]);
    }
    free(pixels);
    return hash;
}

#define FULL "\"quality\":\"low\",\"resolution_scale\":1,"
#define HALF "\"quality\":\"low\",\"resolution_scale\":0.5,"

TEST(the_picture_follows_the_frames_but_a_screenshot_is_sharp) {
    Viewer *viewer = open_viewer(true);
    const uint64_t sharp = require_report(viewer, FULL);
    pass_frames(viewer, 300, 0.06);
    REQUIRE(require_report(viewer, HALF) != sharp);
    viewer->wants_full_scale = true;
    REQUIRE(require_report(viewer, FULL) == sharp);
    viewer->wants_full_scale = false;
    pass_frames(viewer, 9000, 0.001);
    REQUIRE(require_report(viewer, FULL) == sharp);
    viewer_destroy(viewer);
}

TEST(a_quality_that_was_chosen_stays) {
    Viewer *viewer = open_viewer(false);
    pass_frames(viewer, 300, 0.06);
    require_report(viewer, FULL);
    viewer->loop.settings.quality = QUALITY_AUTOMATIC;
    require_report(viewer, FULL);
    pass_frames(viewer, 300, 0.06);
    require_report(viewer, HALF);
    viewer->loop.settings.quality = QUALITY_LOW;
    require_report(viewer, FULL);
    viewer_destroy(viewer);
}

TEST(frames_under_the_menu_do_not_count) {
    Viewer *viewer = open_viewer(true);
    menu_open(&viewer->loop.ui.menu);
    pass_frames(viewer, 300, 0.06);
    require_report(viewer, FULL);
    viewer_destroy(viewer);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_picture_follows_the_frames_but_a_screenshot_is_sharp),
        cmocka_unit_test(a_quality_that_was_chosen_stays),
        cmocka_unit_test(frames_under_the_menu_do_not_count),
    };
    return cmocka_run_group_tests(tests, open_context, close_context);
}
