// Each long loop of the writers and the generators reports, and stops when it is told to. These
// tests count reports: a loop that ignored a stop would run into the limit for a hang.
#include "library_support.h"

typedef struct {
    uint64_t calls;
    uint64_t last_call; // the one that cancels; 0 for none
    double first_share, share;
    uint64_t steps_back, steps_on;
} Reports;

static bool count_report(void *context, double share_done) {
    Reports *reports = context;
    REQUIRE(share_done >= 0 && share_done <= 1);
    reports->first_share = reports->calls ? reports->first_share : share_done;
    reports->steps_back += share_done < reports->share - 1e-9;
    reports->steps_on += share_done > reports->share;
    reports->share = share_done;
    return ++reports->calls != reports->last_call;
}

static bool save(const MazewalkMaze *maze, MazewalkSaveOptions options, Reports *reports) {
    options.watcher = &(MazewalkWatcher){count_report, .context = reports};
    return mazewalk_save(maze, scratch_file("out", "older"), &options, &error);
}

static Reports cancel_saving(const MazewalkMaze *maze, MazewalkSaveOptions options, uint64_t call) {
    const uint64_t older = hash_file(scratch_file("out", "older"));
    Reports reports = {.last_call = call};
    REQUIRE_ERROR(save(maze, options, &reports), MAZEWALK_ERROR_CANCELLED, "stopped");
    assert_int_equal(reports.calls, call);
    assert_int_equal(hash_file(scratch_path("out")), older);
    return reports;
}

TEST(a_very_long_row_is_cancelled_part_way) {
    const struct {
        const char *format;
        int64_t width;
    } trials[] = {{"png", 1073741823}, {"tif", 1073741823}, {"txt", 1 << 26}, {"csv", 1 << 20}};
    for (size_t i = 0; i < 2 * COUNT_OF(trials); i++) {
        MazewalkMaze *maze =
            made((MazewalkRecipe){trials[i / 2].width, 1, .layout = MAZEWALK_LAYOUT_TILED});
        const MazewalkSaveOptions options = {trials[i / 2].format, .threads = i % 2 ? 2 : 1};
        REQUIRE(cancel_saving(maze, options, 5).share < 0.05);
        mazewalk_close(maze);
    }
}

TEST(encoders_of_other_libraries_report_and_are_cancelled) {
    MazewalkMaze *maze = made((MazewalkRecipe){200, .algorithm = "prim"});
    const char *const formats[] = {"pdf", "jpg", "bmp"};
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        const MazewalkSaveOptions options = {formats[i], .flood = true, .threads = 1};
        Reports all = {0};
        REQUIRE(save(maze, options, &all) && all.steps_on > 20);
        // By its last reports, the encoder has everything and is writing it out.
        REQUIRE(cancel_saving(maze, options, all.calls - 3).share > 0.25);
    }
    mazewalk_close(maze);
}

TEST(writing_a_long_route_reports_and_is_cancelled) {
    MazewalkMaze *maze = made((MazewalkRecipe){30000, 1, .layout = MAZEWALK_LAYOUT_TILED});
    const char *const formats[] = {"csv", "svg", "obj", "json"};
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        Reports without = {0};
        Reports with = {0};
        const MazewalkSaveOptions options = {formats[i], .best_route = true};
        REQUIRE(save(maze, (MazewalkSaveOptions){.format = formats[i]}, &without));
        REQUIRE(save(maze, options, &with) && with.calls > without.calls + 5);
        cancel_saving(maze, options, without.calls + 2);
    }
    mazewalk_close(maze);
}

static Reports reports_of(MazewalkRecipe recipe) {
    Reports reports = {0};
    recipe.watcher = &(MazewalkWatcher){count_report, .context = &reports};
    mazewalk_close(made(recipe));
    const Reports all = reports;
    for (uint64_t call = all.calls; call > 0; call /= 2) {
        reports = (Reports){.last_call = call};
        REQUIRE_ERROR(mazewalk_generate(&recipe, &error), MAZEWALK_ERROR_CANCELLED, "stopped");
        assert_int_equal(reports.calls, call);
    }
    return all;
}

// The picture of a maze is a mask whose dark part is thin and winding.
static void save_thin_mask(char *path, size_t size) {
    snprintf(path, size, "%s", scratch_path("mask.png"));
    MazewalkMaze *maze = made((MazewalkRecipe){70, .seed = 1});
    REQUIRE(mazewalk_save(maze, path, &(MazewalkSaveOptions){.scale = 1}, &error));
    mazewalk_close(maze);
}

TEST(wilson_shows_progress_during_its_first_long_walk) {
    char mask[4096];
    save_thin_mask(mask, sizeof mask);
    const Reports reports = reports_of((MazewalkRecipe){141, 141, 1, "wilson", .mask = mask});
    REQUIRE(reports.first_share > 0 && reports.steps_back == 0);
}

TEST(shuffling_masking_and_terrain_report_too) {
    char mask[4096];
    save_thin_mask(mask, sizeof mask);
    const uint64_t plain = reports_of((MazewalkRecipe){512, .algorithm = "prim"}).calls;
    REQUIRE(reports_of((MazewalkRecipe){512, .algorithm = "kruskal"}).first_share == 0);
    assert_int_equal(reports_of((MazewalkRecipe){512, .algorithm = "prim", .terrain = 0.5}).calls,
                     plain + 8);
    REQUIRE(reports_of((MazewalkRecipe){512, .algorithm = "prim", .mask = mask}).calls > plain + 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_very_long_row_is_cancelled_part_way),
        cmocka_unit_test(encoders_of_other_libraries_report_and_are_cancelled),
        cmocka_unit_test(writing_a_long_route_reports_and_is_cancelled),
        cmocka_unit_test(wilson_shows_progress_during_its_first_long_walk),
        cmocka_unit_test(shuffling_masking_and_terrain_report_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
