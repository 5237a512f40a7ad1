#include "formats/route_file.h"

#include "base/output.h"

#include <inttypes.h>

static void write_waypoint(void *output, Waypoint waypoint) {
    output_print(output, "%" PRId64 ",%" PRId64 "\n", waypoint.cell.x, waypoint.cell.y);
}

bool route_file_write(const Route *route, Rect bounds, const char *path, Error *error) {
    Output *output = output_open(path, error);
    if (!output) {
        return false;
    }
    route_visit(route, bounds, (RouteVisitor){write_waypoint, output});
    return output_close(output, true, error);
}
