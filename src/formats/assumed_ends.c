#include "formats/assumed_ends.h"

#include <inttypes.h>

void gaps_add(Gaps *gaps, Cell cell) {
    gaps->first = gaps->count++ ? gaps->first : cell;
    gaps->last = cell;
}

static bool is_contest_size(Rect area) {
    return area.width == area.height && (area.width == 16 || area.width == 32);
}

static bool is_marked(const Ends *ends, Cell cell) {
    return (ends->has_start && cell_equal(ends->start, cell)) ||
           (ends->goal_count > 0 && ends_is_goal(ends, cell));
}

static Cell assumed_start(const MazeFile *file, const Gaps *gaps) {
    if (gaps->count > 0 && !is_marked(&file->ends, gaps->first)) {
        return gaps->first;
    }
    if (gaps->count > 0 && !is_marked(&file->ends, gaps->last)) {
        return gaps->last;
    }
    const Rect area = file->maze.area;
    const Cell corner = {0, is_contest_size(area) ? area.height - 1 : 0};
    return is_marked(&file->ends, corner) ? (Cell){area.width - 1, area.height - 1} : corner;
}

bool assume_central_goals(MazeFile *file, Error *error) {
    const Rect area = file->maze.area;
    file->goal_assumed = true;
    bool ok = true;
    for (int64_t y = (area.height - 1) / 2; y <= area.height / 2; y++) {
        for (int64_t x = (area.width - 1) / 2; ok && x <= area.width / 2; x++) {
            ok = ends_add_goal(&file->ends, (Cell){x, y}, error);
        }
    }
    return ok;
}

static bool add_assumed_goals(MazeFile *file, const Gaps *gaps, Error *error) {
    Ends *ends = &file->ends;
    const Rect area = file->maze.area;
    if (gaps->count > 0 && !is_marked(ends, gaps->last)) {
        return ends_add_goal(ends, gaps->last, error);
    }
    if (gaps->count > 0 && !is_marked(ends, gaps->first)) {
        return ends_add_goal(ends, gaps->first, error);
    }
    if (is_contest_size(area)) {
        return assume_central_goals(file, error);
    }
    file->goal_assumed = true;
    const Cell corner = {area.width - 1, area.height - 1};
    notes_add(&file->notes, "it marks no goal, so that is in a corner; choose another with --to");
    return ends_add_goal(ends, is_marked(ends, corner) ? (Cell){0, 0} : corner, error);
}

bool assume_ends(MazeFile *file, const Gaps *gaps, Error *error) {
    Ends *ends = &file->ends;
    if (gaps->count > 2 && (!ends->has_start || ends->goal_count == 0)) {
        notes_add(&file->notes,
                  "the outer wall has %" PRId64 " gaps, and the first and last stand for unmarked "
                  "ends; choose others with --from and --to",
                  gaps->count);
    }
    if (!ends->has_start) {
        ends_set_start(ends, assumed_start(file, gaps));
    }
    return ends->goal_count > 0 || add_assumed_goals(file, gaps, error);
}
