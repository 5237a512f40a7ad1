// The libFuzzer entry points. `--target=NAME` picks a parser: any format in the table that has a
// reader, or one of the others below. Without it, the names are listed.
#include "formats/decoding/pixmap.h"
#include "formats/format.h"
#include "formats/link/drawing_link.h"
#include "formats/movingai/scenario_file.h"
#include "formats/route_file.h"
#include "game/loading/game_link.h"
#include "mouse/line_buffer.h"
#include "mouse/protocol.h"
#include "open/open_file.h"
#include "solve/octile.h"
#include "solve/solution.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerInitialize(const int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

// What follows the parsing is left out above this size, to keep the runs quick.
enum { MOST_CELLS_TO_SEARCH = 1 << 14 };

typedef void Target(Input *input);

static Target *target;
static const FormatReader *format;

// scripts/fuzz makes its routes and scenarios for these two.
static const char *const maze_ids[] = {"prim-square-12x9-s1-b500", "prim-hex-12x9-s1-b500"};
static OpenMaze mazes[COUNT_OF(maze_ids)];

#define DEMAND(condition) ((condition) ? (void)0 : refute(#condition))

_Noreturn static void refute(const char *condition) {
    fprintf(stderr, "not so: %s\n", condition);
    abort();
}

static bool is_floor(const Maze *maze, Cell cell) {
    return rect_contains(maze->area, cell) && !maze_is_solid(maze, maze_index(maze, cell));
}

// The rest of the program takes these for granted, and checks no bounds.
static void demand_sound(const MazeFile *file) {
    const Maze *maze = &file->maze;
    DEMAND(maze->area.width > 0 && maze->area.height > 0);
    DEMAND(!file->ends.has_start || is_floor(maze, file->ends.start));
    for (size_t i = 0; i < file->ends.goal_count; i++) {
        DEMAND(is_floor(maze, file->ends.goals[i]));
    }
    const int64_t cells = maze->area.width * maze->area.height;
    if (cells > MOST_CELLS_TO_SEARCH) {
        return;
    }
    for (int64_t i = 0; i < cells; i++) {
        const Cell cell = {i % maze->area.width, i / maze->area.width};
        for (Direction side = 0; side < maze_sides(maze); side++) {
            const Portal portal = plan_portal(maze->plan, cell, side);
            DEMAND(!maze_is_open(maze, maze_index(maze, cell), side) ||
                   (portal.back != NO_DIRECTION && is_floor(maze, portal.cell) &&
                    maze_is_open(maze, maze_index(maze, portal.cell), portal.back)));
        }
    }
    if (file->ends.has_start && file->ends.goal_count > 0) {
        Error error;
        Solution solution;
        const Problem problem = {maze, &file->ends, solver_default(), NO_OBSERVER, NO_PROGRESS};
        DEMAND(solution_find(problem, &solution, &error));
        solution_destroy(&solution);
    }
}

static void fuzz_format(Input *input) {
    if (!format->recognise(input)) {
        return;
    }
    MazeFile file = {0};
    Error error = {0};
    OpenMaze stored = {0};
    const bool read = format->read(input, &file, &error);
    if (read && file.id_is_trusted) {
        if (open_file(&stored, &file, (MovedEnds){0}, &error) &&
            source_is_in_memory(stored.source)) {
            demand_sound(
                &(MazeFile){.maze = *source_cells(stored.source), .ends = stored.source->ends});
        }
        open_maze_close(&stored);
        return;
    }
    if (read) {
        demand_sound(&file);
    } else {
        DEMAND(error.message[0]);
    }
    maze_file_destroy(&file);
}

static void fuzz_route(Input *input) {
    const bool has_brackets = memchr(input->head, '(', input->head_size) != NULL;
    RouteVerdict verdict;
    Error error;
    if (route_file_check(input, mazes[has_brackets].source, &verdict, &error)) {
        DEMAND(verdict.legal == !verdict.fault[0]);
    }
}

