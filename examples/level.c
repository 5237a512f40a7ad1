// What a game asks of an endless level: the walls near the player, and which way to go.
#include <mazewalk.h>

#include <inttypes.h>
#include <stdio.h>

static bool build_wall(void *context, MazewalkPoint from, MazewalkPoint to) {
    (void)context;
    printf("wall from %.1f,%.1f to %.1f,%.1f\n", from.x, from.y, to.x, to.y);
    return true;
}

static bool show_hint(void *hints_left, MazewalkCell cell) {
    printf("go by %" PRId64 ",%" PRId64 "\n", cell.x, cell.y);
    return --*(int32_t *)hints_left > 0;
}

int main(void) {
    MazewalkError error;
    MazewalkMaze *maze = mazewalk_generate(&(MazewalkRecipe){.width = INT64_C(1) << 40}, &error);
    const MazewalkCell player = {123456789, 987654321};
    const MazewalkWindow nearby = {player.x - 2, player.y - 2, 5, 5};
    int32_t hints_left = 4;
    const bool ok = maze && mazewalk_visit_walls(maze, nearby, build_wall, NULL, &error) &&
                    mazewalk_visit_way(maze, player, show_hint, &hints_left, &error);
    if (!ok) {
        fprintf(stderr, "%s\n", error.message);
    }
    mazewalk_close(maze);
    return ok ? 0 : 1;
}
