// Eller's algorithm: remember only one row, and which of its cells are already connected. Join
// some neighbours that are not; then send at least one cell of every set down to the next row, so
// that none is cut off. The last row joins all that is still apart.
#include "generate/eller_stored.h"
#include "generate/rows.h"

// The sets are a union-find forest over the row's columns, and a set is named by its root column.
typedef struct {
    int64_t parent;
    int64_t members_left; // at a root: those that have not yet had their chance to go down
    int64_t first_below;  // at a root: its set's first column in the next row, or NONE_BELOW
    int64_t next_parent;
    uint64_t label; // the set's colour for an observer, kept from row to row
} Column;

enum { NONE_BELOW = -1 };

static ALWAYS_INLINE int64_t root_of(Column *row, int64_t x) {
    int64_t root = row[row[x].parent].parent;
    while (row[root].parent != root) {
        root = row[root].parent = row[row[root].parent].parent;
    }
    row[x].parent = root;
    return root;
}

static ALWAYS_INLINE void join_sideways(Carver *carver, Column *row, CellIndex first,
                                        bool last_row) {
    uint64_t coins = 0;
    int64_t left = root_of(row, 0);
    for (int64_t x = 0; x < carver->maze.area.width - 1; x++) {
        const int64_t right = root_of(row, x + 1);
        const bool heads = row_coin(carver, &coins, x);
        if ((heads || last_row) && left != right) {
            // The root further left wins, which keeps the trees shallow for a sweep from the left.
            row[max_i64(left, right)].parent = min_i64(left, right);
            left = min_i64(left, right);
            carver_open(carver, first + x, EAST, MARK_VISITED, row[left].label);
            carver_also_mark(carver, first + x + 1, MARK_VISITED, row[left].label);
        } else {
            left = right;
        }
    }
}

// Columns are taken in the order in which a slanting hex passage never takes the cell straight
// below a later column.
static ALWAYS_INLINE void send_down(Carver *carver, Column *row, CellIndex first, int64_t y) {
    const Grid grid = carver->maze.grid;
    const int64_t width = carver->maze.area.width;
    const int64_t slant = grid == GRID_HEX ? row_slant(y) : -1;
    uint64_t coins = 0;
    int64_t last_claimed = slant < 0 ? -1 : width;
    for (int64_t turn = 0; turn < width; turn++) {
        const int64_t x = slant < 0 ? turn : width - 1 - turn;
        Column *set = &row[row[x].parent];
        const bool last_chance = (--set->members_left == 0) & (set->first_below == NONE_BELOW);
        if (row_coin(carver, &coins, turn) | last_chance) {
            const bool slants =
                grid == GRID_HEX && last_claimed != x + slant && random_below(&carver->random, 2);
            last_claimed = slants ? x + slant : x;
            set->first_below = set->first_below == NONE_BELOW ? last_claimed : set->first_below;
            row[last_claimed].next_parent = set->first_below;
            const Direction down = slants ? row_slanting(y, 1) : row_straight(grid, y, 1);
            carver_open(carver, first + x + carver->maze.step[down], grid_opposite(grid, down),
                        MARK_VISITED, set->label);
        }
    }
}

// Points each column straight at its root, and counts the sets' members.
static ALWAYS_INLINE void count_members(Carver *carver, Column *row, CellIndex first) {
    for (int64_t x = 0; x < carver->maze.area.width; x++) {
        Column *set = &row[root_of(row, x)];
        set->members_left++;
        set->first_below = NONE_BELOW;
        row[x].next_parent = x;
        carver_also_mark(carver, first + x, MARK_VISITED, set->label);
    }
}

static ALWAYS_INLINE void move_down(Carver *carver, Column *row, CellIndex first) {
    const int64_t width = carver->maze.area.width;
    if (carver_is_watched(carver)) {
        // `members_left` is zero between rows, so it is borrowed to carry the labels down.
        for (int64_t x = 0; x < width; x++) {
            carver_also_mark(carver, first + x, MARK_ABANDONED, 0);
            const Column *set = &row[row[x].parent];
            row[set->first_below].members_left = (int64_t)set->label;
        }
        for (int64_t x = 0; x < width; x++) {
            row[x].label =
                (uint64_t)(row[x].members_left ? row[x].members_left : first + width + x);
            row[x].members_left = 0;
        }
    }
    for (int64_t x = 0; x < width; x++) {
        row[x].parent = row[x].next_parent;
    }
}

static ALWAYS_INLINE bool work_row_by_row(Carver *carver) {
    const Rect area = carver->maze.area;
    Column *row = memory_zeroed((uint64_t)area.width, sizeof *row);
    if (!row) {
        return false;
    }
    for (int64_t x = 0; x < area.width; x++) {
        row[x] = (Column){.parent = x, .label = (uint64_t)x + 1};
    }
    for (int64_t y = 0; y < area.height && !carver->stopped; y++) {
        const CellIndex first = maze_index(&carver->maze, (Cell){0, y});
        join_sideways(carver, row, first, y == area.height - 1);
        count_members(carver, row, first);
        if (y < area.height - 1) {
            send_down(carver, row, first, y);
            move_down(carver, row, first);
        }
    }
    free(row);
    return true;
}

DEFINE_LATTICE_CARVE(eller_carve, work_row_by_row)

const Generator eller_generator = {
    .name = "eller",
    .carve = eller_carve,
    .carve_stored = eller_carve_stored,
    .traits = NEEDS_ROWS,
    .scratch_bits_a_column = 8 * sizeof(Column),
    .turns_a_cell = 1,
    .info = {.title = "Eller",
             .idea = "Works a row at a time, and sends every set down to the next.",
             .legend = {[MARK_VISITED] = "sets in this row", [MARK_ABANDONED] = "forgotten"},
             .values = VALUE_SET},
};
