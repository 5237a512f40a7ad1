#include "formats/text/wall_choice.h"

#include "formats/text/grid_marks.h"
#include "maze/stats.h"

#include <string.h>

enum { LEAST_CELLS_TO_JUDGE_BY_SHAPE = 100 };

// What the maze would be like with one symbol for its wall.
typedef struct {
    Symbol wall;
    Legend legend;
    bool is_enclosed;   // the wall goes all round, but for a few doors
    double floor_share; // of the cells inside the border
    double cohesion;    // the share of the floor that is in its largest connected part
    bool has_marks;     // of both ends
    bool buries_a_mark;
    bool links_marks;
} Trial;

bool symbol_suggests_wall(const SymbolNames *names, Symbol symbol) {
    static const char dark_shapes[] = "\u2592\u2593\u25A0\u25FC\u25FE\u2B1B\U0001F9F1";
    return symbol >= SYMBOL_NAMED ? strstr(dark_shapes, symbol_name(names, symbol).text) != NULL
                                  : symbol_is_among(symbol, "#Xx%*Ww|") || symbol_is_box(symbol);
}

static bool is_never_wall(Symbol symbol) {
    return symbol == 0 || symbol_is_among(symbol, " .~");
}

static bool is_line(Symbol symbol) {
    return symbol == '+' || symbol_arms(symbol);
}

static bool encloses(const SymbolStats *stats, const Legend *legend) {
    int64_t open = 0;
    for (int32_t symbol = 0; symbol < SYMBOL_COUNT; symbol++) {
        const bool is_mark = stats->all.of[symbol] == 1 && symbol_is_marker((Symbol)symbol);
        open += legend->of[symbol] == ROLE_WALL || is_mark ? 0 : stats->border.of[symbol];
    }
    return open <= 2 + stats->border.total / 16;
}

// With `wall` go the symbols that it needs to close the border, such as a frame of another digit.
// Lines go together too.
static Legend legend_with_wall(const SymbolStats *stats, Symbol wall, Symbol floor) {
    Legend alone = {0};
    Legend framed = {0};
    for (int32_t i = 0; i < SYMBOL_COUNT; i++) {
        const Symbol symbol = (Symbol)i;
        const bool is_wall =
            symbol == wall || (is_line(wall) && is_line(symbol) && symbol != floor);
        const bool is_frame = symbol != floor && !is_never_wall(symbol) &&
                              stats->border.of[symbol] >= max_i64(3, stats->border.total / 10);
        alone.of[symbol] = is_wall ? ROLE_WALL : ROLE_FLOOR;
        framed.of[symbol] = is_wall || is_frame ? ROLE_WALL : ROLE_FLOOR;
    }
    return !encloses(stats, &alone) && encloses(stats, &framed) ? framed : alone;
}

static bool measure_floor(Maze *maze, const SymbolStats *stats, Trial *trial, Error *error) {
    const Marks marks = grid_marks_find(stats, &trial->legend);
    const CellIndex start = maze_index(maze, stats->first[marks.start]);
    const CellIndex goal = maze_index(maze, stats->first[marks.goal]);
    trial->buries_a_mark =
        (marks.start && !maze_exits(maze, start)) || (marks.goal && !maze_exits(maze, goal));
    MazeStats parts;
    if (!maze_count_stats(maze, NO_PROGRESS, &parts, error)) {
        return false;
    }
    if (parts.cells == 0) {
        return true;
    }
    trial->has_marks = marks.start && marks.goal;
    if (!maze_keep_component(maze,
                             trial->has_marks ? stats->first[marks.start] : parts.largest_first,
                             NO_PROGRESS, error)) {
        return false;
    }
    trial->links_marks = trial->has_marks && !maze_is_solid(maze, goal);
    const bool is_largest = !maze_is_solid(maze, maze_index(maze, parts.largest_first));
    const uint64_t kept = maze_floor_count(maze);
    trial->cohesion = (double)(is_largest ? kept : parts.cells - kept) / (double)parts.cells;
    return true;
}

static bool try_wall(const SymbolGrid *grid, const SymbolStats *stats, Symbol wall, Symbol floor,
                     Trial *trial, Error *error) {
    *trial = (Trial){.wall = wall, .legend = legend_with_wall(stats, wall, floor)};
    trial->is_enclosed = encloses(stats, &trial->legend);
    const int64_t inside = max_i64(1, stats->all.total - stats->border.total);
    for (int32_t symbol = 0; symbol < SYMBOL_COUNT; symbol++) {
        if (trial->legend.of[symbol] != ROLE_WALL) {
            trial->floor_share +=
                (double)(stats->all.of[symbol] - stats->border.of[symbol]) / (double)inside;
        }
    }
    Maze maze;
    if (!symbol_grid_build(grid, &trial->legend, &maze, NULL, error)) {
        return false;
    }
    const bool ok = measure_floor(&maze, stats, trial, error);
    maze_destroy(&maze);
    return ok;
}

// An open field with a few obstacles also has one symbol all round it, and must not pass. Nor must
// a small grid whose border could be so by chance.
static bool is_walled_maze(const SymbolGrid *grid, const Trial *trial) {
    const bool is_large = rect_cell_count(grid->area) >= LEAST_CELLS_TO_JUDGE_BY_SHAPE;
    const bool has_inner_walls = min_i64(grid->area.width, grid->area.height) >= 5;
    return trial->is_enclosed && !trial->buries_a_mark && trial->floor_share >= 0.25 &&
           (trial->links_marks || (trial->has_marks && trial->cohesion >= 0.4) ||
            (has_inner_walls && trial->cohesion >= (is_large ? 0.4 : 0.75)));
}

