// Chooses the ends of a maze read from a picture, by its colours and its doors, and adds a note
// wherever it had to guess.
#pragma once

#include "formats/picture_reading/colour_marks.h"
#include "formats/picture_reading/doors.h"

// Takes over `marks->ends`. Sets `sure` if the picture plainly shows both ends.
bool picture_ends_choose(MazeFile *file, ColourMarks *marks, Doors doors, bool *sure, Error *error);

// Supplies the other end, if the picture shows only one. The maze must have its passages by now.
bool picture_ends_complete(MazeFile *file, Error *error);