// Lines from a mouse's program.
static void fuzz_mouse(Input *input) {
    Mouse mouse;
    Error error;
    LineBuffer line = {.length = 0};
    DEMAND(mouse_create(&mouse, mazes[0].source, &error));
    const char *cursor = (const char *)input->head;
    for (const char *end = cursor + input->head_size; line_buffer_take(&line, &cursor, end);) {
        const MouseRequest request = mouse_request_parse(line.text);
        ShortText reply;
        DEMAND(mouse_request_execute(&request, &mouse, &reply, &error));
        DEMAND(rect_contains(mouse.source->bounds, mouse.cell));
    }
    mouse_destroy(&mouse);
}

static void fuzz_scenarios(Input *input) {
    const Maze *maze = source_cells(mazes[0].source);
    Scenarios scenarios;
    OctileMap map;
    OctileScratch scratch = {0};
    Error error;
    const bool read = scenario_file_read(input, maze->area, &scenarios, &error);
    DEMAND(octile_map_create(&map, maze, &error));
    for (size_t i = 0; read && i < scenarios.count; i++) {
        const OctileProblem problem = {scenarios.items[i].start, scenarios.items[i].goal, i % 2};
        OctileAnswer answer;
        if (is_floor(maze, problem.start) && is_floor(maze, problem.goal)) {
            DEMAND(octile_solve(&map, &scratch, problem, &answer, &error) && answer.solved);
        }
    }
    octile_scratch_destroy(&scratch);
    octile_map_destroy(&map);
    scenarios_destroy(&scenarios);
}

// Masks use decoders that mazes do not: stb_image's PNG and JPEG.
static void fuzz_mask(Input *input) {
    const PixmapOptions options = {
        .most_bytes = 1 << 20, .most_pixels_log2 = 20, .limit_advice = "", .stb_jpeg_pixels = true};
    Pixmap pixmap;
    Error error;
    if (pixmap_read(input, options, &pixmap, &error)) {
        DEMAND(pixmap.pixels && pixmap.width > 0 && pixmap.height > 0);
        free(pixmap.pixels);
    }
}

// An ID that is understood has one spelling, which stays as it is when read again.
static void fuzz_id(Input *input) {
    char text[sizeof input->head + 1] = "";
    memcpy(text, input->head, input->head_size);
    Recipe recipe;
    Error error;
    Rules rules;
    if (!(maze_id_resembles(text) || game_link_names_challenge(text)) ||
        !game_link_parse(text, &recipe, &rules, &error)) {
        return;
    }
    const MazeId id = maze_id_format(&recipe);
    Recipe again;
    Rules rules_again;
    DEMAND(game_link_parse(game_link_format(id.text, rules).text, &again, &rules_again, &error));
    DEMAND(challenge_equal(rules.challenge, rules_again.challenge));
    DEMAND(rules_equal(rules, rules_again));
    DEMAND(strcmp(maze_id_format(&again).text, id.text) == 0);
    OpenMaze maze;
    if (rect_cell_count(recipe_bounds(&recipe)) <= MOST_CELLS_TO_SEARCH &&
        open_recipe(&maze, &recipe, NO_PROGRESS, &error)) {
        open_maze_close(&maze);
    }
}

// No mutation would get past a link's checksum, so the input is also taken as what a link holds.
static void fuzz_link(Input *input) {
    char text[sizeof DRAWING_LINK_KEY + sizeof input->head] = DRAWING_LINK_KEY;
    memcpy(text + strlen(DRAWING_LINK_KEY), input->head, input->head_size);
    MazeFile file;
    Error error;
    if (drawing_link_read(text, &file, &error) ||
        drawing_link_read_bytes(input->head, input->head_size, &file, &error)) {
        demand_sound(&file);
        maze_file_destroy(&file);
    }
}

static const struct {
    const char *name;
    Target *run;
} other_targets[] = {{"route", fuzz_route}, {"mouse", fuzz_mouse}, {"scenarios", fuzz_scenarios},
                     {"mask", fuzz_mask},   {"id", fuzz_id},       {"link", fuzz_link}};

