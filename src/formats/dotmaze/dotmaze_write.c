// Writes a .maze file. Worker threads read the maze and pack its file tiles, while the calling
// thread writes them in order.
#include "base/memory.h"
#include "base/pipeline.h"
#include "formats/dotmaze/dotmaze.h"
#include "formats/dotmaze/dotmaze_rooms.h"

#include <assert.h>
#include <inttypes.h>
#include <stdlib.h>

enum { TILES_A_JOB = 8 };

#define LARGEST_FILE 0x1p62

// An exported window is saved as a maze of its own: it has no ID, and has ends only if both the
// start and a goal lie in it.
typedef struct {
    const Source *source;
    const char *id;
    uint64_t goal_count;
    DotMazeLayout layout;
    Output *output;
} Writer;

static Writer writer_for(const Export *export, Output *output) {
    const Source *source = export->source;
    const Rect area = export_area(export);
    Writer writer = {source, rect_equal(area, source->bounds) ? source->id : "", .output = output};
    for (size_t i = 0; i < source->ends.goal_count && rect_contains(area, source->ends.start);
         i++) {
        writer.goal_count += rect_contains(area, source->ends.goals[i]);
    }
    writer.layout = dotmaze_layout(source_grid(source), source->planes, area,
                                   DOTMAZE_FIXED_SIZE + writer.goal_count * DOTMAZE_GOAL_SIZE +
                                       strlen(writer.id) + DOTMAZE_CHECKSUM_SIZE);
    return writer;
}

static void put_cell(uint8_t **cursor, Rect area, Cell cell) {
    dotmaze_put(cursor, (uint64_t)(cell.x - area.x), 8);
    dotmaze_put(cursor, (uint64_t)(cell.y - area.y), 8);
}

static bool write_header(Writer *writer, Error *error) {
    const Source *source = writer->source;
    const Rect area = writer->layout.file_tiles.area;
    const Numbering numbering = source->numbering;
    uint8_t *header = memory_zeroed(writer->layout.header_size, 1);
    if (!header) {
        return FAIL_NO_MEMORY(error);
    }
    uint8_t *cursor = header;
    dotmaze_put_preamble(&cursor, DOTMAZE_LATTICE_VERSION);
    dotmaze_put(&cursor, source_grid(source), 1);
    dotmaze_put(&cursor,
                source->planes | (source->block_walls ? DOTMAZE_BLOCK_MAZE : 0U) |
                    (numbering.hecs ? DOTMAZE_HECS : 0U),
                1);
    dotmaze_put(&cursor, strlen(writer->id), 2);
    dotmaze_put(&cursor, writer->goal_count, 4);
    dotmaze_put(&cursor, (uint64_t)area.width, 8);
    dotmaze_put(&cursor, (uint64_t)area.height, 8);
    dotmaze_put(&cursor, numbering.hecs ? (uint64_t)(numbering.origin.x + area.x) : 0, 8);
    dotmaze_put(&cursor, numbering.hecs ? (uint64_t)(numbering.origin.y + area.y) : 0, 8);
    put_cell(&cursor, area, writer->goal_count ? source->ends.start : (Cell){area.x, area.y});
    for (size_t i = 0; writer->goal_count && i < source->ends.goal_count; i++) {
        if (rect_contains(area, source->ends.goals[i])) {
            put_cell(&cursor, area, source->ends.goals[i]);
        }
    }
    dotmaze_put_bytes(&cursor, writer->id, strlen(writer->id));
    // A CRC over bytes that end in their own CRC is a constant, so the preamble is left out.
    writer->layout.header_checksum = dotmaze_checksum(
        header + DOTMAZE_PREAMBLE_SIZE, (size_t)(cursor - header) - DOTMAZE_PREAMBLE_SIZE);
    dotmaze_put(&cursor, writer->layout.header_checksum, DOTMAZE_CHECKSUM_SIZE);
    output_write(writer->output, header, (size_t)writer->layout.header_size);
    assert(cursor == header + writer->layout.header_size);
    free(header);
    return true;
}

static uint64_t job_end(const DotMazeLayout *layout, uint64_t job) {
    return (uint64_t)min_i64((int64_t)(job + 1) * TILES_A_JOB,
                             (int64_t)partition_count(layout->file_tiles));
}

static size_t job_size(const DotMazeLayout *layout, uint64_t job) {
    return (size_t)(dotmaze_tile_offset(layout, job_end(layout, job)) -
                    dotmaze_tile_offset(layout, job * TILES_A_JOB));
}

static void *pack_tiles(const void *context, uint64_t job, Progress progress, Error *error) {
    const Writer *writer = context;
    const DotMazeLayout *layout = &writer->layout;
    uint8_t *bytes = calloc(job_size(layout, job) + sizeof(uint64_t), 1);
    if (!bytes) {
        FAIL_NO_MEMORY(error);
        return NULL;
    }
    uint8_t *tile = bytes;
    for (uint64_t index = job * TILES_A_JOB; index < job_end(layout, job); index++) {
        Maze window;
        const bool wanted =
            progress_report(progress, index % TILES_A_JOB, TILES_A_JOB) || FAIL_STOPPED(error);
        if (!wanted || !source_read(writer->source, partition_piece(layout->file_tiles, index), 0,
                                    &window, error)) {
            free(bytes);
            return NULL;
        }
        maze_seal(&window, layout->file_tiles.area);
        dotmaze_pack_tile(layout, index, &window, tile);
        tile += dotmaze_tile_size(layout, index);
        maze_destroy(&window);
    }
    return bytes;
}

static bool write_tiles(void *context, uint64_t job, void *bytes, Error *error) {
    (void)error;
    const Writer *writer = context;
    output_write(writer->output, bytes, job_size(&writer->layout, job));
    return !output_failed(writer->output);
}

bool dotmaze_forecast(const Export *export, double *bytes, Error *error) {
    if (!plan_is_lattice(export->source->plan)) {
        *bytes = dotmaze_rooms_size(export->source);
        return export_check_is_whole(export, error);
    }
    const Writer writer = writer_for(export, NULL);
    const Rect area = export_area(export);
    *bytes = dotmaze_rough_size(&writer.layout);
    if (grid_shifts_odd_rows(source_grid(writer.source)) && area.y % 2 != 0) {
        return FAIL(error, "a hex maze must begin with an even row; start --window at row %" PRId64,
                    area.y - 1);
    }
    if (writer.goal_count > DOTMAZE_MOST_GOALS) {
        return FAIL(error, "a .maze file holds up to 2^24 goals; choose one with --to");
    }
    return *bytes < LARGEST_FILE || FAIL(error, "no file can hold this many cells; keep the maze's "
                                                "ID instead, or write a part of it with --window");
}

bool dotmaze_write(const Export *export, Output *output, Error *error) {
    if (!plan_is_lattice(export->source->plan)) {
        return dotmaze_rooms_write(export, output, error);
    }
    Writer writer = writer_for(export, output);
    const Pipeline pipeline = {
        .count =
            (uint64_t)divide_up((int64_t)partition_count(writer.layout.file_tiles), TILES_A_JOB),
        .make = pack_tiles,
        .take = write_tiles,
        .destroy = free,
        .make_context = &writer,
        .take_context = &writer,
        .threads = export->threads,
        .progress = export->progress,
    };
    return write_header(&writer, error) && pipeline_run(&pipeline, error);
}
