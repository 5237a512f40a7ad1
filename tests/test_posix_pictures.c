// Pictures that ImageMagick has saved.
#include "base/disk.h"
#include "picture_variants.h"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

// Rewrites the saved picture in another format, with ImageMagick.
static inline void convert_to(const char *format, const char *quality) {
    char words[5][LONGEST_PATH] = {"convert", "", "-quality"};
    snprintf(words[1], sizeof words[1], "%s", PATH);
    snprintf(words[3], sizeof words[3], "%s", quality);
    snprintf(words[4], sizeof words[4], "%s:%s", format, PATH);
    char *const arguments[] = {words[0], words[1], words[2], words[3], words[4], NULL};
    pid_t child = 0;
    int status = 0;
    REQUIRE(posix_spawnp(&child, words[0], NULL, NULL, arguments, environ) == 0);
    REQUIRE(waitpid(child, &status, 0) == child && status == 0);
}

static inline void cut_in_half(void) {
    FILE *stream = fopen(PATH, "rb");
    REQUIRE(stream && fseek(stream, 0, SEEK_END) == 0 && truncate(PATH, ftell(stream) / 2) == 0);
    fclose(stream);
}

TEST(every_format_is_read_and_short_files_are_not) {
    OpenMaze maze = maze_of(recipe_of(GRID_SQUARE, 14, 11, 5));
    const char *const formats[] = {"png", "bmp", "jpg", "gif"};
    for (size_t i = 0; i < 2 * COUNT_OF(formats); i++) {
        write_ours((Export){.source = maze.source,
                            .style = i % 2 ? STYLE_LINES : STYLE_BLOCKS,
                            .scale = i % 2 ? 8 : 3});
        convert_to(formats[i / 2], "60");
        require_reads_as(maze.source, i % 2 == 0);
        cut_in_half();
        require_refusal(ERROR_FAILED, "ends early");
    }
    open_maze_close(&maze);
}

TEST(a_jpeg_keeps_ends_that_lie_beyond_the_walls) {
    OpenMaze maze;
    REQUIRE(open_text(&maze, "######E\n##### .\n####  .\n#### #.\n     #.\nS#####.\n"));
    for (int32_t scale = 1; scale < 30; scale += 6) {
        write_ours((Export){.source = maze.source, .style = STYLE_BLOCKS, .scale = scale});
        convert_to("jpg", "95");
        require_reads_as(maze.source, true);
    }
    open_maze_close(&maze);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_format_is_read_and_short_files_are_not),
        cmocka_unit_test(a_jpeg_keeps_ends_that_lie_beyond_the_walls),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
