#include "picture_variants.h"
#include "solve/flood.h"

TEST(our_pictures_read_back_whatever_is_drawn_on_them) {
    for (uint64_t seed = 0; seed < 128; seed++) {
        Recipe recipe = recipe_of(GRID_SQUARE, 2 + (int64_t)seed % 11, 4 + (int64_t)seed % 7, seed);
        recipe.terrain = seed & 1 ? 300 : 0;
        recipe.braid = seed % 3 ? 0 : 700;
        recipe.moved = (MovedEnds){seed & 2, seed & 4, .from = {1, 2}, .to = {0, 1}};
        OpenMaze maze = maze_of(recipe);
        const Source *source = maze.source;
        uint8_t *flood = seed & 8 ? flood_shades(source, NO_PROGRESS, &fault) : NULL;
        const bool lines = seed & 32;
        write_ours((Export){.source = source,
                            .with_route = seed & 16,
                            .flood = flood,
                            .style = lines ? STYLE_LINES : STYLE_BLOCKS,
                            .scale = (lines ? 4 : 1) + (int32_t)(seed % 9)});
        require_reads_as(source, !lines);
        free(flood);
        open_maze_close(&maze);
    }
}

TEST(our_tile_mazes_read_back_tile_for_tile) {
    for (uint64_t seed = 0; seed < 60; seed++) {
        OpenMaze maze =
            untidy_maze(GRID_SQUARE, 60 + (int64_t)seed, 1 + (int64_t)seed % 9, true, seed);
        if (!ends_is_goal(&maze.source->ends, maze.source->ends.start)) {
            write_ours((Export){.source = maze.source,
                                .with_route = seed & 1,
                                .style = STYLE_BLOCKS,
                                .scale = 1 + (int32_t)(seed % 5)});
            require_reads_as(maze.source, true);
        }
        open_maze_close(&maze);
    }
}

TEST(paper_round_a_shaped_maze_is_not_floor) {
    uint64_t plus[2] = {0x1ba}; // three by three, without the top corners and the bottom left
    const Mask mask = {.path = "plus", .width = 3, .height = 3, .inside = plus};
    Recipe recipe = recipe_of(GRID_SQUARE, 15, 15, 1);
    recipe.mask = &mask;
    OpenMaze maze = maze_of(recipe);
    write_ours((Export){.source = maze.source, .style = STYLE_LINES, .scale = 8});
    require_reads_as(maze.source, false);
    open_maze_close(&maze);
}

TEST(resized_and_padded_copies_give_the_same_maze) {
    for (uint64_t seed = 0; seed < 48; seed++) {
        Recipe recipe = recipe_of(GRID_SQUARE, 5 + (int64_t)seed % 7, 6 + (int64_t)seed % 5, seed);
        recipe.moved = (MovedEnds){seed & 2, seed & 2, .from = {3, 2}, .to = {1, 4}};
        OpenMaze maze = maze_of(recipe);
        const bool lines = seed & 1;
        const double factor = 0.7 + 0.023 * (double)seed;
        Image image = resized(draw(maze.source, lines ? STYLE_LINES : STYLE_BLOCKS, 9), factor,
                              seed & 4 ? 2 : 1 / factor);
        image = seed & 8 ? padded(image, 3 + (int32_t)seed, 255) : image;
        save(seed % 16 >= 12 ? padded(image, 7, seed & 16 ? 0 : 110) : image);
        require_reads_as(maze.source, !lines);
        open_maze_close(&maze);
    }
}

TEST(cells_map_to_pixels_and_ends_may_be_given_in_pixels) {
    OpenMaze drawn = maze_of(recipe_of(GRID_SQUARE, 12, 9, 1));
    save(padded(draw(drawn.source, STYLE_BLOCKS, 10), 30, 255));
    const MovedEnds moved = {
        true, true, {65, 85}, {0, 0}, .from_in_pixels = true, .to_in_pixels = true};
    OpenMaze maze;
    REQUIRE(open_argument(&maze, PATH, moved, NO_PROGRESS, &fault));
    require_cell(maze.source->ends.start, 3, 5);
    require_cell(maze.source->ends.goals[0], 1, 0);
    require_cell(picture_origin_pixel_of(&maze.source->picture, (Cell){3, 5}), 65, 85);
    open_maze_close(&maze);
    open_maze_close(&drawn);
}

