# A project of its own, built against an installed mazewalk:
#
#   cmake -S examples -B build-examples -DCMAKE_PREFIX_PATH=PREFIX && cmake --build build-examples
cmake_minimum_required(VERSION 3.20)
project(mazewalk_examples LANGUAGES C)

find_package(mazewalk 0.1 REQUIRED)

add_executable(hello hello.c)
target_link_libraries(hello PRIVATE mazewalk::mazewalk)

add_executable(watch watch.c)
target_link_libraries(watch PRIVATE mazewalk::mazewalk)

add_executable(level level.c)
target_link_libraries(level PRIVATE mazewalk::static)
