// libmazewalk makes, opens, reads, solves and saves mazes: square and hex ones up to 2^48 cells a
// side, and round, triangular, organic, woven and storeyed ones up to 2^24 cells.
//
//     MazewalkError error;
//     MazewalkMaze *maze = mazewalk_generate(&(MazewalkRecipe){.width = 40, .seed = 7}, &error);
//     if (!maze || !mazewalk_save(maze, "maze.png", NULL, &error)) {
//         puts(error.message);
//     }
//     mazewalk_close(maze);
//
// Errors.  A function that fails returns false or NULL, and fills in `error` unless that is NULL.
//          The library never prints or exits, and keeps no state outside its handles.
// Options. Zero is the default for every member, and a NULL struct means all the defaults. Zero
//          the whole struct first: later versions turn parts of `reserved` into new members.
// Results. The library owns the structs that it returns. Later versions add members at their
//          ends, and may add values to the enums.
// Threads. A handle never changes, so threads may share one until it is closed. Callbacks run on
//          the thread that made the call, and must return rather than throw or jump. A call may
//          use 256 KiB of stack.
// Text.    Strings are UTF-8, and names ignore letter case. Nothing that you pass in is kept.
#ifndef MAZEWALK_H
#define MAZEWALK_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

// Such as "0.2.0".
const char *mazewalk_version(void);

// The names that options take, from index 0. NULL past the last.
const char *mazewalk_algorithm_name(size_t index);
const char *mazewalk_grid_name(size_t index);
const char *mazewalk_solver_name(size_t index);
const char *mazewalk_format_name(size_t index);

// Errors ------------------------------------------------------------------------------------------

typedef enum {
    MAZEWALK_ERROR_FAILED = 1, // a bad file, a full disk, a maze past a limit: see the message
    MAZEWALK_ERROR_MISUSE,     // an argument that this header does not allow
    MAZEWALK_ERROR_NO_MEMORY,
    MAZEWALK_ERROR_NOT_A_MAZE, // the file is plainly of some other kind
    MAZEWALK_ERROR_CANCELLED,  // by a watcher
} MazewalkErrorCode;

typedef struct {
    MazewalkErrorCode code;
    char message[1024]; // one line; it spells options as the command line does, such as --window
} MazewalkError;

// Grids -------------------------------------------------------------------------------------------

// Hexes stand on a point, and odd rows sit half a cell to the right.
typedef enum {
    MAZEWALK_GRID_SQUARE,
    MAZEWALK_GRID_HEX,
    MAZEWALK_GRID_OTHER, // in a maze's info: it is not a flat square or hex grid; see "Shapes"
} MazewalkGrid;

// A cell's sides are numbered clockwise from east: E S W N, or E SE SW W NW NE.
enum { MAZEWALK_SQUARE_SIDES = 4, MAZEWALK_HEX_SIDES = 6 };

// x runs right and y runs down, from 0,0.
typedef struct {
    int64_t x, y;
} MazewalkCell;

// A rectangle of cells.
typedef struct {
    int64_t x, y, width, height;
} MazewalkWindow;

// An offset in the plane, in which every side of a cell is 1 long.
typedef struct {
    double x, y;
} MazewalkPoint;

// The cell beyond a side. For a side that the grid does not have, `cell` itself. This and the next
// are for square and hex grids only.
MazewalkCell mazewalk_neighbour(MazewalkGrid grid, MazewalkCell cell, int32_t side);

// From the centre of one cell to that of another. It is as exact at 2^48 as at 0.
MazewalkPoint mazewalk_offset(MazewalkGrid grid, MazewalkCell from, MazewalkCell to);

// Watching ----------------------------------------------------------------------------------------

// The state that an algorithm has given a cell.
typedef enum {
    MAZEWALK_MARK_NONE,
    MAZEWALK_MARK_FRONTIER,  // waiting its turn, or being looked over
    MAZEWALK_MARK_TRIAL,     // tried, and perhaps to be undone
    MAZEWALK_MARK_VISITED,   // reached
    MAZEWALK_MARK_ABANDONED, // done with
} MazewalkMark;

