#include "support.h"

TEST(an_id_gives_back_its_recipe) {
    const char *const ids[] = {
        "backtracker-square-20x20-s0",
        "hunt-and-kill-hex-5x4-s1-b250-t1000-to1.1",
        "backtracker-hex-64x48-s18446744073709551615",
        "backtracker-square-281474976710656x1-s5-o3.0-from1.0-to2.0",
    };
    for (size_t i = 0; i < COUNT_OF(ids); i++) {
        Recipe recipe;
        REQUIRE(maze_id_resembles(ids[i]) && maze_id_parse(ids[i], &recipe, &fault));
        assert_int_equal(recipe.layout, LAYOUT_WHOLE);
        assert_string_equal(maze_id_format(&recipe).text, ids[i]);
    }
}

TEST(one_maze_has_one_id) {
    Recipe recipe;
    REQUIRE(maze_id_parse("BackTracker-9-S4-o0.0-from0.0-to8.8", &recipe, &fault));
    assert_string_equal(maze_id_format(&recipe).text, "backtracker-square-9x9-s4");
}

TEST(an_id_or_a_link_opens_as_a_sentence_has_it) {
    const char *const quoted[] = {
        "prim-hex-5x4-s1-to1.1.",
        "(prim-hex-5x4-s1-to1.1)",
        "“prim-hex-5x4-s1-to1.1”,",
        "**prim-hex-5x4-s1-to1.1**!?",
        "https://example.org/maze-2/#prim-hex-5x4-s1-to1.1",
        "<http://localhost:8000/#prim-hex-5x4-s1-to1.1>.",
    };
    OpenMaze maze;
    for (size_t i = 0; i < COUNT_OF(quoted); i++) {
        REQUIRE(open_argument(&maze, quoted[i], (MovedEnds){0}, NO_PROGRESS, &fault));
        assert_string_equal(maze.name, "prim-hex-5x4-s1-to1.1");
        open_maze_close(&maze);
    }
    REQUIRE_FAULT(open_argument(&maze, "prim-9x9-s1.txt", (MovedEnds){0}, NO_PROGRESS, &fault),
                  "no such file");
}

TEST(a_faulty_id_says_what_is_wrong) {
    Recipe recipe;
    REQUIRE_FAULT(maze_id_parse("spiral-hex-9x9-s1", &recipe, &fault),
                  "the known ones are: backtracker");
    REQUIRE_FAULT(maze_id_parse("backtracker-0x9-s1", &recipe, &fault), "sides from 1 to 2^48");
    REQUIRE_FAULT(maze_id_parse("backtracker-9x9-s18446744073709551616", &recipe, &fault),
                  "seed below 2^64");
    REQUIRE_FAULT(maze_id_parse("backtracker-9x9-s1.txt", &recipe, &fault), "cannot end in '.txt'");
    REQUIRE(!maze_id_resembles("alljapan-009-1988-pre.txt") &&
            !maze_id_resembles("uk-2023-spring.txt"));
}

TEST(what_cannot_be_made_is_refused_before_any_work) {
    Recipe recipe = recipe_of(GRID_SQUARE, 4096, 4096, 1);
    recipe.origin = (Cell){0, 4096};
    REQUIRE_FAULT(recipe_check(&recipe, &fault), "the origin 0,4096 is off the grid");
    recipe.width = recipe.height = MAX_SIDE;
    REQUIRE(recipe_check(&recipe, &fault));
    recipe.layout = LAYOUT_WHOLE;
    REQUIRE_FAULT(recipe_check(&recipe, &fault), "--layout tiled");
    recipe.layout = LAYOUT_TILED;
    recipe.terrain = 1;
    REQUIRE_FAULT(recipe_check(&recipe, &fault), "cannot have a mask, braid or terrain");
    REQUIRE(maze_id_parse("eller-square-9x9-s1-tiled", &recipe, &fault));
    REQUIRE_FAULT(recipe_check(&recipe, &fault),
                  "these can: backtracker prim kruskal hunt-and-kill wilson growing-tree");
}

TEST(a_large_plain_recipe_is_tiled_and_its_id_says_so) {
    Recipe recipe = recipe_of(GRID_SQUARE, 4096, 4096, 1);
    assert_string_equal(maze_id_format(&recipe).text, "backtracker-square-4096x4096-s1");
    recipe.width++;
    recipe.origin.x = 2;
    assert_string_equal(maze_id_format(&recipe).text, "backtracker-square-4097x4096-s1-tiled-o2.0");
    recipe.braid = 1;
    REQUIRE(!recipe_is_tiled(&recipe));
    REQUIRE(maze_id_parse("backtracker-square-4097x4096-s1", &recipe, &fault) &&
            !recipe_is_tiled(&recipe));
    REQUIRE(maze_id_parse("prim-hex-2x2-s1-tiled-t0-to0.1", &recipe, &fault) &&
            recipe_is_tiled(&recipe));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_id_gives_back_its_recipe),
        cmocka_unit_test(one_maze_has_one_id),
        cmocka_unit_test(an_id_or_a_link_opens_as_a_sentence_has_it),
        cmocka_unit_test(a_faulty_id_says_what_is_wrong),
        cmocka_unit_test(what_cannot_be_made_is_refused_before_any_work),
        cmocka_unit_test(a_large_plain_recipe_is_tiled_and_its_id_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
