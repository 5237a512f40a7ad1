#include "playing.h"
#include "ui/player_message.h"

static void require_shown(const char *message, const char *shown) {
    assert_string_equal(player_message(message).text, shown);
}

TEST(advice_about_options_is_dropped) {
    require_shown("it marks no ends; choose others with --from and --to", "it marks no ends");
    require_shown("it has no goal; mark one (E in a drawing), or give --to X,Y",
                  "it has no goal; mark one (E in a drawing)");
    require_shown("it is too large; choose a smaller --size, or --layout tiled and one of: prim",
                  "it is too large");
}

TEST(other_advice_and_the_players_own_text_stay) {
    const char *const whole[] = {
        "it is too large; crop it, or scale it down",
        "a.txt: it is empty; expected posts such as +--+ and o---o",
        "mine; copy --old.txt: it is all wall",
        "Saved /home/ann/opened/maze.png",
        "",
    };
    for (size_t i = 0; i < COUNT_OF(whole); i++) {
        require_shown(whole[i], whole[i]);
    }
}

TEST(the_pages_folders_are_left_out) {
    require_shown("/opened/3f9a/my maze.txt: it is all wall", "my maze.txt: it is all wall");
    require_shown("it is set aside as /home/web_user/.config/mazewalk/settings.json.damaged",
                  "it is set aside as settings.json.damaged");
}

TEST(a_notice_loses_the_advice_that_the_command_line_keeps) {
    OpenMaze maze;
    REQUIRE(open_text(&maze, "#####\n#   #\n#####\n"));
    const Notes notes = maze.notes;
    begin_game(maze, (LoopOptions){0});
    ui_notify(&loop.ui, notes.lines[0]);
    require_words(notes.lines[0], "--from");
    assert_string_equal(notice(), "it marks no ends, so it runs from 1,1 to 3,1");
    end_game();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(advice_about_options_is_dropped),
        cmocka_unit_test(other_advice_and_the_players_own_text_stay),
        cmocka_unit_test(the_pages_folders_are_left_out),
        cmocka_unit_test(a_notice_loses_the_advice_that_the_command_line_keeps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
