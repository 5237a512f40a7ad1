// A route as text: one cell a line, both ends included. A cell is `x,y`, `x,y,z` above the ground,
// or `(a, r, c)` in a hex labyrinth.
#pragma once

#include "formats/format.h"

// In a tiled maze of more cells than this, the route is neither counted nor listed.
#define MOST_CELLS_FOR_A_WHOLE_ROUTE 0x1p36

// Writes the part of the route that is in the export's area. `moves` is the length of all of it, or
// 0 if that is not known.
bool route_file_write(const Export *export, uint64_t moves, const char *path, Error *error);

typedef struct {
    bool legal;
    uint64_t moves, cost; // as far as it is legal
    // For an illegal route:
    uint64_t step; // the first wrong one, from 1; 0 if it does not even begin at the start
    int64_t line;
    char fault[256];
    RoomSide fault_at; // the wall that it meets; or, with no side, where it jumps to or stops
    Cell last;         // the last cell that it reaches legally
} RouteVerdict;

// Checks whether the file's route runs from the start to a goal. It may be of any length, and may
// double back. An illegal route is reported in `verdict`; only a file that cannot be read as a
// route makes this fail.
bool route_file_check(Input *input, const Source *source, RouteVerdict *verdict, Error *error);

Position route_fault_position(const RouteVerdict *verdict, const FloorPlan *plan);

// A route file that is kept, to be shown.
typedef struct GivenRoute {
    char name[1024];
    RouteVerdict verdict;
    Route route; // as far as it is legal, which is at least the start
} GivenRoute;

// Fails as route_file_check() does. The source must outlast it.
GivenRoute *given_route_read(const char *path, const Source *source, Error *error);
void given_route_destroy(GivenRoute *given); // may be NULL
