#include "base/clock.h"
#include "base/path.h"
#include "cli/command.h"
#include "cli/interrupt.h"
#include "cli/terminal.h"
#include "render/context.h"
#include "render/offscreen.h"

#include <strings.h>

CommandFunction command_render;

static bool check_output(const Options *options, Error *error) {
    if (!options->out) {
        return FAIL(error, "render needs a file to write: add -o picture.png");
    }
    if (strcasecmp(path_ending(options->out), "png") != 0) {
        return FAIL(error, "%s: render writes PNG pictures; give it a name that ends in .png",
                    options->out);
    }
    return command_spare_inputs(options, options->out, error);
}

static bool draw_and_save(Viewer *viewer, const Options *options, Error *error) {
    const ViewOptions *view = &options->view;
    const Screen screen = screen_create(view->width, view->height, 1);
    do {
        const double began = clock_seconds();
        if (!viewer_frame(viewer, &(Controls){0}, FIXED_FRAME_SECONDS, screen, error)) {
            return false;
        }
        context_finish();
        viewer_log_frame(viewer, clock_seconds() - began);
    } while (viewer->frame_seconds.count < view->frames);
    if (viewer->game.visit->way == WAY_NONE) {
        terminal_say("%s: note: there is no route to the goal", viewer->game.visit->maze.name);
    }
    interrupt_defer(options->out);
    const bool ok = context_save_picture(view->width, view->height, options->out, error) &&
                    (!options->report || viewer_write_report(viewer, options->report, error));
    interrupt_resume(options->out);
    return ok;
}

Status command_render(const Options *options) {
    Error error;
    Viewer *viewer =
        check_output(options, &error) ? command_open_viewer(options, false, &error) : NULL;
    Offscreen offscreen = {0};
    const bool ok =
        viewer && offscreen_create(&offscreen, options->view.width, options->view.height, &error) &&
        viewer_attach(viewer, &error) && draw_and_save(viewer, options, &error);
    viewer_destroy(viewer);
    offscreen_destroy(&offscreen);
    return command_status(ok, &error);
}
