// How a solver is explained to somebody who watches it step by step: a few lines of pseudocode, and
// a sentence for each kind of step.
#pragma once

#include "base/common.h"

// What a step does to its cell, which follows from its mark and from what the cell was before.
typedef enum {
    STEP_NONE,    // before the first
    STEP_START,   // visits a cell that has no parent
    STEP_VISIT,   // visits any other for the first time
    STEP_REVISIT, // marks a visited cell again
    STEP_LEAVE,   // gives it MARK_ABANDONED
    STEP_SEED,    // queues a cell that has no parent
    STEP_QUEUE,   // queues any other for the first time
    STEP_REQUEUE, // finds another way into a waiting cell, which is no worse
    STEP_KEEP,    // finds one that is worse
    STEP_SUCCEED, // these two stand for the end of the search
    STEP_FAIL,
    STEP_KIND_COUNT,
} StepKind;

#define ON(kind) (1U << (kind))

typedef struct {
    const char *text; // indented by spaces
    uint32_t lit_on;  // ON() for each kind of step that it carries out
} CodeLine;

// Where a solver keeps the cells that it has yet to come back to.
typedef enum {
    AGENDA_NONE,
    AGENDA_STACK, // the ways back from where it stands
    AGENDA_QUEUE, // its frontier. Each step's value is then the cell's cost
} Agenda;

// What a cell's rank is, and so which figures it shows.
typedef enum {
    FIGURES_COST,  // the cost so far, g
    FIGURES_TOTAL, // g, the guess h, and their sum f
    FIGURES_GUESS, // g and h, of which only h counts
} Figures;

enum { MOST_CODE_LINES = 7 };

// A sentence may hold {cell}, {parent}, {ahead}, {cost}, {moves}, {guess} and {total}.
typedef struct {
    Agenda agenda;
    const char *agenda_title;
    Figures figures;
    CodeLine code[MOST_CODE_LINES];
    const char *sentences[STEP_KIND_COUNT]; // for those that it takes; the last two have usual ones
} Explanation;
