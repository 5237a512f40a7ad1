#include "render/context.h"

const char context_driver_advice[] =
    "Install the latest driver from the maker of the graphics card";
