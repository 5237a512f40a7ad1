#include "render/context.h"

const char context_remedy[] = "Install the latest driver from the maker of the graphics card";
