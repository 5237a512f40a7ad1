// What follows the # of a link: a maze ID, and beside it the things to play with.
//
//     ID[&gates=N][&pursuer[=PACE]]
//     [ID&]level=N
//     [ID&]daily=YYYY-MM-DD
//
// A level or a day decides the maze and the things by itself.
#pragma once

#include "generate/maze_id.h"
#include "sim/things/rules.h"

typedef struct {
    char text[sizeof(MazeId) + 32];
} GameLink;

GameLink game_link_format(const char *id, Rules rules);
bool game_link_parse(const char *text, Recipe *recipe, Rules *rules, Error *error);

// What follows the last #, or all of the text if it has none.
const char *game_link_skip_address(const char *text);

bool game_link_names_challenge(const char *text);
