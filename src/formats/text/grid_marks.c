#include "formats/text/grid_marks.h"

// Each list begins with the likeliest. P is a player, and I, D and Z begin the words for the ends
// in other languages.
static const char start_symbols[] = "SsAaPp@MmIiDdRr";
static const char goal_symbols[] = "EeBbGgFfTtXxZz$";

static bool is_alone(const SymbolStats *stats, const Legend *legend, Symbol symbol) {
    return stats->all.of[symbol] == 1 && legend->of[symbol] != ROLE_WALL &&
           !symbol_is_among(symbol, " ~");
}

// The usual markers may be repeated, if not so often that they must be floor.
static Symbol first_used(const SymbolStats *stats, const Legend *legend, const char *symbols) {
    for (; *symbols; symbols++) {
        const Symbol symbol = (Symbol)*symbols;
        const int64_t count = stats->all.of[symbol];
        if (is_alone(stats, legend, symbol) ||
            (symbol_is_marker(symbol) && legend->of[symbol] != ROLE_WALL && count > 0 &&
             count <= 4)) {
            return symbol;
        }
    }
    return 0;
}

Marks grid_marks_find(const SymbolStats *stats, const Legend *legend) {
    Marks marks = {.start = first_used(stats, legend, start_symbols),
                   .goal = first_used(stats, legend, goal_symbols)};
    // In Pac-Man's layouts, G is a ghost and the dots are food.
    if (legend->of['%'] == ROLE_WALL && marks.start == 'P' && stats->all.of['.'] > 0 &&
        (marks.goal == 0 || marks.goal == 'G')) {
        marks.goal = '.';
    }
    Symbol others[2] = {0};
    int32_t other_count = 0;
    for (int32_t symbol = 1; symbol < SYMBOL_COUNT; symbol++) {
        if (is_alone(stats, legend, (Symbol)symbol) && symbol != marks.start &&
            symbol != marks.goal) {
            others[other_count++ > 0] = (Symbol)symbol;
        }
    }
    if (other_count == 0 || other_count > !marks.start + !marks.goal) {
        return marks;
    }
    if (other_count == 2) {
        return (Marks){others[0], others[1], false};
    }
    // With no other start, E is an entrance, as beside X for the exit.
    if (symbol_is_among(marks.goal, "Ee") && stats->all.of[marks.goal] == 1) {
        return (Marks){marks.goal, others[0], false};
    }
    return marks.goal ? (Marks){others[0], marks.goal, false}
                      : (Marks){marks.start, others[0], !marks.start};
}
