// The window, its OpenGL context, and the keyboard and mouse as Controls.
#pragma once

#include "base/error.h"
#include "world/action.h"
#include "world/screen.h"

typedef struct Window Window;

// `paced` waits for the display between frames; otherwise they come as fast as they can be drawn.
Window *window_open(int32_t width, int32_t height, bool paced, Error *error);
void window_close(Window *window);

// What has happened since the last call. A dropped path lasts until the next.
Controls window_poll(Window *window);
bool window_wants_to_close(const Window *window);
bool window_holds_mouse(const Window *window);

// On the full map the mouse points and drags, and the arrows pan.
void window_set_on_map(Window *window, bool on_map);

// A minimised window has nothing to draw on. Sleeping returns at the next event.
bool window_is_hidden(const Window *window);
void window_sleep(void);

Screen window_screen(const Window *window);
void window_set_title(Window *window, const char *title);
void window_present(Window *window);

// Sleeps off what is left of this frame's time, for displays that do not make a swap wait.
void window_pace(const Window *window, double frame_began);
