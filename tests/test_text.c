#include "formats/format.h"
#include "support.h"

#include <stdlib.h>
#include <string.h>

static const char blocks[] = "#######\n"
                             "S   # #\n"
                             "### # #\n"
                             "#     E\n"
                             "#######\n";

static const char posts[] = "+--+--+--+\n"
                            "|S    |  |\n"
                            "+--+  +  +\n"
                            "|E       |\n"
                            "+--+--+--+\n";

typedef struct {
    int64_t width, height;
    Cell start, goal;
    int64_t moves;
} Expected;

static void require_reads_as(const char *text, Expected expected) {
    OpenMaze maze;
    REQUIRE(open_text(&maze, text));
    const Source *source = maze.source;
    require_cell((Cell){source->bounds.width, source->bounds.height}, expected.width,
                 expected.height);
    require_cell(source->ends.start, expected.start.x, expected.start.y);
    require_cell(source->ends.goals[0], expected.goal.x, expected.goal.y);
    assert_int_equal(plain_best(source, source->ends.start, true), expected.moves);
    open_maze_close(&maze);
}

// How somebody's editor might have saved a drawing.
typedef struct {
    const char *before, *after;
    char replaced;
    const char *replacement;
} Habit;

static void require_habit_is_harmless(const char *clean, Habit habit, Expected expected) {
    char text[2048] = "";
    text_append(text, sizeof text, "%s", habit.before);
    for (const char *symbol = clean; *symbol; symbol++) {
        const char plain[] = {*symbol, '\0'};
        text_append(text, sizeof text, "%s", *symbol == habit.replaced ? habit.replacement : plain);
    }
    text_append(text, sizeof text, "%s", habit.after);
    require_reads_as(text, expected);
}

TEST(untidy_files_read_as_the_clean_one) {
    static const Habit habits[] = {
        {"", "", 0, ""},
        {"\xEF\xBB\xBF", "", '\n', "\r\n"},
        {"", "", '\n', "\r"},
        {"", "", '\n', "\r\r\n"},
        {"", "\x1A", '\n', "  \t\n"},
        {"\n\n", "\n \n\n", 0, ""},
        {"My first maze\n\n", "", 0, ""},
        {"Old maze, no. 2\n=====\n", "S = start, E = exit\n", 0, ""},
        {"# Größe 7x5\n", "", 0, ""},
        {"P5\n", "", 0, ""},
        {"### Maze ###\n", "", 0, ""},
        {"7 5\n", "", 0, ""},
        {"```\n", "```\n", 0, ""},
        {"", "", 'S', "s"},
        {"", "", 'S', "A"},
        {"", "", 'E', "b"},
        {"", "", 'E', "G"},
        {"", "", ' ', "."},
        {"", "", ' ', "*"},
        {"", "", ' ', "\u00A0"},
        {"", "", '#', "\u2588"},
        {"", "", '+', "o"},
    };
    for (size_t i = 0; i < COUNT_OF(habits); i++) {
        require_habit_is_harmless(blocks, habits[i], (Expected){7, 5, {0, 1}, {6, 3}, 8});
        require_habit_is_harmless(posts, habits[i], (Expected){3, 2, {0, 0}, {0, 1}, 3});
    }
    require_habit_is_harmless(posts, (Habit){"    ", "", '\n', "\n    "},
                              (Expected){3, 2, {0, 0}, {0, 1}, 3});
    require_habit_is_harmless(blocks, (Habit){"", "", '\n', "\n\n"},
                              (Expected){7, 5, {0, 1}, {6, 3}, 8});
    require_reads_as("###\nS E\n###", (Expected){3, 3, {0, 1}, {2, 1}, 2});
}

static void require_note(const char *text, const char *words) {
    OpenMaze maze;
    REQUIRE(open_text(&maze, text));
    assert_int_equal(maze.notes.count, words != NULL);
    require_words(maze.notes.lines[0], words ? words : "");
    open_maze_close(&maze);
}

