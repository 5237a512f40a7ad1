// One frame of the game, from input to a scene and a canvas. It needs no window and no OpenGL, so
// playing, rendering to a file, benchmarks and tests all run the same code.
#pragma once

#include "loop/dispatch.h"

typedef struct {
    GameOptions game;
    ViewOptions view;
    bool no_hud;
    bool opening_hints;
} LoopOptions;

// Takes over `maze`. The loop must stay where it is, and be destroyed whether or not this succeeds.
bool game_loop_create(GameLoop *loop, OpenMaze *maze, LoopOptions options, int32_t threads,
                      Error *error);
void game_loop_destroy(GameLoop *loop);

// Reads the input, and moves everything on. Time stands still while the menu is open.
bool game_loop_advance(GameLoop *loop, const Devices *devices, Screen screen, double seconds,
                       Error *error);

// Makes the scene and the canvas. A frame that will not be drawn can skip this.
bool game_loop_compose(GameLoop *loop, Error *error);

// Whether the next frame would look the same, but for the clock, if there were no input.
bool game_loop_is_still(const GameLoop *loop);
