// A game and all that shows it, frame by frame. `play`, `render` and `bench` share it, so they
// draw the same frames.
#pragma once

#include "app/frame_log.h"
#include "render/renderer.h"

#define FIXED_FRAME_SECONDS (1.0 / 60)

typedef struct {
    GameOptions game;
    int32_t width, height;
    bool has_quality; // else the renderer decides
    Quality quality;
    const char *theme; // may be NULL
    bool no_hud;
    uint64_t frames; // 0 for no limit
    int32_t threads;
} ViewOptions;

ViewOptions view_options_default(void);

typedef struct {
    ViewOptions options;
    Game game;
    Scene scene;
    Renderer *renderer;
    int32_t theme_shown, quality_shown; // as the settings have them
    HudFacts hud;
    FrameLog frame_seconds, frame_quads;
} Viewer;

// Takes over `maze`, and starts finding its routes while the caller makes a context.
Viewer *viewer_create(OpenMaze *maze, ViewOptions options, Error *error);

// The view's options win over these.
void viewer_use_settings(Viewer *viewer, Settings settings);

bool viewer_advance(Viewer *viewer, const Controls *controls, double seconds, Screen screen,
                    Error *error);

// These need the context to be current. A frame is an advance and a draw.
bool viewer_attach(Viewer *viewer, Error *error);
bool viewer_draw(Viewer *viewer, Screen screen, Error *error);
bool viewer_frame(Viewer *viewer, const Controls *controls, double seconds, Screen screen,
                  Error *error);
void viewer_destroy(Viewer *viewer);

// Call once the frame is on show.
void viewer_log_frame(Viewer *viewer, double seconds);

bool viewer_write_report(Viewer *viewer, const char *path, Error *error);