TEST(leading_space_and_short_rows_are_floor) {
    require_reads_as("   B\n ##\nA###\n", (Expected){4, 3, {0, 2}, {3, 0}, 5});
    require_reads_as("A##\n\n##B\n", (Expected){3, 3, {0, 0}, {2, 2}, 4});
    require_note("#####\n#S E\n#####\n", "line 2 is shorter");
    require_note(blocks, NULL);
}

TEST(a_block_drawing_without_ends_uses_its_largest_part) {
    const char *text = "# ### #\n"
                       "###   #\n"
                       "### ###\n";
    require_reads_as(text, (Expected){7, 3, {5, 0}, {3, 2}, 4});
    require_note(text, "marks no ends");
}

TEST(two_doors_anywhere_in_a_block_drawing_are_its_ends) {
    const char *sides = "#######\n#     #\n# ### #\n  #    \n# # ###\n#     #\n#######\n";
    require_reads_as(sides, (Expected){7, 7, {0, 3}, {6, 3}, 10});
    require_habit_is_harmless(sides, (Habit){"  ", "", '\n', "\n  "},
                              (Expected){9, 7, {2, 3}, {8, 3}, 10});
    require_reads_as("# # #\n# # #\n#   #\n#####\n", (Expected){5, 4, {1, 0}, {3, 0}, 6});
    require_reads_as("#####\n    #\n### #\n    #\n#####\n", (Expected){5, 5, {0, 1}, {0, 3}, 8});
    require_reads_as("#####\n#   #\n  # #\n### #\n", (Expected){5, 4, {0, 2}, {3, 3}, 6});
    require_note("#####\n#   #\n  # #\n### #\n", NULL);
    require_note(" ####\n#   #\n#   #\n ####\n", "marks no ends");
}

TEST(blanks_between_the_characters_of_a_block_drawing_are_not_floor) {
    const char *spaced =
        "# # # # # # #\n# S #       #\n#   #   #   #\n#       # E #\n# # # # # # #\n";
    const Expected expected = {7, 5, {1, 1}, {5, 3}, 10};
    require_reads_as(spaced, expected);
    require_note(spaced, "taken for spacing");
    require_habit_is_harmless(spaced, (Habit){" ", "", '\n', "\n "}, expected);
    require_habit_is_harmless(spaced, (Habit){"", "", '\n', "\n\n"}, expected);
    require_habit_is_harmless(spaced, (Habit){"", "", '#', "*"}, expected);
    require_habit_is_harmless(spaced, (Habit){"", "", '#', "+"}, expected);
    require_reads_as("#     #  #  #\n#           #\n#  #  #     #\n",
                     (Expected){5, 3, {1, 0}, {3, 2}, 4});
    require_reads_as("# # #\nS.  E\n# # #\n", (Expected){5, 3, {0, 1}, {4, 1}, 4});
}

TEST(stars_or_pluses_are_wall_where_there_is_no_hash) {
    const char *stars = "*******\n*S*   *\n* * * *\n*   *E*\n*******\n";
    const Expected expected = {7, 5, {1, 1}, {5, 3}, 10};
    require_reads_as(stars, expected);
    require_note(stars, "* was taken for wall");
    require_habit_is_harmless(stars, (Habit){"# Maze #2\n\n", "", ' ', "."}, expected);
    require_habit_is_harmless(stars, (Habit){"", "", '*', "+"}, expected);
    require_reads_as("+++++++\n+S+***+\n+*+*+*+\n+***+E+\n+++++++\n", expected);
    require_reads_as("+++++\n+S+ +\n+ + +\n+ + +\n+  E+\n+ + +\n+++++\n",
                     (Expected){5, 7, {1, 1}, {3, 4}, 5});
    require_reads_as("*****\n*S*E*\n*****\n", (Expected){5, 3, {1, 1}, {3, 1}, -1});
    require_reads_as("* ***\n*   *\n*** *\n", (Expected){5, 3, {1, 0}, {3, 2}, 4});
    require_reads_as("S...\n....\n...E\n", (Expected){4, 3, {0, 0}, {3, 2}, 5});
    require_reads_as("S**E\n####\n", (Expected){4, 2, {0, 0}, {3, 0}, 3});
    require_reads_as("+--+--+\n S ** E\n+  +  +\n", (Expected){2, 1, {0, 0}, {1, 0}, 1});
}

