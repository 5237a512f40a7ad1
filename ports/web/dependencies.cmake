# The page has its own window and no command line, and Emscripten supplies OpenGL ES.
add_unused_library(glfw)
add_unused_library(cgif)
add_library(glad INTERFACE)
target_include_directories(glad SYSTEM INTERFACE "${CMAKE_CURRENT_LIST_DIR}/include")
