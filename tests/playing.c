#include "playing.h"

GameLoop loop;
Devices devices;
Screen screen;

void begin_unhurried_game(OpenMaze maze, LoopOptions options) {
    options.game.speed = options.game.speed > 0 ? options.game.speed : 1;
    devices = (Devices){0};
    screen = screen_for_picture(1280, 720);
    REQUIRE(game_loop_create(&loop, &maze, options, 2, &fault));
}

void begin_game(OpenMaze maze, LoopOptions options) {
    options.game.lockstep = true;
    begin_unhurried_game(maze, options);
}

void end_game(void) {
    game_loop_destroy(&loop);
}

OpenMaze maze_from_text(const char *text) {
    OpenMaze maze;
    REQUIRE(open_text(&maze, text));
    return maze;
}

Recipe recipe_of_shape(size_t choice, double cells, uint64_t seed) {
    const Recipe square = recipe_of(GRID_SQUARE, 9, 9, seed);
    Recipe recipe = square;
    shape_choice_apply(&recipe, choice, &square);
    shape_choice_fit_cells(&recipe, cells);
    return recipe;
}

void advance(Held held, double seconds) {
    for (Action action = 0; action <= ACTION_RUN; action++) {
        if (held.keys[action]) {
            devices_add(&devices, (InputEvent){INPUT_ACTION, .action = action});
        }
    }
    REQUIRE(game_loop_advance(&loop, &devices, screen, seconds, &fault));
    devices_begin_frame(&devices);
}

void play(Held held, int32_t frames) {
    for (int32_t frame = 0; frame < frames; frame++) {
        advance(held, FRAME);
    }
}

void compose(void) {
    REQUIRE(game_loop_compose(&loop, &fault));
}

void happen(InputEvent event) {
    devices_add(&devices, event);
    play(NO_KEYS, 1);
}

void press(Action action) {
    happen((InputEvent){INPUT_ACTION, .action = action});
}

void command(GameCommand game_command) {
    dispatch_to_game(&loop, game_command);
    play(NO_KEYS, 1);
}

const char *notice(void) {
    return hud_state_notice(&loop.ui.hud);
}

void drag_through(const Position *places, size_t count) {
    play(NO_KEYS, 1);
    const MapView map = view_full_map(&loop.view, &loop.game);
    for (size_t i = 0; i < count; i++) {
        happen((InputEvent){i == 0 ? INPUT_PRESS : INPUT_MOVE, .at = map_view_pixel(&map, places[i])});
    }
    happen((InputEvent){INPUT_RELEASE, .at = map_view_pixel(&map, places[count - 1])});
}
