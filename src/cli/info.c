#include "base/memory.h"
#include "cli/command.h"
#include "cli/terminal.h"
#include "formats/json_line.h"
#include "game/challenges/challenges.h"
#include "game/loading/game_link.h"
#include "maze/stats.h"
#include "solve/enclosure.h"

#include <inttypes.h>

CommandFunction command_info;

typedef struct {
    bool has_stats, has_difficulty; // a maze may be too large for either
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

static void add_challenge(JsonLine json, const OpenMaze *maze, Rules rules) {
    const Level *level = challenge_level(rules.challenge);
    if (rules.challenge.kind == CHALLENGE_LEVEL) {
        json_count(json, "level", (uint64_t)rules.challenge.number);
        json_count(json, "par_moves", level->par_moves);
        json_count(json, "par_seconds", level->par_seconds);
    } else {
        json_text(json, "daily", challenge_value(rules.challenge).text);
    }
    json_text(json, "title", level->title);
    json_count(json, "gates", rules.gates);
    json_flag(json, "pursuer", rules.pursuer);
    json_text(json, "link", game_link_format(open_maze_id(maze), rules).text);
}

static bool print_json(const OpenMaze *maze, Rules rules, const Measures *measures, Error *error) {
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
    if (challenge_exists(rules.challenge)) {
        add_challenge(json, maze, rules);
    }
    if (measures->has_stats) {
        const MazeStats *stats = &measures->stats;
        json_count(json, "cells", stats->cells);
        json_count(json, "passages", stats->passages);
        json_count(json, "components", stats->components);
        json_count(json, "loops", stats->loops);
        json_count(json, "dead_ends", stats->dead_ends);
    }
    if (measures->has_difficulty) {
        add_difficulty(json, &measures->difficulty);
    }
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

static void print_challenge(const OpenMaze *maze, Rules rules) {
    const Level *level = challenge_level(rules.challenge);
    terminal_print("%-11s %s, %s", challenge_key(rules.challenge.kind),
                   challenge_value(rules.challenge).text, level->title);
    terminal_print("link        #%s", game_link_format(open_maze_id(maze), rules).text);
    if (rules_have_things(rules)) {
        terminal_print("things      %s", rules_text(rules).text);
    }
    if (rules.challenge.kind == CHALLENGE_LEVEL) {
        terminal_print("par         %" PRIu32 " moves, %s", level->par_moves,
                       text_duration(level->par_seconds, false).text);
    }
}

static void print_difficulty(const Measures *measures) {
    const Difficulty *difficulty = &measures->difficulty;
    if (!measures->has_difficulty) {
        terminal_print("difficulty  not measured, since that visits every cell");
        return;
    }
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
    if (!measures->has_stats) {
        terminal_print("cells       %.4g, too many to visit", rect_cell_count(source->bounds));
        return;
    }
    const MazeStats *stats = &measures->stats;
    terminal_print("cells       %s", text_grouped(stats->cells).text);
    terminal_print("passages    %s", text_grouped(stats->passages).text);
    terminal_print("components  %s", text_grouped(stats->components).text);
    terminal_print("loops       %s", text_grouped(stats->loops).text);
    terminal_print("dead ends   %s (%.1f%%)", text_grouped(stats->dead_ends).text,
                   100.0 * (double)stats->dead_ends / (double)stats->cells);
}

static bool can_visit_every_cell(const OpenMaze *maze) {
    const Source *source = maze->source;
    return source_is_in_memory(source) ||
           (source_is_tiled(maze->source)
                ? rect_cell_count(source->bounds) <= MOST_TILED_CELLS_HELD
                : maze_indices_needed(source->bounds) * 2 < (double)memory_installed_bytes());
}

static bool measure(OpenMaze *maze, int32_t threads, Measures *measures, Error *error) {
    measures->has_stats = measures->has_difficulty = can_visit_every_cell(maze);
    if (!measures->has_stats) {
        return enclosure_measure(maze->source, &measures->has_difficulty, &measures->difficulty,
                                 error);
    }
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
    const Rules rules = options->view.loop.game.rules;
    bool ok = measure(&maze, options->view.threads, &measures, &error);
    terminal_progress_end();
    if (ok && options->json) {
        ok = print_json(&maze, rules, &measures, &error);
    } else if (ok) {
        if (challenge_exists(rules.challenge)) {
            print_challenge(&maze, rules);
        }
        print_words(&maze, &measures);
        print_difficulty(&measures);
    }
    open_maze_close(&maze);
    return command_status(ok, &error);
}
