#include "formats/json/room_json_build.h"

#include "base/memory.h"

#include <stdlib.h>

static CellName name_of(const ListedCell *item) {
    return written_cell_name(
        (WrittenCell){{item->name[0], item->name[1]}, {item->name_length == 3, item->name[2]}});
}

static Cell cell_of(const FloorPlan *plan, const ListedCell *item) {
    return (Cell){item->name[0], item->name[1] + item->name[2] * plan->patch.rows};
}

static bool check_name(const FloorPlan *plan, const ListedCell *item, JsonList list, Error *error) {
    return (item->name[1] < plan->patch.rows &&
            room_kind_is_cell(plan_room_kind(plan, cell_of(plan, item)))) ||
           FAIL(error, "\"%s\" has %s, and a maze of this shape has no such cell",
                room_json_list_key(list), name_of(item).text);
}

// The two lists have as many items as the plan has cells, so if none repeats, none is missing.
static bool lay_list(const RoomJsonReader *reader, JsonList list, Maze *maze, uint64_t *listed,
                     Error *error) {
    for (size_t i = 0; i < reader->lists[list].count; i++) {
        const ListedCell *item = &reader->lists[list].items[i];
        if (!check_name(maze->plan, item, list, error)) {
            return false;
        }
        const CellIndex index = plan_index(maze->plan, cell_of(maze->plan, item));
        if (bit_get(listed, index)) {
            return FAIL(error, "cell %s is listed twice", name_of(item).text);
        }
        bit_set(listed, index);
        if (list == LIST_OUTSIDE || item->rough) {
            bit_set(list == LIST_OUTSIDE ? maze->solid : maze->rough, index);
        }
    }
    return true;
}

static bool lay_cells(const RoomJsonReader *reader, Maze *maze, Error *error) {
    uint64_t *listed = memory_zeroed(bits_word_count(maze->index_count), sizeof *listed);
    const bool ok = (listed || FAIL_NO_MEMORY(error)) &&
                    lay_list(reader, LIST_CELLS, maze, listed, error) &&
                    lay_list(reader, LIST_OUTSIDE, maze, listed, error);
    free(listed);
    return ok;
}

static bool leads_to(const ListedCell *item, size_t place) {
    bool found = false;
    for (size_t i = 0; i < item->to_count; i++) {
        found |= item->to[i] == place;
    }
    return found;
}

static bool open_way(const CellList *cells, size_t from, size_t to, Maze *maze, Error *error) {
    const ListedCell *here = &cells->items[from];
    if (to >= cells->count) {
        return FAIL(error, "the \"to\" of cell %s has %zu, and the last place in \"cells\" is %zu",
                    name_of(here).text, to, cells->count - 1);
    }
    const ListedCell *there = &cells->items[to];
    const Cell cell = cell_of(maze->plan, here);
    const Direction side = plan_side_toward(maze->plan, cell, cell_of(maze->plan, there));
    if (side == NO_DIRECTION) {
        return FAIL(
            error,
            "the \"to\" of cell %s has %zu, which is cell %s, and in a maze of this shape no "
            "move can join those two",
            name_of(here).text, to, name_of(there).text);
    }
    if (!leads_to(there, from)) {
        return FAIL(error,
                    "the \"to\" of cell %s has %zu, which is cell %s, and its \"to\" lacks %zu; "
                    "make them agree",
                    name_of(here).text, to, name_of(there).text, from);
    }
    maze_open(maze, plan_index(maze->plan, cell), side);
    return true;
}

static bool open_ways(const CellList *cells, Maze *maze, Error *error) {
    for (size_t from = 0; from < cells->count; from++) {
        for (size_t i = 0; i < cells->items[from].to_count; i++) {
            if (!open_way(cells, from, cells->items[from].to[i], maze, error)) {
                return false;
            }
        }
    }
    return true;
}

static bool take_ends(const RoomJsonReader *reader, JsonList list, MazeFile *file, Error *error) {
    const Maze *maze = &file->maze;
    for (size_t i = 0; i < reader->lists[list].count; i++) {
        const ListedCell *item = &reader->lists[list].items[i];
        if (!check_name(maze->plan, item, list, error)) {
            return false;
        }
        const Cell cell = cell_of(maze->plan, item);
        if (maze_is_solid(maze, plan_index(maze->plan, cell))) {
            return FAIL(error, "\"%s\" has %s, which is \"outside\"", room_json_list_key(list),
                        name_of(item).text);
        }
        if (list == LIST_START) {
            ends_set_start(&file->ends, cell);
        } else if (!ends_add_goal(&file->ends, cell, error)) {
            return false;
        }
    }
    return true;
}

bool room_json_build(const RoomJsonReader *reader, Shape shape, Progress progress, MazeFile *file,
                     Error *error) {
    const CellList *cells = &reader->lists[LIST_CELLS];
    if (reader->fault[0] || cells->count == 0) {
        return FAIL(error, "%s",
                    reader->fault[0]
                        ? reader->fault
                        : "version 2 needs \"cells\": a list of objects with \"at\" and \"to\"");
    }
    shape.seed = reader->seed;
    return maze_file_create_rooms(file, shape, cells->count + reader->lists[LIST_OUTSIDE].count,
                                  reader->planes, progress, error) &&
           lay_cells(reader, &file->maze, error) && open_ways(cells, &file->maze, error) &&
           take_ends(reader, LIST_START, file, error) && take_ends(reader, LIST_GOALS, file, error);
}
