// The game loop with a renderer. `play`, `render` and `bench` share it, so they draw the same
// frames.
#pragma once

#include "app/frame_log.h"
#include "loop/game_loop.h"
#include "loop/quality_governor.h"
#include "render/renderer.h"

#define FIXED_FRAME_SECONDS (1.0 / 60)

typedef struct {
    LoopOptions loop;
    int32_t width, height;
    bool has_quality; // else the renderer decides
    Quality quality;
    const char *theme; // may be NULL
    uint64_t frames;   // 0 for no limit
    int32_t threads;
} ViewerOptions;

ViewerOptions viewer_options_default(void);

typedef struct {
    ViewerOptions options;
    GameLoop loop;
    Renderer *renderer;
    int32_t theme_shown;   // as a setting has it
    Quality quality_asked; // of the renderer
    QualityGovernor governor;
    int64_t pixels_governed;
    bool wants_full_scale; // for this frame, as it is to be saved
    FrameLog frame_seconds, frame_quads;
} Viewer;

// Takes over `maze`, and starts finding its routes while the caller makes a context.
Viewer *viewer_create(OpenMaze *maze, ViewerOptions options, Error *error);

// The viewer's options win over these.
void viewer_use_settings(Viewer *viewer, Settings settings);

// Advances by a fixed time with no input, on a screen of the options' size.
bool viewer_advance_unattended(Viewer *viewer, Error *error);

// These need the context to be current.
bool viewer_attach(Viewer *viewer, Error *error);
bool viewer_draw(Viewer *viewer, Error *error);
void viewer_destroy(Viewer *viewer);

// Call once the frame is on show.
void viewer_log_frame(Viewer *viewer, double seconds);

// Lets the automatic quality follow the time from one frame to the next. Without these calls it
// stays as it began. The display's period is 0 if it is not known.
void viewer_adapt_quality(Viewer *viewer, double seconds, double display_seconds);

bool viewer_write_report(Viewer *viewer, const char *path, Error *error);
