// Prim's algorithm, in its simple form: keep a frontier of the cells beside the maze, and again and
// again join a random one of them to a random neighbour inside. The maze grows outward like a
// crystal, with many short dead ends and routes that run nearly straight to the origin.
#include "generate/direction_picker.h"
#include "generate/generator.h"

static ALWAYS_INLINE bool grow_from_frontier(Carver *carver) {
    uint64_t *inside = carver_empty_plane(carver);
    uint64_t *found = carver_blocked_plane(carver); // inside, or on the frontier
    DirectionPicker picker;
    picker_init(&picker, maze_sides(&carver->maze));
    CellIndex *frontier = NULL;
    size_t capacity = 0;
    size_t count = 0;

    CellIndex here = carver->origin;
    carver_mark(carver, here, MARK_VISITED);
    while (inside && found && carver_has_work(carver) &&
           RESERVE(frontier, count + MAX_DIRECTIONS, capacity)) {
        bit_set(inside, here);
        bit_set(found, here);
        for (DirectionSet fresh = carver_neighbours_outside(carver, found, here); fresh;
             fresh &= fresh - 1) {
            const CellIndex neighbour =
                maze_next(&carver->maze, here, (Direction)bits_lowest(fresh));
            bit_set(found, neighbour);
            frontier[count++] = neighbour;
            carver_also_mark(carver, neighbour, MARK_FRONTIER, 0);
        }
        const uint64_t picked = random_below(&carver->random, count);
        here = frontier[picked];
        frontier[picked] = frontier[--count];
        const Direction inward =
            picker_pick(&picker, carver_neighbours_in(carver, inside, here), &carver->random);
        carver_open(carver, here, inward, MARK_VISITED, 0);
    }
    free(frontier);
    free(found);
    free(inside);
    return !carver_has_work(carver);
}

DEFINE_CARVE(prim_carve, grow_from_frontier)

const Generator prim_generator = {
    .name = "prim",
    .carve = prim_carve,
    .traits = FOLLOWS_MASKS | CAN_BE_TILED,
    .scratch_bits = 2,
    .turns_a_cell = 1,
    .info = {.title = "Prim",
             .idea = "Joins a random frontier cell to the maze.",
             .legend = {[MARK_FRONTIER] = "frontier", [MARK_VISITED] = "in the maze"}},
};
