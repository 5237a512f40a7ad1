// What the tests of the game share: one game loop, and a player at its controls.
#pragma once

#include "loop/game_loop.h"
#include "support.h"
#include "ui/menu/shape_choice.h"

#define FRAME (1.0 / 60)

extern GameLoop loop;
extern Devices devices; // what is put here is taken in by the next frame
extern Screen screen;   // 1280x720 when a game begins

// At the usual speed unless the options say otherwise. The first waits for all background work.
void begin_game(OpenMaze maze, LoopOptions options);
void begin_unhurried_game(OpenMaze maze, LoopOptions options);
void begin_challenge(Challenge challenge);
void end_game(void);

OpenMaze maze_from_text(const char *text);

// One of the shapes that the menu offers, with about that many cells. The lattices come first.
Recipe recipe_of_shape(size_t choice, double cells, uint64_t seed);

// The actions whose keys are down.
typedef struct {
    bool keys[HELD_ACTIONS];
} Held;

#define NO_KEYS ((Held){0})
#define WALKING ((Held){.keys[ACTION_FORWARD] = true})
#define RUNNING ((Held){.keys = {[ACTION_FORWARD] = true, [ACTION_RUN] = true}})

void advance(Held held, double seconds);
void play(Held held, int32_t frames);
void compose(void);

// Makes for a side of the player's cell; and the side that leads to the next key or the goal.
Intent intent_through(const Run *run, Direction side, bool running);
Direction best_side(const Run *run);
// Plays as somebody who knows the way, for that long or until the goal. `each_frame` may be NULL.
void follow_route(bool running, double seconds, void (*each_frame)(void));

// Each of these takes a frame.
void happen(InputEvent event);
void press(Action action);
void command(GameCommand game_command);

const char *notice(void);
bool shows_panel(const char *name);

// Drags the pointer over the full map through some places, a frame to each. One place is a click.
void drag_through(const Position *places, size_t count);

#define DRAG(...)                                                                                  \
    drag_through((const Position[]){__VA_ARGS__}, COUNT_OF(((const Position[]){__VA_ARGS__})))
#define MIDDLE(x, y) ((Position){.cell = {x, y}})
#define TOP_LEFT(x, y) ((Position){{x, y}, {-0.5f, -0.5f}}) // of a square