typedef enum { MAZEWALK_WALL_UNCHANGED, MAZEWALK_WALL_OPENED, MAZEWALK_WALL_CLOSED } MazewalkWall;

// One step of a generator or a solver. Applying a generator's steps to a grid with every wall
// standing gives its maze.
typedef struct {
    MazewalkCell cell;
    MazewalkMark mark;
    MazewalkWall wall; // what became of the wall on `side`
    int32_t side;
    bool begins_turn; // else it follows from the step before, and an animation shows them together
} MazewalkStep;

// Either callback may be NULL, and may return false to cancel the call.
typedef struct {
    // Called now and then during slow work. `share_done` runs from 0 to 1 in each phase of it.
    bool (*on_progress)(void *context, double share_done);
    // For each step of mazewalk_generate() or mazewalk_solve(). A tiled maze has no steps of its
    // own: it is carved and routed as it is read.
    bool (*on_step)(void *context, const MazewalkStep *step);
    void *context;
    uint64_t reserved[8];
} MazewalkWatcher;

// Mazes -------------------------------------------------------------------------------------------

typedef struct MazewalkMaze MazewalkMaze;

typedef enum {
    MAZEWALK_LAYOUT_DEFAULT, // tiled above 2^24 cells, where the recipe allows
    MAZEWALK_LAYOUT_WHOLE,   // carved at once, and held in memory
    MAZEWALK_LAYOUT_TILED,   // worked out a window at a time, so that size costs nothing
} MazewalkLayout;

// A recipe gives the same maze on every machine, in every version, and on the command line.
typedef struct {
    int64_t width;         // by default 20
    int64_t height;        // by default the width
    uint64_t seed;         // 0 is a seed like any other
    const char *algorithm; // by default "backtracker"
    MazewalkGrid grid;
    MazewalkLayout layout;
    double braid;               // 0 to 1: the share of dead ends opened into loops
    double terrain;             // 0 to 1: the share of cells that are rough
    const char *mask;           // path of a picture of the shape; stretched if `height` is set
    const MazewalkCell *origin; // where carving begins; by default the first cell
    const MazewalkCell *start;  // by default the origin
    const MazewalkCell *goal;   // by default the last cell
    const MazewalkWatcher *watcher;
    uint64_t reserved[16];
} MazewalkRecipe;

MazewalkMaze *mazewalk_generate(const MazewalkRecipe *recipe, MazewalkError *error);

typedef struct {
    const MazewalkCell *start; // by default the maze's own
    const MazewalkCell *goal;  // instead of all the maze's own
    const MazewalkWatcher *watcher;
    const char *wall; // a text grid's wall symbols, such as "0" or "X,%"; by default guessed
    uint64_t reserved[16 - sizeof(void *) / 8];
} MazewalkOpenOptions;

// `name` is a file in any format that can be read, "-" for standard input, or a maze ID. It
// fails for a maze that is not a flat square or hex grid; see mazewalk_open_shaped().
MazewalkMaze *mazewalk_open(const char *name, const MazewalkOpenOptions *options,
                            MazewalkError *error);

// `maze` may be NULL.
void mazewalk_close(MazewalkMaze *maze);

typedef struct {
    int64_t width, height;
    MazewalkGrid grid;
    bool tiled;
    bool solid_walls; // its walls are whole solid cells, as in a drawing made of #
    MazewalkCell start;
    const MazewalkCell *goals; // at least one
    size_t goal_count;
    const char *id;           // give it to mazewalk_open() to remake the maze; may be NULL
    const char *const *notes; // to show the user, such as that the ends were guessed
    size_t note_count;
    const char *grid_name; // as mazewalk_grid_name() gives it
    int32_t levels;        // its storeys; 2 for a weave, whose bridges are on level 1; else 1
    int64_t level_rows;    // height / levels
} MazewalkMazeInfo;

// It lasts as long as the maze. NULL for a NULL maze.
const MazewalkMazeInfo *mazewalk_maze_info(const MazewalkMaze *maze);

