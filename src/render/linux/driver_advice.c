#include "render/context.h"

const char context_driver_advice[] =
    "Update the graphics driver, or install Mesa (libgl1-mesa-dri, "
    "libegl-mesa0) and set LIBGL_ALWAYS_SOFTWARE=1";
