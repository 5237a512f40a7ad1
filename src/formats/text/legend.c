#include "formats/text/legend.h"

#include "formats/text/grid_marks.h"
#include "formats/text/wall_choice.h"

#include <ctype.h>
#include <string.h>

Legend legend_of_plain_drawing(const SymbolGrid *grid) {
    Legend legend = {0};
    for (int32_t symbol = 0; symbol < SYMBOL_COUNT; symbol++) {
        if (symbol_is_marker((Symbol)symbol)) {
            legend.of[symbol] = symbol_is_start((Symbol)symbol) ? ROLE_START : ROLE_GOAL;
        }
    }
    legend.of[grid->rows.drawn_wall] = ROLE_WALL;
    for (int64_t y = 0; y < grid->area.height; y++) {
        const Line row = grid->rows.ascii->lines[symbol_grid_line(grid, y)];
        legend.of['~'] = memchr(row.text, '~', (size_t)row.length) ? ROLE_MUD : legend.of['~'];
    }
    return legend;
}

// Commas separate the items of `list`. An item is one symbol if the grid has such a number, and
// else each of its characters is.
static bool take_given_walls(const SymbolGrid *grid, const SymbolStats *stats, const char *list,
                             Legend *legend, Error *error) {
    SymbolNames names = grid->rows.ascii->names;
    int64_t walls = 0;
    for (const char *item = list; *item; item += *item == ',') {
        const char *end = item + strcspn(item, ",");
        const Symbol whole =
            end - item > 1 ? symbol_of_field(&names, item, (size_t)(end - item)) : 0;
        const bool is_whole = whole && (stats->all.of[whole] > 0 || *item == '-');
        while (item < end) {
            const Symbol symbol = is_whole ? whole : symbol_take_character(&names, &item, end);
            item = is_whole ? end : item;
            legend->of[symbol] = ROLE_WALL;
            for (int32_t box = SYMBOL_BOX; symbol_is_box(symbol) && box < SYMBOL_NAMED; box++) {
                legend->of[box] = ROLE_WALL; // one box-drawing character stands for them all
            }
            walls += stats->all.of[symbol];
        }
    }
    return walls > 0 || FAIL(error, "%s: --wall names '%s', and its grid has no such symbol",
                             grid->rows.ascii->name, list);
}

// Whether an unexplained symbol might be a second kind of wall. Among numbers, those that stand
// alone are things to collect, but a run of them is as likely wall as not.
static bool is_doubtful(const SymbolGrid *grid, const SymbolStats *stats, const Legend *legend,
                        Symbol symbol) {
    const SymbolNames *names = &grid->rows.ascii->names;
    const Symbol wall = symbol_commonest(&stats->border, 0);
    const bool is_number =
        isdigit((uint8_t)symbol_name(names, symbol).text[symbol >= SYMBOL_NAMED]);
    const bool walls_are_numbers = legend->of['0'] == ROLE_WALL || legend->of['1'] == ROLE_WALL;
    const bool lines_are_floor = stats->all.of[' '] == 0 && legend->of[wall] == ROLE_WALL;
    if (symbol_is_floor(symbol)) {
        return false;
    }
    if (stats->all.of[symbol] == 1 && stats->border.of[symbol] == 1) {
        return true; // a slip of the finger would open a door
    }
    if (symbol_arms(symbol) || symbol_is_among(symbol, "/\\")) {
        return !lines_are_floor && symbol != '-';
    }
    return symbol_suggests_wall(names, symbol) ||
           (is_number && walls_are_numbers && stats->beside_itself[symbol] > 0);
}

static bool refuse_symbol(const SymbolGrid *grid, const SymbolStats *stats, Symbol symbol,
                          const char *expected, Error *error) {
    const Cell cell = stats->first[symbol];
    return ascii_refuse(grid->rows.ascii, symbol_grid_line(grid, cell.y),
                        symbol_grid_column(grid, cell.x), expected, error);
}

static bool check_readable(const SymbolGrid *grid, const SymbolStats *stats, Error *error) {
    for (int32_t symbol = 0; symbol < SYMBOL_COUNT; symbol++) {
        if (stats->all.of[symbol] > 0 && (iscntrl(symbol) || symbol == SYMBOL_UNKNOWN)) {
            return refuse_symbol(grid, stats, (Symbol)symbol,
                                 "a grid has one symbol for each block of wall or floor", error);
        }
    }
    return true;
}

