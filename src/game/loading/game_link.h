// What follows the # of a link: a maze ID, and beside it the things to play with.
//
//     ID[&gates=N][&pursuer[=PACE]]
#pragma once

#include "generate/maze_id.h"
#include "sim/things/rules.h"

typedef struct {
    char text[sizeof(MazeId) + 32];
} GameLink;

GameLink game_link_format(const char *id, Rules rules);
bool game_link_parse(const char *text, Recipe *recipe, Rules *rules, Error *error);
