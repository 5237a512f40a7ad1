// How a drawing shows the start and the goals: by an opening in its outline, or else by a mark.
#pragma once

#include "formats/doors.h"
#include "formats/vector/path.h"

typedef struct {
    bool exists;
    Vec2d inside;  // half a cell's pitch inside the gap
    Vec2d outward; // the unit vector through it
} DrawnDoor;

typedef struct {
    enum { END_HIDDEN, END_MARKED, END_OPENED } look; // hidden if it is outside the window
    Vec2d centre;  // of the mark; with END_OPENED, the door's `inside`
    double radius; // of the mark
    DrawnDoor
        door; // a marked end may have one too, where a gap alone would not say which end it is
} DrawnEnd;

// A disc or a star. Their shapes differ, for those who print in grey.
void end_mark_draw(DrawTarget target, EndRole role, Vec2d centre, double radius);

// Draws the mark of an end that has one. On a flood, which is as dark as the star, a goal gets a
// white disc first.
void end_mark_show(DrawTarget target, EndRole role, DrawnEnd end, bool on_flood);

// A cross, for the wrong step of a route.
void fault_mark_draw(DrawTarget target, Vec2d centre, double radius);
