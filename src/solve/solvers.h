// The table of solvers. Help, the number keys and tests all pick a new entry up from here.
#pragma once

#include "base/text.h"
#include "solve/solver.h"

extern const Solver bfs_solver; // other searches build on it

NameTable solver_names(void);

// In the order of the number keys.
const Solver *solver_at(size_t index);
const Solver *solver_default(void);

// Its place in the table.
size_t solver_index(const Solver *solver);
