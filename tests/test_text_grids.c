// Grids of symbols and line drawings, as other programs and people write them.
#include "support.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    Cell start, goal;
    int64_t moves;
} Answer;

static bool open_with_wall(OpenMaze *maze, const char *text, const char *wall) {
    return open_argument_with(maze, scratch_file("maze.txt", text), (ReadOptions){.wall = wall},
                              NO_PROGRESS, &fault);
}

static void require_answer_with(const char *text, const char *wall, Answer answer) {
    OpenMaze maze;
    if (!open_with_wall(&maze, text, wall)) {
        fail_msg("%s\n%s", fault.message, text);
        return;
    }
    const Source *source = maze.source;
    const int64_t moves = plain_best(source, source->ends.start, true);
    if (!cell_equal(source->ends.start, answer.start) ||
        !cell_equal(source->ends.goals[0], answer.goal) || moves != answer.moves) {
        fail_msg("%d moves from %d,%d in\n%s", (int)moves, (int)source->ends.start.x,
                 (int)source->ends.start.y, text);
    }
    open_maze_close(&maze);
}

static void require_answer(const char *text, Answer answer) {
    require_answer_with(text, NULL, answer);
}

static const char with_doors[] = "# #####\n# #   #\n# # # #\n#   # #\n##### #\n";
static const Answer by_doors = {{1, 0}, {5, 4}, 12};
static const char with_marks[] = "#######\n#S#   #\n# # # #\n#   #E#\n#######\n";
static const Answer by_marks = {{1, 1}, {5, 3}, 10};

typedef struct {
    const char *before, *row_begin, *quote, *between, *row_end, *between_rows, *after;
} Punctuation;

// `symbols` spell #, the space, S and E.
static void spell(const char *drawing, Punctuation marks, const char *const symbols[4], char *text,
                  size_t size) {
    snprintf(text, size, "%s%s", marks.before, marks.row_begin);
    for (const char *at = drawing; *at; at++) {
        if (*at == '\n') {
            text_append(text, size, "%s%s%s", marks.row_end,
                        at[1] ? marks.between_rows : marks.after, at[1] ? marks.row_begin : "");
        } else {
            text_append(text, size, "%s%s%s%s", marks.quote,
                        symbols[strcspn("# SE", (char[]){*at, 0})], marks.quote,
                        at[1] == '\n' ? "" : marks.between);
        }
    }
}

TEST(any_symbols_in_any_punctuation_give_the_same_maze) {
    static const Punctuation punctuations[] = {
        {"", "", "", "", "", "\n", "\n"},
        {"7 5\n", "", "", "", "", "\r\n", ""},
        {"5\n7\n", "  ", "", "", "", "\n\n", "\nMade by hand.\n"},
        {"maze = [\n", "    \"", "", "", "\",", "\n", "\n]\n"},
        {"{\"rows\": [", "\"", "", "", "\"", ", ", "]}"},
        {"", "", "", ",", "", "\n", "\n"},
        {"\xEF\xBB\xBF", "", "\"", ";", ";", "\r\n", "\r\n;;;;;;;\r\n"},
        {"", ",", "", ",", "", "\n", "\n"},
        {"Level 1\n7,5\n", "", "", "\t", "", "\n", "\n"},
        {"7 5\n", " ", "", " ", " ", "\n", "\n1 1\n"},
        {"0,1,2,3,4,5,6\n", "", "", ",", "", "\n", "\n"},
        {"[", "[", "\"", ",", "]", ",", "]"},
        {"{\"name\": \"mine\", \"grid\": [\n", " [\n  ", "\"", ",\n  ", "\n ]", ",\n", "\n]}\n"},
        {"grid = np.array([", "[", "'", ", ", "],", "  # a row\n", "])\n"},
        {"[", "[", "", " ", "]", "\n ", "]\n"},
        {"int maze[5][7] = {\n", "\t{", "", ", ", "}", ",\n", "\n};\n"},
    };
    enum { FIRST_SEPARATED = 5 };
    static const char *const alphabets[][4] = {
        {"1", "0", "2", "3"},         {"0", "1", "S", "F"},
        {"X", ".", "s", "e"},         {"%", "-", "P", "G"},
        {"#", "o", "A", "B"},         {"\u2B1B", "\u2B1C", "\U0001F42D", "\U0001F9C0"},
        {"W", "_", "E", "X"},         {"-1", "0", "200", "201"},
        {"1.0", "0.0", "2.0", "3.0"}, {"wall", "path", "start", "goal"},
    };
    for (size_t i = 0; i < COUNT_OF(punctuations); i++) {
        for (size_t j = 0; j < COUNT_OF(alphabets); j++) {
            const char *wall = alphabets[j][0];
            if (i < FIRST_SEPARATED && wall[1] && isascii(wall[0])) {
                continue;
            }
            char text[2048];
            spell(with_doors, punctuations[i], alphabets[j], text, sizeof text);
            require_answer(text, by_doors);
            spell(with_marks, punctuations[i], alphabets[j], text, sizeof text);
            require_answer(text, by_marks);
        }
    }
}

