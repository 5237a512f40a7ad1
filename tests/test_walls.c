// Checks extracted quads against the maze itself, by geometry alone.
#include "scene/walls/chunk.h"
#include "sim/dimensions.h"
#include "support.h"

#include <stdlib.h>

typedef struct {
    const Source *source;
    Point (*faces)[2];
    Point (*tops)[4];
    size_t face_count, top_count;
} Mesh;

static const Cell origin = {0, 0};

static Mesh mesh_of(const Source *source) {
    enum { MOST = 1 << 15 };
    Mesh mesh = {source, calloc(MOST, sizeof *mesh.faces), calloc(MOST, sizeof *mesh.tops), 0, 0};
    Chunk *chunk = calloc(1, sizeof *chunk);
    REQUIRE(mesh.faces && mesh.tops && chunk);
    const Cell last = chunk_index_of((Cell){source->bounds.width, source->bounds.height});
    for (int64_t n = 0; n < (last.x + 2) * (last.y + 2); n++) {
        REQUIRE(chunk_extract(chunk, source, (Cell){n % (last.x + 2) - 1, n / (last.x + 2) - 1},
                              &fault));
        for (size_t i = 0; i < chunk->quad_count; i++) {
            const QuadSpan run = quad_unpack(source_grid(source),
                                             (Cell){chunk->area.x, chunk->area.y}, chunk->quads[i]);
            REQUIRE(mesh.face_count < MOST && mesh.top_count < MOST);
            assert_int_equal(run.kind == QUAD_FACE, i < chunk->face_count);
            if (run.kind == QUAD_FACE) {
                mesh.faces[mesh.face_count][0] =
                    room_corner_point(source_grid(source), origin, run.from);
                mesh.faces[mesh.face_count++][1] =
                    room_corner_point(source_grid(source), origin, run.to);
            } else {
                quad_top_outline(source_grid(source), origin, run, mesh.tops[mesh.top_count++]);
            }
        }
        chunk_destroy(chunk);
    }
    free(chunk);
    return mesh;
}

static void mesh_destroy(const Mesh *mesh) {
    free(mesh->faces);
    free(mesh->tops);
}

static bool is_solid(const Source *source, Cell cell) {
    return rect_contains(source->bounds, cell) &&
           maze_is_solid(source_cells(source), maze_index(source_cells(source), cell));
}

static bool has_wall(const Source *source, Cell cell, Direction way) {
    return rect_contains(source->bounds, cell)
               ? !maze_is_open(source_cells(source), maze_index(source_cells(source), cell), way)
               : rect_contains(source->bounds, plain_neighbour(source_grid(source), cell, way));
}

static bool is_roofed(const Mesh *mesh, Point point) {
    for (size_t i = 0; i < mesh->top_count; i++) {
        bool left = false;
        bool right = false;
        for (size_t corner = 0; corner < 4 && !(left && right); corner++) {
            const Point from = mesh->tops[i][corner];
            const float side = point_cross(point_sub(mesh->tops[i][(corner + 1) % 4], from),
                                           point_sub(point, from));
            left |= side < -1e-5f;
            right |= side > 1e-5f;
        }
        if (!(left && right)) {
            return true;
        }
    }
    return false;
}

// How many faces a short step from `from` to `to` goes in through.
static int32_t faces_entered(const Mesh *mesh, Point from, Point to) {
    int32_t count = 0;
    for (size_t i = 0; i < mesh->face_count; i++) {
        const Point *face = mesh->faces[i];
        const Point along = point_sub(face[1], face[0]);
        const Point step = point_sub(to, from);
        count += point_cross(along, point_sub(from, face[0])) > 0 &&
                 point_cross(along, point_sub(to, face[0])) < 0 &&
                 point_cross(step, point_sub(face[0], from)) *
                         point_cross(step, point_sub(face[1], from)) <
                     0;
    }
    return count;
}

static void require_cell_is_walled(const Mesh *mesh, Cell cell) {
    const Source *source = mesh->source;
    const Geometry *geometry = &geometries[source_grid(source)];
    const Point centre = geometry_centre(source_grid(source), origin, cell);
    assert_int_equal(is_roofed(mesh, centre), is_solid(source, cell));
    for (Direction way = 0; way < grid_directions(source_grid(source)); way++) {
        const Point edge = point_along(centre, geometry->normals[way], geometry->apothem);
        assert_int_equal(faces_entered(mesh, centre, edge),
                         has_wall(source, cell, way) && !is_solid(source, cell));
        assert_int_equal(is_roofed(mesh, edge), has_wall(source, cell, way));
        if (has_wall(source, cell, way)) {
            REQUIRE(is_roofed(mesh, point_add(centre, geometry->corners[way])));
        }
        if (is_solid(source, cell)) {
            REQUIRE(is_roofed(mesh, point_along(centre, geometry->corners[way], 0.8f)));
        }
    }
}

// Each face ends exactly where one other begins, so the outline has no gap, in or between chunks.
// It has wall behind it and none in front.
static void require_closed_outline(const Mesh *mesh) {
    for (size_t i = 0; i < mesh->face_count; i++) {
        const Point *face = mesh->faces[i];
        int32_t successors = 0;
        for (size_t j = 0; j < mesh->face_count; j++) {
            successors += mesh->faces[j][0].x == face[1].x && mesh->faces[j][0].y == face[1].y;
        }
        assert_int_equal(successors, 1);
        const Point along = point_sub(face[1], face[0]);
        const Point front = point_scale((Point){-along.y, along.x}, 0.01f / point_length(along));
        const Point middle = point_along(face[0], along, 0.5f);
        REQUIRE(!is_roofed(mesh, point_add(middle, front)) &&
                is_roofed(mesh, point_sub(middle, front)));
    }
}

TEST(quads_cover_exactly_the_closed_edges) {
    static const Cell sizes[] = {{1, 1}, {32, 3}, {2, 33}, {100, 4}, {34, 34}};
    for (uint64_t n = 0; n < 6 * COUNT_OF(sizes); n++) {
        const Grid grid = (Grid)(n % 2);
        const Cell size = sizes[n / 6];
        OpenMaze maze = n / 2 % 3 == 0 ? maze_of(recipe_of(grid, size.x, size.y, n))
                                       : untidy_maze(grid, size.x, size.y, n / 2 % 3 == 1, n);
        const Mesh mesh = mesh_of(maze.source);
        for (int64_t i = 0; i < (size.x + 2) * (size.y + 2); i++) {
            require_cell_is_walled(&mesh, (Cell){i % (size.x + 2) - 1, i / (size.x + 2) - 1});
        }
        require_closed_outline(&mesh);
        mesh_destroy(&mesh);
        open_maze_close(&maze);
    }
}

TEST(a_straight_corridor_is_four_faces_inside) {
    OpenMaze maze = maze_of(recipe_of(GRID_SQUARE, 30, 1, 1));
    const Mesh mesh = mesh_of(maze.source);
    int32_t inner = 0;
    for (size_t i = 0; i < mesh.face_count; i++) {
        inner += fabsf(mesh.faces[i][0].y) < 0.5f && fabsf(mesh.faces[i][0].x - 14.5f) < 15;
    }
    assert_int_equal(inner, 4);
    mesh_destroy(&mesh);
    open_maze_close(&maze);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(quads_cover_exactly_the_closed_edges),
        cmocka_unit_test(a_straight_corridor_is_four_faces_inside),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
