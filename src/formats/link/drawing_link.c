#include "formats/link/drawing_link.h"

#include "base/text.h"
#include "formats/pixels/deflate.h"
#include "maze/edit.h"

#include <stdlib.h>
#include <string.h>

#define DIGITS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"
#define DAMAGED "the maze in this link is damaged or cut short; ask for the whole link again"
#define TOO_NEW "this link was made by a later mazewalk; update this one"

enum { VERSION = 1, LEAD_DIGITS = 4, NAME_SIZE = 16, HEADER_SIZE = 34, BLOCK_WALLS = 8 };

// Three planes, the goals and up to three passages for each cell.
enum { MOST_BYTES = HEADER_SIZE + 7 * MOST_LINKED_CELLS / 8 };

_Static_assert(sizeof DRAWING_LINK_KEY + LEAD_DIGITS + (MOST_BYTES + 256) * 4 / 3 <
                   DRAWING_LINK_SIZE,
               "a maze must fit even if it does not compress");

// Bits fill each byte from its lowest.
typedef struct {
    uint8_t bytes[MOST_BYTES];
    size_t bit, size; // only a reader knows the size, in bytes
} BitStream;

static void put(BitStream *stream, uint64_t number, size_t bits) {
    for (size_t i = 0; i < bits; i++, stream->bit++) {
        stream->bytes[stream->bit / 8] |= (uint8_t)((number >> i & 1) << stream->bit % 8);
    }
}

// Past the end it gives zeros, and goes on counting.
static uint64_t take(BitStream *stream, size_t bits) {
    uint64_t number = 0;
    for (size_t i = 0; i < bits; i++, stream->bit++) {
        if (stream->bit / 8 < stream->size) {
            number |= (uint64_t)(stream->bytes[stream->bit / 8] >> stream->bit % 8 & 1) << i;
        }
    }
    return number;
}

// Steps to the next cell in reading order. Begin at BEFORE_FIRST.
#define BEFORE_FIRST ((Cell){-1, 0})

static bool next_cell(const Maze *maze, Cell *cell) {
    do {
        *cell =
            cell->x + 1 < maze->area.width ? (Cell){cell->x + 1, cell->y} : (Cell){0, cell->y + 1};
    } while (cell->y < maze->area.height && !room_kind_is_cell(plan_room_kind(maze->plan, *cell)));
    return cell->y < maze->area.height;
}

// Only a side that could be open has a bit, at the earlier of its two cells.
static bool has_bit(const Maze *maze, Cell cell, Direction side) {
    const CellIndex index = maze_index(maze, cell);
    return maze_next(maze, index, side) > index && edit_can_open(maze, cell, side);
}

static double cell_count(const FloorPlan *plan, Rect bounds) {
    return plan_is_lattice(plan) ? rect_cell_count(bounds) : (double)plan->cell_count;
}

static void put_header(BitStream *stream, const Source *source) {
    const Shape shape = source_shape(source);
    for (size_t i = 0; i < NAME_SIZE; i++) {
        put(stream, (uint8_t)shape.tessellation->name[i], 8);
    }
    put(stream, (uint64_t)shape.width, 16);
    put(stream, (uint64_t)shape.height, 16);
    put(stream, shape.weave, 10);
    put(stream, shape_storeys(shape), 6);
    put(stream, shape.seed, 64);
    put(stream, source->planes | (source->block_walls ? BLOCK_WALLS : 0U), 4);
    put(stream, (uint64_t)source->ends.start.x, 14);
    put(stream, (uint64_t)source->ends.start.y, 14);
}

static void put_cells(BitStream *stream, const Source *source) {
    const Maze *maze = source_cells(source);
    const uint64_t *const planes[] = {maze->solid, maze->rough, maze->water};
    for (size_t i = 0; i < COUNT_OF(planes); i++) {
        for (Cell cell = BEFORE_FIRST; planes[i] && next_cell(maze, &cell);) {
            put(stream, bit_get(planes[i], maze_index(maze, cell)), 1);
        }
    }
    for (Cell cell = BEFORE_FIRST; next_cell(maze, &cell);) {
        put(stream, ends_is_goal(&source->ends, cell), 1);
    }
    for (Cell cell = BEFORE_FIRST; next_cell(maze, &cell);) {
        for (Direction side = 0; side < maze_sides(maze); side++) {
            put(stream, maze_is_open(maze, maze_index(maze, cell), side),
                has_bit(maze, cell, side) ? 1 : 0);
        }
    }
}