TEST(blank_floor_and_other_habits) {
    require_answer("0 00000\n0 0   0\n0 0 0 0\n0   0 0\n00000 0\n", by_doors);
    require_answer("X,,X,X,X,X,X\nX,,X,,,,X\nX,,X,,X,,X\nX,,,,X,,X\nX,X,X,X,X,,X\n", by_doors);
    require_answer("%%%%%%%\n%P%  G%\n% % % %\n%o  %.%\n%%%%%%%\n", by_marks);
    require_answer("1111111\n1P10C01\n1010101\n100C1E1\n1111111\n", by_marks);
    require_answer("XXXXX\nXS\nXXX X\n  F X\nXXXXX\n", (Answer){{1, 1}, {2, 3}, 5});
    require_answer(
        ",0,1,2,3,4,5\n0,1,0,1,1,1,1\n1,1,0,0,0,1,1\n2,1,1,1,0,1,1\n3,1,0,0,0,1,1\n4,1,0,1,1,1,1\n",
        (Answer){{1, 0}, {1, 4}, 8});
    require_answer(
        "1,0,1,1,1,1,1\n1,0,1,0,0,0,1\n,,,,,,\n1,0,1,0,1,0,1\n1,0,0,0,1,0,1\n1,1,1,1,1,\uFF10,1\n",
        by_doors);
    require_answer("     #####\nin ->    #\n     ### #\n     #     <-- out\n     #####\n",
                   (Answer){{0, 1}, {4, 3}, 6});
    require_answer("x xx \nS x  \nx    \nx  x \n  xF \n", (Answer){{0, 1}, {3, 4}, 8});
    require_answer("**X**\nX***X\n*X***\n***X*\n", (Answer){{0, 0}, {4, 3}, 7});
    require_answer("1 1 E 1 1\n1 0 0 0 0\n1 0 1 1 1\n1 0 0 0 1\n1 1 1 0 1\n",
                   (Answer){{2, 0}, {4, 1}, 3});
    require_answer("+--+--+--+\nH  | 0   |\n+  +  +  +\n|0    |   \n+--+--+--+\n",
                   (Answer){{2, 1}, {0, 0}, 5});
    // Six numbers a line are also what a micromouse file has.
    require_answer("1 0 1 1 1 1\n1 0 0 0 0 1\n1 1 1 1 0 1\n1 0 0 0 0 1\n1 0 1 1 1 1\n",
                   (Answer){{1, 0}, {1, 4}, 10});
    require_answer("#####\n#F  #\n### #\n    #\n#####\n", (Answer){{0, 3}, {1, 1}, 7});
    require_answer("2,0,0,1\n0,0,0,1\n1,1,0,1\n3,0,0,1\n", (Answer){{0, 0}, {0, 3}, 7});
}

TEST(ends_may_be_written_beside_the_grid) {
    static const char grid[] = "[[1,1,1,1,1],[1,0,0,0,1],[1,0,1,1,1],[1,0,0,0,1],[1,1,1,1,1]]";
    char text[256];
    snprintf(text, sizeof text, "{\"start\": [1, 3], \"end\": [3, 2], \"maze\": %s}", grid);
    require_answer(text, (Answer){{3, 1}, {2, 3}, 5});
    snprintf(text, sizeof text,
             "{\"maze\": %s,\n\"start\": {\"x\": 1, \"y\": 3},\n\"goal\": {\"y\": 1, \"x\": 2}}",
             grid);
    require_answer(text, (Answer){{1, 3}, {2, 1}, 3});
    require_answer("start = (0, 0)\ngoal = (2, 3)\n0 0 1 0\n1 0 0 0\n0 0 1 0\n",
                   (Answer){{0, 0}, {3, 2}, 5});
}

