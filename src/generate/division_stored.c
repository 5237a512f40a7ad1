// Recursive division on a stored plan, where a room is any connected set of cells. Two random cells
// grow through the room at random until they have shared it out, and the wall goes where they meet.
#include "generate/division.h"

// A room is a range of the list of cells. All its cells have the range's start as their label.
typedef struct {
    uint32_t first, count;
} Range;

// While a room is being shared out, its cells take one of these labels.
#define NEAR_HALF UINT32_C(0xFFFFFFFE)
#define FAR_HALF UINT32_C(0xFFFFFFFD)
#define NO_ROOM UINT32_C(0xFFFFFFFF)

// The smaller half is split first, so each room on the stack is at most half the one below.
enum { MOST_ROOMS = 64 };

typedef struct {
    Carver *carver;
    uint32_t *cells;
    uint32_t *labels; // for each index
} Rooms;

static void swap_cells(uint32_t *cells, uint32_t first, uint32_t second) {
    const uint32_t cell = cells[first];
    cells[first] = cells[second];
    cells[second] = cell;
}

// Rewrites the room's list in the order of growth. The cells that may still grow are at its end.
static void share_out(Rooms *rooms, Range room) {
    Carver *carver = rooms->carver;
    const Maze *maze = &carver->maze;
    uint32_t *cells = rooms->cells + room.first;
    swap_cells(cells, 0, (uint32_t)random_below(&carver->random, room.count));
    swap_cells(cells, 1, 1 + (uint32_t)random_below(&carver->random, room.count - 1));
    rooms->labels[cells[0]] = NEAR_HALF;
    rooms->labels[cells[1]] = FAR_HALF;
    for (uint32_t grown = 0, taken = 2; taken < room.count && !carver->stopped; grown++) {
        swap_cells(cells, grown, grown + (uint32_t)random_below(&carver->random, taken - grown));
        for (Direction side = 0; side < maze_sides(maze); side++) {
            const CellIndex next = maze_next(maze, cells[grown], side);
            if (rooms->labels[next] == room.first) {
                rooms->labels[next] = rooms->labels[cells[grown]];
                cells[taken++] = (uint32_t)next;
            }
        }
        carver_tick(carver, grown + 1);
    }
}

// Moves the near half to the front of the list, and returns its size.
static uint32_t gather_halves(Rooms *rooms, Range room) {
    uint32_t *cells = rooms->cells + room.first;
    uint32_t near_count = 0;
    for (uint32_t i = 0; i < room.count; i++) {
        if (rooms->labels[cells[i]] == NEAR_HALF) {
            swap_cells(cells, i, near_count++);
        }
    }
    return near_count;
}

static DirectionSet sides_into(const Rooms *rooms, CellIndex index, uint32_t label) {
    const Maze *maze = &rooms->carver->maze;
    DirectionSet sides = 0;
    for (Direction side = 0; side < maze_sides(maze); side++) {
        sides |= (DirectionSet)(rooms->labels[maze_next(maze, index, side)] == label) << side;
    }
    return sides;
}

static void show_wall(const Rooms *rooms, Range half, uint32_t other) {
    Carver *carver = rooms->carver;
    for (uint32_t i = half.first; i < half.first + half.count; i++) {
        const CellIndex index = rooms->cells[i];
        for (DirectionSet walls =
                 sides_into(rooms, index, other) & ~maze_exits(&carver->maze, index);
             walls; walls &= walls - 1) {
            carver_notify(carver, (Step){index, 0, MARK_TRIAL, WALL_CLOSED,
                                         (Direction)bits_lowest(walls), .follows = false});
        }
    }
    for (uint32_t i = half.first; i < half.first + half.count; i++) {
        const CellIndex index = rooms->cells[i];
        const DirectionSet border = sides_into(rooms, index, other);
        if (border) {
            const bool has_door = border & maze_exits(&carver->maze, index);
            carver_also_mark(carver, index, has_door ? MARK_FRONTIER : MARK_NONE, 0);
        }
    }
}

// Opens a random one of the walls between a half and the other.
static void open_door(Rooms *rooms, Range half, uint32_t other) {
    Carver *carver = rooms->carver;
    CellIndex door = 0;
    Direction door_side = 0;
    uint64_t candidates = 0;
    for (uint32_t i = half.first; i < half.first + half.count; i++) {
        for (DirectionSet sides = sides_into(rooms, rooms->cells[i], other); sides;
             sides &= sides - 1) {
            if (random_below(&carver->random, ++candidates) == 0) {
                door = rooms->cells[i];
                door_side = (Direction)bits_lowest(sides);
            }
        }
    }
    maze_open(&carver->maze, door, door_side);
    carver_tick(carver, ++carver->passages_opened);
    if (carver_is_watched(carver)) {
        show_wall(rooms, half, other);
    }
}

static void label_room(Rooms *rooms, Range room) {
    for (uint32_t i = room.first; i < room.first + room.count; i++) {
        rooms->labels[rooms->cells[i]] = room.first;
    }
}

static void divide(Rooms *rooms, Range whole) {
    Carver *carver = rooms->carver;
    Range stack[MOST_ROOMS] = {whole};
    label_room(rooms, whole);
    for (size_t count = 1; count > 0;) {
        const Range room = stack[--count];
        if (room.count == 1) {
            carver_also_mark(carver, rooms->cells[room.first], MARK_VISITED, 0);
            continue;
        }
        share_out(rooms, room);
        if (carver->stopped) {
            return;
        }
        const Range near = {room.first, gather_halves(rooms, room)};
        const Range far = {room.first + near.count, room.count - near.count};
        const bool near_is_smaller = near.count <= far.count;
        open_door(rooms, near_is_smaller ? near : far, near_is_smaller ? FAR_HALF : NEAR_HALF);
        label_room(rooms, near);
        label_room(rooms, far);
        stack[count++] = near_is_smaller ? far : near;
        stack[count++] = near_is_smaller ? near : far;
    }
}

bool division_carve_stored(Carver *carver) {
    const Maze *maze = &carver->maze;
    Rooms rooms = {carver, memory_zeroed(carver->passages_needed + 1, sizeof *rooms.cells),
                   memory_zeroed((uint64_t)maze->index_count, sizeof *rooms.labels)};
    const bool had_memory = rooms.cells && rooms.labels;
    if (had_memory) {
        Range whole = {0};
        for (CellIndex index = 0; index < maze->index_count; index++) {
            rooms.labels[index] = NO_ROOM;
            if (room_kind_is_cell(maze->plan->features[index].kind)) {
                rooms.cells[whole.count++] = (uint32_t)index;
            }
        }
        divide(&rooms, whole);
    }
    free(rooms.labels);
    free(rooms.cells);
    return had_memory;
}
