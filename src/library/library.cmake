# libmazewalk is this folder and the layers below it, the very objects that the program links. They
# are joined into one object in which only the header's names stay global, so that even the static
# library cannot clash with a game's own `maze_destroy`, or with its copy of stb.
add_layer(library PUBLIC open)
target_include_directories(library PUBLIC "${PROJECT_SOURCE_DIR}/include")
target_compile_definitions(library PRIVATE MAZEWALK_VERSION="${PROJECT_VERSION}")

set(parts open formats tiled solve generate maze base stb karla)
set_target_properties(library ${parts} PROPERTIES
                      POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)
list(TRANSFORM parts REPLACE ".+" "$<TARGET_FILE:\\0>" OUTPUT_VARIABLE archives)
add_custom_command(
  OUTPUT libmazewalk.o
  COMMAND "${CMAKE_LINKER}" -r -o libmazewalk.o
          --whole-archive "$<TARGET_FILE:library>" --no-whole-archive ${archives}
  COMMAND "${CMAKE_OBJCOPY}" --wildcard --keep-global-symbol=mazewalk_* libmazewalk.o
  DEPENDS library ${parts}
  VERBATIM)

# By name, so that the list also serves on the machine where it is installed.
set(needs ${png_LIBRARIES} ${jpeg_LIBRARIES} ${deflate_LIBRARIES} ${yajl_LIBRARIES} ${utf8proc_LIBRARIES}
          ${zlib_LIBRARIES} m pthread)
set(needs_here PkgConfig::png PkgConfig::jpeg PkgConfig::deflate PkgConfig::yajl PkgConfig::utf8proc
               PkgConfig::zlib m Threads::Threads)
list(PREPEND needs ${webp_LIBRARIES} ${lept_LIBRARIES})
list(PREPEND needs_here PkgConfig::webp PkgConfig::lept)
if(MAZEWALK_SVG)
  list(APPEND needs ${CMAKE_DL_LIBS})
  list(APPEND needs_here ${CMAKE_DL_LIBS})
endif()
if(MAZEWALK_PDF)
  list(PREPEND needs ${cairo_LIBRARIES})
  list(PREPEND needs_here PkgConfig::cairo)
endif()
if(MAZEWALK_TIFF)
  list(PREPEND needs ${tiff_LIBRARIES})
  list(PREPEND needs_here PkgConfig::tiff)
endif()

add_library(mazewalk_static STATIC libmazewalk.o)
target_link_libraries(mazewalk_static INTERFACE
                      "$<BUILD_INTERFACE:${needs_here}>" "$<INSTALL_INTERFACE:${needs}>")
add_library(mazewalk_shared SHARED libmazewalk.o)
target_link_libraries(mazewalk_shared PRIVATE ${needs_here})
add_dependencies(mazewalk_shared mazewalk_static) # or both would make the object at once

set_target_properties(mazewalk_static PROPERTIES EXPORT_NAME static NEEDS "${needs}")
set_target_properties(mazewalk_shared PROPERTIES
                      EXPORT_NAME mazewalk VERSION "${PROJECT_VERSION}" SOVERSION 0)
set_target_properties(mazewalk_static mazewalk_shared PROPERTIES
  OUTPUT_NAME mazewalk
  LINKER_LANGUAGE C
  ARCHIVE_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}"
  LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}"
  INTERFACE_INCLUDE_DIRECTORIES "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>")
