// A pixel buffer, since what is drawn to a window that nobody can see may be thrown away.
#include "render/offscreen.h"

#include "render/context.h"

#include <glad/gl.h>
#include <windows.h>

#include <GL/wglext.h>

typedef void (*Function)(void);

// The driver has the newer functions, and Windows itself those of OpenGL 1.1.
static Function find_function(const char *name) {
    const PROC newer = wglGetProcAddress(name);
    return newer ? (Function)newer : (Function)GetProcAddress(GetModuleHandleA("opengl32"), name);
}

#define FIND(Type, name) const Type name = (Type)find_function(#name)

// A driver shows its functions only to a context, and the first context needs a window.
static bool make_first_context(Offscreen *offscreen) {
    const PIXELFORMATDESCRIPTOR format = {.nSize = sizeof format,
                                          .nVersion = 1,
                                          .dwFlags = PFD_DRAW_TO_WINDOW | PFD_SUPPORT_OPENGL,
                                          .cColorBits = 24};
    offscreen->display = CreateWindowA("STATIC", "", WS_POPUP, 0, 0, 1, 1, NULL, NULL, NULL, NULL);
    HDC window = offscreen->display ? GetDC(offscreen->display) : NULL;
    return window && SetPixelFormat(window, ChoosePixelFormat(window, &format), &format) &&
           (offscreen->context = wglCreateContext(window)) &&
           wglMakeCurrent(window, offscreen->context);
}

bool offscreen_create(Offscreen *offscreen, int32_t width, int32_t height, Error *error) {
    *offscreen = (Offscreen){0};
    if (!make_first_context(offscreen)) {
        return context_refused("Windows could make no context at all", error);
    }
    if (!context_load(find_function, error)) {
        return false;
    }
    FIND(PFNWGLCHOOSEPIXELFORMATARBPROC, wglChoosePixelFormatARB);
    FIND(PFNWGLCREATEPBUFFERARBPROC, wglCreatePbufferARB);
    FIND(PFNWGLGETPBUFFERDCARBPROC, wglGetPbufferDCARB);
    FIND(PFNWGLCREATECONTEXTATTRIBSARBPROC, wglCreateContextAttribsARB);
    // clang-format off
    const int wanted[] = {
        WGL_DRAW_TO_PBUFFER_ARB, TRUE, WGL_SUPPORT_OPENGL_ARB, TRUE,
        WGL_PIXEL_TYPE_ARB, WGL_TYPE_RGBA_ARB, WGL_RED_BITS_ARB, 8, WGL_GREEN_BITS_ARB, 8,
        WGL_BLUE_BITS_ARB, 8, WGL_DEPTH_BITS_ARB, 24, 0};
    const int core[] = {
        WGL_CONTEXT_MAJOR_VERSION_ARB, 3, WGL_CONTEXT_MINOR_VERSION_ARB, 3,
        WGL_CONTEXT_PROFILE_MASK_ARB, WGL_CONTEXT_CORE_PROFILE_BIT_ARB, 0};
    // clang-format on
    int format = 0;
    UINT count = 0;
    if (!wglChoosePixelFormatARB || !wglCreatePbufferARB || !wglCreateContextAttribsARB ||
        !wglChoosePixelFormatARB(wglGetCurrentDC(), wanted, NULL, 1, &format, &count) || !count) {
        return context_refused("the driver cannot draw without a window", error);
    }
    offscreen->surface = wglCreatePbufferARB(wglGetCurrentDC(), format, width, height, (int[]){0});
    if (!offscreen->surface) {
        return FAIL(error, "the graphics driver cannot draw %dx%d pixels; try a lower --resolution",
                    width, height);
    }
    HDC pixels = wglGetPbufferDCARB(offscreen->surface);
    HGLRC context = wglCreateContextAttribsARB(pixels, NULL, core);
    if (!context || !wglMakeCurrent(pixels, context)) {
        return context_refused("the driver has no core profile", error);
    }
    wglDeleteContext(offscreen->context);
    offscreen->context = context;
    return context_load(find_function, error);
}

void offscreen_destroy(Offscreen *offscreen) {
    FIND(PFNWGLDESTROYPBUFFERARBPROC, wglDestroyPbufferARB);
    if (offscreen->context) {
        wglDeleteContext(offscreen->context);
    }
    if (offscreen->surface && wglDestroyPbufferARB) {
        wglDestroyPbufferARB(offscreen->surface);
    }
    if (offscreen->display) {
        DestroyWindow(offscreen->display);
    }
}
