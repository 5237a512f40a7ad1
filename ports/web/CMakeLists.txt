add_executable(page "${PROJECT_SOURCE_DIR}/src/app/web/main.c")
set_target_properties(page PROPERTIES OUTPUT_NAME mazewalk LINK_DEPENDS
  "${CMAKE_CURRENT_SOURCE_DIR}/bridge.js" RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
# Only the page calls most of what the window's files define, and an archive would leave it out.
target_link_libraries(page PRIVATE -Wl,--whole-archive app -Wl,--no-whole-archive web_program)
# A thread cannot start while the page's own is busy, so they all start beforehand: five for the
# game's background work, two for chunks and one to open the sound.
target_link_options(page PRIVATE
  --no-entry "--js-library=${CMAKE_CURRENT_SOURCE_DIR}/bridge.js"
  -sMODULARIZE -sEXPORT_NAME=createMazewalk -sENVIRONMENT=web,worker -sDYNAMIC_EXECUTION=0
  -sEXPORTED_RUNTIME_METHODS=ccall,FS -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2
  -sPTHREAD_POOL_SIZE=8)

add_custom_target(site
  "${CMAKE_COMMAND}" "-DSITE=${PROJECT_BINARY_DIR}/site" "-DSOURCES=${MAZEWALK_SOURCES}"
  "-DPROGRAM=${CMAKE_CURRENT_BINARY_DIR}/mazewalk" "-DFONT=${MAZEWALK_FONT}"
  -P "${CMAKE_CURRENT_SOURCE_DIR}/site.cmake"
  DEPENDS page VERBATIM)

add_executable(tiled_speed EXCLUDE_FROM_ALL
  bench/tiled_speed.c "${PROJECT_SOURCE_DIR}/src/cli/bench/benchmark_huge.c")
target_include_directories(tiled_speed PRIVATE "${PROJECT_SOURCE_DIR}/src")
target_link_libraries(tiled_speed PRIVATE open node_program)