TEST(a_long_json_grid_is_read_again_from_its_beginning) {
    enum { SIDE = 201, SIZE = 3 * SIDE * SIDE };
    char *text = calloc(SIZE, 1);
    REQUIRE(text);
    char *end = text + sprintf(text, "{\"maze\": [");
    for (int32_t y = 0; y < SIDE; y++) {
        for (int32_t x = 0; x < SIDE; x++) {
            const int32_t gap = y % 4 ? SIDE - 2 : 1;
            const bool is_wall = x == 0 || x == SIDE - 1 || (y % 2 == 0 && x != gap);
            end += sprintf(end, "%s%d", x ? "," : y ? "],[" : "[", is_wall);
        }
    }
    sprintf(end, "]]}");
    require_answer(text, (Answer){{1, 0}, {1, SIDE - 1}, 100 * (SIDE - 3) + SIDE - 1});
    free(text);
}

TEST(what_was_taken_for_wall_is_told) {
    OpenMaze maze;
    REQUIRE(open_text(&maze, "0000000\n0201110\n0101010\n0111030\n0000000\n"));
    require_words(maze.notes.lines[0], "0 for wall, 1 for floor, 2 for the start, 3 for the goal");
    open_maze_close(&maze);
}

TEST(a_grid_that_could_be_either_needs_its_wall_named) {
    static const char snake[] = "0 0 0 0 0\n1 1 1 1 0\n0 0 0 0 0\n0 1 1 1 1\n0 0 0 0 0\n";
    static const char two_walls[] = "1111111\n1000001\n1222201\n1000001\n1111111\n";
    static const char *const doubtful[] = {
        snake,
        two_walls,
        "1,0,0,0\n1,1,0,1\n0,1,0,0\n1,1,1,1\n",
        "010101\n101010\n010101\n101010\n",
        "0000000\n0000000\n0001000\n0000000\n0000000\n",
        "ooooooo\n@##oooo\noo#o##%\noo###oo\nooooooo\n",
    };
    OpenMaze maze;
    for (size_t i = 0; i < COUNT_OF(doubtful); i++) {
        REQUIRE_FAULT(open_text(&maze, doubtful[i]), "--wall");
        assert_int_equal(fault.kind, ERROR_NOT_A_MAZE);
    }
    require_answer_with(snake, "1", (Answer){{0, 0}, {4, 4}, 16});
    require_answer_with(two_walls, "1,2", (Answer){{1, 1}, {5, 3}, 6});
    require_answer_with(two_walls, "12", (Answer){{1, 1}, {5, 3}, 6});
    require_answer_with("#####\n#SxE#\n#   #\n#####\n", "#,x", (Answer){{1, 1}, {3, 1}, 4});
    REQUIRE_FAULT(open_with_wall(&maze, snake, "X"), "no such symbol");
}

TEST(a_tilde_is_mud) {
    OpenMaze maze;
    REQUIRE(open_text(&maze, "#####\n#S~E#\n#   #\n#####\n"));
    const Maze *cells = source_cells(maze.source);
    assert_int_equal(maze_cost(cells, maze_index(cells, (Cell){2, 1})), ROUGH_COST);
    assert_int_equal(maze_cost(cells, maze_index(cells, (Cell){2, 2})), PLAIN_COST);
    open_maze_close(&maze);
}

TEST(line_drawings_of_every_kind_give_their_cells) {
    static const char *const drawings[] = {
        "┌───┬───────┐\n│   │       │\n│   ╵   ╷   │\n│       │   │\n└───────┴───┘\n",
        "╔══╦═════╗\n║S ║     ║\n║  ╨  ╥  ║\n║     ║ E║\n╚═════╩══╝\n",
        "┌─┬───┐\n│ ╵ ╷ │\n└───┴─┘\n",
        "╷ ┌───┐\n│ ╵ ╷ │\n└───┘ ╵\n",
        "+───+───+───+\n│ P │       │\n+   +   +   +\n│       │ X │\n+───+───+───+\n",
        "+==+==+==+\n|  |     |\n+  +  +  +\n|     |  |\n+==+==+==+\n",
        " _ _ _\n| |   |\n|_ _|_|\n",
        "._._._.\n| | . |\n|_._|_|\n",
        "_  _______\n|  |     |\n|_____|  |\n",
        " ___ ___ ___\n|   |       |\n|   |       |\n|       |   |\n|___ ___|___|\n",
        "*-*-*-*\n|S|   |\n* * * *\n|   |E|\n*-*-*-*\n",
        "#--#--#--#\n|  |     |\n#  #  #  #\n|     |  |\n#--#--#--#\n",
        ".--.--.--.\n|  |     |\n:  :  :  :\n|     |  |\n:--:--:--:\n",
        "+--+--+--+\n|  |     |\n|  |     |\n+  +  +  +\n|     |  |\n|     |  |\n+--+--+--+\n",
        "+,-,+,-,+,-,+\n|, ,|, , , ,|\n+, ,+, ,+, ,+\n|, , , ,|, ,|\n+,-,+,-,+,-,+\n",
        ("  cell  ,E,W,N,S\n\"(1, 1)\",0,0,0,1\n\"(2, 1)\",1,0,1,0\n\"(1, 2)\",1,0,0,1\n"
         "\"(2, 2)\",0,1,1,0\n\"(1, 3)\",0,1,0,1\n\"(2, 3)\",0,0,1,0\n"),
    };
    for (size_t i = 0; i < COUNT_OF(drawings); i++) {
        require_answer(drawings[i], (Answer){{0, 0}, {2, 1}, 5});
    }
}

