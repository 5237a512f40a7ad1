#include "base/clock.h"
#include "base/path.h"
#include "cli/command.h"
#include "cli/interrupt.h"
#include "cli/recording/recording.h"
#include "cli/terminal.h"
#include "render/context.h"
#include "render/offscreen.h"

#include <strings.h>

CommandFunction command_render;

enum { USUAL_GIF_WIDTH = 640, USUAL_GIF_HEIGHT = 360 };

static bool ends_in(const Options *options, const char *ending) {
    return strcasecmp(path_ending(options->out), ending) == 0;
}

static bool check_output(const Options *options, Error *error) {
    if (!options->out) {
        return FAIL(error, "render needs a file to write: add -o picture.png");
    }
    if (!ends_in(options, "png") && !ends_in(options, "gif")) {
        return FAIL(error,
                    "%s: render writes PNG pictures and GIF animations; give it a name that ends "
                    "in .png or .gif",
                    options->out);
    }
    return command_spare_inputs(options, options->out, error);
}

static bool draw_frames(Viewer *viewer, Error *error) {
    const ViewOptions *view = &viewer->options;
    const Screen screen = screen_create(view->width, view->height, 1);
    do {
        const double began = clock_seconds();
        if (!viewer_frame(viewer, &(Controls){0}, FIXED_FRAME_SECONDS, screen, error)) {
            return false;
        }
        context_finish();
        viewer_log_frame(viewer, clock_seconds() - began);
    } while (viewer->frame_seconds.count < view->frames);
    return true;
}

static bool draw_and_save(Viewer *viewer, const Options *options, Error *error) {
    const ViewOptions *view = &viewer->options;
    const bool animated = ends_in(options, "gif");
    if (!animated && !draw_frames(viewer, error)) {
        return false;
    }
    interrupt_defer(options->out);
    const bool ok =
        (animated ? recording_make(viewer, options->out, error)
                  : context_save_picture(view->width, view->height, options->out, error)) &&
        (!options->report || viewer_write_report(viewer, options->report, error));
    interrupt_resume(options->out);
    if (ok && viewer->game.visit->way == WAY_NONE) {
        terminal_say("%s: note: there is no route to the goal", viewer->game.visit->maze.name);
    }
    return ok;
}

static Viewer *open_viewer(const Options *options, Error *error) {
    Options sized = *options;
    if (ends_in(options, "gif") && !options->has_resolution) {
        sized.view.width = USUAL_GIF_WIDTH;
        sized.view.height = USUAL_GIF_HEIGHT;
    }
    return command_open_viewer(&sized, false, error);
}

Status command_render(const Options *options) {
    Error error;
    Viewer *viewer = check_output(options, &error) ? open_viewer(options, &error) : NULL;
    Offscreen offscreen = {0};
    const bool ok =
        viewer &&
        offscreen_create(&offscreen, viewer->options.width, viewer->options.height, &error) &&
        viewer_attach(viewer, &error) && draw_and_save(viewer, options, &error);
    viewer_destroy(viewer);
    offscreen_destroy(&offscreen);
    return command_status(ok, &error);
}
