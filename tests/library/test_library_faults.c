// Makes each allocation of a call fail in turn, and then its writes, at one size after another. The
// call must give an error or its usual result, and leave nothing behind.
#include "library_support.h"

#include <cairo.h>
#include <dirent.h>
#include <errno.h>
#include <inttypes.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>

static atomic_int_fast64_t blocks_held;
static atomic_int_fast64_t allocations_to_go; // the one that brings it to 0 fails
static bool spares_others;                    // for cairo and libtiff, which do not survive it

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names
void *__real_malloc(size_t size), *__wrap_malloc(size_t size);
void *__real_calloc(size_t nmemb, size_t size), *__wrap_calloc(size_t nmemb, size_t size);
void *__real_realloc(void *ptr, size_t size), *__wrap_realloc(void *ptr, size_t size);
void __real_free(void *ptr), __wrap_free(void *ptr);

extern const char __executable_start, __etext;

static ALWAYS_INLINE bool is_granted(void) {
    const char *caller = __builtin_return_address(0);
    const bool is_ours = caller >= &__executable_start && caller < &__etext;
    if ((is_ours || !spares_others) && --allocations_to_go == 0) {
        errno = ENOMEM;
        return false;
    }
    return true;
}

static void *counted(void *ptr) {
    blocks_held += ptr != NULL;
    return ptr;
}

void *__wrap_malloc(size_t size) {
    return is_granted() ? counted(__real_malloc(size)) : NULL;
}

void *__wrap_calloc(size_t nmemb, size_t size) {
    return is_granted() ? counted(__real_calloc(nmemb, size)) : NULL;
}

void *__wrap_realloc(void *ptr, size_t size) {
    void *resized = is_granted() ? __real_realloc(ptr, size) : NULL;
    return ptr ? resized : counted(resized);
}