TEST(a_broken_grid_is_refused_with_its_place) {
    static const char *const faults[][2] = {
        {"1,0,1,1,1\n1,0,0,0,1\n1,1,1,0,1\n1,0,0,0\n1,0,1,1,1\n", ":4: this row has 4 symbols"},
        {"1,0,1,1,1\n1,0,0,0,1\n1,1,1,0,1\n1,0,NaN,0,1\n1,0,1,1,1\n", ":4:3: found an unknown"},
        {"#####\n#S E#\n##y##\n", ":3:3: found 'y'"},
        {"cell,E,W,N,S\n\"(1, 1)\",1,0,0,0\n\"(1, 2)\",0,0,0,0\n", "cell (1, 2) has a wall where"},
        {"cell,E,W,N,S\n\"(1, 1)\",0,0,0,0\n\"(2, 2)\",0,0,0,0\n", "cell (1, 2) is missing"},
        {"cell,E,W,N,S\n\"(1, 5000)\",0,0,0,0\n", ":2: '(1, 5000) ,0,0,0,0' is not a row"},
    };
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        OpenMaze maze;
        REQUIRE_FAULT(open_text(&maze, faults[i][0]), faults[i][1]);
    }
}

TEST(other_tables_and_drawings_are_no_mazes) {
    static const char *const others[] = {
        "0,0\n1,0\n1,1\n0,1\n0,2\n",
        "(0, 0, 0)\n(1, 0, 0)\n(0, 1, 0)\n(1, 1, 0)\n",
        "x1,y1,x2,y2\n0,0,2,0\n0,1,1,1\n0,2,2,2\n0,0,0,2\n2,0,2,2\n",
        "name,age,town\nAnn,31,Rye\nBob,45,Ely\nCid,28,Ayr\n",
        "12 45 78 31\n22 19 64 50\n90 13 27 88\n41 56 73 11\n",
        "┌────┬────┐\n│ id │ no │\n├────┼────┤\n│ 12 │ 34 │\n└────┴────┘\n",
        "| a | b |\n|---|---|\n| 1 | 2 |\n| 3 | 4 |\n",
        " _   _  _\n| |_| || |\n|  _  || |\n|_| |_||_|\n",
        " __    __\n/  \\__/  \\\n\\__/  \\__/\n/  \\__/  \\\n\\__/  \\__/\n",
        "{\"route\": [[0, 0], [0, 1], [1, 1], [1, 0]]}",
        "D3B9153\n9446AC2\nC557A97\nD5546C7\n",
    };
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        OpenMaze maze;
        if (open_text(&maze, others[i]) || fault.kind != ERROR_NOT_A_MAZE) {
            fail_msg("not skipped:\n%s%s", others[i], fault.message);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_symbols_in_any_punctuation_give_the_same_maze),
        cmocka_unit_test(blank_floor_and_other_habits),
        cmocka_unit_test(ends_may_be_written_beside_the_grid),
        cmocka_unit_test(a_long_json_grid_is_read_again_from_its_beginning),
        cmocka_unit_test(what_was_taken_for_wall_is_told),
        cmocka_unit_test(a_grid_that_could_be_either_needs_its_wall_named),
        cmocka_unit_test(a_tilde_is_mud),
        cmocka_unit_test(line_drawings_of_every_kind_give_their_cells),
        cmocka_unit_test(a_broken_grid_is_refused_with_its_place),
        cmocka_unit_test(other_tables_and_drawings_are_no_mazes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
