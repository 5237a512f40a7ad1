# Within a layer, a folder named after a platform is built only for that platform.
if(EMSCRIPTEN)
  set(other_platforms "desktop|linux|windows")
elseif(WIN32)
  set(other_platforms "linux|posix|web")
else()
  set(other_platforms "web|windows")
endif()

# Each folder is a library that sees its own headers and those of the layers that it names, and no
# others: an include that points the wrong way does not compile.
function(add_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${name}/*.c")
  list(FILTER sources EXCLUDE REGEX "/(main\\.c|(pdf|rsvg|tiff)/[a-z_]+\\.c)$")
  list(FILTER sources EXCLUDE REGEX "/src/${name}/(${other_platforms})/")
  set(headers "${CMAKE_CURRENT_BINARY_DIR}/headers/${name}")
  file(MAKE_DIRECTORY "${headers}")
  file(CREATE_LINK "${CMAKE_CURRENT_SOURCE_DIR}/${name}" "${headers}/${name}" SYMBOLIC)
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC "${headers}")
  target_link_libraries(${name} ${ARGN})
endfunction()

# A format that needs a large library has a folder, whose left_out.c stands in for the rest of it.
function(add_optional_format name wanted)
  file(GLOB sources CONFIGURE_DEPENDS "formats/${name}/*.c")
  if(wanted)
    list(FILTER sources EXCLUDE REGEX "/left_out\\.c$")
    target_link_libraries(formats PRIVATE ${ARGN})
  else()
    list(FILTER sources INCLUDE REGEX "/left_out\\.c$")
  endif()
  target_sources(formats PRIVATE ${sources})
endfunction()

add_layer(base PUBLIC Threads::Threads m PRIVATE PkgConfig::utf8proc)
add_layer(maze PUBLIC base)
add_layer(generate PUBLIC maze)
add_layer(solve PUBLIC maze)
add_layer(tiled PUBLIC generate solve)
add_layer(formats PUBLIC maze
          PRIVATE PkgConfig::png PkgConfig::jpeg PkgConfig::lept
                  PkgConfig::zlib PkgConfig::deflate PkgConfig::yajl stb)
add_optional_format(pdf ${MAZEWALK_PDF} PkgConfig::cairo PkgConfig::utf8proc karla)
add_optional_format(rsvg "${MAZEWALK_SVG}" PkgConfig::cairo ${CMAKE_DL_LIBS})
target_link_libraries(formats PRIVATE PkgConfig::webp)
add_optional_format(tiff ${MAZEWALK_TIFF} PkgConfig::tiff)
add_layer(open PUBLIC tiled formats)
if(MAZEWALK_LIBRARY)
  include(library/library.cmake)
endif()
add_layer(sim PUBLIC maze cglm PRIVATE open)
add_layer(mouse PUBLIC formats)
add_layer(game PUBLIC sim open mouse)
add_layer(canvas PUBLIC maze PRIVATE stb karla)
# The scene reads the game, but keeps it private: the renderer cannot include any of it.
add_layer(scene PUBLIC sim canvas PRIVATE game)
add_layer(ui PUBLIC scene game)
add_layer(loop PUBLIC ui)
add_layer(render PUBLIC scene PRIVATE formats glad stb karla PkgConfig::png)
add_layer(app PUBLIC loop render PRIVATE PkgConfig::glfw PkgConfig::utf8proc PkgConfig::yajl)
add_layer(cli PUBLIC app PRIVATE PkgConfig::gif stb)
include(app/sound/sound.cmake OPTIONAL)
target_compile_definitions(base PRIVATE _DEFAULT_SOURCE)
target_compile_definitions(cli PRIVATE $<$<PLATFORM_ID:Linux>:_GNU_SOURCE>)
target_compile_definitions(app PRIVATE GLFW_INCLUDE_NONE)
if(TARGET PkgConfig::wayland)
  target_link_libraries(app PRIVATE PkgConfig::wayland)
  target_compile_definitions(app PRIVATE MAZEWALK_WAYLAND)
endif()

# Builds the files that match the patterns into a layer, as an array of base/embedded.h's entries.
function(embed layer table)
  list(TRANSFORM ARGN PREPEND "${PROJECT_SOURCE_DIR}/" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${patterns})
  add_custom_command(
    OUTPUT ${table}.c
    COMMAND "${CMAKE_COMMAND}" "-DFILES=${files}" -DTABLE=${table}
            -P "${PROJECT_SOURCE_DIR}/cmake/embed.cmake"
    DEPENDS ${files} "${PROJECT_SOURCE_DIR}/cmake/embed.cmake"
    VERBATIM)
  target_sources(${layer} PRIVATE ${table}.c)
  set_source_files_properties(${table}.c PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
endfunction()

embed(formats embedded_textures "assets/textures/*")
embed(render embedded_files "shaders/*" assets/icon/mazewalk.png)

add_executable(mazewalk cli/main.c)
target_link_libraries(mazewalk PRIVATE cli)
target_compile_definitions(mazewalk PRIVATE MAZEWALK_VERSION="${PROJECT_VERSION}")