// Words to the right of a row would widen the grid, and open a way round it.
static bool check_no_remarks(const SymbolGrid *grid, const SymbolStats *stats, const Legend *legend,
                             Error *error) {
    int64_t right = 0;
    for (int32_t symbol = 0; symbol < SYMBOL_COUNT; symbol++) {
        right = legend->of[symbol] == ROLE_WALL ? max_i64(right, stats->rightmost[symbol]) : right;
    }
    for (int64_t y = 0; y < grid->area.height; y++) {
        for (int64_t x = right + 1; x < grid->area.width; x++) {
            const Symbol symbol = symbol_grid_at(grid, x, y);
            if (symbol != ' ' && symbol_grid_at(grid, x - 1, y) == ' ' &&
                !symbol_is_floor(symbol) &&
                (legend->of[symbol] == ROLE_FLOOR ||
                 stats->rightmost[symbol] + 1 < grid->area.width)) {
                return ascii_refuse(
                    grid->rows.ascii, symbol_grid_line(grid, y), symbol_grid_column(grid, x),
                    "its row should have ended; put remarks on lines of their own", error);
            }
        }
    }
    return true;
}

static bool check_certain(const SymbolGrid *grid, const SymbolStats *stats, const Legend *legend,
                          Error *error) {
    SymbolCounts floors = {0};
    for (int32_t symbol = 0; symbol < SYMBOL_COUNT; symbol++) {
        floors.of[symbol] = legend->of[symbol] == ROLE_FLOOR ? stats->all.of[symbol] : 0;
    }
    const Symbol floor = symbol_commonest(&floors, 0);
    for (int32_t i = 0; i < SYMBOL_COUNT; i++) {
        const Symbol symbol = (Symbol)i;
        // An underscore is a thin wall under a block, and never a whole one.
        const bool is_thin = symbol == '_' && legend->of['_'] == ROLE_WALL && stats->all.of['_'];
        if (is_thin || (floors.of[symbol] > 0 && (symbol != floor || floors.of[symbol] == 1) &&
                        is_doubtful(grid, stats, legend, symbol))) {
            return refuse_symbol(grid, stats, symbol,
                                 "it could be wall or floor; name all the symbols that are wall "
                                 "with --wall",
                                 error);
        }
    }
    return true;
}

// Adds " X and Y for `meaning`," to the note, or nothing if no symbol has this role.
static void describe(const SymbolGrid *grid, const SymbolStats *stats, const Legend *legend,
                     Role role, const char *meaning, char *note, size_t size) {
    enum { MOST_LISTED = 6 };
    int32_t count = 0;
    bool has_box = false;
    for (int32_t i = 0; i < SYMBOL_COUNT; i++) {
        const Symbol symbol = (Symbol)i;
        if (legend->of[symbol] != role || stats->all.of[symbol] == 0 ||
            (symbol_is_box(symbol) && has_box) || count > MOST_LISTED) {
            continue;
        }
        has_box |= symbol_is_box(symbol);
        text_append(note, size, "%s%s",
                    count   ? " and "
                    : *note ? ", "
                            : "",
                    count < MOST_LISTED ? symbol_name(&grid->rows.ascii->names, symbol).text
                                        : "others");
        count++;
    }
    text_append(note, size, "%s", count ? meaning : "");
}

bool legend_find(const SymbolGrid *grid, const char *wall, Symbol under_ends, Legend *legend,
                 Notes *notes, Error *error) {
    SymbolStats stats;
    symbol_grid_count(grid, &stats);
    stats.under_ends = under_ends;
    *legend = (Legend){0};
    if (!check_readable(grid, &stats, error) ||
        !(wall ? take_given_walls(grid, &stats, wall, legend, error)
               : wall_choose(grid, &stats, legend, error))) {
        return false;
    }
    const Marks marks = grid_marks_find(&stats, legend);
    legend->goal_is_guess = marks.is_guess;
    legend->of[marks.start] = ROLE_START;
    legend->of[marks.goal] = ROLE_GOAL;
    if (stats.all.of['~'] > 0 && legend->of['~'] != ROLE_WALL) {
        legend->of['~'] = ROLE_MUD;
    }
    if (!check_no_remarks(grid, &stats, legend, error) ||
        (!wall && !check_certain(grid, &stats, legend, error))) {
        return false;
    }
    char note[sizeof notes->lines[0] - 64] = "";
    describe(grid, &stats, legend, ROLE_WALL, " for wall", note, sizeof note);
    describe(grid, &stats, legend, ROLE_FLOOR, " for floor", note, sizeof note);
    describe(grid, &stats, legend, ROLE_START, " for the start", note, sizeof note);
    describe(grid, &stats, legend, ROLE_GOAL, " for the goal", note, sizeof note);
    notes_add(notes, "took %s%s", note, wall ? "" : "; --wall names other walls");
    return true;
}
