#include "base/clock.h"
#include "base/path.h"
#include "cli/command.h"
#include "cli/interrupt.h"
#include "cli/recording/recording.h"
#include "cli/terminal.h"
#include "cli/viewing.h"
#include "render/context.h"
#include "render/offscreen.h"

#include <strings.h>

CommandFunction command_render;

enum { USUAL_GIF_WIDTH = 640, USUAL_GIF_HEIGHT = 360 };

static bool ends_in(const Options *options, const char *ending) {
    return strcasecmp(path_extension(options->out), ending) == 0;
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
    return file_guard_claim(options->files, options->out, error);
}

static bool draw_frames(Viewer *viewer, Error *error) {
    const ViewerOptions *view = &viewer->options;
    const uint64_t count = view->frames ? view->frames : 1;
    const Progress progress = terminal_progress("drawing");
    bool ok = true;
    for (uint64_t frame = 1; ok && frame <= count; frame++) {
        const double began = clock_seconds();
        ok = viewer_advance_unattended(viewer, error) && viewer_draw(viewer, error);
        context_finish();
        viewer_log_frame(viewer, clock_seconds() - began);
        ok = ok && (progress_report(progress, frame, count) || FAIL_STOPPED(error));
    }
    terminal_progress_end();
    return ok;
}

static bool save_last_frame(Viewer *viewer, const char *path, Error *error) {
    const ViewerOptions *view = &viewer->options;
    Output *output = interrupt_open_output(path, error);
    return output &&
           output_close(output,
                        draw_frames(viewer, error) &&
                            context_write_picture(view->width, view->height, output, error),
                        error);
}

static bool write_report(Viewer *viewer, const char *path, Error *error) {
    interrupt_defer(path);
    const bool ok = viewer_write_report(viewer, path, error);
    interrupt_resume(path);
    return ok;
}

static bool draw_and_save(Viewer *viewer, const Options *options, Error *error) {
    const bool ok =
        (ends_in(options, "gif") ? recording_make : save_last_frame)(viewer, options->out, error) &&
        (!options->report || write_report(viewer, options->report, error));
    if (ok && viewer->loop.game.run.route == ROUTE_NONE) {
        terminal_say("%s: note: there is no route to the goal", viewer->loop.game.maze->open.name);
    }
    return ok;
}

static Viewer *open_viewer(const Options *options, Error *error) {
    Options sized = *options;
    sized.view.loop.view.waits_for_distance = true;
    if (ends_in(options, "gif") && !options->has_resolution) {
        sized.view.width = USUAL_GIF_WIDTH;
        sized.view.height = USUAL_GIF_HEIGHT;
    }
    return viewing_open(&sized, false, error);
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
