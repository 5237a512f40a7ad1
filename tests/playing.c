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

void begin_challenge(Challenge challenge) {
    begin_game(maze_of(challenge_recipe(challenge)),
               (LoopOptions){.game.rules = challenge_rules(challenge)});
    play(NO_KEYS, 1);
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

Intent intent_through(const Run *run, Direction side, bool running) {
    const Pose pose = run->walker.pose;
    if (side == NO_DIRECTION) {
        return (Intent){0};
    }
    const Room room = plan_room(run->walker.source->plan, pose.position.cell, pose.position.cell);
    const Edge door = room_edge(&room, side);
    const Point aim = point_along(edge_point(door, 0.5f), edge_outward(door), 0.2f);
    const float facing = direction_facing(point_sub(aim, pose.position.offset));
    return (Intent){.forward = 1, .turn = facing_difference(pose.facing, facing), .run = running};
}

Direction best_side(const Run *run) {
    const Source *to_key = run_routes_to_key(run);
    Direction side = NO_DIRECTION;
    source_next_moves(to_key ? to_key : run->walker.source, run_cell(run), &side, 1);
    return side;
}

void follow_route(bool running, double seconds, void (*each_frame)(void)) {
    Run *run = &loop.game.run;
    REQUIRE(game_maze_poll_routes(loop.game.maze, true, &fault));
    for (int64_t frame = 0; !run->record.finished && frame < llround(seconds / FRAME); frame++) {
        walker_look(&run->walker, intent_through(run, best_side(run), running).turn, 0);
        play(running ? RUNNING : WALKING, 1);
        if (each_frame) {
            each_frame();
        }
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

bool shows_panel(const char *name) {
    compose();
    bool found = false;
    for (size_t i = 0; i < loop.ui.layout.count; i++) {
        found |= strcmp(loop.ui.layout.placed[i].panel->name, name) == 0;
    }
    return found;
}

void drag_through(const Position *places, size_t count) {
    play(NO_KEYS, 1);
    const MapView map = view_full_map(&loop.view, &loop.game);
    for (size_t i = 0; i < count; i++) {
        happen(
            (InputEvent){i == 0 ? INPUT_PRESS : INPUT_MOVE, .at = map_view_pixel(&map, places[i])});
    }
    happen((InputEvent){INPUT_RELEASE, .at = map_view_pixel(&map, places[count - 1])});
}
