// All that a platform supplies: a surface with an OpenGL context, and what its devices are doing.
#pragma once

#include "base/error.h"
#include "canvas/screen.h"
#include "ui/input/devices.h"

typedef struct Window Window;

// While walking the mouse is captured. The rest of the time it points.
typedef enum { MODE_WALKING, MODE_MAP, MODE_MENU, MODE_TYPING } WindowMode;

// `paced` waits for the display between frames; otherwise they come as fast as they can be drawn.
Window *window_open(int32_t width, int32_t height, bool paced, Error *error);
void window_close(Window *window);

// What has happened since the last call. It lasts until the next.
const Devices *window_poll(Window *window);
bool window_wants_to_close(const Window *window);

void window_set_mode(Window *window, WindowMode mode);
bool window_holds_mouse(const Window *window);

// A minimised window has nothing to draw on.
bool window_is_hidden(const Window *window);

Screen window_screen(const Window *window);
double window_refresh_seconds(const Window *window); // 0 if it is not known
void window_set_title(Window *window, const char *title);
void window_toggle_full_screen(Window *window);
void window_present(Window *window);

// Only a desktop has these two, because a page may not wait. The first returns at the next event,
// or after a moment. The second sleeps off what is left of this frame's time, for displays that do
// not make a swap wait.
void window_sleep(const Window *window);
void window_pace(const Window *window, double frame_began);

// Of the page that the game is in, for links; "" on a desktop.
const char *window_address(const Window *window);

void window_copy(Window *window, const char *text);

// The clipboard's text comes in a later poll, as an event.
void window_ask_for_paste(Window *window);

// Hands over a file that has just been saved, and returns where the player will find it.
const char *window_deliver_file(Window *window, const char *path);
