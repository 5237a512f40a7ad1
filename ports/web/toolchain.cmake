# Debian's Emscripten, with threads and vectors. The browser build has no PDF or TIFF.
include(/usr/share/emscripten/cmake/Modules/Platform/Emscripten.cmake)
set(CMAKE_C_FLAGS_INIT "-pthread -msimd128")
# When clang 14 packs separate values into one vector, it may load one of them after a later call
# has overwritten it, which test_editing shows. This must follow -O3, or that turns it on again.
add_compile_options(-fno-slp-vectorize)
set(MAZEWALK_PDF OFF CACHE BOOL "")
set(MAZEWALK_TIFF OFF CACHE BOOL "")
