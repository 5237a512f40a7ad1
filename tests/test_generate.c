#include "maze/stats.h"
#include "replaying.h"

#include <stdlib.h>

static const Cell awkward_sizes[] = {{1, 1},  {1, 2},  {2, 1},   {1, 70},   {70, 1},
                                     {2, 2},  {2, 33}, {3, 3},   {61, 5},   {63, 7},
                                     {64, 8}, {65, 9}, {37, 41}, {2050, 3}, {2, 131}};

static void require_spanning_tree(const Maze *maze) {
    const int64_t cells = maze->area.width * maze->area.height;
    int64_t passages = 0;
    for (uint64_t word = 0;
         word < bits_word_count(maze->index_count) * grid_owned_directions(maze->grid); word++) {
        passages += bits_count(maze->passages[word]);
    }
    assert_int_equal(passages, cells - 1);
    int64_t *distances = plain_distances(maze, (Cell){0, 0}, true);
    for (int64_t i = 0; i < cells; i++) {
        REQUIRE(distances[i] >= 0);
    }
    free(distances);
}

// Counts through every generator on every grid.
static bool nth_recipe(size_t n, Cell size, uint64_t seed, Recipe *recipe) {
    if (n >= generator_names().count * GRID_COUNT) {
        return false;
    }
    *recipe = recipe_of((Grid)(n % GRID_COUNT), size.x, size.y, seed);
    recipe->generator = generator_at(n / GRID_COUNT);
    return true;
}

TEST(every_maze_is_a_spanning_tree) {
    for (uint64_t seed = 0; seed < 4 * COUNT_OF(awkward_sizes); seed++) {
        const Cell size = awkward_sizes[seed % COUNT_OF(awkward_sizes)];
        Recipe recipe;
        for (size_t n = 0; nth_recipe(n, size, seed, &recipe); n++) {
            recipe.origin = (Cell){(int64_t)seed * 7 % size.x, (int64_t)seed * 3 % size.y};
            OpenMaze maze = maze_of(recipe);
            require_spanning_tree(source_cells(maze.source));
            require_cell(maze.source->ends.start, recipe.origin.x, recipe.origin.y);
            require_cell(maze.source->ends.goals[0], size.x - 1, size.y - 1);
            open_maze_close(&maze);
        }
    }
}

// FNV-1a over each cell's exits, so that it does not depend on how cells are stored.
static uint64_t hash_of(const Maze *maze) {
    uint64_t hash = UINT64_C(0xcbf29ce484222325);
    for (int64_t i = 0; i < maze->area.width * maze->area.height; i++) {
        const CellIndex index =
            maze_index(maze, (Cell){i % maze->area.width, i / maze->area.width});
        hash = (hash ^ maze_exits(maze, index) ^ (maze_is_rough(maze, index) ? 128 : 0)) *
               UINT64_C(0x100000001b3);
    }
    return hash;
}

TEST(replaying_the_steps_rebuilds_the_unwatched_maze) {
    Recipe recipe;
    for (size_t size = 1; size < COUNT_OF(awkward_sizes); size++) {
        for (size_t n = 0; nth_recipe(n, awkward_sizes[size], size, &recipe); n++) {
            REQUIRE(replay_carving(&recipe, -1) > 0);
        }
    }
    for (size_t n = 0; nth_recipe(n, (Cell){210, 333}, 5, &recipe); n++) {
        recipe.origin = (Cell){100, 200};
        recipe.braid = 300;
        REQUIRE(replay_carving(&recipe, -1) > 0);
    }
}

// The address sanitizer is what finds a leak here.
TEST(carving_can_be_stopped_at_any_step) {
    Recipe recipe;
    for (size_t n = 0; nth_recipe(n, (Cell){6, 5}, 9, &recipe); n++) {
        recipe.braid = 1000;
        const int64_t steps = replay_carving(&recipe, -1);
        for (int64_t stop_at = 1; stop_at <= steps; stop_at++) {
            assert_int_equal(replay_carving(&recipe, stop_at), 0);
        }
    }
}

static bool cancel(void *calls, double share_done) {
    REQUIRE(share_done >= 0 && share_done <= 1);
    ++*(int32_t *)calls;
    return false;
}

TEST(progress_can_cancel_carving) {
    Recipe recipe;
    for (size_t n = 0; nth_recipe(n, (Cell){600, 600}, 1, &recipe); n++) {
        Carving carving;
        int32_t calls = 0;
        REQUIRE_FAULT(
            recipe_carve(&recipe, NO_OBSERVER, (Progress){cancel, &calls}, &carving, &fault),
            "stopped");
        assert_int_equal(calls, 1);
    }
}

