// Steps, progress, cancelling, and threads that share a maze.
#include "base/thread.h"
#include "library_support.h"

enum { WIDTH = 11, HEIGHT = 8 };

typedef struct {
    MazewalkGrid grid;
    uint16_t cells[WIDTH * HEIGHT];
    bool visited[WIDTH * HEIGHT];
    uint64_t steps, turns, last_step;
} Replay;

static size_t index_of(MazewalkCell cell) {
    REQUIRE(cell.x >= 0 && cell.x < WIDTH && cell.y >= 0 && cell.y < HEIGHT);
    return (size_t)(cell.y * WIDTH + cell.x);
}

static void set_side(uint16_t *cell, int32_t side, bool open) {
    *cell = (uint16_t)((*cell & ~(1 << side)) | open << side);
}

static bool replay_step(void *context, const MazewalkStep *step) {
    Replay *replay = context;
    replay->visited[index_of(step->cell)] |= step->mark == MAZEWALK_MARK_VISITED;
    if (step->wall != MAZEWALK_WALL_UNCHANGED) {
        const bool open = step->wall == MAZEWALK_WALL_OPENED;
        set_side(&replay->cells[index_of(step->cell)], step->side, open);
        set_side(&replay->cells[index_of(mazewalk_neighbour(replay->grid, step->cell, step->side))],
                 grid_opposite((Grid)replay->grid, (Direction)step->side), open);
    }
    replay->turns += step->begins_turn;
    return ++replay->steps != replay->last_step;
}

TEST(the_steps_of_every_generator_give_its_maze_and_can_be_cancelled) {
    size_t n = 0;
    for (; mazewalk_algorithm_name(n / 4); n++) {
        Replay replay = {.grid = (MazewalkGrid)(n % 2)};
        MazewalkRecipe recipe = {WIDTH,       HEIGHT,
                                 n,           mazewalk_algorithm_name(n / 4),
                                 replay.grid, .braid = n & 2 ? 0.5 : 0};
        MazewalkMaze *unwatched = made(recipe);
        recipe.watcher = &(MazewalkWatcher){.on_step = replay_step, .context = &replay};
        mazewalk_close(made(recipe));
        uint16_t *cells = cells_of(unwatched, all_of(unwatched));
        assert_memory_equal(cells, replay.cells, sizeof replay.cells);
        REQUIRE(replay.turns > 1);
        for (replay.last_step = replay.steps; replay.last_step > 0; replay.last_step /= 3) {
            replay.steps = 0;
            REQUIRE_ERROR(mazewalk_generate(&recipe, &error), MAZEWALK_ERROR_CANCELLED, "stopped");
            assert_int_equal(replay.steps, replay.last_step);
        }
        free(cells);
        mazewalk_close(unwatched);
    }
    assert_int_equal(n, 4 * generator_names().count);
}

TEST(a_solver_tells_of_the_cells_that_it_visits_and_can_be_cancelled) {
    MazewalkMaze *maze = made((MazewalkRecipe){WIDTH, HEIGHT, .grid = MAZEWALK_GRID_HEX});
    Replay replay = {0};
    MazewalkSolveOptions options = {
        "bfs", .watcher = &(MazewalkWatcher){.on_step = replay_step, .context = &replay}};
    MazewalkSolution *solution = mazewalk_solve(maze, &options, &error);
    uint64_t visited = 0;
    for (size_t i = 0; i < COUNT_OF(replay.visited); i++) {
        visited += replay.visited[i];
    }
    assert_int_equal(visited, mazewalk_solution_info(solution)->visited);
    for (size_t i = 0; (options.solver = mazewalk_solver_name(i)); i++) {
        replay = (Replay){.last_step = 5};
        REQUIRE_ERROR(mazewalk_solve(maze, &options, &error), MAZEWALK_ERROR_CANCELLED, "stopped");
        assert_int_equal(replay.steps, 5);
    }
    mazewalk_solution_close(solution);
    mazewalk_close(maze);
}

static bool hash_step(void *context, const MazewalkStep *step) {
    uint64_t *hash = context;
    const int64_t fields[] = {step->cell.x, step->cell.y, step->mark,
                              step->wall,   step->side,   step->begins_turn};
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        *hash = random_mix(*hash + (uint64_t)fields[i] + 1);
    }
    return true;
}

TEST(the_first_seven_solvers_tell_the_steps_that_they_always_have) {
    static const char *const ids[] = {"kruskal-square-14x9-s3-b700-t300",
                                      "wilson-hex-9x11-s4-b500-t200"};
    uint64_t hash = 0;
    const MazewalkWatcher watcher = {.on_step = hash_step, .context = &hash};
    for (size_t n = 0; n < COUNT_OF(ids); n++) {
        MazewalkMaze *maze = mazewalk_open(ids[n], NULL, &error);
        for (size_t i = 0; i < 7; i++) {
            const MazewalkSolveOptions options = {mazewalk_solver_name(i), .watcher = &watcher};
            mazewalk_solution_close(mazewalk_solve(maze, &options, &error));
        }
        mazewalk_close(maze);
    }
    assert_int_equal(hash, UINT64_C(0x44825fde3ad714bf));
}

