#include "ui/menu/watch_pages.h"

#include "game/lessons.h"
#include "ui/menu/rows.h"

void watch_pages_overview(Menu *menu) {
    const Game *game = menu->context->game;
    form_begin(&menu->form, "Watch and learn");
    rows_link(menu, PAGE_SOLVERS, "Watch a solver...");
    rows_action(menu, ACTION_CARVE);
    rows_game(menu, game->run.touring ? "Stop the tour" : "Be walked to the goal",
              (GameCommand){.kind = GAME_TOGGLE_TOUR});
    if (rows_closing(menu, "Rise above the whole maze", "")) {
        ui_commands_add(menu->commands, (UiCommand){.kind = COMMAND_ASCEND});
    }
    rows_link(menu, PAGE_LESSONS, "Lessons...");
    rows_link(menu, PAGE_RACE, "Race solvers...");
    if (rows_button(menu,
                    game->numbers_shown ? "Hide a solver's numbers" : action_title(ACTION_NUMBERS),
                    rows_key_for(menu, ACTION_NUMBERS).text)) {
        menu_tell_game(menu, (GameCommand){.kind = GAME_TOGGLE_NUMBERS});
    }
    rows_link(menu, PAGE_DRAW, "Draw a maze...");
    if (rows_button(menu, "Run your own mouse", "")) {
        menu_say(menu, menu->context->platform.in_browser
                           ? "A web page cannot run a program. The Linux and Windows versions can"
                           : "Only the command line can start one: mazewalk --mouse COMMAND");
    }
    rows_back(menu);
}

void watch_pages_solvers(Menu *menu) {
    Form *form = &menu->form;
    form_begin(form, "Watch a solver");
    for (Action action = ACTION_SOLVER; action_solver(action); action++) {
        rows_action(menu, action);
    }
    if (form->focus < form->row_count) {
        form_note(form, false, "%s", solver_at(form->focus)->info.idea);
    }
    rows_back(menu);
}

void watch_pages_race(Menu *menu) {
    Form *form = &menu->form;
    const Solver *chosen[MOST_SOLVERS] = {0};
    size_t count = 0;
    form_begin(form, "Race");
    for (size_t i = 0; i < MOST_SOLVERS; i++) {
        form_switch(form, solver_at(i)->info.title, &menu->racing[i]);
        if (menu->racing[i]) {
            chosen[count++] = solver_at(i);
        }
    }
    _Static_assert(MOST_RIVALS == 3, "the note says so");
    const bool ready = count >= 2 && count <= 1 + MOST_RIVALS;
    form_note(form, count > 1 + MOST_RIVALS, "Choose two, three or four.");
    if (form_button(form, "Start the race", "") && ready) {
        menu_tell_game(menu, (GameCommand){.kind = GAME_DISMISS_RESULT});
        menu_close_with(menu, (GameCommand){GAME_RACE, .solver = chosen[0],
                                            .rivals = {{chosen[1], chosen[2], chosen[3]}}});
    }
    rows_back(menu);
}

void watch_pages_lessons(Menu *menu) {
    Form *form = &menu->form;
    form_begin(form, "Lessons");
    for (size_t i = 0; i < lesson_names().count; i++) {
        rows_game(menu, lesson_at(i)->title,
                  (GameCommand){GAME_OPEN_LESSON, .lesson = lesson_at(i)});
    }
    if (form->focus < form->row_count) {
        form_note(form, false, "%s", lesson_at(form->focus)->question);
    }
    rows_back(menu);
}
