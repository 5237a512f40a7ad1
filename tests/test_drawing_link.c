// Mazes that travel in a link.
#include "formats/link/drawing_link.h"
#include "game/loading/fingerprint.h"
#include "playing.h"

#include <stdio.h>
#include <string.h>

static DrawingLink link;

static bool open_link(OpenMaze *maze, const char *text) {
    return open_argument(maze, text, (MovedEnds){0}, NO_PROGRESS, &fault);
}

static void require_round_trip(OpenMaze maze) {
    OpenMaze back;
    REQUIRE(drawing_link_write(maze.source, &link, &fault) && open_link(&back, link.text));
    REQUIRE(back.is_edited && !back.has_recipe && !open_maze_id(&back));
    REQUIRE(shape_equal(source_shape(back.source), source_shape(maze.source)));
    REQUIRE(back.source->block_walls == maze.source->block_walls);
    const Maze *first = source_cells(maze.source);
    const Maze *second = source_cells(back.source);
    for (int64_t i = 0; i < first->area.width * first->area.height; i++) {
        const Cell cell = {i % first->area.width, i / first->area.width};
        const CellIndex index = maze_index(first, cell);
        REQUIRE(maze_exits(first, index) == maze_exits(second, index) &&
                maze_is_solid(first, index) == maze_is_solid(second, index) &&
                maze_is_rough(first, index) == maze_is_rough(second, index) &&
                maze_is_water(first, index) == maze_is_water(second, index) &&
                ends_is_goal(&maze.source->ends, cell) == ends_is_goal(&back.source->ends, cell));
    }
    // By this, a reloaded page finds the saved game of the drawing in its address.
    REQUIRE(fingerprint_equal(fingerprint_edited(maze.source), fingerprint_edited(back.source)));
    open_maze_close(&back);
    open_maze_close(&maze);
}

TEST(every_kind_of_maze_comes_back_whole) {
    for (size_t choice = 0; choice < shape_choice_count(); choice++) {
        Recipe recipe = recipe_of_shape(choice, 2500, 7);
        recipe.terrain = recipe.braid = 400;
        require_round_trip(maze_of(recipe));
        REQUIRE(strlen(link.text) < 2000);
    }
    for (uint64_t seed = 0; seed < 8; seed++) {
        require_round_trip(
            untidy_maze(seed % 2 ? GRID_HEX : GRID_SQUARE, 100, 100, seed & 2, seed));
    }
    require_round_trip(maze_of(recipe_of(GRID_SQUARE, 1, 1, 1)));
    require_round_trip(maze_of(recipe_of(GRID_SQUARE, 1, MOST_LINKED_CELLS, 1)));
}

TEST(a_larger_maze_is_refused) {
    OpenMaze maze = maze_of(recipe_of(GRID_SQUARE, 101, 100, 1));
    REQUIRE_FAULT(drawing_link_write(maze.source, &link, &fault), "up to 10,000 cells");
    open_maze_close(&maze);
}

// Links that people have sent each other must go on working.
TEST(a_link_of_version_1_opens_however_it_is_quoted) {
    static const char stored[] =
        "drawn=BAAqeAEBKgDV_2hleAAAAAAAAAAAAAAAAAAFAAQAAAQAAAAAAAAAAAAAAAAAAJjUJPggW0EkBFY";
    static const char *const forms[] = {"%s", "https://example.org/mazewalk/#%s", " \"%s\"\r\n",
                                        "Try <https://example.org/#%s>."};
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        const char *gap = strstr(forms[i], "%s");
        char text[512];
        snprintf(text, sizeof text, "%.*s%s%s", (int)(gap - forms[i]), forms[i], stored, gap + 2);
        OpenMaze maze;
        REQUIRE(open_link(&maze, text));
        OpenMaze same = maze_of(recipe_of(GRID_HEX, 5, 4, 1));
        assert_string_equal(maze.name, "drawn-hex-5x4");
        require_same_cells(maze.source, same.source, same.source->bounds, (Cell){0, 0});
        open_maze_close(&same);
        open_maze_close(&maze);
    }
}

TEST(every_cut_is_refused_and_no_wrong_letter_gives_another_maze) {
    OpenMaze maze = maze_of(recipe_of_shape(4, 60, 1));
    OpenMaze back;
    REQUIRE(drawing_link_write(maze.source, &link, &fault));
    for (size_t i = strlen(DRAWING_LINK_KEY); link.text[i]; i++) {
        DrawingLink damaged = link;
        damaged.text[i] = '\0';
        REQUIRE_FAULT(open_link(&back, damaged.text), "damaged or cut short");
        damaged.text[i] = link.text[i] == 'x' ? 'H' : 'x';
        if (open_link(&back, damaged.text)) { // the change fell on padding
            REQUIRE(fingerprint_equal(fingerprint_edited(back.source),
                                      fingerprint_edited(maze.source)));
            open_maze_close(&back);
        } else {
            require_words(fault.message, "damaged");
        }
    }
    open_maze_close(&maze);
}

// One square cell, which is the start and the goal. Its planes are all clear.
static bool read_one_cell(uint8_t flags) {
    uint8_t bytes[35] = "square";
    bytes[16] = bytes[18] = 1; // the width and the height
    bytes[21] = 1 << 2;        // the storeys
    bytes[30] = flags;
    bytes[34] = (uint8_t)(1 << bits_count(flags & 7U));
    MazeFile file;
    const bool ok = drawing_link_read_bytes(bytes, sizeof bytes, &file, &fault);
    if (ok) {
        maze_file_destroy(&file);
    }
    return ok;
}

TEST(planes_that_no_file_could_hold_are_refused) {
    enum { BLOCKS = 8 };
    REQUIRE(read_one_cell(PLANES_PLAIN) && read_one_cell(BLOCKS | PLANE_SOLID | PLANE_WATER));
    REQUIRE_FAULT(read_one_cell(BLOCKS), "damaged");
    REQUIRE_FAULT(read_one_cell(PLANE_SOLID | PLANE_WATER), "damaged");
}

TEST(a_link_that_is_pasted_into_the_menu_opens) {
    OpenMaze maze = maze_of(recipe_of(GRID_SQUARE, 100, 100, 1));
    REQUIRE(drawing_link_write(maze.source, &link, &fault));
    begin_game(maze, (LoopOptions){0});
    press(ACTION_MENU);
    devices.pasted = link.text;
    happen((InputEvent){.kind = INPUT_PASTE});
    assert_string_equal(loop.game.maze->open.name, "drawn-square-100x100");
    end_game();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_maze_comes_back_whole),
        cmocka_unit_test(a_larger_maze_is_refused),
        cmocka_unit_test(a_link_of_version_1_opens_however_it_is_quoted),
        cmocka_unit_test(every_cut_is_refused_and_no_wrong_letter_gives_another_maze),
        cmocka_unit_test(planes_that_no_file_could_hold_are_refused),
        cmocka_unit_test(a_link_that_is_pasted_into_the_menu_opens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
