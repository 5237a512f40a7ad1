// The page's canvas as a window. There is only ever the one.
#include "app/window.h"

#include "app/web/input_queue.h"
#include "app/web/page.h"
#include "base/path.h"

#include <emscripten/html5.h>
#include <stdio.h>

#define CANVAS "canvas"

struct Window {
    Screen screen;
    bool holds_mouse;
    char address[512];
    char delivery[512];
};

static Window only;

FOR_PAGE(void web_resize(int32_t width, int32_t height, float density, bool touch)) {
    only.screen.width = width;
    only.screen.height = height;
    only.screen.scale = screen_for_display(width, height, density).scale;
    only.screen.touch = touch;
    input_queue_expose();
}

FOR_PAGE(void web_cover(float left, float top, float right, float bottom)) {
    only.screen.covered.left = left;
    only.screen.covered.top = top;
    only.screen.covered.right = right;
    only.screen.covered.bottom = bottom;
}

FOR_PAGE(void web_reserve(uint32_t index, float x, float y, float width, float height)) {
    only.screen.reserved[index % COUNT_OF(only.screen.reserved)] = (Box){x, y, width, height};
}

FOR_PAGE(void web_set_address(const char *address)) {
    snprintf(only.address, sizeof only.address, "%s", address);
}

FOR_PAGE(void web_hold_mouse(bool held)) {
    only.holds_mouse = held;
}

// The page has made the context already, and sets its size and pace.
Window *window_open(int32_t width, int32_t height, bool paced, Error *error) {
    (void)width, (void)height, (void)paced;
    const EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context = emscripten_webgl_create_context(
        CANVAS, &(EmscriptenWebGLContextAttributes){.majorVersion = 2});
    if (context <= 0) {
        FAIL(error, "the browser gave no WebGL 2 context");
        return NULL;
    }
    emscripten_webgl_make_context_current(context);
    return &only;
}

void window_close(Window *window) {
    (void)window;
}

// Resizing blanks the canvas, so it waits for the frame that will fill it again.
const Devices *window_poll(Window *window) {
    int width = 0;
    int height = 0;
    emscripten_get_canvas_element_size(CANVAS, &width, &height);
    if (width != window->screen.width || height != window->screen.height) {
        emscripten_set_canvas_element_size(CANVAS, window->screen.width, window->screen.height);
    }
    return input_queue_collect();
}

bool window_wants_to_close(const Window *window) {
    (void)window;
    return false;
}

void window_set_mode(Window *window, WindowMode mode) {
    static const char *const names[] = {[MODE_WALKING] = "walk",
                                        [MODE_MAP] = "map",
                                        [MODE_MENU] = "menu",
                                        [MODE_TYPING] = "typing"};
    (void)window;
    page_show("mode", names[mode]);
}

bool window_holds_mouse(const Window *window) {
    return window->holds_mouse;
}

bool window_is_hidden(const Window *window) {
    return window->screen.width == 0 || window->screen.height == 0;
}

Screen window_screen(const Window *window) {
    return window->screen;
}

// A browser does not say, and may hold frames to less than the display's rate.
double window_refresh_seconds(const Window *window) {
    (void)window;
    return 0;
}

void window_set_title(Window *window, const char *title) {
    (void)window;
    page_show("title", title);
}

void window_toggle_full_screen(Window *window) {
    (void)window;
    page_tell("fullscreen", "");
}

// The browser shows the canvas once the frame has returned.
void window_present(Window *window) {
    (void)window;
}

const char *window_address(const Window *window) {
    return window->address;
}

void window_copy(Window *window, const char *text) {
    (void)window;
    page_tell("copy", text);
}

void window_ask_for_paste(Window *window) {
    (void)window;
    page_tell("paste", "");
}

const char *window_deliver_file(Window *window, const char *path) {
    page_tell("download", path);
    snprintf(window->delivery, sizeof window->delivery, "%s in your downloads", path_name(path));
    return window->delivery;
}
