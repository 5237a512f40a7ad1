// What can be done to a maze once it is carved. Each step has its own random stream, so the maze
// underneath is the one that the seed gives without that step.
#pragma once

#include "generate/carver.h"

// Opens every bridge, underpass and stair at both ends, and makes the maze a spanning tree again.
// False means out of memory.
bool open_through_ways(Carver *carver);

// Opens that share of the dead ends into loops. False means out of memory.
bool braid(Carver *carver, uint32_t thousandths, uint64_t seed);

// Makes that share of the floor rough, in patches. The maze must have a rough plane. False means
// that it was stopped.
bool lay_terrain(Maze *maze, uint32_t thousandths, uint64_t seed, Progress progress);
