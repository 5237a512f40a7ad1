# Debian's Emscripten, with threads and vectors. The browser build has no PDF or TIFF.
include(/usr/share/emscripten/cmake/Modules/Platform/Emscripten.cmake)
set(CMAKE_C_FLAGS_INIT "-pthread -msimd128")
set(MAZEWALK_PDF OFF CACHE BOOL "")
set(MAZEWALK_TIFF OFF CACHE BOOL "")
