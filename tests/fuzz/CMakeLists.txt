# Without libFuzzer the targets are still compiled, so that they cannot fall behind.
if(MAZEWALK_FUZZ)
  add_executable(fuzz fuzz.c)
  target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
else()
  add_library(fuzz OBJECT fuzz.c)
endif()
target_link_libraries(fuzz PRIVATE game)