// Base64 for addresses, with no padding. The version and the size come first, a digit and three.
static void spell(Deflated packed, size_t size, DrawingLink *link) {
    char *cursor = link->text + snprintf(link->text, sizeof link->text, DRAWING_LINK_KEY "%c%c%c%c",
                                         DIGITS[VERSION], DIGITS[size >> 12],
                                         DIGITS[size >> 6 & 63], DIGITS[size & 63]);
    for (size_t bit = 0; bit < 8 * packed.size; bit += 6) {
        const size_t at = bit / 8;
        const uint32_t pair =
            (uint32_t)packed.bytes[at] << 8 | (at + 1 < packed.size ? packed.bytes[at + 1] : 0U);
        *cursor++ = DIGITS[pair >> (10 - bit % 8) & 63];
    }
    *cursor = '\0';
}

bool drawing_link_can_hold(const Source *source) {
    return source_is_in_memory(source) &&
           cell_count(source->plan, source->bounds) <= MOST_LINKED_CELLS;
}

bool drawing_link_write(const Source *source, DrawingLink *link, Error *error) {
    if (!drawing_link_can_hold(source)) {
        return FAIL(error, "a link holds up to %s cells; save this maze as a file instead",
                    text_grouped(MOST_LINKED_CELLS).text);
    }
    BitStream stream = {.bit = 0};
    put_header(&stream, source);
    put_cells(&stream, source);
    const size_t size = (stream.bit + 7) / 8;
    Deflated packed;
    if (!deflate_bytes(stream.bytes, size, &packed, error)) {
        return false;
    }
    spell(packed, size, link);
    free(packed.bytes);
    return true;
}

const char *drawing_link_find(const char *text) {
    const char *address_end = strrchr(text, '#');
    const char *word = address_end ? address_end + 1 : text + strspn(text, " \"'");
    return strncmp(word, DRAWING_LINK_KEY, strlen(DRAWING_LINK_KEY)) == 0 ? word : NULL;
}

static uint32_t value_of(char digit) {
    return (uint32_t)(strchr(DIGITS, digit) - DIGITS);
}

// The word ends at the first character that is no digit, such as the full stop of a message. The
// zlib stream's checksum catches any other damage.
static bool unpack(const char *digits, BitStream *stream, Error *error) {
    const size_t count = strspn(digits, DIGITS);
    if (count <= LEAD_DIGITS || count >= DRAWING_LINK_SIZE) {
        return FAIL(error, DAMAGED);
    }
    uint8_t bytes[DRAWING_LINK_SIZE];
    Deflated packed = {bytes, 0};
    uint32_t held = 0;
    for (size_t i = LEAD_DIGITS, bits = 0; i < count; i++) {
        held = (held & 255) << 6 | value_of(digits[i]);
        bits += 6;
        if (bits >= 8) {
            bits -= 8;
            bytes[packed.size++] = (uint8_t)(held >> bits);
        }
    }
    stream->size = value_of(digits[1]) << 12 | value_of(digits[2]) << 6 | value_of(digits[3]);
    if (value_of(digits[0]) > VERSION) {
        return FAIL(error, "this link is damaged, or was made by a later mazewalk");
    }
    if (value_of(digits[0]) != VERSION || stream->size > MOST_BYTES) {
        return FAIL(error, DAMAGED);
    }
    return deflate_undo(packed, stream->bytes, stream->size, error) ||
           (error->kind != ERROR_NO_MEMORY && FAIL(error, DAMAGED));
}

