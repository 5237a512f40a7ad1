#include "game/things_control.h"

#define CELLS_PLACED_AT_ONCE 0x1p19 // with more, the player notices the wait

bool things_control_join(Game *game, Error *error) {
    const Things *things = game->maze->things;
    const bool is_slow = rect_cell_count(game_source(game)->bounds) > CELLS_PLACED_AT_ONCE;
    if (game_maze_awaits_things(game->maze) && is_slow &&
        game->events.happened[EVENT_RUN_CHANGED]) {
        events_notify(&game->events, "Placing things in the maze...");
    }
    if (!things || game->run.encounters.things) {
        return true;
    }
    char shortfall[sizeof game->events.notice];
    if (things_describe_shortfall(things, shortfall, sizeof shortfall)) {
        events_notify(&game->events, shortfall);
    }
    return run_add_things(&game->run, things, error);
}

void things_control_announce(Game *game) {
    const ThingsRecord *record = &game->run.record.things;
    const bool *happened = game->events.happened;
    char text[sizeof game->events.notice] = "";
    if (happened[EVENT_CAUGHT]) {
        text_append(text, sizeof text, "Tag! Back you go to %s",
                    cell_equal(game->run.encounters.cell, game->run.record.began_at)
                        ? "the start"
                        : "your last key");
    } else if (happened[EVENT_KEY_FOUND]) {
        text_append(text, sizeof text, "You have the %s key", gate_names[record->keys_found - 1]);
    } else if (happened[EVENT_GATE_LOCKED] && record->keys_found < MOST_GATES) {
        text_append(text, sizeof text, "Locked. The %s key is somewhere on this side",
                    gate_names[record->keys_found]);
    }
    if (*text) {
        events_notify(&game->events, text);
    }
}

bool things_control_check_jump(const Game *game, Cell cell, Error *error) {
    const Things *things = game->run.encounters.things;
    const size_t keys = game->run.record.things.keys_found;
    return source_check_floor(game_source(game), cell, "that cell", error) &&
           (!things || things_gates_before(things, cell) <= keys ||
            FAIL(error, "That is behind the %s gate; find its key first", gate_names[keys]));
}

bool things_control_chalk(Game *game, Error *error) {
    ChalkOutcome outcome = CHALK_OUT_OF_REACH;
    if (!chalk_use(&game->run.record.chalk, game_walls(game), game->run.walker.pose, &outcome,
                   error)) {
        return false;
    }
    if (outcome == CHALK_OUT_OF_REACH) {
        return FAIL(error, "Face a wall nearby, to chalk it");
    }
    events_raise(&game->events,
                 outcome == CHALK_DRAWN ? EVENT_CHALK_DRAWN : EVENT_CHALK_RUBBED_OUT);
    return true;
}
