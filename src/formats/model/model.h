// A maze as something to build: its cells, its doors and its measurements. Lengths are in the units
// of its plan, and the ground floor is at height 0.
#pragma once

#include "formats/doors.h"
#include "formats/model/polyhedron.h"

// What differs between the formats.
typedef struct {
    const char *noun; // such as "an STL model"
    int64_t longest_side;
    double bytes_a_cell[NO_GRID + 1]; // roughly
    double cell_size;                 // by default, in the file's units; 0 keeps the plan's units
    bool is_decimal;                  // its coordinates are text, rather than floats
} ModelRules;

typedef enum {
    WALLS_THIN,   // between rooms
    WALLS_BLOCKS, // only the solid cells
    WALLS_SMOOTH, // the outline of the solid tiles of a maze with no grid
} WallKind;

typedef struct {
    const Export *export;
    const FloorPlan *plan;
    Maze maze;      // only the cells that are exported; a lattice's are moved to near 0,0
    Rect area;      // of those cells, on one level
    Cell shift;     // from a cell of `maze` to the same cell of the source
    uint8_t *doors; // for each index, the DirectionSet of its gaps in the outer wall
    bool has_doors; // at its ends

    WallKind walls;
    double pitch; // a cell's size
    double wall_thickness, wall_height;
    double slab; // the depth of the base, and of each upper floor

    Vec2d origin; // the point of the plan that is the file's 0,0
    double scale; // the file's units to one of the plan's
    double step;  // the file's units to one of a Vertex's
} MazeModel;

// Refuses a maze with too many cells for any model, before it is made. `window` may be empty.
bool model_check_shape(Shape shape, Rect window, Error *error);

// Estimates the file's size, and refuses a maze that is past the format's limits.
bool model_forecast(const Export *export, const ModelRules *rules, double *bytes, Error *error);

// Its ends have no doors yet. Destroy it whether or not this succeeds.
bool model_create(MazeModel *model, const Export *export, const ModelRules *rules, Error *error);
void model_destroy(MazeModel *model);

// Whether a cell of the source is exported. `cell` becomes its name in the model's own maze.
bool model_take_cell(const MazeModel *model, Cell *cell);

// A file may list one goal twice, and a model must not build its mark twice.
static inline bool goal_is_repeated(const Ends *ends, size_t index) {
    return index > 0 &&
           ends_is_goal(&(Ends){.goals = ends->goals, .goal_count = index}, ends->goals[index]);
}

// `cell` is the source's, and `side` is on the outer wall or is NO_DIRECTION.
void model_open_door(MazeModel *model, Cell cell, Direction side);

// Gives each end its door, if the export has doors.
void model_open_ends(MazeModel *model, bool usually);

static inline int32_t model_storeys(const MazeModel *model) {
    return (int32_t)shape_storeys(model->plan->shape);
}

// The height of a storey's floor. That of storey 1 is also the height of a bridge.
static inline double model_floor(const MazeModel *model, int32_t storey) {
    return storey * (model->wall_height + model->slab);
}

// The height of the top of a storey's walls, which is that of its ceiling.
static inline double model_wall_top(const MazeModel *model, int32_t storey) {
    return model_floor(model, storey) + model->wall_height;
}

Vec2d model_centre(const MazeModel *model, Cell cell);

// From a cell's centre to where the nearest wall would stand. With no grid, a usual corridor's.
double model_clearance(const MazeModel *model, Cell cell);

// A crossing that the window cuts is not built: its ramp is ROOM_PLAIN, and its bridge ROOM_NONE.
RoomKind model_room_kind(const MazeModel *model, Cell cell);

static inline int32_t model_steps(const MazeModel *model, double length) {
    return (int32_t)llrint(length * model->scale / model->step);
}

static inline Vertex model_vertex(const MazeModel *model, Vec2d point, double height) {
    return (Vertex){model_steps(model, point.x - model->origin.x),
                    model_steps(model, point.y - model->origin.y), model_steps(model, height)};
}

// In the file's units.
static inline Vector model_position(const MazeModel *model, Vertex vertex) {
    return (Vector){vertex.x * model->step, vertex.y * model->step, vertex.up * model->step};
}

// Where a corner of a facet is in its texture, in the plan's units. On an upright facet that is the
// distance along the wall and the height, and on any other it is the place on the map.
Vec2d model_texture_point(const MazeModel *model, const Polyhedron *solid, const Facet *facet,
                          Vector normal, uint32_t corner);