// A cell has the bit `1 << side` for each side that is open, and any of these.
enum {
    MAZEWALK_CELL_SIDES = 0x3F,
    MAZEWALK_CELL_SOLID = 1 << 8,  // nobody can stand in it; so is every cell beyond the maze
    MAZEWALK_CELL_ROUGH = 1 << 9,  // it costs 5 to enter, rather than 1
    MAZEWALK_CELL_WATER = 1 << 10, // it joins only other water
};

// Fills `cells`, row by row, with width * height values. The window may reach beyond the maze.
bool mazewalk_read_cells(const MazewalkMaze *maze, MazewalkWindow window, uint16_t *cells,
                         MazewalkError *error);

// A visitor returns false when it has seen enough, which is no error.
typedef bool MazewalkWallVisitor(void *context, MazewalkPoint from, MazewalkPoint to);
typedef bool MazewalkCellVisitor(void *context, MazewalkCell cell);

// Visits the walls round the window's cells, with each straight run as one segment. Points are
// offsets from the centre of the window's first cell. The part of the window that lies in the maze
// may be up to 2^20 cells a side. It fails for MAZEWALK_GRID_OTHER.
bool mazewalk_visit_walls(const MazewalkMaze *maze, MazewalkWindow window,
                          MazewalkWallVisitor *visit, void *context, MazewalkError *error);

// Visits the cheapest way from any cell to a goal, both included, or nothing if there is none. The
// first call searches a whole maze once. After that, as in a tiled maze, a call costs only the
// cells that it visits, so a game can ask on every move.
bool mazewalk_visit_way(const MazewalkMaze *maze, MazewalkCell from, MazewalkCellVisitor *visit,
                        void *context, MazewalkError *error);

// Shapes ------------------------------------------------------------------------------------------
//
// Only the two calls that end in _shaped give a maze whose grid is MAZEWALK_GRID_OTHER. Its cells
// have no fixed pattern, so ask the maze for their neighbours and corners. Ring y of a round maze
// is row y. Levels are bands of rows: the cell that files and the command line call x,y,z is
// {x, z * level_rows + y} here. A name that is not a cell, such as one past the end of a ring, or
// in the air beside a bridge, reads as solid.

typedef struct {
    const char *grid; // such as "round"; by default the recipe's own
    double weave;     // 0 to 1, on the square grid: the share of possible crossings with a bridge
    int32_t storeys;  // up to 32, on the square and hex grids; by default 1
    uint64_t reserved[16];
} MazewalkShape;

// A `width` with no `height` counts rings, or the rows of a roughly square outline. A round maze
// runs from the rim to the centre, and one with storeys from the ground to the top.
MazewalkMaze *mazewalk_generate_shaped(const MazewalkRecipe *recipe, const MazewalkShape *shape,
                                       MazewalkError *error);

// Like mazewalk_open(), for a maze of any shape.
MazewalkMaze *mazewalk_open_shaped(const char *name, const MazewalkOpenOptions *options,
                                   MazewalkError *error);

enum { MAZEWALK_MOST_SIDES = 6 };

// What lies beyond one side of a cell.
typedef struct {
    MazewalkCell cell; // one move away if the wall is down; it may be on another level
    int32_t back; // that cell's side that leads back; -1, and the cell itself, if there is none
    bool open;
} MazewalkNeighbour;

// Side d runs clockwise from corner d to the next.
typedef struct {
    MazewalkPoint place;
    double height; // of the floor above the ground; levels are 1 apart
    double bend;   // radians that the side turns clockwise, as an arc; 0 if it is straight
} MazewalkCorner;

// These two work on any maze. They fill in an entry for each of the cell's sides, and return how
// many it has, or 0 if they fail, as for a name that is not a cell.
int32_t mazewalk_cell_neighbours(const MazewalkMaze *maze, MazewalkCell cell,
                                 MazewalkNeighbour neighbours[MAZEWALK_MOST_SIDES],
                                 MazewalkError *error);