TEST(walls_may_be_pale_light_or_coloured) {
    const uint32_t colours[][2] = {
        {0xb4b4b4, 0xffffff}, {0x000000, 0x505050}, {0xffffff, 0x000000}, {0x2050e0, 0xfffff0}};
    OpenMaze maze = maze_of(recipe_of(GRID_SQUARE, 12, 9, 1));
    for (size_t i = 0; i < 2 * COUNT_OF(colours); i++) {
        const Image image = draw(maze.source, i % 2 ? STYLE_LINES : STYLE_BLOCKS, i % 2 ? 8 : 1);
        save(recoloured(image, colours[i / 2][0], colours[i / 2][1]));
        require_reads_as(maze.source, i % 2 == 0);
    }
    open_maze_close(&maze);
}

TEST(a_black_route_through_coloured_walls_is_no_wall) {
    for (uint64_t seed = 0; seed < 24; seed++) {
        OpenMaze maze = maze_of(recipe_of(GRID_SQUARE, 12, 9, seed));
        const Style style = seed % 2 ? STYLE_LINES : STYLE_BLOCKS;
        const Image image =
            recoloured(draw(maze.source, style, 8), seed % 4 < 2 ? 0x2050e0 : 0xe03030, 0xffffff);
        Cell cell = maze.source->ends.start;
        const int64_t middle = style == STYLE_LINES ? 16 : 12; // of the first cell, in pixels
        for (Direction move; source_next_moves(maze.source, cell, &move, 1) == 1;) {
            const Cell next = grid_neighbour(GRID_SQUARE, cell, move);
            const Rect line = rect_including(rect_of_cell((Cell){16 * cell.x, 16 * cell.y}),
                                             (Cell){16 * next.x, 16 * next.y});
            for (int64_t y = line.y - 1; y <= line.y + line.height; y++) {
                memset(pixel(image, middle + line.x - 1, middle + y), 0,
                       3 * (size_t)(line.width + 2));
            }
            cell = next;
        }
        save(image);
        require_reads_as(maze.source, style == STYLE_BLOCKS);
        open_maze_close(&maze);
    }
}

TEST(a_title_is_passed_over) {
    OpenMaze maze = maze_of(recipe_of(GRID_SQUARE, 12, 9, 1));
    const Image image = padded(draw(maze.source, STYLE_LINES, 8), 20, 255);
    for (uint64_t i = 0; i < 900; i++) {
        memset(pixel(image, 30 + (int64_t)i % 90, 2 + (int64_t)i / 90), random_mix(i) % 2 ? 0 : 255,
               3);
    }
    save(image);
    require_reads_as(maze.source, false);
    open_maze_close(&maze);
}

TEST(every_kind_of_png_is_read) {
    const int kinds[][3] = {{PNG_COLOR_TYPE_GRAY, 1, 16},
                            {PNG_COLOR_TYPE_PALETTE, 1, 8},
                            {PNG_COLOR_TYPE_GRAY_ALPHA, 8, 16},
                            {PNG_COLOR_TYPE_RGB, 8, 16},
                            {PNG_COLOR_TYPE_RGB_ALPHA, 8, 16}};
    for (int64_t width = 1; width < 30; width += 14) {
        OpenMaze maze = maze_of(recipe_of(GRID_SQUARE, width, 6, 1));
        const Image image = draw(maze.source, STYLE_BLOCKS, 1);
        for (size_t i = 0; i < 2 * COUNT_OF(kinds); i++) {
            for (int depth = kinds[i / 2][1]; depth <= kinds[i / 2][2]; depth *= 2) {
                write_png_as(image, kinds[i / 2][0], depth, (int)(i % 2));
                require_reads_as(maze.source, true);
            }
        }
        free(image.rgb);
        open_maze_close(&maze);
    }
}

