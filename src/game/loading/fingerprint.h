// Hashes that identify a maze, whatever its file is called. The player's files are named after
// them, so neither may ever change.
#pragma once

#include "maze/source.h"
#include "sim/things/rules.h"

typedef struct {
    char text[17]; // sixteen hex digits
} Fingerprint;

// Of its size, its ends, and the cells within 512 of the start. Best times go by this.
bool fingerprint_near_start(const Source *source, Fingerprint *fingerprint, Error *error);

// Of its ID if it has one, or else of its ends and all its cells. Saved games go by this. A maze of
// over 2^26 cells with no ID would take too long to read, and gets the one above.
bool fingerprint_whole(const Source *source, Fingerprint *fingerprint, Error *error);
Fingerprint fingerprint_of_id(const char *id);

// Of a maze drawn by hand, for both purposes: its shape, its ends and all its cells, however many.
// It is never that of a maze which was not drawn.
Fingerprint fingerprint_edited(const Source *source);

// Keeps the games and times of a maze with things, or of a challenge, apart from those of the plain
// maze, for which it is the same.
Fingerprint fingerprint_with_rules(Fingerprint maze, Rules rules);

bool fingerprint_equal(Fingerprint a, Fingerprint b);
