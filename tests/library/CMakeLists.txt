# These reach the engine through libmazewalk.a. The model that they compare it with has the same
# layers linked in again, so a name that leaked from the library would clash.
file(GLOB programs CONFIGURE_DEPENDS test_*.c)
foreach(path IN LISTS programs)
  add_test_program("${path}" mazewalk_static)
endforeach()
set_tests_properties(test_library_watching PROPERTIES LABELS threaded)

target_link_libraries(test_library_faults PRIVATE $<TARGET_NAME_IF_EXISTS:PkgConfig::cairo>)

# The test's allocator takes the place of everyone's. A sanitizer has taken that place already, so
# there it stands only before the engine's own calls.
foreach(function malloc calloc realloc free)
  if(MAZEWALK_SANITIZE)
    target_link_options(test_library_faults PRIVATE LINKER:--wrap=${function})
  else()
    target_compile_definitions(test_library_faults PRIVATE
                               __wrap_${function}=${function} __real_${function}=__libc_${function})
  endif()
endforeach()

# So that the warnings and the linters cover them.
file(GLOB examples CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/examples/*.c")
add_library(examples OBJECT ${examples})
target_link_libraries(examples PRIVATE mazewalk_static)

# An instrumented library does not link into a plain program.
if(NOT MAZEWALK_SANITIZE AND NOT MAZEWALK_COVERAGE)
  set(script "${CMAKE_CURRENT_SOURCE_DIR}/test_installed.sh")
  add_test_command("${script}" bash "${script}" "${PROJECT_BINARY_DIR}")
endif()
