#include "open/claimed_id.h"

#include <string.h>

static bool same_planes(const Maze *maze, const uint64_t *a, const uint64_t *b, size_t count) {
    const size_t bytes = (size_t)bits_word_count(maze->index_count) * count * sizeof *a;
    return a && b ? memcmp(a, b, bytes) == 0 : a == b;
}

static bool same_passages(const Maze *a, const Maze *b) {
    return maze_is_lattice(a)
               ? same_planes(a, a->passages, b->passages, grid_owned_directions(a->grid))
               : memcmp(a->exits, b->exits, (size_t)a->index_count) == 0 &&
                     same_planes(a, a->solid, b->solid, 1);
}

static bool same_maze(const Source *file, const Source *remade, Error *error) {
    if (file->block_walls || file->planes != remade->planes || file->ends.goal_count != 1 ||
        !cell_equal(file->ends.start, remade->ends.start) ||
        !cell_equal(file->ends.goals[0], remade->ends.goals[0])) {
        return false;
    }
    Maze window;
    if (!source_read(remade, remade->bounds, 0, &window, error)) {
        return false;
    }
    const Maze *cells = source_cells(file);
    const bool same =
        same_passages(cells, &window) && same_planes(cells, cells->rough, window.rough, 1);
    maze_destroy(&window);
    return same;
}

bool claimed_id_adopt(OpenMaze *maze, const char *id, MovedEnds moved, Error *error) {
    if (!*id) {
        return true;
    }
    Source *source = maze->source;
    Error cause = {0};
    Recipe recipe;
    OpenMaze remade = {0};
    // Sizes are compared before the maze is remade, so that the work is in proportion to the file.
    if (maze_id_parse(id, &recipe, &cause) &&
        shape_equal(recipe_shape(&recipe), source_shape(source)) &&
        open_id(&remade, id, moved, NO_PROGRESS, &cause) &&
        same_maze(source, remade.source, &cause)) {
        memcpy(source->id, remade.source->id, sizeof source->id);
    } else {
        notes_add(&maze->notes, "it is no longer the maze that its ID makes, so it has no ID");
    }
    open_maze_close(&remade);
    return cause.kind != ERROR_NO_MEMORY || FAIL_NO_MEMORY(error);
}