static MazeStats stats_of(Recipe recipe) {
    OpenMaze maze = maze_of(recipe);
    MazeStats stats;
    REQUIRE(maze_count_stats(source_cells(maze.source), NO_PROGRESS, &stats, &fault));
    open_maze_close(&maze);
    return stats;
}

TEST(each_algorithm_has_its_known_share_of_dead_ends) {
    static const struct {
        const char *id;
        uint64_t least, most; // in thousandths
    } known[] = {
        {"backtracker-500-s1", 96, 104},  {"hunt-and-kill-500-s1", 88, 110},
        {"binary-tree-500-s1", 246, 254}, {"sidewinder-500-s1", 272, 284},
        {"wilson-500-s1", 291, 298},      {"kruskal-500-s1", 303, 310},
        {"prim-500-s1", 300, 360},
    };
    for (size_t i = 0; i < COUNT_OF(known); i++) {
        Recipe recipe;
        REQUIRE(maze_id_parse(known[i].id, &recipe, &fault));
        const MazeStats stats = stats_of(recipe);
        assert_in_range(stats.dead_ends * 1000 / stats.cells, known[i].least, known[i].most);
    }
}

// Pearson's statistic over all the spanning trees of a small grid, divided by its expected value.
static double unevenness(const char *id, int32_t trees) {
    enum { DRAWS_A_TREE = 100, MOST_TREES = 192 };
    uint64_t hashes[MOST_TREES] = {0};
    int32_t counts[MOST_TREES] = {0};
    Recipe recipe;
    REQUIRE(maze_id_parse(id, &recipe, &fault));
    for (int32_t draw = 0; draw < trees * DRAWS_A_TREE; draw++, recipe.seed++) {
        OpenMaze maze = maze_of(recipe);
        const uint64_t hash = hash_of(source_cells(maze.source));
        open_maze_close(&maze);
        int32_t tree = 0;
        while (counts[tree] > 0 && hashes[tree] != hash) {
            REQUIRE(++tree < trees);
        }
        hashes[tree] = hash;
        counts[tree]++;
    }
    double sum = 0;
    for (int32_t tree = 0; tree < trees; tree++) {
        sum += (counts[tree] - DRAWS_A_TREE) * (counts[tree] - DRAWS_A_TREE);
    }
    return sum / DRAWS_A_TREE / (trees - 1);
}

// A 3x3 square grid has 192 spanning trees, and a 3x2 hex grid, a strip of four triangles, has 55.
TEST(wilson_is_uniform_and_kruskal_is_not) {
    REQUIRE(unevenness("wilson-square-3x3-s1", 192) < 1.35);
    REQUIRE(unevenness("wilson-hex-3x2-s1", 55) < 1.7);
    REQUIRE(unevenness("kruskal-square-3x3-s1", 192) > 1.35);
}

// In a uniform tree of an endless ladder, 1 / √3 of the rungs are open, wherever they are.
TEST(wilson_is_as_uniform_along_a_ribbon_as_at_its_fences) {
    enum { LENGTH = 320000, PLACES = 16 };
    OpenMaze maze;
    REQUIRE(open_id(&maze, "wilson-320000x2-s1", (MovedEnds){0}, NO_PROGRESS, &fault));
    const Maze *ladder = source_cells(maze.source);
    int64_t rungs[PLACES] = {0};
    for (int64_t x = 0; x < LENGTH; x++) {
        rungs[x % PLACES] += maze_is_open(ladder, maze_index(ladder, (Cell){x, 0}), SQUARE_SOUTH);
    }
    for (size_t place = 0; place < PLACES; place++) {
        assert_in_range(rungs[place] * 1000 / (LENGTH / PLACES), 565, 589);
    }
    open_maze_close(&maze);
}

static bool note_first_step(void *index, Step step) {
    *(CellIndex *)index = step.index;
    return false;
}

TEST(carving_begins_at_the_origin_or_for_wilson_at_the_centre) {
    const char *const ids[] = {"backtracker-9-s1-o2.7", "prim-9-s1-o2.7", "hunt-and-kill-9-s1-o2.7",
                               "growing-tree-9-s1-o2.7", "wilson-9-s1-o2.7"};
    for (size_t i = 0; i < COUNT_OF(ids); i++) {
        Recipe recipe;
        Carving carving;
        CellIndex first = 0;
        REQUIRE(maze_id_parse(ids[i], &recipe, &fault));
        REQUIRE_FAULT(recipe_carve(&recipe, (Observer){note_first_step, &first}, NO_PROGRESS,
                                   &carving, &fault),
                      "stopped");
        OpenMaze maze = maze_of(recipe);
        require_cell(maze_cell(source_cells(maze.source), first), i < 4 ? 2 : 4, i < 4 ? 7 : 4);
        open_maze_close(&maze);
    }
}

