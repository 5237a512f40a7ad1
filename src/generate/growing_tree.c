// The growing tree: keep a list of the cells that may still grow, pick one, and dig into an
// unvisited neighbour or, if it has none, drop it. Always picking the newest would be the
// backtracker, and always a random one much like Prim. This tosses a coin between the two.
#include "generate/direction_picker.h"
#include "generate/generator.h"

static ALWAYS_INLINE bool grow_tree(Carver *carver) {
    uint64_t *visited = carver_blocked_plane(carver);
    DirectionPicker picker;
    picker_init(&picker, maze_sides(&carver->maze));
    CellIndex *growing = NULL;
    size_t capacity = 0;
    size_t count = 0;

    if (visited && RESERVE(growing, count, capacity)) {
        growing[count++] = carver->origin;
        bit_set(visited, carver->origin);
        carver_mark(carver, carver->origin, MARK_VISITED);
    }
    while (count > 0 && carver_has_work(carver) && RESERVE(growing, count, capacity)) {
        uint64_t bits = random_next(&carver->random);
        const bool newest = random_extract(&bits, 2);
        const size_t picked = newest ? count - 1 : (size_t)random_extract(&bits, count);
        const CellIndex here = growing[picked];
        const DirectionSet unvisited = carver_neighbours_outside(carver, visited, here);
        if (unvisited) {
            const CellIndex next =
                carver_dig(carver, here, picker_pick(&picker, unvisited, &carver->random));
            bit_set(visited, next);
            growing[count++] = next;
            continue;
        }
        // The second newest cell takes the dropped one's place, so that the newest stays last.
        carver_mark(carver, here, MARK_ABANDONED);
        count--;
        if (picked < count) {
            growing[picked] = growing[count - 1];
            growing[count - 1] = growing[count];
        }
    }
    free(growing);
    free(visited);
    return !carver_has_work(carver);
}

DEFINE_CARVE(growing_tree_carve, grow_tree)

const Generator growing_tree_generator = {
    .name = "growing-tree",
    .carve = growing_tree_carve,
    .traits = FOLLOWS_MASKS | CAN_BE_TILED,
    .scratch_bits = 2,
    .turns_a_cell = 2,
    .info = {.title = "Growing tree",
             .idea = "Grows from its newest cell or a random one, by a coin.",
             .legend = {[MARK_VISITED] = "may still grow", [MARK_ABANDONED] = "boxed in"}},
};
