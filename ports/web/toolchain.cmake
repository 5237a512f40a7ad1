# Debian's Emscripten, with threads. The browser build has no PDF or TIFF.
include(/usr/share/emscripten/cmake/Modules/Platform/Emscripten.cmake)
set(CMAKE_C_FLAGS_INIT -pthread)
set(MAZEWALK_PDF OFF CACHE BOOL "")
set(MAZEWALK_TIFF OFF CACHE BOOL "")