static _Thread_local bool is_the_caller;

static bool cancel_at_once(void *calls, double share_done) {
    REQUIRE(is_the_caller && share_done >= 0 && share_done <= 1);
    ++*(int32_t *)calls;
    return false;
}

#define REQUIRE_CANCELLED(call)                                                                    \
    (calls = 0, REQUIRE_ERROR(call, MAZEWALK_ERROR_CANCELLED, "stopped"), REQUIRE(calls > 0))

TEST(slow_work_reports_on_the_callers_thread_and_a_cancelled_file_is_not_written) {
    is_the_caller = true;
    int32_t calls = 0;
    const MazewalkWatcher watcher = {cancel_at_once, .context = &calls};
    REQUIRE_CANCELLED(mazewalk_generate(
        &(MazewalkRecipe){600, .algorithm = "prim", .watcher = &watcher}, &error));
    REQUIRE_CANCELLED(
        mazewalk_open("prim-600-s1", &(MazewalkOpenOptions){.watcher = &watcher}, &error));
    MazewalkMaze *maze = made((MazewalkRecipe){600, .algorithm = "prim"});
    REQUIRE_CANCELLED(mazewalk_solve(maze, &(MazewalkSolveOptions){.watcher = &watcher}, &error));
    const char *path = scratch_file("older", "kept");
    const uint64_t older = hash_file(path);
    const char *const formats[] = {"png", "tif", "bmp", "svg", "pdf", "json", "maze", "txt"};
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        const MazewalkSaveOptions options = {formats[i], .threads = 3, .watcher = &watcher};
        REQUIRE_CANCELLED(mazewalk_save(maze, path, &options, &error));
        assert_int_equal(hash_file(path), older);
    }
    const char *const readable[] = {"txt", "json", "num", "png", "bmp"};
    for (size_t i = 0; i < COUNT_OF(readable); i++) {
        const MazewalkSaveOptions options = {readable[i], .flood = i >= 3};
        REQUIRE(mazewalk_save(maze, path, &options, &error));
        REQUIRE_CANCELLED(mazewalk_open(path, &(MazewalkOpenOptions){.watcher = &watcher}, &error));
    }
    mazewalk_close(maze);

    maze = made((MazewalkRecipe){.width = 5000});
    REQUIRE_CANCELLED(
        mazewalk_solve(maze, &(MazewalkSolveOptions){.watcher = &watcher, .threads = 3}, &error));
    mazewalk_close(maze);
}

typedef struct {
    const MazewalkMaze *maze;
    uint64_t hash;
    bool ok;
} Reader;

static void *read_and_solve(void *context) {
    Reader *reader = context;
    uint16_t cells[100];
    MazewalkSolution *solution =
        mazewalk_solve(reader->maze, &(MazewalkSolveOptions){.solver = "astar"}, NULL);
    reader->ok =
        mazewalk_visit_way(reader->maze, (MazewalkCell){9, 9}, hash_cell, &reader->hash, NULL) &&
        mazewalk_visit_route(solution, hash_cell, &reader->hash, NULL) &&
        mazewalk_read_cells(reader->maze, (MazewalkWindow){60, 60, 10, 10}, cells, NULL);
    for (size_t i = 0; reader->ok && i < COUNT_OF(cells); i++) {
        reader->hash = hash_more(reader->hash, cells[i]);
    }
    mazewalk_solution_close(solution);
    return NULL;
}

TEST(threads_may_share_a_maze) {
    for (MazewalkLayout layout = MAZEWALK_LAYOUT_WHOLE; layout <= MAZEWALK_LAYOUT_TILED; layout++) {
        MazewalkMaze *maze = made((MazewalkRecipe){200, .layout = layout});
        Thread threads[4];
        Reader readers[COUNT_OF(threads)];
        for (size_t i = 0; i < COUNT_OF(threads); i++) {
            readers[i] = (Reader){.maze = maze};
            REQUIRE(thread_start(&threads[i], read_and_solve, &readers[i]));
        }
        for (size_t i = 0; i < COUNT_OF(threads); i++) {
            thread_join(&threads[i]);
            REQUIRE(readers[i].ok && readers[i].hash == readers[0].hash);
        }
        mazewalk_close(maze);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_steps_of_every_generator_give_its_maze_and_can_be_cancelled),
        cmocka_unit_test(the_first_seven_solvers_tell_the_steps_that_they_always_have),
        cmocka_unit_test(a_solver_tells_of_the_cells_that_it_visits_and_can_be_cancelled),
        cmocka_unit_test(
            slow_work_reports_on_the_callers_thread_and_a_cancelled_file_is_not_written),
        cmocka_unit_test(threads_may_share_a_maze),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
