// How good a finished run was.
#pragma once

#include "sim/run.h"

// Measures the best route from where the run began. The source must have found its routes.
bool scoring_measure_best(Run *run, const Source *source, Error *error);

typedef struct {
    char text[128];
} Sentence;

// Compares the run with the best route.
Sentence scoring_judge_route(const Run *run);

// Whether it began at the start, and has had no help and taken no shortcut so far.
bool scoring_is_unaided(const Run *run, const Source *source);

// Whether it was a whole run, without help, and faster than `to_beat`, unless that is 0.
bool scoring_is_best_time(const Run *run, const Source *source, double to_beat);