void __wrap_free(void *ptr) {
    blocks_held -= ptr != NULL;
    __real_free(ptr);
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

// What to try, from a recipe or a file to a solver or a format.
typedef struct {
    MazewalkRecipe recipe;
    const char *file; // instead of the recipe
    MazewalkSolveOptions solving;
    MazewalkSaveOptions saving; // if it has a format
    MazewalkShape shape;
} Trial;

static bool hash_wall(void *hash, MazewalkPoint from, MazewalkPoint to) {
    return hash_cell(hash,
                     (MazewalkCell){(int64_t)(from.x * 9 + to.x), (int64_t)(from.y * 9 + to.y)});
}

static bool read_all_ways(const MazewalkMaze *maze, const Trial *trial, uint64_t *hash) {
    const MazewalkWindow window = {0, 0, 16, 16};
    uint16_t cells[16 * 16] = {0};
    MazewalkSolution *solution = mazewalk_solve(maze, &trial->solving, &error);
    const bool ok = solution && mazewalk_visit_route(solution, hash_cell, hash, &error) &&
                    mazewalk_visit_way(maze, (MazewalkCell){1, 1}, hash_cell, hash, &error) &&
                    (mazewalk_maze_info(maze)->grid == MAZEWALK_GRID_OTHER ||
                     mazewalk_visit_walls(maze, window, hash_wall, hash, &error)) &&
                    mazewalk_read_cells(maze, window, cells, &error);
    for (size_t i = 0; i < COUNT_OF(cells); i++) {
        *hash = hash_more(*hash, cells[i]);
    }
    *hash += ok ? mazewalk_solution_info(solution)->moves : 0;
    mazewalk_solution_close(solution);
    return ok;
}

static bool attempt(const Trial *trial, uint64_t *hash) {
    MazewalkMaze *maze = trial->file
                             ? mazewalk_open_shaped(scratch_path(trial->file), NULL, &error)
                             : mazewalk_generate_shaped(&trial->recipe, &trial->shape, &error);
    *hash = maze ? mazewalk_maze_info(maze)->note_count : 0;
    const bool ok = maze && (trial->saving.format
                                 ? mazewalk_save(maze, scratch_path("out"), &trial->saving, &error)
                                 : read_all_ways(maze, trial, hash));
    mazewalk_close(maze);
    cairo_debug_reset_static_data(); // or its cache of fonts would pass for a leak
    return ok;
}

static int32_t entries_in(const char *folder) {
    DIR *entries = opendir(folder);
    REQUIRE(entries);
    int32_t count = 0;
    while (readdir(entries)) {
        count++;
    }
    closedir(entries);
    return count;
}

typedef struct {
    uint64_t result, file; // hashes
    uint64_t older_file;
    int32_t entries; // open files, and those in the scratch folder
} Usual;

static int32_t entries(void) {
    return entries_in("/proc/self/fd") + entries_in(scratch_path(""));
}

static Usual usual_of(const Trial *trial) {
    Usual usual = {.older_file = hash_file(scratch_file("out", "older")), .entries = entries()};
    REQUIRE(attempt(trial, &usual.result));
    usual.file = hash_file(scratch_path("out"));
    return usual;
}

static void require_clean(const Usual *usual, bool ok, uint64_t result) {
    assert_int_equal(hash_file(scratch_path("out")), ok ? usual->file : usual->older_file);
    REQUIRE(!ok || result == usual->result);
    assert_int_equal(entries(), usual->entries);
}

static void fail_each_allocation(Trial trial) {
    const Usual usual = usual_of(&trial);
    int64_t errors = 0;
    spares_others = trial.saving.format && strstr("pdf tif", trial.saving.format);
    for (int64_t victim = 1, to_go = 0; to_go <= 0; victim++) {
        scratch_file("out", "older");
        const int64_t held = blocks_held;
        uint64_t result = 0;
        allocations_to_go = victim;
        const bool ok = attempt(&trial, &result);
        to_go = atomic_exchange(&allocations_to_go, 0);
        if (blocks_held > held || (!ok && error.code != MAZEWALK_ERROR_NO_MEMORY)) {
            fail_msg("allocation %" PRId64 " left %" PRId64 " blocks, and said: %s", victim,
                     blocks_held - held, ok ? "nothing" : error.message);
        }
        require_clean(&usual, ok, result);
        errors += !ok;
    }
    REQUIRE(errors > 2);
}

TEST(generators_and_solvers_run_out_of_memory) {
    for (size_t n = 0; mazewalk_algorithm_name(n / 2); n++) {
        fail_each_allocation(
            (Trial){.recipe = {33, 17, n, mazewalk_algorithm_name(n / 2), (MazewalkGrid)(n % 2),
                               .braid = 0.3, .terrain = 0.3},
                    .solving = {.solver = mazewalk_solver_name(n % solver_names().count)}});
    }
}

TEST(tiled_mazes_run_out_of_memory) {
    const char *const algorithms[] = {"backtracker", "kruskal"};
    for (size_t n = 0; n < 2 * COUNT_OF(algorithms); n++) {
        const MazewalkRecipe recipe = {130, 20, n, algorithms[n / 2],
                                       .layout = MAZEWALK_LAYOUT_TILED};
        fail_each_allocation((Trial){recipe, .solving = {n % 2 ? "bfs" : NULL, .threads = 1}});
        fail_each_allocation((Trial){recipe, .saving = {"png", .best_route = true, .flood = n % 2,
                                                        .scale = 1, .threads = 1}});
    }
    const MazewalkRecipe tall = {2, 2100, .layout = MAZEWALK_LAYOUT_TILED};
    fail_each_allocation((Trial){tall, .saving = {"maze", .threads = 2}});
}

static Trial saving_as(const char *format) {
    const bool hex = strcmp(format, "labyrinth") == 0;
    const int64_t side = strcmp(format, "maz") == 0 ? 16 : 4;
    return (Trial){.recipe = {side, side, 1, .grid = (MazewalkGrid)hex},
                   .saving = {format, .best_route = true, .scale = 4, .threads = 1}};
}

TEST(writers_run_out_of_memory) {
    for (size_t i = 0; mazewalk_format_name(i); i++) {
        fail_each_allocation(saving_as(mazewalk_format_name(i)));
    }
    fail_each_allocation(
        (Trial){{9, 9, .grid = MAZEWALK_GRID_HEX}, .saving = {"svg", .flood = true}});
    fail_each_allocation(
        (Trial){{100, 2, .grid = MAZEWALK_GRID_HEX}, .saving = {"tif", .scale = 8, .threads = 1}});
}

static void save_input(Trial trial) {
    uint64_t ignored = 0;
    char out[4096];
    snprintf(out, sizeof out, "%s", scratch_path("out"));
    REQUIRE(attempt(&trial, &ignored) && rename(out, scratch_path("in")) == 0);
}

TEST(readers_run_out_of_memory) {
    const char *const formats[] = {"maze",      "png", "bmp", "jpg", "json",
                                   "labyrinth", "map", "maz", "num", "txt"};
    for (size_t n = 0; n < 2 * COUNT_OF(formats); n++) {
        Trial saving = saving_as(formats[n / 2]);
        saving.saving.style = n % 2 ? MAZEWALK_STYLE_LINES : MAZEWALK_STYLE_DEFAULT;
        saving.recipe.layout = n == 1 ? MAZEWALK_LAYOUT_TILED : MAZEWALK_LAYOUT_WHOLE;
        save_input(saving);
        fail_each_allocation((Trial){.file = "in", .solving.threads = 1});
    }
    save_input(saving_as("png"));
    char mask[4096];
    snprintf(mask, sizeof mask, "%s", scratch_path("in"));
    fail_each_allocation((Trial){.recipe = {18, .mask = mask}});
}

TEST(other_shapes_run_out_of_memory) {
    const MazewalkShape shapes[] = {
        {.grid = "round"}, {.grid = "triangle"}, {.weave = 1}, {.storeys = 2}, {.grid = "organic"}};
    const char *const algorithms[] = {"eller", "sidewinder", "kruskal", "wilson", "division"};
    const char *const formats[] = {"png", "svg", "stl", "json", "maze"};
    for (size_t n = 0; n < COUNT_OF(shapes); n++) {
        Trial trial = {{5, .algorithm = algorithms[n], .braid = 0.3}, .shape = shapes[n]};
        fail_each_allocation(trial);
        for (size_t i = 0; i < COUNT_OF(formats); i++) {
            trial.saving = saving_as(formats[i]).saving;
            fail_each_allocation(trial);
        }
        trial.saving.format = n % 2 ? "json" : "maze";
        save_input(trial);
        fail_each_allocation((Trial){.file = "in"});
    }
}

// Past its limit on a file's size, a process's writes fail as they do on a full disk.
static void fail_each_write(Trial trial) {
    const Usual usual = usual_of(&trial);
    struct stat status;
    struct rlimit limit;
    REQUIRE(stat(scratch_path("out"), &status) == 0 && getrlimit(RLIMIT_FSIZE, &limit) == 0);
    for (off_t room = status.st_size - 1; room >= 0; room -= 1 + status.st_size / 24) {
        scratch_file("out", "older");
        const int64_t held = blocks_held;
        uint64_t result = 0;
        REQUIRE(setrlimit(RLIMIT_FSIZE, &(struct rlimit){(rlim_t)room, limit.rlim_max}) == 0);
        const bool ok = attempt(&trial, &result);
        REQUIRE(setrlimit(RLIMIT_FSIZE, &limit) == 0);
        if (ok || error.code != MAZEWALK_ERROR_FAILED || blocks_held > held) {
            fail_msg("%s with room for %jd bytes left %" PRId64 " blocks, and said: %s",
                     trial.saving.format, (intmax_t)room, blocks_held - held,
                     ok ? "nothing" : error.message);
        }
        require_words(error.message, "File too large");
        require_clean(&usual, ok, result);
    }
}

TEST(writes_fail) {
    signal(SIGXFSZ, SIG_IGN);
    for (size_t i = 0; mazewalk_format_name(i); i++) {
        Trial trial = saving_as(mazewalk_format_name(i));
        trial.recipe.width = trial.recipe.height = 32;
        fail_each_write(trial);
    }
    fail_each_write(
        (Trial){{.width = 600, .height = 10}, .saving = {"tif", .scale = 8, .threads = 1}});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(generators_and_solvers_run_out_of_memory),
        cmocka_unit_test(tiled_mazes_run_out_of_memory),
        cmocka_unit_test(writers_run_out_of_memory),
        cmocka_unit_test(readers_run_out_of_memory),
        cmocka_unit_test(other_shapes_run_out_of_memory),
        cmocka_unit_test(writes_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
