// The backtracker, a random depth-first search: dig on into any unvisited neighbour, and when there
// is none, go back the way you came until there is. It makes long corridors with few dead ends.
#include "generate/backtracker.h"

static ALWAYS_INLINE bool backtrack(Carver *carver) {
    uint64_t *visited = carver_blocked_plane(carver);
    if (!visited) {
        return false;
    }
    DirectionPicker picker;
    picker_init(&picker, maze_sides(&carver->maze));
    Direction *stack = NULL; // the ways back from here to the origin
    size_t capacity = 0;
    size_t depth = 0;

    CellIndex here = carver->origin;
    bit_set(visited, here);
    carver_mark(carver, here, MARK_VISITED);
    while (carver_has_work(carver)) {
        const DirectionSet unvisited = carver_neighbours_outside(carver, visited, here);
        if (!unvisited) {
            if (depth == 0) {
                break;
            }
            carver_mark(carver, here, MARK_ABANDONED);
            here = maze_next(&carver->maze, here, stack[--depth]);
            continue;
        }
        if (!RESERVE(stack, depth, capacity)) {
            break;
        }
        const Direction onward = picker_pick(&picker, unvisited, &carver->random);
        stack[depth++] = maze_back(&carver->maze, here, onward);
        here = carver_dig(carver, here, onward);
        bit_set(visited, here);
    }
    free(stack);
    free(visited);
    return !carver_has_work(carver);
}

DEFINE_CARVE(backtracker_carve, backtrack)

const Generator backtracker_generator = {
    .name = "backtracker",
    .carve = backtracker_carve,
    .kernel = backtracker_kernel,
    .batch = backtracker_batch,
    .traits = FOLLOWS_MASKS | CAN_BE_TILED,
    .scratch_bits = 3,
    .turns_a_cell = 2,
    .info = {.title = "Backtracker",
             .idea = "Digs on at random, and backs up when it is boxed in.",
             .legend = {[MARK_VISITED] = "on its trail", [MARK_ABANDONED] = "backed out"}},
};
