# The page has its own window and no command line, and Emscripten supplies OpenGL ES.
add_unused_library(glfw)
add_unused_library(gif)
add_library(glad INTERFACE)
target_include_directories(glad SYSTEM INTERFACE "${CMAKE_CURRENT_LIST_DIR}/include")

# A phone will not set aside much more than a gigabyte for one page.
add_library(web_program INTERFACE)
target_link_options(web_program INTERFACE -sWASM_BIGINT -sINITIAL_MEMORY=64MB
  -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=1GB -Wno-pthreads-mem-growth)

# A program for Node.js, whose main() may block. Emscripten's loader would try to fetch() a
# separate .wasm file by its path.
add_library(node_program INTERFACE)
target_link_libraries(node_program INTERFACE web_program)
target_link_options(node_program INTERFACE -sPROXY_TO_PTHREAD -sEXIT_RUNTIME -sSINGLE_FILE)

if(MAZEWALK_TESTS)
  target_link_libraries(source_cmocka INTERFACE node_program)
  target_link_options(source_cmocka INTERFACE -O1) # the code is optimised already
endif()