TEST(a_bmp_may_list_jump_over_and_repeat_its_nibbles) {
    static const char bmp[] =
        "BM\0\0\0\0\0\0\0\0\x3e\0\0\0\x28\0\0\0\5\0\0\0\3\0\0\0\1\0\4\0\2\0\0\0"
        "\0\0\0\0\0\0\0\0\0\0\0\0\2\0\0\0\0\0\0\0"
        "\0\0\0\0\xff\xff\xff\0" // black and white
        "\0\2\3\0\1\x10\0\0"     // the bottom row
        "\0\5\1\x11\0\0\0\0"
        "\2\1\0\1";
    write_bytes(bmp, sizeof bmp);
    OpenMaze maze;
    REQUIRE(open_picture(&maze));
    require_cell(maze.source->ends.start, 1, 0);
    require_cell(maze.source->ends.goals[0], 3, 2);
    assert_int_equal(plain_best(maze.source, maze.source->ends.start, true), 4);
    open_maze_close(&maze);
}

// One pixel a character: # is black, S green, E red, B blue, and a space white.
static void sketch(int32_t width, const char *pixels) {
    const Image image = blank(width, (int32_t)strlen(pixels) / width, 255);
    for (size_t i = 0; pixels[i]; i++) {
        const uint8_t rgb[] = {pixels[i] == 'E' ? 255 : 0, pixels[i] == 'S' ? 160 : 0,
                               pixels[i] == 'B' ? 255 : 0};
        if (pixels[i] != ' ') {
            memcpy(&image.rgb[3 * i], rgb, sizeof rgb);
        }
    }
    save(image);
}

static void require_ends(const char *pixels, Cell start, Cell goal, const char *note) {
    OpenMaze maze;
    sketch(7, pixels);
    REQUIRE(open_picture(&maze));
    require_cell(maze.source->ends.start, start.x, start.y);
    require_cell(maze.source->ends.goals[0], goal.x, goal.y);
    REQUIRE(note ? has_note(&maze, note) && has_note(&maze, "--from and --to") : !maze.notes.count);
    open_maze_close(&maze);
}

TEST(ends_come_from_patches_then_gaps_and_a_guess_is_owned_up_to) {
    require_ends("########      # ### #      ########", (Cell){0, 3}, (Cell){6, 1}, NULL);
    require_ends("# ######  E  ## ### ##S    ###### #", (Cell){1, 3}, (Cell){3, 1}, NULL);
    require_ends("### ####EEE  ##E### ##E    ## #####", (Cell){3, 0}, (Cell){1, 4}, NULL);
    require_ends("# #####       # ### ##     ###### #", (Cell){1, 0}, (Cell){5, 4}, "4 gaps");
    require_ends("# ######     ## ### ##     ########", (Cell){1, 0}, (Cell){5, 3}, "only one end");
    require_ends("########     ## ### ##     ########", (Cell){1, 1}, (Cell){5, 3}, "no ends");
    require_ends("# ######  S  ## ### ##S    ###### #", (Cell){1, 0}, (Cell){5, 4},
                 "several green");
}

enum { PITCH = 20 };

typedef struct {
    uint32_t colour;
    Rect area; // in pixels
} Paint;

