// The route as a line through the picture that its maze was read from.
#include "formats/decoding/pixmap.h"
#include "formats/original/original.h"
#include "playing.h"

#include <stdlib.h>
#include <string.h>

// A maze whose blocks are each `side` tiles across, as a picture with no grid gives it. Each tile
// is `zoom` pixels of its picture.
typedef struct {
    OpenMaze maze;
    Maze blocks;
    int64_t side, zoom;
} Wide;

static bool is_wall_at(const Wide *wide, Cell pixel) {
    const int64_t size = wide->side * wide->zoom;
    const Cell block = {pixel.x / size, pixel.y / size};
    return maze_is_solid(&wide->blocks, maze_index(&wide->blocks, block));
}

static PictureFile *picture_of(const Wide *wide, int64_t width, int64_t height) {
    char *bytes = malloc((size_t)(width * height) + 32);
    REQUIRE(bytes);
    size_t size = (size_t)sprintf(bytes, "P5 %d %d 255\n", (int)width, (int)height);
    for (int64_t i = 0; i < width * height; i++) {
        bytes[size++] = is_wall_at(wide, (Cell){i % width, i / width}) ? 0 : 100;
    }
    return picture_file_create(bytes, size);
}

static Wide wide_maze(uint64_t seed, int64_t side, int64_t zoom, OpenMaze *blocks) {
    Recipe recipe = recipe_of(GRID_SQUARE, 6, 5, seed);
    recipe.braid = seed % 2 ? 500 : 0;
    OpenMaze carved = maze_of(recipe);
    REQUIRE(format_write(format_for_output("txt", "", &fault), &(Export){.source = carved.source},
                         scratch_path("blocks.txt"), &fault));
    open_maze_close(&carved);
    REQUIRE(open_argument(blocks, scratch_path("blocks.txt"), (MovedEnds){0}, NO_PROGRESS, &fault));
    Wide wide = {.blocks = *source_cells(blocks->source), .side = side, .zoom = zoom};
    const Cell size = {wide.blocks.area.width * side, wide.blocks.area.height * side};
    char *text = calloc((size_t)((size.x + 1) * size.y + 1), 1);
    REQUIRE(text);
    for (int64_t i = 0; i < (size.x + 1) * size.y; i++) {
        const Cell tile = {i % (size.x + 1), i / (size.x + 1)};
        const bool is_wall =
            tile.x < size.x && is_wall_at(&wide, (Cell){tile.x * zoom, tile.y * zoom});
        text[i] = (char)(tile.x == size.x ? '\n' : is_wall ? '#' : '.');
    }
    const int64_t inset = side + side / 2;
    text[inset * (size.x + 1) + inset] = 'S';
    text[(size.y - 1 - inset) * (size.x + 1) + size.x - 1 - inset] = 'E';
    wide.maze = maze_from_text(text);
    free(text);
    Source *source = wide.maze.source;
    source_set_picture(
        source,
        &(PictureOrigin){size.x * zoom, size.y * zoom,
                         homography_scaling((Vec2d){(double)zoom, (double)zoom}, (Vec2d){0, 0}),
                         true, (float)side, (float)side});
    source->picture_file = picture_of(&wide, size.x * zoom, size.y * zoom);
    return wide;
}

static Export solved(const Wide *wide, Style style) {
    REQUIRE(source_find_routes(wide->maze.source, NO_PROGRESS, &fault));
    return (Export){wide->maze.source, "wide", .with_route = true, .style = style};
}

static bool has_room(const Wide *wide, Cell pixel, int64_t room) {
    for (int64_t way = 0; way < 4; way++) {
        const int64_t step = way < 2 ? room : -room;
        if (is_wall_at(wide, (Cell){pixel.x + way % 2 * step, pixel.y + (1 - way % 2) * step})) {
            return false;
        }
    }
    return !is_wall_at(wide, pixel);
}

