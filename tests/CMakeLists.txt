add_library(test_support STATIC support.c playing.c)
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC loop PkgConfig::cmocka PkgConfig::png)

# Mesa would otherwise hand out a newer OpenGL than the one that we promise to need. A sanitizer's
# usual exit status would pass for "no route". The sanitizers of GCC 12 now and then guess the bounds
# of a driver's thread-local storage wrongly, and crash (github.com/google/sanitizers/issues/1322).
set(environment
    MESA_GL_VERSION_OVERRIDE=3.3 MESA_GLSL_VERSION_OVERRIDE=330 LIBGL_ALWAYS_SOFTWARE=1
    "LSAN_OPTIONS=suppressions='${CMAKE_CURRENT_SOURCE_DIR}/driver-leaks.txt':print_suppressions=0"
    ASAN_OPTIONS=exitcode=99:intercept_tls_get_addr=0 UBSAN_OPTIONS=exitcode=99
    "STORED=${CMAKE_CURRENT_SOURCE_DIR}/stored"
    "MAZEWALK=$<TARGET_FILE:mazewalk>" "MAKE_TEXTURES=$<TARGET_FILE:make_textures>")

# A test is called after its file.
function(add_test_command path)
  get_filename_component(name "${path}" NAME_WE)
  add_test(NAME ${name} COMMAND ${ARGN})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT "${environment}" SKIP_RETURN_CODE 77 TIMEOUT 400)
endfunction()

function(add_test_program path)
  get_filename_component(name "${path}" NAME_WE)
  add_executable(${name} "${path}")
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
  target_link_libraries(${name} PRIVATE test_support ${ARGN})
  if(app IN_LIST ARGN AND MAZEWALK_SANITIZE MATCHES address)
    target_sources(${name} PRIVATE keep_drivers_loaded.c)
  endif()
  add_test_command("${path}" ${name})
endfunction()

file(GLOB tests CONFIGURE_DEPENDS test_*.c test_*.sh)
foreach(path IN LISTS tests)
  if(path MATCHES "\\.sh$")
    add_test_command("${path}" bash "${path}")
  elseif(path MATCHES "/test_(render|app)[^/]*$")
    add_test_program("${path}" app glad)
  else()
    add_test_program("${path}")
  endif()
endforeach()
target_link_libraries(test_picture_decoding PRIVATE stb PkgConfig::deflate)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  add_library(fake_devices MODULE fake_devices.c)
  target_link_libraries(fake_devices PRIVATE PkgConfig::glfw)
  set_property(TEST test_window_desktop APPEND PROPERTY
               ENVIRONMENT "FAKE_DEVICES=$<TARGET_FILE:fake_devices>")
endif()
if(MAZEWALK_LIBRARY)
  add_subdirectory(library)
endif()

if(MAZEWALK_SANITIZE MATCHES address)
  target_sources(mazewalk PRIVATE keep_drivers_loaded.c)
endif()
set_tests_properties(test_pool test_pipeline test_tiled_threads test_streaming test_animation
                     test_game test_huge_game test_routes test_windows PROPERTIES LABELS threaded)
set_tests_properties(test_window test_window_drawing test_window_menu test_window_desktop PROPERTIES RUN_SERIAL TRUE)
set_tests_properties(test_golden test_dotmaze PROPERTIES LABELS golden)