// A closed maze of 6x5 cells in hairlines, drawn over two patches.
static void draw_over_patches(const Maze *maze, const Paint paints[2]) {
    const Image image = blank(6 * PITCH + 1, 5 * PITCH + 1, 255);
    for (int64_t i = 0; i < (int64_t)image.width * image.height; i++) {
        const Cell at = {i % image.width, i / image.width};
        const CellIndex index = maze_index(maze, (Cell){at.x / PITCH, at.y / PITCH});
        const bool border = at.x % (image.width - 1) == 0 || at.y % (image.height - 1) == 0;
        const bool wall = border ||
                          (at.x % PITCH == 0 && !maze_is_open(maze, index, SQUARE_WEST)) ||
                          (at.y % PITCH == 0 && !maze_is_open(maze, index, SQUARE_NORTH));
        uint32_t colour = rect_contains(paints[0].area, at) ? paints[0].colour : 0xffffff;
        colour = rect_contains(paints[1].area, at) ? paints[1].colour : colour;
        for (int64_t channel = 0; channel < 3; channel++) {
            image.rgb[3 * i + channel] = (uint8_t)(wall ? 0 : colour >> (16 - 8 * channel));
        }
    }
    save(image);
}

TEST(two_patches_of_any_colour_are_the_ends_even_if_they_spill) {
    static const uint32_t colours[][2] = {{0xff0000, 0x0000ff},
                                          {0xe03030, 0xffd700},
                                          {0x00a000, 0x00c0ff},
                                          {0x00a000, 0xff0000},
                                          {0x40c040, 0xd02020}};
    // Patch sizes, measured from the corner of the cell: a dot, the whole cell, and then spilling
    // into a neighbour or two.
    static const Rect shapes[] = {
        {5, 5, 10, 10}, {0, 0, 21, 21}, {2, 2, 25, 16}, {2, -6, 16, 24}, {-7, 3, 24, 24}};
    for (size_t i = 0; i < 4 * COUNT_OF(colours) * COUNT_OF(shapes); i++) {
        OpenMaze drawn = maze_of(recipe_of(GRID_SQUARE, 6, 5, i));
        const uint32_t *pair = colours[i % COUNT_OF(colours)];
        const Rect shape = shapes[i / COUNT_OF(colours) % COUNT_OF(shapes)];
        const Paint paints[] = {
            {pair[0],
             {INT64_C(4) * PITCH + shape.x, INT64_C(3) * PITCH + shape.y, shape.width,
              shape.height}},
            {pair[1], {PITCH + shape.x, PITCH + shape.y, shape.width, shape.height}}};
        draw_over_patches(source_cells(drawn.source), paints);
        OpenMaze maze;
        REQUIRE(open_picture(&maze));
        const Ends *ends = &maze.source->ends;
        require_cell(ends->start, 4, 3);
        require_cell(ends->goals[0], 1, 1);
        assert_int_equal(ends->goal_count, 1);
        require_same_cells(drawn.source, maze.source, drawn.source->bounds, (Cell){0, 0});
        open_maze_close(&maze);
        open_maze_close(&drawn);
    }
}

TEST(other_colours_are_ends_only_as_a_pair) {
    require_ends("########B    ## ### ##    E########", (Cell){5, 3}, (Cell){1, 1}, "two coloured");
    require_ends("# ######  B  ## ### ##E    ###### #", (Cell){1, 3}, (Cell){3, 1}, "two coloured");
    require_ends("########  B  ## ### ##B    ########", (Cell){3, 1}, (Cell){1, 3}, "two coloured");
    require_ends("# ######  B  ## ### ##B    ###### #", (Cell){1, 0}, (Cell){5, 4}, NULL);
    require_ends("# ######  B  ## ### ##E    ########", (Cell){1, 0}, (Cell){1, 3}, NULL);
    require_ends("########B   E## ### ##S    ########", (Cell){1, 3}, (Cell){5, 1}, NULL);
    require_ends("########EE   ## ### ##     ########", (Cell){5, 3}, (Cell){1, 1}, "only one end");
}

