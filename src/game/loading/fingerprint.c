#include "game/loading/fingerprint.h"

#include "base/random.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#define MOST_CELLS_HASHED 0x1p26

enum { REACH = 512 }; // from the start; nobody races further

static void mix_in(uint64_t *hash, int64_t value) {
    *hash = random_mix(*hash + (uint64_t)value + 1);
}

static void mix_in_cell(uint64_t *hash, Cell cell) {
    mix_in(hash, cell.x);
    mix_in(hash, cell.y);
}

static int64_t cell_code(const Maze *window, CellIndex index) {
    int64_t code = maze_is_solid(window, index) + 2 * maze_is_rough(window, index) +
                   4 * maze_is_water(window, index);
    if (!maze_is_lattice(window)) {
        return code + 8 * (int64_t)window->plan->features[index].kind +
               64 * (int64_t)maze_exits(window, index);
    }
    for (Direction way = 0; way < grid_owned_directions(window->grid); way++) {
        code += (int64_t)maze_is_open(window, index, way) << (3 + way);
    }
    return code;
}

static uint64_t hash_text(const char *text) {
    uint64_t hash = 0;
    for (; *text; text++) {
        mix_in(&hash, (uint8_t)*text);
    }
    return hash;
}

static uint64_t hash_size_and_ends(const Source *source) {
    uint64_t hash = plan_is_lattice(source->plan)
                        ? source_grid(source)
                        : hash_text(source->plan->shape.tessellation->name);
    mix_in_cell(&hash, (Cell){source->bounds.width, source->bounds.height});
    mix_in_cell(&hash, source->ends.start);
    for (size_t i = 0; i < source->ends.goal_count; i++) {
        mix_in_cell(&hash, source->ends.goals[i]);
    }
    return hash;
}

static Fingerprint in_digits(uint64_t hash) {
    Fingerprint fingerprint;
    snprintf(fingerprint.text, sizeof fingerprint.text, "%016" PRIx64, hash);
    return fingerprint;
}

static bool fingerprint_area(const Source *source, Rect area, Fingerprint *fingerprint,
                             Error *error) {
    Maze window;
    if (!source_read(source, area, 0, &window, error)) {
        return false;
    }
    uint64_t hash = hash_size_and_ends(source);
    for (Cell cell = {.y = area.y}; cell.y < area.y + area.height; cell.y++) {
        for (cell.x = area.x; cell.x < area.x + area.width; cell.x++) {
            mix_in(&hash, cell_code(&window, maze_index(&window, cell)));
        }
    }
    maze_destroy(&window);
    *fingerprint = in_digits(hash);
    return true;
}

bool fingerprint_near_start(const Source *source, Fingerprint *fingerprint, Error *error) {
    const Rect near = rect_grown(rect_of_cell(source->ends.start), REACH);
    return fingerprint_area(source, rect_common(near, source->bounds), fingerprint, error);
}

// Takes one bit a cell, 64 cells at a time. A plane that is absent counts as all zeros.
static void mix_in_plane(uint64_t *hash, const Maze *maze, const uint64_t *plane, int64_t offset) {
    const Rect area = maze->area;
    for (int64_t y = area.y; y < area.y + area.height; y++) {
        const int64_t row = maze_index(maze, (Cell){area.x, y}) + offset;
        for (int64_t x = 0; x < area.width; x += 64) {
            mix_in(hash,
                   plane ? (int64_t)(bits_load(plane, row + x) & bits_below(area.width - x)) : 0);
        }
    }
}

// Eight cells at a time.
static void mix_in_exits(uint64_t *hash, const Maze *maze) {
    const Rect area = maze->area;
    for (int64_t y = 0; y < area.height; y++) {
        const uint8_t *row = maze->exits + maze_index(maze, (Cell){0, y});
        uint64_t word = 0;
        for (int64_t x = 0; x < area.width; x++) {
            word = word << 8 | row[x];
            if (x % 8 == 7 || x + 1 == area.width) {
                mix_in(hash, (int64_t)word);
            }
        }
    }
}

static Fingerprint fingerprint_cells(uint64_t hash, const Maze *maze) {
    if (!maze_is_lattice(maze)) {
        mix_in_exits(&hash, maze);
    }
    for (Direction way = 0; maze_is_lattice(maze) && way < grid_owned_directions(maze->grid);
         way++) {
        mix_in_plane(&hash, maze, maze->passages, maze->edge[way]);
    }
    mix_in_plane(&hash, maze, maze->solid, 0);
    mix_in_plane(&hash, maze, maze->rough, 0);
    mix_in_plane(&hash, maze, maze->water, 0);
    return in_digits(hash);
}

Fingerprint fingerprint_edited(const Source *source) {
    const Shape shape = source_shape(source);
    uint64_t hash = hash_text(shape.tessellation->name);
    // A sum, since a link does not keep the order of the goals.
    for (size_t i = 0; i < source->ends.goal_count; i++) {
        uint64_t of_goal = 0;
        mix_in_cell(&of_goal, source->ends.goals[i]);
        hash += of_goal;
    }
    mix_in_cell(&hash, source->ends.start);
    mix_in_cell(&hash, (Cell){shape.width, shape.height});
    mix_in(&hash, (int64_t)shape.seed);
    mix_in(&hash, shape.weave);
    mix_in(&hash, shape_storeys(shape));
    return fingerprint_cells(hash, source_cells(source));
}

bool fingerprint_whole(const Source *source, Fingerprint *fingerprint, Error *error) {
    if (source->id[0]) {
        *fingerprint = fingerprint_of_id(source->id);
        return true;
    }
    if (!plan_is_lattice(source->plan)) {
        return fingerprint_area(source, source->bounds, fingerprint, error);
    }
    if (!source_is_in_memory(source) || rect_cell_count(source->bounds) > MOST_CELLS_HASHED) {
        return fingerprint_near_start(source, fingerprint, error);
    }
    *fingerprint = fingerprint_cells(hash_size_and_ends(source), source_cells(source));
    return true;
}

Fingerprint fingerprint_of_id(const char *id) {
    return in_digits(hash_text(id));
}

Fingerprint fingerprint_with_rules(Fingerprint maze, Rules rules) {
    uint64_t hash = hash_text(maze.text);
    mix_in(&hash, rules.gates);
    mix_in(&hash, rules_pursuer_pace(rules));
    if (challenge_exists(rules.challenge)) {
        mix_in(&hash, rules.challenge.kind);
    }
    return rules_have_things(rules) || challenge_exists(rules.challenge) ? in_digits(hash) : maze;
}

bool fingerprint_equal(Fingerprint a, Fingerprint b) {
    return strcmp(a.text, b.text) == 0;
}
