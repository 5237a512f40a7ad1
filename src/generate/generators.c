#include "generate/generators.h"

CarveFunction backtracker_carve, backtracker_kernel, prim_carve, kruskal_carve, binary_tree_carve,
    binary_tree_kernel, sidewinder_carve, eller_carve, division_carve, division_kernel,
    hunt_and_kill_carve, wilson_carve, growing_tree_carve;

BatchFunction backtracker_batch;

#define FREE_FORM (FOLLOWS_MASKS | MAKES_TILES)

static const Generator generators[] = {
    {"backtracker", backtracker_carve, backtracker_kernel, FREE_FORM, backtracker_batch,
     .scratch_bits = 3, .turns_a_cell = 2,
     .story = {"Backtracker", "Digs on at random, and backs up when it is boxed in.",
               .legend = {[MARK_VISITED] = "on its trail", [MARK_ABANDONED] = "backed out"}}},
    {"prim", prim_carve, NULL, FREE_FORM, .scratch_bits = 2, .turns_a_cell = 1,
     .story = {"Prim", "Joins a random frontier cell to the maze.",
               .legend = {[MARK_FRONTIER] = "frontier", [MARK_VISITED] = "in the maze"}}},
    {"kruskal", kruskal_carve, NULL, FREE_FORM | COUNTS_IN_32_BITS, .scratch_bits = 128,
     .turns_a_cell = 1,
     .story = {"Kruskal",
               "Opens random walls, but only between cells of different sets.",
               {[MARK_VISITED] = "a colour for each set"},
               VALUE_SET}},
    {"binary-tree", binary_tree_carve, binary_tree_kernel, .turns_a_cell = 1,
     .story = {"Binary tree", "Tosses a coin for each cell: open to the right, or downward.",
               .legend = {[MARK_VISITED] = "decided"}}},
    {"sidewinder", sidewinder_carve, .turns_a_cell = 1,
     .story = {"Sidewinder", "Makes a run along the row, then opens one of its cells upward.",
               .legend = {[MARK_TRIAL] = "this run", [MARK_VISITED] = "in the maze"}}},
    {"eller", eller_carve, .scratch_bits_a_column = 320, .turns_a_cell = 1,
     .story = {"Eller",
               "Works a row at a time, and sends every set down to the next.",
               {[MARK_VISITED] = "sets in this row", [MARK_ABANDONED] = "forgotten"},
               VALUE_SET}},
    {"division", division_carve, division_kernel, BUILDS_WALLS, .turns_a_cell = 1.3f,
     .story =
         {"Division", "Splits each room with a wall, and leaves one door in it.",
          .legend =
              {[MARK_FRONTIER] = "door", [MARK_TRIAL] = "new wall", [MARK_VISITED] = "finished"}}},
    {"hunt-and-kill", hunt_and_kill_carve, NULL, FREE_FORM, .scratch_bits = 3, .turns_a_cell = 1.5f,
     .story = {"Hunt and kill", "Digs until it is boxed in, then scans for a cell beside the maze.",
               .legend = {[MARK_FRONTIER] = "the scan", [MARK_VISITED] = "in the maze"}}},
    {"wilson", wilson_carve, NULL, FREE_FORM, .scratch_bits = 9, .turns_a_cell = 6,
     .story = {"Wilson", "Wanders until it meets the maze, erasing any loop that it makes.",
               .legend = {[MARK_FRONTIER] = "loop erased",
                          [MARK_TRIAL] = "the walk",
                          [MARK_VISITED] = "in the maze"}}},
    {"growing-tree", growing_tree_carve, NULL, FREE_FORM, .scratch_bits = 2, .turns_a_cell = 2,
     .story = {"Growing tree", "Grows from its newest cell or a random one, by a coin.",
               .legend = {[MARK_VISITED] = "may still grow", [MARK_ABANDONED] = "boxed in"}}},
};

NameTable generator_names(void) {
    return NAME_TABLE(generators);
}

const Generator *generator_at(size_t index) {
    return &generators[index];
}
