#include "formats/picture_reading/picture_ends.h"

#include "maze/stats.h"

#include <inttypes.h>
#include <stdlib.h>

static const char advice[] = "choose others with --from and --to";

static int64_t distance(Cell a, Cell b) {
    return llabs(a.x - b.x) + llabs(a.y - b.y);
}

static Cell farther(Cell from, Cell a, Cell b) {
    return distance(from, a) > distance(from, b) ? a : b;
}

// Fills in whichever ends are missing from two candidate cells, which may be the same cell.
static bool fill_from(Ends *ends, Cell first, Cell last, Error *error) {
    if (!ends->has_start) {
        const Cell start = ends->goal_count ? farther(ends->goals[0], last, first) : first;
        if (ends->goal_count == 0 || !cell_equal(start, ends->goals[0])) {
            ends_set_start(ends, start);
        }
    }
    const Cell goal = farther(ends->start, first, last);
    return ends->goal_count > 0 || cell_equal(goal, ends->start) ||
           ends_add_goal(ends, goal, error);
}

static int64_t count_missing(const Ends *ends) {
    return !ends->has_start + (ends->goal_count == 0);
}

// Handles a picture with two patches that are not one green and one red. A patch of another colour
// may be an ornament or a part of a flood, so doors win if there is exactly one for each missing
// end.
static bool take_two_patches(Ends *ends, const ColourMarks *marks, Doors doors, const char **doubt,
                             Error *error) {
    const bool doors_fit = count_missing(ends) == 2 ? doors.paired : doors.gaps.count == 1;
    if (marks->has_pair && !doors_fit) {
        *doubt = "its two coloured patches were taken for its ends";
        ends_destroy(ends);
        ends_set_start(ends, marks->pair[0]);
        return ends_add_goal(ends, marks->pair[1], error);
    }
    if (!ends->has_start && ends->goal_count == 2 && doors.gaps.count != 1 &&
        distance(ends->goals[0], ends->goals[1]) > 1) {
        *doubt = "it has two red patches and no green one, so the first is the start";
        ends_set_start(ends, ends->goals[0]);
        ends->goals[0] = ends->goals[--ends->goal_count];
    }
    return true;
}

bool picture_ends_choose(MazeFile *file, ColourMarks *marks, Doors doors, bool *sure,
                         Error *error) {
    Ends *ends = &file->ends;
    *ends = marks->ends;
    marks->ends = (Ends){0};
    const Gaps gaps = doors.gaps;
    const char *doubt = marks->doubt;
    if (!take_two_patches(ends, marks, doors, &doubt, error)) {
        return false;
    }
    const int64_t missing = count_missing(ends);
    bool ok = true;
    *sure = missing == 0;
    if (missing > 0 && marks->has_tips && !doors.paired && gaps.count != missing) {
        doubt = "the tips of the route drawn on it were taken for its ends";
        ok = fill_from(ends, marks->tips[0], marks->tips[1], error);
    } else if (missing > 0 && gaps.count > 0) {
        *sure = !doors.breached && (gaps.count == 2 || gaps.count == missing);
        doubt =
            doors.breached ? "much of its outer wall is missing, so its ends are in doubt" : doubt;
        ok = fill_from(ends, gaps.first, gaps.last, error);
        if (gaps.count == 2 && missing == 1) {
            doubt = "one end is in colour, and the gap farther from it was taken for the other";
        }
        if (gaps.count > 2) {
            notes_add(&file->notes,
                      "the outer wall has %" PRId64 " gaps, and %s stand for unmarked ends; %s",
                      gaps.count, doors.paired ? "the two alone on their sides" : "the outermost",
                      advice);
        }
    }
    if (doubt) {
        notes_add(&file->notes, "%s; %s", doubt, advice);
    }
    return ok;
}

bool picture_ends_complete(MazeFile *file, Error *error) {
    Ends *ends = &file->ends;
    const bool has_start = ends->has_start;
    if (has_start == (ends->goal_count > 0)) {
        return true;
    }
    MazeStats stats;
    if (!maze_count_stats(&file->maze, NO_PROGRESS, &stats, error)) {
        return false;
    }
    const Cell known = has_start ? ends->start : ends->goals[0];
    const Cell other = farther(known, stats.largest_first, stats.largest_last);
    notes_add(&file->notes,
              "it shows only one end, at %" PRId64 ",%" PRId64 ", so the other is in a far corner, "
              "at %" PRId64 ",%" PRId64 "; %s",
              known.x, known.y, other.x, other.y, advice);
    file->goal_assumed = has_start;
    if (has_start) {
        return ends_add_goal(ends, other, error);
    }
    ends_set_start(ends, other);
    return true;
}
