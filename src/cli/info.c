#include "base/memory.h"
#include "cli/command.h"
#include "cli/terminal.h"
#include "formats/json_line.h"
#include "maze/stats.h"
#include "solve/difficulty.h"

#include <inttypes.h>

CommandFunction command_info;

// What is known only after a visit to every cell.
typedef struct {
    MazeStats stats;
    Difficulty difficulty;
} Measures;

static uint64_t count_rooms(const FloorPlan *plan, RoomKind kind) {
    uint64_t count = 0;
    for (Cell cell = {0, 0}; cell.y < plan->bounds.height; cell.y++) {
        for (cell.x = 0; cell.x < plan->bounds.width; cell.x++) {
            count += plan_room_kind(plan, cell) == kind;
        }
    }
    return count;
}

static void add_difficulty(JsonLine json, const Difficulty *difficulty) {
    const struct {
        const char *key;
        uint64_t count;
    } figures[] = {{"route_moves", difficulty->route_moves},
                   {"decisions", difficulty->decisions},
                   {"difficulty", difficulty->expected_moves}};
    for (size_t i = 0; i < COUNT_OF(figures); i++) {
        if (difficulty->has_route) {
            json_count(json, figures[i].key, figures[i].count);
        } else {
            json_text(json, figures[i].key, NULL);
        }
    }
    json_flag(json, "difficulty_estimated", difficulty->is_estimate);
}

static bool print_json(const OpenMaze *maze, const Measures *measures, Error *error) {
    const Source *source = maze->source;
    const Shape shape = source_shape(source);
    const JsonLine json = json_begin();
    json_text(json, "id", open_maze_id(maze));
    json_text(json, "grid", shape.tessellation->name);
    json_count(json, "width", (uint64_t)shape.width);
    json_count(json, "height", (uint64_t)shape.height);
    if (shape.tessellation->traits & HAS_RINGS) {
        json_count(json, "rings", (uint64_t)shape.height);
    }
    if (shape.weave > 0) {
        json_real(json, "weave", (double)shape.weave / THOUSANDTHS);
        json_count(json, "bridges", count_rooms(source->plan, ROOM_BRIDGE));
    }
    if (shape.storeys > 1) {
        json_count(json, "storeys", shape.storeys);
        json_count(json, "stairs", count_rooms(source->plan, ROOM_STAIR));
    }
    json_cell(json, "start", source->numbering, source->ends.start);
    json_cells(json, "goals", source->numbering, source->ends.goals, source->ends.goal_count);
    if (!measures) {
        return json_end(json, "-", error);
    }
    const MazeStats *stats = &measures->stats;
    json_count(json, "cells", stats->cells);
    json_count(json, "passages", stats->passages);
    json_count(json, "components", stats->components);
    json_count(json, "loops", stats->loops);
    json_count(json, "dead_ends", stats->dead_ends);
    add_difficulty(json, &measures->difficulty);
    return json_end(json, "-", error);
}

static void print_shape(const Source *source) {
    const Shape shape = source_shape(source);
    terminal_print("grid        %s%s", shape.tessellation->name,
                   source->block_walls ? ", with whole tiles for walls" : "");
    if (shape.tessellation->traits & HAS_RINGS) {
        terminal_print("rings       %" PRId64, shape.height);
    } else {
        terminal_print("size        %" PRId64 "x%" PRId64, shape.width, shape.height);
    }
    if (shape.weave > 0) {
        terminal_print("bridges     %s", text_grouped(count_rooms(source->plan, ROOM_BRIDGE)).text);
    }
    if (shape.storeys > 1) {
        terminal_print("storeys     %" PRIu32, shape.storeys);
        terminal_print("stairs      %s", text_grouped(count_rooms(source->plan, ROOM_STAIR)).text);
    }
}

static void print_difficulty(const Difficulty *difficulty) {
    if (!difficulty->has_route) {
        terminal_print("route       none, so it has no difficulty");
        return;
    }
    terminal_print("route moves %s", text_grouped(difficulty->route_moves).text);
    terminal_print("decisions   %s", text_grouped(difficulty->decisions).text);
    terminal_print("difficulty  %s%s", text_grouped(difficulty->expected_moves).text,
                   difficulty->is_estimate ? " (estimated, because of loops)" : "");
}

static void print_words(const OpenMaze *maze, const Measures *measures) {
    enum { MOST_GOALS_LISTED = 9 };
    const Source *source = maze->source;
    const Ends *ends = &source->ends;
    char goals[512] = "";
    for (size_t i = 0; i < ends->goal_count && i < MOST_GOALS_LISTED; i++) {
        text_append(goals, sizeof goals, " %s",
                    numbering_name(source->numbering, ends->goals[i]).text);
    }
    if (ends->goal_count > MOST_GOALS_LISTED) {
        text_append(goals, sizeof goals, " and %zu more", ends->goal_count - MOST_GOALS_LISTED);
    }
    const char *id = open_maze_id(maze);
    terminal_print("%-11s %s", id ? "id" : "maze", id ? id : maze->name);
    print_shape(source);
    terminal_print("start       %s", numbering_name(source->numbering, ends->start).text);
    terminal_print("goals      %s", goals);
    if (!measures) {
        terminal_print("cells       %.4g, too many to visit", rect_cell_count(source->bounds));
        terminal_print("difficulty  not measured, since that visits every cell");
        return;
    }
    const MazeStats *stats = &measures->stats;
    terminal_print("cells       %s", text_grouped(stats->cells).text);
    terminal_print("passages    %s", text_grouped(stats->passages).text);
    terminal_print("components  %s", text_grouped(stats->components).text);
    terminal_print("loops       %s", text_grouped(stats->loops).text);
    terminal_print("dead ends   %s (%.1f%%)", text_grouped(stats->dead_ends).text,
                   100.0 * (double)stats->dead_ends / (double)stats->cells);
    print_difficulty(&measures->difficulty);
}

static bool can_visit_every_cell(const OpenMaze *maze) {
    const Source *source = maze->source;
    return source_is_in_memory(source) ||
           (source_is_tiled(maze->source)
                ? rect_cell_count(source->bounds) <= MOST_TILED_CELLS_HELD
                : maze_indices_needed(source->bounds) * 2 < (double)memory_installed_bytes());
}

static bool measure(OpenMaze *maze, int32_t threads, Measures *measures, Error *error) {
    return open_maze_load(maze, "counting", threads, terminal_progress("loading"), error) &&
           maze_count_stats(source_cells(maze->source), terminal_progress("counting"),
                            &measures->stats, error) &&
           difficulty_measure(source_cells(maze->source), &maze->source->ends,
                              terminal_progress("walking"), &measures->difficulty, error);
}

Status command_info(const Options *options) {
    Error error;
    OpenMaze maze;
    if (!command_check_maze_given(options, &error) ||
        !command_open_maze(options, command_only_argument(options), &maze, &error)) {
        return command_status(false, &error);
    }
    Measures measures;
    const Measures *counted = can_visit_every_cell(&maze) ? &measures : NULL;
    bool ok = !counted || measure(&maze, options->view.threads, &measures, &error);
    terminal_progress_end();
    if (ok && options->json) {
        ok = print_json(&maze, counted, &error);
    } else if (ok) {
        print_words(&maze, counted);
    }
    open_maze_close(&maze);
    return command_status(ok, &error);
}
