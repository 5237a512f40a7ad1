#include "formats/route_file.h"

#include <string.h>

typedef struct {
    Output *output;
    Numbering numbering;
} Writer;

static void write_waypoint(void *context, Waypoint waypoint) {
    const Writer *writer = context;
    output_print(writer->output, "%s\n", numbering_name(writer->numbering, waypoint.cell).text);
}

// Follows the source's own route in batches of moves, so that a long one can be cancelled.
static bool write_source_route(const Export *export, uint64_t moves, Writer *writer, Error *error) {
    const Source *source = export->source;
    Direction batch[1 << 14];
    Waypoint here = {.cell = source->ends.start};
    write_waypoint(writer, here);
    for (uint64_t done = 0; done < moves && !output_failed(writer->output);) {
        const size_t count = source_next_moves(source, here.cell, batch, COUNT_OF(batch));
        for (size_t i = 0; i < count; i++) {
            here.cell = plan_portal(source->plan, here.cell, batch[i]).cell;
            write_waypoint(writer, here);
        }
        done += count;
        if (count == 0 || !progress_report(export->progress, done, moves)) {
            return count ? FAIL_STOPPED(error) : FAIL_NO_MEMORY(error);
        }
    }
    return true;
}

bool route_file_write(const Export *export, uint64_t moves, const char *path, Error *error) {
    const Rect area = export_area(export);
    const bool is_whole = rect_equal(area, export->source->bounds);
    if (!export_check_window(export, error)) {
        return false;
    }
    if (export->shard.count > 0) {
        return FAIL(error,
                    "--shard splits rows of pixels, and a route file has none; use --window");
    }
    if (rect_cell_count(area) > MOST_CELLS_FOR_A_WHOLE_ROUTE && !export->route) {
        return FAIL(
            error,
            "a route file is for up to 2^36 cells of a tiled maze; pick a part with --window");
    }
    const CellName middle =
        numbering_name(export->source->numbering, (Cell){area.width / 2, area.height / 2});
    if (is_whole &&
        !output_check_space(path, (double)moves * (double)(strlen(middle.text) + 1), error)) {
        return FAIL(error, "%s; write a part of it with --window", error->message);
    }
    Writer writer = {output_open(path, error), export->source->numbering};
    return writer.output &&
           output_close(writer.output,
                        is_whole && !export->route
                            ? write_source_route(export, moves, &writer, error)
                            : export_write_route(export,
                                                 (RouteVisitor){write_waypoint, &writer, NULL},
                                                 export->progress, error),
                        error);
}
