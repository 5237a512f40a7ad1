#include "cli/command_table.h"

#include "cli/bench/benchmarks.h"
#include "cli/targets.h"

#include <assert.h>

CommandFunction command_play, command_render, command_generate, command_convert, command_solve,
    command_check, command_info, command_bench;

OutputsFunction solve_outputs;

#define ANY_MAZE (GROUP_RECIPE | GROUP_ENDS | GROUP_GENERAL)
#define VIEWING                                                                                    \
    (ANY_MAZE | GROUP_VIEW | GROUP_THINGS | GROUP_SOLVER | GROUP_MOUSE | GROUP_ROUTE |             \
     GROUP_SOLUTION)
#define WRITING (ANY_MAZE | GROUP_OUT | GROUP_DRAWING)

static const Command commands[] = {
    {"play", command_play, VIEWING, 1, "[MAZE] [options]",
     "Walk a maze in a window; H shows the keys.",
     .examples = {"play --size 40 --grid hex", "play backtracker-square-20x20-s42 --solver dfs",
                  "play maze.txt --tour"}},
    {"render", command_render, VIEWING | GROUP_OUT, 1, "[MAZE] [options] -o OUT",
     "Draw the game with no display, as a .png or an animated .gif.",
     .examples = {"render --seed 7 --solution -o view.png",
                  "render --camera overhead --solver dijkstra --frames 120 -o search.png",
                  "render --size 12 --carve --solver astar --camera map --speed 4 -o maze.gif"}},
    {"generate", command_generate, WRITING | GROUP_SOLUTION | GROUP_ANSWER, 0, "[options] [-o OUT]",
     "Make a maze, as text on standard output or as a file.",
     .examples =
         {"generate --size 30x10 --seed 42", "generate --grid hex --solution -o hex.png",
          "generate --size 8..30 --count 50 --title 'Maze {n}' --answers-per-page 4 -o book.pdf"},
     .outputs = targets_outputs},
    {"convert", command_convert, WRITING | GROUP_ROUTE | GROUP_SOLUTION | GROUP_ANSWER, SIZE_MAX,
     "MAZE... -o OUT [options]", "Write a maze in another form, or several as one PDF.",
     .examples = {"convert maze.txt -o maze.png --scale 8",
                  "convert backtracker-square-9x9-s1 --style lines -o posts.txt"},
     .outputs = targets_outputs},
    {"solve", command_solve, WRITING | GROUP_SOLVER | GROUP_MOUSE | GROUP_SCENARIOS | GROUP_JSON,
     SIZE_MAX, "MAZE... [options]",
     "Find routes, in files or whole folders, and draw or list them.",
     .examples = {"solve maze.txt -o route.txt --json", "solve maze.txt --solver dfs -o solved.png",
                  "solve --size 50 --braid 0.5 --terrain 0.3 --solver astar"},
     .outputs = solve_outputs},
    {"check", command_check, ANY_MAZE | GROUP_JSON, 2, "MAZE ROUTE_FILE [options]",
     "Say whether a route is legal, or name its first wrong step.",
     .examples = {"check maze.txt route.txt", "check mazes routes --json"},
     .arguments_after_maze = 1},
    {"info", command_info, ANY_MAZE | GROUP_JSON, 1, "MAZE [options]",
     "Count a maze's cells, loops and dead ends, and rate its difficulty.",
     .examples = {"info maze.txt", "info --size 100 --seed 1 --json"}},
    {"bench", command_bench, GROUP_JSON | GROUP_GENERAL, SIZE_MAX, "[NAME...] [options]",
     "Time the engine on this machine.", .examples = {"bench walls --json"},
     .argument_choices = benchmark_names},
};

NameTable command_names(void) {
    return NAME_TABLE(commands);
}

const Command *command_at(size_t index) {
    assert(index < COUNT_OF(commands));
    return &commands[index];
}
