// Settles the ends of a traced maze from its colours and its doors, and says where it had to guess.
#pragma once

#include "formats/picture_reading/colour_marks.h"
#include "formats/picture_reading/doors.h"

// Takes over `marks->ends`. Sets `sure` if the picture plainly shows both ends.
bool picture_ends_choose(MazeFile *file, ColourMarks *marks, Doors doors, bool *sure, Error *error);

// Once the maze has its passages: supplies the other end, if the picture shows only one.
bool picture_ends_complete(MazeFile *file, Error *error);