TEST(a_post_drawing_without_ends_uses_gaps_then_corners) {
    require_reads_as("+--+  +\n|     |\n+  +--+\n|\n+--+--+\n",
                     (Expected){2, 2, {1, 0}, {1, 1}, 3});
    require_reads_as("+-+-+\n  |  \n+ + +\n|   |\n+-+-+\n", (Expected){2, 2, {0, 0}, {1, 0}, 3});
    require_reads_as("+--+--+\n|     |\n+--+  +\n|     |\n+--+--+\n",
                     (Expected){2, 2, {0, 0}, {1, 1}, 2});
    require_note("+--+--+\n|S    |\n+--+--+\n", "marks no goal");
    require_reads_as("  E\n+  +--+\n|     |\n+--+  +\n|     |\n+  +--+\n  S\n",
                     (Expected){2, 2, {0, 1}, {0, 0}, 3});
    require_reads_as("+--+--+\n    S |\n+--+--+\n", (Expected){2, 1, {1, 0}, {0, 0}, 1});
}

TEST(an_unmarked_contest_maze_runs_from_the_bottom_left_to_the_centre) {
    char text[4096] = "";
    for (int32_t row = 0; row <= 32; row++) {
        for (int32_t x = 0; x < 16; x++) {
            const char *between = row % 32 == 0 ? "o---" : "o   ";
            text_append(text, sizeof text, "%s", row % 2 == 0 ? between : x == 0 ? "|   " : "    ");
        }
        text_append(text, sizeof text, "%s", row % 2 ? "|\n" : "o\n");
    }
    require_reads_as(text, (Expected){16, 16, {0, 15}, {7, 7}, 14});
}

TEST(a_fault_is_named_with_its_place) {
    static const char *const faults[][2] = {
        {"", "it is empty"},
        {"# Notes\n\nNothing to see.\n", "no maze found"},
        {"#####\n#S S#\n#E###\n", "maze.txt:2: a second start, at 3,1"},
        {"####\n#S #\n####\n", "a start and no goal"},
        {"####\n#E #\n####\n", "a goal and no start"},
        {"###\n###\n", "all wall"},
        {"#####  <- top\n#S E#\n#####\n", "maze.txt:1:8: found '<'"},
        {"+--+\n|SE|\n+--+\n\n+--+\n|  |\n+--+\n", "maze.txt:4: a blank line inside a drawing"},
        {"#####\n#SxE#\n#####\n", "maze.txt:2:3: found 'x'"},
        {"##x##\n#S E#\n#####\n", "maze.txt:1:3: found 'x'"},
        {"#####\n#S\tE#\n#####\n", "maze.txt:2:3: found a tab"},
        {"+--+--+\n|S  E |\n+- +--+\n", "maze.txt:3:3: found a space"},
        {"+--+--+\n|S| E |\n+--+--+\n", "maze.txt:2:3: found '|'"},
        {"+--+--+\n|S  E |\n+--+\n", "maze.txt:3: this row has 4 columns, and the first has 7"},
        {"+--+--+\n|S  E  |\n+--+--+\n", "maze.txt:2: this row has 8 columns"},
        {"+--+--+\n|S    |\n+--+  +\n|E    |\n", "maze.txt:4: these cells lack a row of posts"},
        {"+--+--+\n|S    |\n|E    |\n+--+--+\n", "maze.txt:3: a row of posts belongs here"},
    };
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        OpenMaze maze;
        REQUIRE_FAULT(open_text(&maze, faults[i][0]), faults[i][1]);
    }
}