// Generators that draw no border put a room at every even place, and a post at every odd one.
static bool is_lattice_of_rooms(const SymbolGrid *grid, const Trial *trial) {
    for (int64_t y = 0; y < grid->area.height; y++) {
        for (int64_t x = y % 2; x < grid->area.width; x += 2) {
            if ((trial->legend.of[symbol_grid_at(grid, x, y)] == ROLE_WALL) != y % 2) {
                return false;
            }
        }
    }
    return trial->cohesion == 1;
}

// The signs are weighed from the surest down. The first that tells the two apart decides.
static bool is_better(const SymbolGrid *grid, const SymbolStats *stats, const Trial *trial,
                      const Trial *other) {
    const SymbolNames *names = &grid->rows.ascii->names;
    if (is_never_wall(trial->wall) || is_never_wall(other->wall)) {
        return !is_never_wall(trial->wall);
    }
    if (symbol_suggests_wall(names, trial->wall) != symbol_suggests_wall(names, other->wall)) {
        // Some people draw the path with #, and then the other symbol closes the border.
        const Trial *usual = symbol_suggests_wall(names, trial->wall) ? trial : other;
        const Trial *unusual = usual == trial ? other : trial;
        const bool is_path = !usual->is_enclosed && unusual->cohesion == 1 &&
                             (unusual->is_enclosed || unusual->links_marks);
        return trial == usual && !is_path;
    }
    if (is_walled_maze(grid, trial) != is_walled_maze(grid, other)) {
        return is_walled_maze(grid, trial);
    }
    if (trial->links_marks != other->links_marks) {
        return trial->links_marks && trial->cohesion >= other->cohesion;
    }
    // A star is floor as often as it is wall, so it gives way to a surer symbol.
    if (other->wall == stats->under_ends ||
        (other->wall == '*' && symbol_suggests_wall(names, trial->wall))) {
        return trial->cohesion >= 0.9;
    }
    if (trial->wall == stats->under_ends) {
        return false;
    }
    const bool is_half_floor = trial->floor_share >= 0.3 && trial->floor_share <= 0.7;
    return rect_cell_count(grid->area) >= LEAST_CELLS_TO_JUDGE_BY_SHAPE &&
           (is_lattice_of_rooms(grid, trial) ||
            (is_half_floor && trial->cohesion >= 0.98 &&
             other->cohesion <= (trial->links_marks ? 0.7 : 0.35)));
}

// The two symbols that stand for wall and floor, in either order.
static void find_candidates(const SymbolGrid *grid, const SymbolStats *stats, Symbol pair[2]) {
    const SymbolNames *names = &grid->rows.ascii->names;
    SymbolCounts likely = {0};
    SymbolCounts repeated = {0};
    for (int32_t i = 0; i < SYMBOL_COUNT; i++) {
        const int64_t count = stats->all.of[i];
        const bool is_many = count >= max_i64(2, stats->all.total / 10);
        likely.of[i] = is_many && symbol_suggests_wall(names, (Symbol)i) ? count : 0;
        repeated.of[i] = count > 1 || i == ' ' ? count : 0;
    }
    // Spaces and dots are one kind of floor, and must not be both of the pair.
    repeated.of[repeated.of[' '] > repeated.of['.'] ? '.' : ' '] = 0;
    pair[0] = symbol_commonest(&likely, 0);
    pair[0] = pair[0] ? pair[0] : symbol_commonest(&repeated, 0);
    for (int32_t i = 0; i < SYMBOL_COUNT && is_line(pair[0]); i++) {
        repeated.of[i] = is_line((Symbol)i) ? 0 : repeated.of[i];
    }
    pair[1] = symbol_commonest(&repeated, pair[0]);
}

bool wall_choose(const SymbolGrid *grid, const SymbolStats *stats, Legend *legend, Error *error) {
    const AsciiText *ascii = grid->rows.ascii;
    Symbol pair[2];
    find_candidates(grid, stats, pair);
    Trial trials[2];
    if (!try_wall(grid, stats, pair[0], pair[1], &trials[0], error) ||
        !try_wall(grid, stats, pair[1], pair[0], &trials[1], error)) {
        return false;
    }
    for (int32_t i = 0; i < 2; i++) {
        const bool is_drawing = trials[i].is_enclosed || trials[i].links_marks ||
                                symbol_suggests_wall(&ascii->names, pair[i]) ||
                                trials[i].cohesion >= 0.98;
        // Lines that fit no grid of posts are more often a diagram or a table than walls.
        const bool is_diagram = is_line(pair[i]) && !trials[i].links_marks;
        if (is_better(grid, stats, &trials[i], &trials[1 - i]) && is_drawing && !is_diagram &&
            trials[i].floor_share >= 0.1) {
            *legend = trials[i].legend;
            return true;
        }
    }
    if (is_never_wall(pair[0]) || is_never_wall(pair[1])) {
        return FAIL_AS(error, ERROR_NOT_A_MAZE,
                       "%s: no maze found in it; if its grid of symbols is one, name those that "
                       "are wall with --wall",
                       ascii->name);
    }
    const ShortText names[] = {symbol_name(&ascii->names, pair[0]),
                               symbol_name(&ascii->names, pair[1])};
    return FAIL_AS(error, ERROR_NOT_A_MAZE,
                   "%s: its wall could be either %s or %s, as neither the border nor any marks "
                   "decide it; say which, with --wall '%s' or --wall '%s'",
                   ascii->name, names[0].text, names[1].text, names[0].text, names[1].text);
}
