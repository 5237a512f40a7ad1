#include "support.h"

#include "scene/walls/chunk.h"

#include <stdlib.h>

static const char pond[] = "type octile\nheight 4\nwidth 5\nmap\n.....\n.WW..\n.....\n....@\n";

TEST(water_joins_only_water) {
    OpenMaze maze;
    REQUIRE(open_text(&maze, pond));
    int64_t *moves = plain_distances(source_cells(maze.source), (Cell){1, 1}, true);
    for (size_t i = 0; i < 20; i++) {
        assert_int_equal(moves[i], i == 6 ? 0 : i == 7 ? 1 : -1);
    }
    free(moves);
    open_maze_close(&maze);
}

TEST(a_shore_has_kerbs_and_no_walls_and_sight_passes_over_it) {
    OpenMaze maze;
    REQUIRE(open_text(&maze, pond));
    Chunk *chunk = malloc(sizeof *chunk);
    REQUIRE(chunk && chunk_extract(chunk, maze.source, (Cell){0, 0}, &fault));
    const Rect round_pond = {0, 0, 4, 3};
    size_t kerb_faces = 0;
    for (size_t i = 0; i < chunk->quad_count; i++) {
        const QuadSpan run = quad_unpack(GRID_SQUARE, (Cell){0, 0}, chunk->quads[i]);
        if (run.kind == QUAD_KERB_FACE || run.kind == QUAD_KERB_TOP) {
            REQUIRE(i < chunk->face_count && rect_contains(round_pond, run.from.cell));
            kerb_faces += run.kind == QUAD_KERB_FACE;
        } else {
            REQUIRE(!rect_contains(rect_grown(round_pond, -1), run.from.cell));
        }
    }
    assert_int_equal(kerb_faces, 8); // four round the outside, and four round the inside
    assert_int_equal(maze_exits(&chunk->window, maze_index(&chunk->window, (Cell){1, 1})), 15);
    chunk_destroy(chunk);
    free(chunk);
    open_maze_close(&maze);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(water_joins_only_water),
        cmocka_unit_test(a_shore_has_kerbs_and_no_walls_and_sight_passes_over_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
