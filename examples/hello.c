// Makes a maze, solves it, and saves a picture with the route.
//
//     cc hello.c $(pkg-config --cflags --libs mazewalk) -o hello
#include <mazewalk.h>

#include <inttypes.h>
#include <stdio.h>

int main(void) {
    MazewalkError error;
    const MazewalkRecipe recipe = {.width = 30, .height = 20, .algorithm = "wilson", .seed = 7};
    MazewalkMaze *maze = mazewalk_generate(&recipe, &error);
    MazewalkSolution *solution = maze ? mazewalk_solve(maze, NULL, &error) : NULL;
    const bool saved =
        solution &&
        mazewalk_save(maze, "hello.png", &(MazewalkSaveOptions){.solution = solution}, &error);
    if (saved) {
        printf("%s takes %" PRIu64 " moves\n", mazewalk_maze_info(maze)->id,
               mazewalk_solution_info(solution)->moves);
    } else {
        fprintf(stderr, "%s\n", error.message);
    }
    mazewalk_solution_close(solution);
    mazewalk_close(maze);
    return saved ? 0 : 1;
}
