#include "game/algorithms/narration.h"

#include <inttypes.h>
#include <string.h>

// The name of the cell behind one of the latest cell's sides, or with NO_DIRECTION of that cell.
static CellName name_behind(const SearchRecord *record, Numbering numbering, Direction side) {
    const CellIndex index = record->latest.index;
    return numbering_name(
        numbering, maze_cell(record->maze,
                             side == NO_DIRECTION ? index : maze_next(record->maze, index, side)));
}

static CellName figure(uint64_t number, const char *unit) {
    CellName words = {""};
    text_append(words.text, sizeof words.text, "%" PRIu64 "%s%s", number, unit,
                *unit && number != 1 ? "s" : "");
    return words;
}

// Takes the placeholder at the cursor, and gives what it stands for.
static CellName fill_in(const char **cursor, const SearchRecord *record, Numbering numbering) {
    const CellRecord cell = record->cells[record->latest.index];
    if (text_take(cursor, "{cell}")) {
        return name_behind(record, numbering, NO_DIRECTION);
    }
    if (text_take(cursor, "{parent}")) {
        return name_behind(record, numbering, cell.back);
    }
    if (text_take(cursor, "{ahead}")) {
        return name_behind(record, numbering, record->latest.ahead);
    }
    if (text_take(cursor, "{cost}")) {
        return figure(cell.cost, "");
    }
    if (text_take(cursor, "{moves}")) {
        return figure(cell.cost, " move");
    }
    if (text_take(cursor, "{guess}")) {
        return figure(search_record_guess(record, cell), "");
    }
    if (text_take(cursor, "{total}")) {
        return figure(cell.rank, "");
    }
    return (CellName){{*(*cursor)++}};
}

static Narration narrate(StepKind kind, const char *pattern, const SearchRecord *record,
                         Numbering numbering) {
    Narration narration = {kind, ""};
    assert(pattern);
    while (*pattern) {
        const int plain = (int)strcspn(pattern, "{");
        text_append(narration.sentence, sizeof narration.sentence, "%.*s", plain, pattern);
        pattern += plain;
        if (*pattern) {
            text_append(narration.sentence, sizeof narration.sentence, "%s",
                        fill_in(&pattern, record, numbering).text);
        }
    }
    return narration;
}

Narration narration_of(const Animation *animation, Numbering numbering) {
    const SearchRecord *record = &animation->history.search;
    const Solution *solution = animation->solution;
    const char *const *sentences = record->explanation->sentences;
    if (!solution) {
        const StepKind kind = record->latest.kind;
        return narrate(kind, kind == STEP_NONE ? "It has not begun" : sentences[kind], record,
                       numbering);
    }
    if (solution->verdict != VERDICT_SOLVED) {
        return narrate(STEP_FAIL,
                       solution->verdict == VERDICT_GAVE_UP
                           ? "It has come round to {cell} as it began, so it gives up"
                           : "Nothing is left to try, so there is no route",
                       record, numbering);
    }
    Narration narration = narrate(
        STEP_SUCCEED, sentences[STEP_SUCCEED] ? sentences[STEP_SUCCEED] : "{cell} is a goal",
        record, numbering);
    text_append(narration.sentence, sizeof narration.sentence, ": %s, at a cost of %" PRIu64,
                figure((uint64_t)solution->route.moves, " move").text, solution->cost);
    return narration;
}
