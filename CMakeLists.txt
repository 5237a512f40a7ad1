cmake_minimum_required(VERSION 3.20)
project(mazewalk VERSION 0.2.0 LANGUAGES C DESCRIPTION "First-person maze walker and maze engine")

option(MAZEWALK_TESTS "Build the tests, which need cmocka" OFF)
option(MAZEWALK_FUZZ "Build the libFuzzer targets, which need clang" OFF)
option(MAZEWALK_COVERAGE "Count the lines that run, for gcov" OFF)
option(MAZEWALK_WERROR "Treat warnings as errors" OFF)
include(CMakeDependentOption)
cmake_dependent_option(MAZEWALK_LIBRARY "Build libmazewalk, and what is installed with it" ON
                       "CMAKE_SYSTEM_NAME STREQUAL Linux" OFF)
# The ports build their tests beside the programs that they ship, so they have no asserts.
cmake_dependent_option(MAZEWALK_ASSERTS "Keep the asserts, whatever the kind of build" ON
                       "MAZEWALK_TESTS;NOT CMAKE_CROSSCOMPILING" OFF)
set(MAZEWALK_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()
set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

add_subdirectory(third_party)

if(MAZEWALK_SANITIZE)
  add_compile_options(-fsanitize=${MAZEWALK_SANITIZE} -fno-sanitize-recover=all -g)
  add_link_options(-fsanitize=${MAZEWALK_SANITIZE})
endif()
if(MAZEWALK_COVERAGE)
  add_compile_options(--coverage -fprofile-update=atomic) # or threads spoil the counts
  add_link_options(--coverage)
endif()
if(MAZEWALK_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()
if(MAZEWALK_ASSERTS)
  add_compile_options(-UNDEBUG)
endif()
add_compile_definitions(_XOPEN_SOURCE=700)
add_compile_options(
  -fno-math-errno -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wformat=2
  -Wstrict-prototypes -Wmissing-prototypes -Wundef -Wvla -Wwrite-strings
  $<IF:$<C_COMPILER_ID:GNU>,-Wdouble-promotion,-Wno-missing-field-initializers>
  $<$<BOOL:${MAZEWALK_WERROR}>:-Werror>)

add_subdirectory(src)
add_subdirectory(assets)
if(EMSCRIPTEN)
  add_subdirectory(ports/web)
elseif(WIN32)
  add_subdirectory(ports/windows)
endif()
if(MAZEWALK_LIBRARY)
  add_subdirectory(packaging)
endif()
if(MAZEWALK_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(MAZEWALK_TESTS OR MAZEWALK_FUZZ)
  add_subdirectory(tests/fuzz)
endif()