// With no name, it prints them all.
static void choose_target(const char *name) {
    for (size_t i = 0; i < format_reader_names().count + COUNT_OF(other_targets); i++) {
        const bool is_format = i < format_reader_names().count;
        const size_t other = is_format ? 0 : i - format_reader_names().count;
        const char *candidate = is_format ? format_reader_at(i)->name : other_targets[other].name;
        if (!name) {
            puts(candidate);
        } else if (strcmp(name, candidate) == 0) {
            target = is_format ? fuzz_format : other_targets[other].run;
            format = is_format ? format_reader_at(i) : NULL;
        }
    }
}

int LLVMFuzzerInitialize(const int *argc, char ***argv) {
    for (int i = 1; i < *argc; i++) {
        const char *name = (*argv)[i];
        if (text_take(&name, "--target=")) {
            choose_target(name);
        }
    }
    if (!target) {
        choose_target(NULL);
        exit(*argc == 1 ? EXIT_SUCCESS : EXIT_FAILURE);
    }
    Error error;
    for (size_t i = 0; i < COUNT_OF(mazes); i++) {
        DEMAND(open_id(&mazes[i], maze_ids[i], (MovedEnds){0}, NO_PROGRESS, &error));
    }
    return 0;
}

static void put_checksum(uint8_t *at, uint32_t checksum) {
    dotmaze_put(&at, checksum, DOTMAZE_CHECKSUM_SIZE);
}

// No mutation would get past a .maze file's checksums, so they are put right: in version 1, those
// of a one-tile file.
static void mend_checksums(uint8_t *bytes, size_t size) {
    enum { ID_LENGTH_AT = 18, TILE_PLACE_SIZE = 12 };
    if (size < DOTMAZE_FIXED_SIZE) {
        return;
    }
    if (bytes[DOTMAZE_MAGIC_SIZE] == DOTMAZE_ROOMS_VERSION) {
        const size_t end = size - DOTMAZE_CHECKSUM_SIZE;
        put_checksum(&bytes[end],
                     dotmaze_checksum(&bytes[DOTMAZE_PREAMBLE_SIZE], end - DOTMAZE_PREAMBLE_SIZE));
        return;
    }
    const uint8_t *cursor = &bytes[ID_LENGTH_AT];
    const uint64_t id_length = dotmaze_take(&cursor, 2);
    const uint64_t end =
        DOTMAZE_FIXED_SIZE + id_length + dotmaze_take(&cursor, 4) * DOTMAZE_GOAL_SIZE;
    const uint64_t planes = end + DOTMAZE_CHECKSUM_SIZE;
    if (planes + DOTMAZE_CHECKSUM_SIZE > size) {
        return;
    }
    put_checksum(&bytes[end],
                 dotmaze_checksum(&bytes[DOTMAZE_PREAMBLE_SIZE], end - DOTMAZE_PREAMBLE_SIZE));
    const size_t planes_size = size - DOTMAZE_CHECKSUM_SIZE - planes;
    uint8_t *summed = calloc(TILE_PLACE_SIZE + planes_size, 1);
    DEMAND(summed);
    memcpy(summed, &bytes[end], DOTMAZE_CHECKSUM_SIZE);
    memcpy(&summed[TILE_PLACE_SIZE], &bytes[planes], planes_size);
    put_checksum(&bytes[planes + planes_size],
                 dotmaze_checksum(summed, TILE_PLACE_SIZE + planes_size));
    free(summed);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    uint8_t *copy = malloc(size + 1);
    DEMAND(copy);
    memcpy(copy, bytes, size);
    if (format && strcmp(format->name, "maze") == 0) {
        mend_checksums(copy, size);
    }
    Input input = {.name = "input", .stream = fmemopen(copy, size, "rb")};
    DEMAND(input.stream);
    input.head_size = fread(input.head, 1, sizeof input.head, input.stream);
    target(&input);
    input_close(&input);
    free(copy);
    return 0;
}
