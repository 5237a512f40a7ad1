// What a solver's file provides: the algorithm, and a description.
#pragma once

#include "solve/explanation.h"
#include "solve/search.h"

typedef Verdict SolveFunction(Search *search);

// Defines a SolveFunction from `static ALWAYS_INLINE Verdict algorithm(Search *)`.
#define DEFINE_SOLVE(name, algorithm)                                                              \
    static Verdict name(Search *search) {                                                          \
        Verdict verdict = VERDICT_NO_ROUTE;                                                        \
        RUN_SPECIALISED(Search, search, algorithm, verdict);                                       \
        return verdict;                                                                            \
    }

// What a solver promises of its route, beyond its being legal.
typedef enum { PROMISE_NONE, PROMISE_LEAST_COST, PROMISE_FEWEST_MOVES } Promise;

typedef struct {
    char name[32]; // an array, so that its address is a constant for the table of names
    SolveFunction *solve;
    AlgorithmInfo info;
    const Explanation *explanation;
    Promise promise;
} Solver;