TEST(the_line_joins_the_ends_along_the_middles_of_the_corridors) {
    static const int64_t sizes[][2] = {{1, 1}, {1, 12}, {3, 1}, {4, 5}, {9, 2}, {24, 1}};
    for (uint64_t n = 0; n < 3 * COUNT_OF(sizes); n++) {
        OpenMaze blocks;
        Wide wide = wide_maze(n, sizes[n / 3][0], sizes[n / 3][1], &blocks);
        const Source *source = wide.maze.source;
        const Export export = solved(&wide, STYLE_ORIGINAL);
        REQUIRE(original_write_route(&export, scratch_path("route.txt"), &fault));
        char *text = file_content(scratch_path("route.txt"));
        Cell last = picture_origin_pixel_of(&source->picture, source->ends.start);
        for (const char *cursor = text; *cursor; cursor++) {
            Cell pixel;
            REQUIRE(cell_take(&cursor, ",", &pixel));
            assert_int_equal(max_i64(llabs(pixel.x - last.x), llabs(pixel.y - last.y)),
                             cursor > text + strcspn(text, "\n"));
            REQUIRE(has_room(&wide, pixel, wide.side * wide.zoom / 4));
            last = pixel;
        }
        REQUIRE(cell_equal(last, picture_origin_pixel_of(&source->picture, source->ends.goals[0])));
        free(text);
        open_maze_close(&wide.maze);
        open_maze_close(&blocks);
    }
}

TEST(a_picture_with_no_grid_is_drawn_on_by_default_and_keeps_its_walls) {
    OpenMaze blocks;
    Wide wide = wide_maze(2, 5, 3, &blocks);
    const Export export = solved(&wide, STYLE_DEFAULT);
    REQUIRE(format_write(format_for_output("png", "", &fault), &export, scratch_path("out.png"),
                         &fault));
    Input input;
    Pixmap drawn;
    REQUIRE(input_open(&input, scratch_path("out.png"), &fault));
    REQUIRE(pixmap_read(&input, (PixmapOptions){1 << 20, 20, .limit_advice = ""}, &drawn, &fault));
    input_close(&input);
    require_cell((Cell){drawn.width, drawn.height}, 195, 165);
    int64_t red = 0;
    int64_t untouched = 0;
    for (int64_t i = 0; i < (int64_t)drawn.width * drawn.height; i++) {
        const uint8_t *pixel = &drawn.pixels[i * 4];
        REQUIRE(is_wall_at(&wide, (Cell){i % drawn.width, i / drawn.width}) == (pixel[0] == 0));
        red += pixel[0] > 200;
        untouched += pixel[0] == 100;
    }
    REQUIRE(red > 600 && untouched > 3 * red);
    free(drawn.pixels);
    open_maze_close(&wide.maze);
    open_maze_close(&blocks);
}

TEST(a_tap_on_a_wall_of_the_picture_picks_the_floor_beside_it) {
    OpenMaze blocks;
    const Wide wide = wide_maze(2, 5, 3, &blocks);
    begin_game(wide.maze, (LoopOptions){0});
    press(ACTION_MAP);
    compose();
    const MapView map = view_full_map(&loop.view, &loop.game);
    const Point on_wall = map_view_pixel(&map, (Position){.cell = {57, 3}});
    happen((InputEvent){.kind = INPUT_PRESS, .at = on_wall});
    happen((InputEvent){.kind = INPUT_RELEASE, .at = on_wall});
    REQUIRE(loop.ui.menu.page == PAGE_CELL);
    require_cell(loop.ui.menu.cell, 57, 5);
    const PictureFile *picture = game_source(&loop.game)->picture_file;
    command((GameCommand){GAME_MOVE_START, .cell = loop.ui.menu.cell});
    play(NO_KEYS, 1);
    require_cell(game_source(&loop.game)->ends.start, 57, 5);
    REQUIRE(game_source(&loop.game)->picture_file == picture);
    end_game();
    open_maze_close(&blocks);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_line_joins_the_ends_along_the_middles_of_the_corridors),
        cmocka_unit_test(a_picture_with_no_grid_is_drawn_on_by_default_and_keeps_its_walls),
        cmocka_unit_test(a_tap_on_a_wall_of_the_picture_picks_the_floor_beside_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
