// Writes a .maze file. Workers read the maze and pack its tiles, ahead of the disk.
#include "base/memory.h"
#include "base/pipeline.h"
#include "formats/archive/archive.h"
#include "formats/format.h"

#include <inttypes.h>
#include <stdlib.h>

enum { TILES_A_JOB = 8 };

#define LARGEST_FILE 0x1p62

// A window becomes a maze of its own: it has no recipe, and has ends only if both are in it.
typedef struct {
    const Source *source;
    const char *id;
    uint64_t goal_count;
    ArchiveLayout layout;
    Output *output;
} Plan;

static Plan plan_for(const Export *export, Output *output) {
    const Source *source = export->source;
    const Rect area = export_area(export);
    Plan plan = {source, rect_equal(area, source->bounds) ? source->id : "", .output = output};
    for (size_t i = 0; i < source->ends.goal_count && rect_contains(area, source->ends.start);
         i++) {
        plan.goal_count += rect_contains(area, source->ends.goals[i]);
    }
    plan.layout = archive_layout(source->grid, source->planes, area,
                                 ARCHIVE_FIXED_SIZE + plan.goal_count * ARCHIVE_GOAL_SIZE +
                                     strlen(plan.id) + ARCHIVE_CHECKSUM_SIZE);
    return plan;
}

static void put_cell(uint8_t **cursor, Rect area, Cell cell) {
    archive_put(cursor, (uint64_t)(cell.x - area.x), 8);
    archive_put(cursor, (uint64_t)(cell.y - area.y), 8);
}

static bool write_header(Plan *plan, Error *error) {
    const Source *source = plan->source;
    const Rect area = plan->layout.tiles.area;
    const Numbering numbering = source->numbering;
    uint8_t *header = memory_zeroed(plan->layout.header_size, 1);
    if (!header) {
        return FAIL_NO_MEMORY(error);
    }
    uint8_t *cursor = header;
    archive_put(&cursor, bytes_load((const uint8_t *)ARCHIVE_MAGIC), ARCHIVE_MAGIC_SIZE);
    archive_put(&cursor, ARCHIVE_VERSION, 4);
    archive_put(&cursor, archive_checksum(header, (size_t)(cursor - header)),
                ARCHIVE_CHECKSUM_SIZE);
    archive_put(&cursor, source->grid == GRID_HEX, 1);
    archive_put(&cursor,
                source->planes | (source->tiles ? ARCHIVE_OF_TILES : 0U) |
                    (numbering.hecs ? ARCHIVE_HECS : 0U),
                1);
    archive_put(&cursor, strlen(plan->id), 2);
    archive_put(&cursor, plan->goal_count, 4);
    archive_put(&cursor, (uint64_t)area.width, 8);
    archive_put(&cursor, (uint64_t)area.height, 8);
    archive_put(&cursor, numbering.hecs ? (uint64_t)(numbering.origin.x + area.x) : 0, 8);
    archive_put(&cursor, numbering.hecs ? (uint64_t)(numbering.origin.y + area.y) : 0, 8);
    put_cell(&cursor, area, plan->goal_count ? source->ends.start : (Cell){area.x, area.y});
    for (size_t i = 0; plan->goal_count && i < source->ends.goal_count; i++) {
        if (rect_contains(area, source->ends.goals[i])) {
            put_cell(&cursor, area, source->ends.goals[i]);
        }
    }
    for (const char *letter = plan->id; *letter; letter++) {
        archive_put(&cursor, (uint8_t)*letter, 1);
    }
    // A CRC over bytes that end in their own CRC is a constant, so the preamble is left out.
    plan->layout.header_checksum = archive_checksum(
        header + ARCHIVE_PREAMBLE_SIZE, (size_t)(cursor - header) - ARCHIVE_PREAMBLE_SIZE);
    archive_put(&cursor, plan->layout.header_checksum, ARCHIVE_CHECKSUM_SIZE);
    output_write(plan->output, header, (size_t)plan->layout.header_size);
    free(header);
    return true;
}

static uint64_t job_end(const ArchiveLayout *layout, uint64_t job) {
    return (uint64_t)min_i64((int64_t)(job + 1) * TILES_A_JOB, (int64_t)quilt_count(layout->tiles));
}

static size_t job_size(const ArchiveLayout *layout, uint64_t job) {
    return (size_t)(archive_tile_offset(layout, job_end(layout, job)) -
                    archive_tile_offset(layout, job * TILES_A_JOB));
}

static void *pack_tiles(const void *context, uint64_t job, Progress progress, Error *error) {
    const Plan *plan = context;
    const ArchiveLayout *layout = &plan->layout;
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
        if (!wanted ||
            !source_read(plan->source, quilt_piece(layout->tiles, index), 0, &window, error)) {
            free(bytes);
            return NULL;
        }
        maze_seal(&window, layout->tiles.area);
        archive_pack_tile(layout, index, &window, tile);
        tile += archive_tile_size(layout, index);
        maze_destroy(&window);
    }
    return bytes;
}

static bool write_tiles(void *context, uint64_t job, void *bytes, Error *error) {
    (void)error;
    const Plan *plan = context;
    output_write(plan->output, bytes, job_size(&plan->layout, job));
    return !output_failed(plan->output);
}

bool archive_forecast(const Export *export, double *bytes, Error *error) {
    const Plan plan = plan_for(export, NULL);
    const Rect area = export_area(export);
    *bytes = archive_rough_size(&plan.layout);
    if (plan.source->grid == GRID_HEX && area.y % 2 != 0) {
        return FAIL(error, "a hex maze must begin with an even row; start --window at row %" PRId64,
                    area.y - 1);
    }
    if (plan.goal_count > ARCHIVE_MOST_GOALS) {
        return FAIL(error, "a .maze file holds up to 2^24 goals; choose one with --to");
    }
    return *bytes < LARGEST_FILE || FAIL(error, "no file can hold this many cells; keep the maze's "
                                                "ID instead, or write a part of it with --window");
}

bool archive_write(const Export *export, Output *output, Error *error) {
    Plan plan = plan_for(export, output);
    const Pipeline pipeline = {
        .count = (uint64_t)divide_up((int64_t)quilt_count(plan.layout.tiles), TILES_A_JOB),
        .make = pack_tiles,
        .take = write_tiles,
        .destroy = free,
        .plan = &plan,
        .taker = &plan,
        .threads = export->threads,
        .progress = export->progress,
    };
    return write_header(&plan, error) && pipeline_run(&pipeline, error);
}
