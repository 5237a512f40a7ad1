#include "formats/maze_file.h"

void maze_file_destroy(MazeFile *file) {
    maze_destroy(&file->maze);
    dotmaze_close(file->dotmaze);
    file->dotmaze = NULL;
    ends_destroy(&file->ends);
}
