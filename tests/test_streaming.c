#include "scene/walls/lattice_list.h"
#include "support.h"

static ChunkCache cache_create(void) {
    const ChunkCache cache = {.pool = pool_create(3, &fault)};
    REQUIRE(cache.pool);
    return cache;
}

static void cache_destroy(ChunkCache *cache) {
    chunk_cache_clear(cache);
    pool_destroy(cache->pool);
}

TEST(the_cache_stays_bounded_and_has_all_that_is_in_range) {
    OpenMaze maze = maze_of(recipe_of(GRID_SQUARE, 700, 500, 1));
    ChunkCache cache = cache_create();
    for (int64_t along = 0; along < 700; along += 7) {
        const Cell cell = {along, along * 5 / 7};
        const bool wait = along % 3 == 0;
        REQUIRE(chunk_cache_stream(&cache, maze.source, cell, wait, &fault));
        REQUIRE(chunk_cache_resident(&cache) <= 49);
        for (int64_t corner = 0; wait && corner < 4; corner++) {
            const Cell far = {cell.x + (corner % 2 ? VIEW_DISTANCE : -VIEW_DISTANCE),
                              cell.y + (corner / 2 ? VIEW_DISTANCE : -VIEW_DISTANCE)};
            const Chunk *chunk = chunk_cache_find(&cache, chunk_index_of(far));
            REQUIRE(!rect_contains(maze.source->bounds, far) ||
                    (chunk && rect_contains(chunk->area, far)));
        }
    }
    open_maze_close(&maze); // the cache holds it for as long as its workers need
    cache_destroy(&cache);
}

TEST(pacing_over_a_border_builds_nothing_twice) {
    OpenMaze maze = maze_of(recipe_of(GRID_HEX, 300, 300, 1));
    ChunkCache cache = cache_create();
    REQUIRE(chunk_cache_stream(&cache, maze.source, (Cell){127, 150}, true, &fault));
    REQUIRE(chunk_cache_stream(&cache, maze.source, (Cell){128, 150}, true, &fault));
    assert_int_equal(chunk_cache_resident(&cache), 30);
    REQUIRE(chunk_cache_stream(&cache, maze.source, (Cell){127, 150}, false, &fault));
    assert_int_equal(chunk_cache_resident(&cache), 30);
    cache_destroy(&cache);
    open_maze_close(&maze);
}

// Marches along a line until a wall stops it, and demands that each cell on the way was seen.
static void require_line_is_seen(const Source *source, const Sight *sight, Position eye,
                                 Point direction) {
    Position at = eye;
    for (int32_t step = 0; step < 50 * (VIEW_DISTANCE - 1); step++) {
        const Position next = geometry_locate(
            source_grid(source), (Position){at.cell, point_along(at.offset, direction, 0.02f)});
        bool may_pass = cell_equal(next.cell, at.cell);
        for (Direction way = 0; way < grid_directions(source_grid(source)); way++) {
            may_pass |=
                cell_equal(next.cell, plain_neighbour(source_grid(source), at.cell, way)) &&
                maze_is_open(source_cells(source), maze_index(source_cells(source), at.cell), way);
        }
        if (!may_pass) {
            return;
        }
        at = next;
        REQUIRE(sight_sees_any(sight, rect_of_cell(at.cell)));
    }
}

static Camera camera_at(Grid grid, Pose pose) {
    const Viewpoint viewpoint = {pose, EYE_HEIGHT, lens_of_field(100), .subject = pose.position};
    return camera_create(plan_of_grid(grid), viewpoint, pose.position, USUAL_ASPECT);
}

TEST(sight_reaches_every_cell_on_a_clear_line) {
    static Sight sight;
    ChunkCache cache = cache_create();
    for (uint64_t n = 0; n < 60; n++) {
        OpenMaze maze = untidy_maze((Grid)(n % 2), 70, 70, n / 2 % 2, n);
        Random random = random_from_seed(n);
        const Pose pose = {{maze.source->ends.start, {random_between(&random, -0.2f, 0.2f), 0.1f}},
                           random_between(&random, 0, 7),
                           0};
        const Camera camera = camera_at(source_grid(maze.source), pose);
        REQUIRE(chunk_cache_stream(&cache, maze.source, pose.position.cell, true, &fault));
        sight_look(&sight, &cache, &camera, pose.position);
        for (int32_t ray = 0; ray < 60; ray++) {
            require_line_is_seen(
                maze.source, &sight, pose.position,
                facing_direction(pose.facing + random_between(&random, -0.85f, 0.85f)));
        }
        open_maze_close(&maze);
    }
    cache_destroy(&cache);
}

TEST(only_a_sliver_of_a_perfect_maze_is_drawn) {
    static Sight sight;
    OpenMaze maze = maze_of(recipe_of(GRID_SQUARE, 200, 200, 4));
    ChunkCache cache = cache_create();
    DrawList list = {0};
    for (int64_t n = 0; n < 40; n++) {
        const Pose pose = {{{80 + n, 100}, {0, 0}}, (float)n, 0};
        const Camera camera = camera_at(GRID_SQUARE, pose);
        REQUIRE(chunk_cache_stream(&cache, maze.source, pose.position.cell, true, &fault));
        sight_look(&sight, &cache, &camera, pose.position);
        REQUIRE(lattice_list_build(&list, &cache, (Culling){&camera, &sight, .keep_hidden = false},
                                   &fault));
        assert_in_range(list.spans.count, 1, 40);
        REQUIRE(lattice_list_build(&list, &cache, (Culling){&camera, &sight, .keep_hidden = true},
                                   &fault));
        REQUIRE(list.spans.count > 1500);
    }
    draw_list_destroy(&list);
    cache_destroy(&cache);
    open_maze_close(&maze);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_cache_stays_bounded_and_has_all_that_is_in_range),
        cmocka_unit_test(pacing_over_a_border_builds_nothing_twice),
        cmocka_unit_test(sight_reaches_every_cell_on_a_clear_line),
        cmocka_unit_test(only_a_sliver_of_a_perfect_maze_is_drawn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