// Places are offsets from the centre of the cell `origin`.
int32_t mazewalk_cell_corners(const MazewalkMaze *maze, MazewalkCell origin, MazewalkCell cell,
                              MazewalkCorner corners[MAZEWALK_MOST_SIDES], MazewalkError *error);

// Solving -----------------------------------------------------------------------------------------

typedef struct MazewalkSolution MazewalkSolution;

typedef struct {
    // By default "dijkstra" or, for a tiled maze, "hierarchy", which needs no search. Naming a
    // solver loads a tiled maze into memory, which works up to 2^30 cells.
    const char *solver;
    const MazewalkWatcher *watcher;
    int32_t threads; // by default every core; it never changes a result
    uint64_t reserved[16];
} MazewalkSolveOptions;

// A maze with no route has a solution that says so. A solution may outlive its maze.
MazewalkSolution *mazewalk_solve(const MazewalkMaze *maze, const MazewalkSolveOptions *options,
                                 MazewalkError *error);

// `solution` may be NULL.
void mazewalk_solution_close(MazewalkSolution *solution);

typedef enum {
    MAZEWALK_SOLVED = 1,
    MAZEWALK_NO_ROUTE,
    MAZEWALK_GAVE_UP, // another solver may find a route
} MazewalkOutcome;

typedef struct {
    MazewalkOutcome outcome;
    bool counted;     // false beyond 2^36 cells, where the three below are 0
    uint64_t moves;   // of the route
    uint64_t cost;    // of the cells that it enters
    uint64_t visited; // distinct cells
    const char *solver;
} MazewalkSolutionInfo;

// It lasts as long as the solution. NULL for a NULL solution.
const MazewalkSolutionInfo *mazewalk_solution_info(const MazewalkSolution *solution);

// Visits the route from the start to a goal, both included, or nothing if it found none.
bool mazewalk_visit_route(const MazewalkSolution *solution, MazewalkCellVisitor *visit,
                          void *context, MazewalkError *error);

// Saving ------------------------------------------------------------------------------------------

typedef enum {
    MAZEWALK_STYLE_DEFAULT, // whichever suits the maze and the format
    MAZEWALK_STYLE_BLOCKS,
    MAZEWALK_STYLE_LINES,
} MazewalkStyle;

typedef enum { MAZEWALK_PAPER_A4, MAZEWALK_PAPER_LETTER } MazewalkPaper;

// Whether the outer wall is open at an end that lies on it.
typedef enum {
    MAZEWALK_DOORS_DEFAULT, // as `convert` has them in that format
    MAZEWALK_DOORS_OPEN,
    MAZEWALK_DOORS_CLOSED,
} MazewalkDoors;

typedef struct {
    const char *format;               // by default the path's ending
    MazewalkWindow window;            // by default all of the maze
    const MazewalkSolution *solution; // one of this maze, to draw its route
    bool best_route;                  // without a solution: draw the cheapest route
    bool flood;                       // colour the floor by its distance from the start
    MazewalkStyle style;
    MazewalkPaper paper;
    int32_t scale;   // pixels a block, up to 256; by default one that suits the size
    int32_t threads; // by default every core; it never changes a result
    const MazewalkWatcher *watcher;
    double cell_size;      // millimetres between neighbours' centres, in an STL, an OBJ or an SVG
    double wall_thickness; // as a share of that distance
    double wall_height;    // the same, in a model
    const char *theme;     // of a GLB: "garden" by default, "dungeon", "neon", or a folder's path
    MazewalkDoors doors;
    uint64_t reserved[12 - sizeof(void *) / 8];
} MazewalkSaveOptions;

// Writes the file whole or not at all: after a failure, an older one is as it was. "-" is standard
// output.
bool mazewalk_save(const MazewalkMaze *maze, const char *path, const MazewalkSaveOptions *options,
                   MazewalkError *error);

#ifdef __GNUC__
#pragma GCC visibility pop
#endif

#ifdef __cplusplus
}
#endif

#endif
