// A window, a shard or a tile of a picture is exactly that part of the whole picture.
#include "formats/format.h"
#include "support.h"

#include <png.h>
#include <stdlib.h>

typedef struct {
    int64_t width, height;
    uint8_t *rgb;
} Image;

static Image draw(Export export) {
    const char *path = scratch_path("out.png");
    REQUIRE(format_write(format_for_output(NULL, path, &fault), &export, path, &fault));
    png_image png = {.version = PNG_IMAGE_VERSION};
    REQUIRE(png_image_begin_read_from_file(&png, path));
    png.format = PNG_FORMAT_RGB;
    const Image image = {png.width, png.height, calloc((size_t)png.width * png.height, 3)};
    REQUIRE(image.rgb && png_image_finish_read(&png, NULL, image.rgb, 0, NULL));
    return image;
}

// Frees the part.
static void require_part(Image whole, Cell at, Image part) {
    REQUIRE(at.x + part.width <= whole.width && at.y + part.height <= whole.height);
    for (int64_t y = 0; y < part.height; y++) {
        REQUIRE(memcmp(&part.rgb[3 * y * part.width],
                       &whole.rgb[3 * ((at.y + y) * whole.width + at.x)],
                       3 * (size_t)part.width) == 0);
    }
    free(part.rgb);
}

static void require_parts_match(Source *source, Style style, int32_t scale, bool with_route) {
    REQUIRE(source_find_routes(source, NO_PROGRESS, &fault));
    const Export export = {
        .source = source, .with_route = with_route, .style = style, .scale = scale};
    const Image whole = draw(export);
    const Rect bounds = source->bounds;
    const bool as_lines = source_grid(source) == GRID_HEX || style == STYLE_LINES;
    const Cell pitch = {source->block_walls && !as_lines ? scale : 2 * scale,
                        as_lines              ? whole.height / (bounds.height + 1)
                        : source->block_walls ? scale
                                              : 2 * scale};
    const Rect windows[] = {
        {0, 0, 1, 1}, {3, 5, bounds.width - 3, bounds.height - 5}, {7, 2, 66, 9}};
    for (size_t i = 0; i < COUNT_OF(windows); i++) {
        Export part = export;
        part.window = windows[i];
        const Image image = draw(part);
        assert_int_equal(whole.width - image.width, (bounds.width - windows[i].width) * pitch.x);
        require_part(whole, (Cell){windows[i].x * pitch.x, windows[i].y * pitch.y}, image);
    }
    const int64_t counts[] = {3, whole.height * 2 / 3};
    for (size_t i = 0; i < (scale == 1 ? 2 : 1); i++) {
        int64_t top = 0;
        for (int64_t number = 1; number <= counts[i]; number++) {
            Export part = export;
            part.shard = (Shard){number, counts[i]};
            const Image image = draw(part);
            assert_int_equal(image.width, whole.width);
            require_part(whole, (Cell){0, top}, image);
            top += image.height;
        }
        assert_int_equal(top, whole.height);
    }
    free(whole.rgb);
}

TEST(windows_and_shards_are_parts_of_the_whole_picture) {
    for (uint64_t n = 0; n < 24; n++) {
        const Grid grid = (Grid)(n % 2);
        OpenMaze maze = n % 3 == 0 ? maze_of(tiled_recipe("backtracker", grid, 140, 14, n))
                                   : untidy_maze(grid, 75, 13, n % 3 == 1, n / 2);
        require_parts_match(maze.source, n / 6 % 2 ? STYLE_LINES : STYLE_BLOCKS, n < 12 ? 1 : 3,
                            n % 5 != 0);
        open_maze_close(&maze);
    }
}

// It is painted in several strips, each of several patches.
TEST(a_wide_picture_is_the_same_on_any_number_of_threads_and_through_a_window) {
    OpenMaze maze = maze_of(tiled_recipe("backtracker", GRID_SQUARE, 8300, 135, 1));
    Export export = {.source = maze.source,
                     .with_route = true,
                     .style = STYLE_DEFAULT,
                     .scale = 1,
                     .threads = 3};
    const Image whole = draw(export);
    export.threads = 1;
    require_part(whole, (Cell){0, 0}, draw(export));
    export.window = (Rect){8150, 100, 100, 35};
    require_part(whole, (Cell){16300, 200}, draw(export));
    free(whole.rgb);
    open_maze_close(&maze);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(windows_and_shards_are_parts_of_the_whole_picture),
        cmocka_unit_test(a_wide_picture_is_the_same_on_any_number_of_threads_and_through_a_window),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