TEST(mangled_drawings_are_read_or_refused_and_never_crash) {
    Random random = random_from_seed(1);
    int32_t read = 0;
    for (int32_t i = 0; i < 4000; i++) {
        char text[64] = "";
        text_append(text, sizeof text, "%s", i % 2 ? blocks : posts);
        for (int32_t edit = 0; edit <= i % 5; edit++) {
            static const char symbols[] = "#+-|o SE\n\r\t\xC3";
            text[random_below(&random, strlen(blocks))] =
                symbols[random_below(&random, strlen(symbols))];
        }
        OpenMaze maze;
        if (open_text(&maze, text)) {
            REQUIRE(source_check_floor(maze.source, maze.source->ends.start, "start", &fault));
            REQUIRE(source_check_floor(maze.source, maze.source->ends.goals[0], "goal", &fault));
            open_maze_close(&maze);
            read++;
        } else {
            require_words(fault.message, "maze.txt");
        }
    }
    assert_in_range(read, 100, 3900);
}

static char *text_of(Source *source, Style style, bool with_route) {
    REQUIRE(source_find_routes(source, NO_PROGRESS, &fault));
    const Export export = {.source = source, .with_route = with_route, .style = style};
    REQUIRE(format_write(format_for_output("txt", "", &fault), &export, scratch_path("out.txt"),
                         &fault));
    return file_content(scratch_path("out.txt"));
}

TEST(a_solved_drawing_is_written_as_expected) {
    OpenMaze maze;
    REQUIRE(open_text(&maze, posts));
    char *text = text_of(maze.source, STYLE_DEFAULT, true);
    assert_string_equal(text, "#######\n"
                              "#S..# #\n"
                              "###.# #\n"
                              "#E..  #\n"
                              "#######\n");
    free(text);
    open_maze_close(&maze);
}

TEST(our_text_reads_back_with_the_same_walls) {
    for (uint64_t seed = 0; seed < 60; seed++) {
        const Style style = (Style)(seed % 2);
        OpenMaze maze = maze_of(recipe_of(GRID_SQUARE, 1 + (int64_t)seed * 3 % 70,
                                          seed == 7 ? 1100 : 1 + (int64_t)seed % 9, seed));
        char *marked = text_of(maze.source, style, seed % 4 < 2);
        OpenMaze again;
        REQUIRE(open_text(&again, marked));
        assert_int_equal(plain_best(again.source, again.source->ends.start, true),
                         plain_best(maze.source, maze.source->ends.start, true) *
                             (style == STYLE_BLOCKS ? 2 : 1));
        char *first = text_of(maze.source, style, false);
        char *second = text_of(again.source, style, false);
        assert_string_equal(first, second);
        free(marked);
        free(first);
        free(second);
        open_maze_close(&maze);
        open_maze_close(&again);
    }
}

static bool stop_halfway(void *context, double share_done) {
    (void)context;
    return share_done < 0.5;
}

TEST(a_cancelled_write_leaves_the_older_file) {
    OpenMaze maze = maze_of(recipe_of(GRID_SQUARE, 4, 5000, 1));
    const Export export = {.source = maze.source, .progress = {stop_halfway, NULL}};
    REQUIRE_FAULT(format_write(format_for_output("txt", "", &fault), &export,
                               scratch_file("older.txt", "old"), &fault),
                  "stopped");
    char *content = file_content(scratch_path("older.txt"));
    assert_string_equal(content, "old");
    free(content);
    open_maze_close(&maze);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(untidy_files_read_as_the_clean_one),
        cmocka_unit_test(leading_space_and_short_rows_are_floor),
        cmocka_unit_test(a_block_drawing_without_ends_uses_its_largest_part),
        cmocka_unit_test(two_doors_anywhere_in_a_block_drawing_are_its_ends),
        cmocka_unit_test(blanks_between_the_characters_of_a_block_drawing_are_not_floor),
        cmocka_unit_test(stars_or_pluses_are_wall_where_there_is_no_hash),
        cmocka_unit_test(a_post_drawing_without_ends_uses_gaps_then_corners),
        cmocka_unit_test(an_unmarked_contest_maze_runs_from_the_bottom_left_to_the_centre),
        cmocka_unit_test(a_fault_is_named_with_its_place),
        cmocka_unit_test(mangled_drawings_are_read_or_refused_and_never_crash),
        cmocka_unit_test(a_solved_drawing_is_written_as_expected),
        cmocka_unit_test(our_text_reads_back_with_the_same_walls),
        cmocka_unit_test(a_cancelled_write_leaves_the_older_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