TEST(braiding_opens_the_share_of_dead_ends_asked_for) {
    Recipe recipe;
    for (size_t n = 0; nth_recipe(n, (Cell){70, 45}, 3, &recipe); n++) {
        const MazeStats perfect = stats_of(recipe);
        for (recipe.braid = 250; recipe.braid <= 1000; recipe.braid += 250) {
            const MazeStats braided = stats_of(recipe);
            const uint64_t left = perfect.dead_ends * (1000 - recipe.braid) / 1000;
            REQUIRE(braided.components == 1 && braided.loops > 0 && braided.dead_ends + 2 >= left &&
                    braided.dead_ends <= left + 2);
        }
    }
}

TEST(terrain_covers_its_share_in_patches_and_moves_no_wall) {
    Recipe recipe = recipe_of(GRID_SQUARE, 80, 50, 1);
    OpenMaze plain = maze_of(recipe);
    for (recipe.terrain = 1; recipe.terrain <= 1000; recipe.terrain += 333) {
        OpenMaze maze = maze_of(recipe);
        const Maze *cells = source_cells(maze.source);
        uint64_t rough = 0;
        uint64_t beside_rough = 0;
        for (CellIndex index = maze_first_index(cells); index < maze_end_index(cells); index++) {
            rough += maze_is_rough(cells, index);
            beside_rough += maze_is_rough(cells, index) && maze_is_rough(cells, index + 1);
            assert_int_equal(maze_exits(cells, index),
                             maze_exits(source_cells(plain.source), index));
        }
        assert_int_equal(rough, 4 * (uint64_t)recipe.terrain);
        REQUIRE(recipe.terrain == 1 || beside_rough > rough * 7 / 10);
        open_maze_close(&maze);
    }
    open_maze_close(&plain);
}

// A ring with a gap in its top, and an island in its hole.
static Mask ring_mask(uint64_t *bits) {
    static const char picture[] = " ##  ## "
                                  "##    ##"
                                  "#  ##  #"
                                  "#      #"
                                  "########";
    for (int64_t i = 0; picture[i]; i++) {
        bits[0] |= (uint64_t)(picture[i] == '#') << i;
    }
    return (Mask){"ring.png", 8, 5, .inside = bits};
}

TEST(a_masked_maze_is_a_spanning_tree_of_the_largest_island) {
    uint64_t bits[2] = {0};
    const Mask mask = ring_mask(bits);
    Recipe recipe;
    for (size_t n = 0; nth_recipe(n, (Cell){80, 50}, n, &recipe); n++) {
        recipe.mask = &mask;
        recipe.both_sides_given = true;
        if (!(recipe.generator->traits & FOLLOWS_MASKS)) {
            REQUIRE_FAULT(recipe_check(&recipe, &fault), "these can: backtracker prim kruskal");
            continue;
        }
        const MazeStats stats = stats_of(recipe);
        REQUIRE(stats.components == 1 && stats.loops == 0);
        assert_in_range(stats.cells, recipe_grid(&recipe) == GRID_HEX ? 1960 : 2000,
                        recipe_grid(&recipe) == GRID_HEX ? 2040 : 2000);
        REQUIRE(replay_carving(&recipe, -1) > 0);
        OpenMaze maze = maze_of(recipe);
        require_cell(maze.source->ends.start, 10, 0);
        require_cell(maze.source->ends.goals[0], 79, 49);
        require_words(maze.notes.lines[0], "2 separate islands");
        REQUIRE(!open_maze_id(&maze));
        open_maze_close(&maze);
        recipe.has_origin = true;
        REQUIRE_FAULT(open_recipe(&maze, &recipe, NO_PROGRESS, &fault),
                      "the origin 0,0 is outside the mask");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_maze_is_a_spanning_tree),
        cmocka_unit_test(replaying_the_steps_rebuilds_the_unwatched_maze),
        cmocka_unit_test(carving_can_be_stopped_at_any_step),
        cmocka_unit_test(progress_can_cancel_carving),
        cmocka_unit_test(each_algorithm_has_its_known_share_of_dead_ends),
        cmocka_unit_test(wilson_is_uniform_and_kruskal_is_not),
        cmocka_unit_test(wilson_is_as_uniform_along_a_ribbon_as_at_its_fences),
        cmocka_unit_test(carving_begins_at_the_origin_or_for_wilson_at_the_centre),
        cmocka_unit_test(braiding_opens_the_share_of_dead_ends_asked_for),
        cmocka_unit_test(terrain_covers_its_share_in_patches_and_moves_no_wall),
        cmocka_unit_test(a_masked_maze_is_a_spanning_tree_of_the_largest_island),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