TEST(hex_mazes_are_never_taken_for_square_ones) {
    OpenMaze drawn = maze_of(recipe_of(GRID_HEX, 14, 12, 1));
    for (int32_t scale = 4; scale < 20; scale++) {
        write_ours((Export){.source = drawn.source,
                            .with_route = scale % 3,
                            .style = scale % 2 ? STYLE_BLOCKS : STYLE_LINES,
                            .scale = scale});
        OpenMaze maze;
        REQUIRE(open_picture(&maze) && maze.source->picture.gridless && !has_note(&maze, "--from"));
        open_maze_close(&maze);
    }
    open_maze_close(&drawn);
}

TEST(half_a_wall_is_located) {
    OpenMaze maze = maze_of(recipe_of(GRID_SQUARE, 9, 9, 1));
    const Image image = draw(maze.source, STYLE_BLOCKS, 12);
    for (int64_t i = 0; i < 144; i++) {
        memset(pixel(image, 36 + i % 12, 60 + i / 12), i % 12 > i / 12 ? 0 : 255, 3);
    }
    save(resized(image, 1.1, 1));
    open_maze_close(&maze);
    REQUIRE(open_picture(&maze) && has_note(&maze, "partly drawn wall at pixel "));
    open_maze_close(&maze);
}

TEST(other_pictures_are_no_mazes) {
    for (uint64_t kind = 0; kind < 10; kind++) {
        const Image image = blank(41, 41, 0);
        for (uint64_t i = 0; i < UINT64_C(41) * 41; i++) {
            const uint64_t greys[] = {255, random_mix(i), random_mix(i) % 2 * 255, i % 2 * 255,
                                      i / 41 % 2 * 255};
            memset(&image.rgb[3 * i], (uint8_t)greys[kind / 2], 3);
        }
        save(kind % 2 ? padded(resized(image, 5, 0), 5, 0) : image);
        require_refusal(ERROR_NOT_A_MAZE, "no maze was found");
    }
}

TEST(a_header_past_the_limits_is_refused) {
    static const char jpeg[] = "\xff\xd8\xff\xc0\0\x0b\x08\xf0\0\xf0\0\1\1\x11\0"
                               "\xff\xda\0\x08\1\1\0\0\x3f\0";
    write_bytes(jpeg, sizeof jpeg);
    require_refusal(ERROR_FAILED, "61440x61440 pixels is over the limit");
    static const char gif[] = "GIF89a\xff\xff\xff\xff\0\0\0";
    write_bytes(gif, sizeof gif);
    require_refusal(ERROR_FAILED, "65535x65535 pixels is over the limit");
    static const char png[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\1\x7f\xff\xff\xff\1\0\0\0\0"
                              "\x83\x91\xc1\x9f\0\0\0\0IDAT";
    write_bytes(png, sizeof png);
    require_refusal(ERROR_FAILED, "1x2147483647 pixels is over the limit");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(our_pictures_read_back_whatever_is_drawn_on_them),
        cmocka_unit_test(our_tile_mazes_read_back_tile_for_tile),
        cmocka_unit_test(paper_round_a_shaped_maze_is_not_floor),
        cmocka_unit_test(resized_and_padded_copies_give_the_same_maze),
        cmocka_unit_test(cells_map_to_pixels_and_ends_may_be_given_in_pixels),
        cmocka_unit_test(walls_may_be_pale_light_or_coloured),
        cmocka_unit_test(a_black_route_through_coloured_walls_is_no_wall),
        cmocka_unit_test(a_title_is_passed_over),
        cmocka_unit_test(every_kind_of_png_is_read),
        cmocka_unit_test(a_bmp_may_list_jump_over_and_repeat_its_nibbles),
        cmocka_unit_test(ends_come_from_patches_then_gaps_and_a_guess_is_owned_up_to),
        cmocka_unit_test(two_patches_of_any_colour_are_the_ends_even_if_they_spill),
        cmocka_unit_test(other_colours_are_ends_only_as_a_pair),
        cmocka_unit_test(hex_mazes_are_never_taken_for_square_ones),
        cmocka_unit_test(half_a_wall_is_located),
        cmocka_unit_test(other_pictures_are_no_mazes),
        cmocka_unit_test(a_header_past_the_limits_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
