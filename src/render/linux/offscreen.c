#include "render/offscreen.h"

#include "render/context.h"

#include <glad/egl.h>

static bool open_display(Offscreen *offscreen, Error *error) {
    // Before there is a display, only the extension's form of this function can be loaded.
    if (!gladLoaderLoadEGL(EGL_NO_DISPLAY) || !eglGetPlatformDisplayEXT) {
        return context_refused("there is no EGL library (libegl1) to draw without a display",
                               error);
    }
    EGLDisplay display = eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, NULL, NULL);
    if (!display || !eglInitialize(display, NULL, NULL)) {
        return context_refused("EGL has no driver that can draw without a display", error);
    }
    offscreen->display = display;
    return (gladLoaderLoadEGL(display) && eglBindAPI(EGL_OPENGL_API)) ||
           context_refused("this EGL offers only OpenGL ES", error);
}

bool offscreen_create(Offscreen *offscreen, int32_t width, int32_t height, Error *error) {
    *offscreen = (Offscreen){0};
    if (!open_display(offscreen, error)) {
        return false;
    }
    // clang-format off
    const EGLint wanted[] = {
        EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT,
        EGL_RED_SIZE, 8, EGL_GREEN_SIZE, 8, EGL_BLUE_SIZE, 8, EGL_DEPTH_SIZE, 24, EGL_NONE};
    const EGLint core[] = {
        EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, 3,
        EGL_CONTEXT_OPENGL_PROFILE_MASK, EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT, EGL_NONE};
    // clang-format on
    const EGLint size[] = {EGL_WIDTH, width, EGL_HEIGHT, height, EGL_NONE};

    // EGL lists the deepest colour first, and more than eight bits is slow in software.
    EGLConfig configs[64];
    EGLint count = 0;
    eglChooseConfig(offscreen->display, wanted, configs, COUNT_OF(configs), &count);
    EGLConfig config = NULL;
    for (EGLint i = 0, red_bits = 0; i < count && red_bits != 8; i++) {
        config = configs[i];
        eglGetConfigAttrib(offscreen->display, config, EGL_RED_SIZE, &red_bits);
    }
    if (!config) {
        return context_refused("EGL offers no surface with colour and depth", error);
    }
    offscreen->context = eglCreateContext(offscreen->display, config, EGL_NO_CONTEXT, core);
    if (!offscreen->context) {
        // Any older context will do to find out, for the message, what the driver does have.
        offscreen->context = eglCreateContext(offscreen->display, config, EGL_NO_CONTEXT, NULL);
    }
    if (!offscreen->context) {
        return context_refused("EGL could make no context at all", error);
    }
    offscreen->surface = eglCreatePbufferSurface(offscreen->display, config, size);
    if (!offscreen->surface || !eglMakeCurrent(offscreen->display, offscreen->surface,
                                               offscreen->surface, offscreen->context)) {
        return FAIL(error, "the graphics driver cannot draw %dx%d pixels; try a lower --resolution",
                    width, height);
    }
    return context_load(eglGetProcAddress, error);
}

void offscreen_destroy(Offscreen *offscreen) {
    if (offscreen->display) {
        eglMakeCurrent(offscreen->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
        eglTerminate(offscreen->display);
        eglReleaseThread();
    }
}