static bool take_shape(BitStream *stream, Shape *shape, Error *error) {
    char name[NAME_SIZE + 1] = "";
    for (size_t i = 0; i < NAME_SIZE; i++) {
        name[i] = (char)take(stream, 8);
    }
    size_t grid = 0;
    if (!names_find(tessellation_names(), "grid", name, &grid, error)) {
        return FAIL(error, TOO_NEW);
    }
    shape->tessellation = tessellation_at(grid);
    shape->width = (int64_t)take(stream, 16);
    shape->height = (int64_t)take(stream, 16);
    shape->weave = (uint32_t)take(stream, 10);
    shape->storeys = (uint32_t)take(stream, 6);
    shape->seed = take(stream, 64);
    // A plan's own count of cells may be a little under this estimate.
    return (shape->width > 0 && shape->height > 0 && shape->weave <= THOUSANDTHS &&
            shape_check(*shape, error) &&
            shape_patch(*shape).cells * shape_storeys(*shape) <= 2 * MOST_LINKED_CELLS) ||
           FAIL(error, DAMAGED);
}

static bool take_header(BitStream *stream, MazeFile *file, Error *error) {
    Shape shape;
    if (!take_shape(stream, &shape, error)) {
        return false;
    }
    const uint64_t flags = take(stream, 4);
    const Planes planes = (Planes)(flags % BLOCK_WALLS);
    file->block_walls = flags & BLOCK_WALLS;
    file->ends.has_start = true;
    file->ends.start.x = (int64_t)take(stream, 14);
    file->ends.start.y = (int64_t)take(stream, 14);
    const Grid grid = shape_is_lattice(shape) ? shape.tessellation->grid : NO_GRID;
    if (!maze_file_planes_fit(grid, planes, file->block_walls)) {
        return FAIL(error, DAMAGED);
    }
    return maze_create_shaped(&file->maze, shape, planes, NO_PROGRESS, error);
}

static bool take_cells(BitStream *stream, MazeFile *file, Error *error) {
    Maze *maze = &file->maze;
    uint64_t *const planes[] = {maze->solid, maze->rough, maze->water};
    for (size_t i = 0; i < COUNT_OF(planes); i++) {
        for (Cell cell = BEFORE_FIRST; planes[i] && next_cell(maze, &cell);) {
            bits_merge(planes[i], maze_index(maze, cell), take(stream, 1));
        }
    }
    for (Cell cell = BEFORE_FIRST; next_cell(maze, &cell);) {
        if (take(stream, 1) && !ends_add_goal(&file->ends, cell, error)) {
            return false;
        }
    }
    for (Cell cell = BEFORE_FIRST; next_cell(maze, &cell);) {
        for (Direction side = 0; side < maze_sides(maze); side++) {
            if (has_bit(maze, cell, side) && take(stream, 1)) {
                maze_open(maze, maze_index(maze, cell), side);
            }
        }
    }
    bool has_ends = file->ends.goal_count > 0 && maze_has_floor(maze, file->ends.start);
    for (size_t i = 0; i < file->ends.goal_count; i++) {
        has_ends &= maze_has_floor(maze, file->ends.goals[i]);
    }
    return ((stream->bit + 7) / 8 == stream->size && has_ends &&
            cell_count(maze->plan, maze->area) <= MOST_LINKED_CELLS) ||
           FAIL(error, DAMAGED);
}

static bool take_maze(BitStream *stream, MazeFile *file, Error *error) {
    *file = (MazeFile){0};
    const bool ok = take_header(stream, file, error) && take_cells(stream, file, error);
    if (!ok) {
        maze_file_destroy(file);
    }
    return ok;
}

bool drawing_link_read(const char *word, MazeFile *file, Error *error) {
    BitStream stream = {.bit = 0};
    return unpack(word + strlen(DRAWING_LINK_KEY), &stream, error) &&
           take_maze(&stream, file, error);
}

bool drawing_link_read_bytes(const uint8_t *bytes, size_t size, MazeFile *file, Error *error) {
    if (size > MOST_BYTES) {
        return FAIL(error, DAMAGED);
    }
    BitStream stream = {.size = size};
    memcpy(stream.bytes, bytes, size);
    return take_maze(&stream, file, error);
}
