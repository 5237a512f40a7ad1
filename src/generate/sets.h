// Disjoint sets of cells (union-find), in an array with an entry for each index. A zeroed array has
// every cell in a set of its own.
#pragma once

#include "maze/floor_plan.h"

// For each cell, its parent in its set's tree; or, at a root, minus the number of other members.
typedef int32_t Parent;

static ALWAYS_INLINE CellIndex sets_root(Parent *parents, CellIndex index) {
    while (parents[index] > 0) {
        const Parent parent = parents[index];
        parents[index] = parents[parent] > 0 ? parents[parent] : parent; // halves the path
        index = parents[index];
    }
    return index;
}

// Takes two roots, and returns the one that stays. The larger set takes in the smaller, which keeps
// the trees shallow.
static ALWAYS_INLINE CellIndex sets_merge(Parent *parents, CellIndex first, CellIndex second) {
    const CellIndex larger = parents[first] <= parents[second] ? first : second;
    const CellIndex smaller = first + second - larger;
    parents[larger] += parents[smaller] - 1;
    parents[smaller] = (Parent)larger;
    return larger;
}

// Merges the sets of two cells. False if they were one already.
static ALWAYS_INLINE bool sets_join(Parent *parents, CellIndex first, CellIndex second) {
    first = sets_root(parents, first);
    second = sets_root(parents, second);
    if (first != second) {
        sets_merge(parents, first, second);
    }
    return first != second;
}
