#include "formats/format.h"
#include "maze/geometry.h"
#include "solve/flood.h"
#include "support.h"

#include <png.h>
#include <stdlib.h>

typedef struct {
    int64_t width, height;
    uint8_t *rgb;
} Image;

static Image draw(Export export) {
    REQUIRE(format_write(format_for_output("png", "", &fault), &export, scratch_path("out.png"),
                         &fault));
    png_image png = {.version = PNG_IMAGE_VERSION};
    REQUIRE(png_image_begin_read_from_file(&png, scratch_path("out.png")));
    png.format = PNG_FORMAT_RGB;
    const Image image = {png.width, png.height, calloc((size_t)png.width * png.height, 3)};
    REQUIRE(image.rgb && png_image_finish_read(&png, NULL, image.rgb, 0, NULL));
    return image;
}

// # for dark, a space for white, S and E for the ends' own colours, and . for any other colour.
static char symbol_at(Image image, int64_t x, int64_t y) {
    REQUIRE(x >= 0 && x < image.width && y >= 0 && y < image.height);
    const uint8_t *pixel = &image.rgb[3 * (y * image.width + x)];
    if (pixel[0] == pixel[1] && pixel[1] == pixel[2]) {
        return pixel[0] < 128 ? '#' : ' ';
    }
    if (pixel[2] == 0) {
        return pixel[0] == 0 ? 'S' : 'E';
    }
    return '.';
}

static void require_blocks(const char *drawing, bool with_route, const char *expected) {
    enum { SCALE = 3 };
    OpenMaze maze;
    REQUIRE(open_text(&maze, drawing) && source_find_routes(maze.source, NO_PROGRESS, &fault));
    const Image image = draw((Export){
        .source = maze.source, .with_route = with_route, .style = STYLE_DEFAULT, .scale = SCALE});
    char seen[256] = "";
    for (int64_t y = 0; y < image.height; y += SCALE) {
        for (int64_t x = 0; x < image.width; x += SCALE) {
            assert_int_equal(symbol_at(image, x, y),
                             symbol_at(image, x + SCALE - 1, y + SCALE - 1));
            text_append(seen, sizeof seen, "%c", symbol_at(image, x, y));
        }
        text_append(seen, sizeof seen, "|");
    }
    assert_string_equal(seen, expected);
    free(image.rgb);
    open_maze_close(&maze);
}

TEST(ends_at_the_top_and_bottom_open_the_wall) {
    const char *drawing = "+-+-+\n|S  |\n+-+ +\n|  E|\n+-+-+\n";
    require_blocks(drawing, false, "# ###|#   #|### #|#   #|### #|");
    require_blocks(drawing, true, "#.###|#...#|###.#|#  .#|###.#|");
}

TEST(other_ends_are_patches) {
    require_blocks("+-+-+\n|E  |\n+-+ +\n|  S|\n+-+-+\n", true, "#####|#E..#|###.#|#  S#|#####|");
}

TEST(a_tile_maze_keeps_one_block_a_tile) {
    require_blocks("####\nS  #\n# E#\n####\n", false, "####|S  #|# E#|####|");
}

TEST(small_pictures_are_scaled_up_and_large_ones_are_not) {
    const int64_t sides[][2] = {{20, 1025}, {511, 2046}, {512, 1025}};
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        OpenMaze maze = maze_of(recipe_of(GRID_SQUARE, sides[i][0], 2, 1));
        const Image image = draw((Export){.source = maze.source, .style = STYLE_DEFAULT});
        assert_int_equal(image.width, sides[i][1]);
        free(image.rgb);
        open_maze_close(&maze);
    }
}

TEST(a_flood_darkens_with_distance_and_leaves_the_unreached_white) {
    OpenMaze maze;
    REQUIRE(open_text(&maze, "##########\n#S     E# \n########. \n#########.\n"));
    uint8_t *flood = flood_shades(maze.source, NO_PROGRESS, &fault);
    REQUIRE(flood);
    const Image image =
        draw((Export){.source = maze.source, .flood = flood, .style = STYLE_DEFAULT, .scale = 1});
    for (int64_t x = 2; x < 6; x++) {
        REQUIRE(image.rgb[3 * (image.width + x) + 1] > image.rgb[3 * (image.width + x + 1) + 1]);
    }
    assert_int_equal(symbol_at(image, 9, 1), ' ');
    free(image.rgb);
    free(flood);
    open_maze_close(&maze);
}

static void require_lines_match(const Source *source, Style style) {
    enum { SCALE = 12 };
    const Geometry *geometry = &geometries[source_grid(source)];
    const Image image = draw((Export){.source = source, .style = style, .scale = SCALE});
    const float row_pixels = (float)image.height / (float)(source->bounds.height + 1);
    for (int64_t i = 0; i < source->bounds.width * source->bounds.height; i++) {
        const Cell cell = {i % source->bounds.width, i / source->bounds.width};
        for (Direction way = 0; way < grid_directions(source_grid(source)); way++) {
            const Point edge = point_along(geometry_centre(source_grid(source), (Cell){0, 0}, cell),
                                           geometry->normals[way], geometry->apothem);
            const bool open =
                maze_is_open(source_cells(source), maze_index(source_cells(source), cell), way) ||
                (i == 0 && way == grid_upward(source_grid(source))) ||
                (ends_is_goal(&source->ends, cell) && way == grid_downward(source_grid(source)));
            assert_int_equal(symbol_at(image, llrintf((edge.x / geometry->pitch.x + 1) * 2 * SCALE),
                                       llrintf((edge.y / geometry->pitch.y + 1) * row_pixels)),
                             open ? ' ' : '#');
        }
    }
    free(image.rgb);
}

TEST(a_line_is_drawn_on_exactly_the_closed_edges) {
    const Recipe recipes[] = {recipe_of(GRID_HEX, 70, 9, 1), recipe_of(GRID_HEX, 1, 1, 1),
                              recipe_of(GRID_HEX, 2, 1100, 2), recipe_of(GRID_SQUARE, 66, 8, 3)};
    for (size_t i = 0; i < COUNT_OF(recipes); i++) {
        OpenMaze maze = maze_of(recipes[i]);
        require_lines_match(maze.source, STYLE_LINES);
        if (recipe_grid(&recipes[i]) == GRID_HEX) {
            require_lines_match(maze.source, STYLE_BLOCKS);
        }
        open_maze_close(&maze);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ends_at_the_top_and_bottom_open_the_wall),
        cmocka_unit_test(other_ends_are_patches),
        cmocka_unit_test(a_tile_maze_keeps_one_block_a_tile),
        cmocka_unit_test(small_pictures_are_scaled_up_and_large_ones_are_not),
        cmocka_unit_test(a_flood_darkens_with_distance_and_leaves_the_unreached_white),
        cmocka_unit_test(a_line_is_drawn_on_exactly_the_closed_edges),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
