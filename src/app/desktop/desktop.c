#include "app/desktop/desktop.h"

#include "app/desktop/gamepads.h"
#include "base/clock.h"

#include <signal.h>

static volatile sig_atomic_t asked_to_end;

// The signal only ends the loop, so that the game is saved on the way out. A second signal is not
// caught.
static void on_signal(int number) {
    asked_to_end = 1;
    signal(number, SIG_DFL);
}

bool desktop_play(Viewer *viewer, PlayOptions options, Error *error) {
    Play *play = play_begin(viewer, options, error);
    if (!play) {
        return false;
    }
    signal(SIGINT, on_signal);
    signal(SIGTERM, on_signal);
#ifdef SIGHUP // its terminal has closed
    signal(SIGHUP, on_signal);
#endif
    UnknownGamepad gamepad = {0};
    bool ok = true;
    while (ok && !asked_to_end && !play_is_over(play)) {
        const double began = clock_seconds();
        ok = play_frame(play, error);
        if (gamepads_find_unknown(&gamepad)) {
            ui_notify(&viewer->loop.ui, gamepad.notice);
            options.log(gamepad.notice);
        }
        if (play->resting) {
            window_sleep(play->window);
        } else if (viewer->options.frames == 0) {
            window_pace(play->window, began);
        }
    }
    return play_end(play, ok, error);
}
