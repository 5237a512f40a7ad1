# The two programs' resources, and the installer and zip, which the target `packages` makes.
enable_language(RC)
find_program(CONVERT_PROGRAM convert REQUIRED)
find_program(MAKENSIS_PROGRAM makensis REQUIRED)

set(picture "${PROJECT_SOURCE_DIR}/assets/icon/mazewalk.png")
set(icon "${CMAKE_CURRENT_BINARY_DIR}/mazewalk.ico")
add_custom_command(
  OUTPUT "${icon}"
  COMMAND "${CONVERT_PROGRAM}" "${picture}" -define icon:auto-resize=256,48,32,16 "${icon}"
  DEPENDS "${picture}"
  VERBATIM)
configure_file(mazewalk.rc.in mazewalk.rc @ONLY)
add_library(resources OBJECT "${CMAKE_CURRENT_BINARY_DIR}/mazewalk.rc")
set_source_files_properties("${CMAKE_CURRENT_BINARY_DIR}/mazewalk.rc" PROPERTIES
  OBJECT_DEPENDS "${icon};${CMAKE_CURRENT_SOURCE_DIR}/mazewalk.manifest")

# Whatever uses base needs the manifest, without which paths are not UTF-8.
add_dependencies(base resources)
target_link_libraries(base INTERFACE $<TARGET_OBJECTS:resources> bcrypt winmm)
target_link_libraries(render INTERFACE opengl32)
# GCC for Windows cannot align its stack for the wide vectors that roll the die.
target_compile_options(generate PRIVATE -Wa,-muse-unaligned-vector-move)

add_executable(mazewalk-game WIN32 game.c "${PROJECT_SOURCE_DIR}/src/cli/main.c")
target_compile_definitions(mazewalk-game PRIVATE $<TARGET_PROPERTY:mazewalk,COMPILE_DEFINITIONS>)
target_link_libraries(mazewalk-game PRIVATE cli)
target_link_options(mazewalk-game PRIVATE -Wl,--wrap=main)
# Windows' shells leave patterns such as *.maze for the program to expand.
target_link_options(mazewalk PRIVATE -l:CRT_glob.o)
if(MAZEWALK_PDF)
  target_sources(mazewalk PRIVATE cairo_locks.c)
  target_sources(mazewalk-game PRIVATE cairo_locks.c)
endif()

# What the installer and the zip both hold.
set(stage "${CMAKE_CURRENT_BINARY_DIR}/mazewalk")
configure_file("${PROJECT_SOURCE_DIR}/LICENSE" "${stage}/LICENSE.txt" COPYONLY)
configure_file(README.txt "${stage}/README.txt" NEWLINE_STYLE CRLF)
foreach(name cairo giflib glfw3 leptonlib libdeflate libjpeg-turbo libpng1.6 libwebp tiff
             utf8proc yajl zlib)
  configure_file("${MAZEWALK_SOURCES}/${name}/debian/copyright" "${stage}/licences/${name}.txt" COPYONLY)
endforeach()
configure_file("${MAZEWALK_SOURCES}/pixman/COPYING" "${stage}/licences/pixman.txt" COPYONLY)
configure_file("${MAZEWALK_SOURCES}/cairo/COPYING-MPL-1.1" "${stage}/licences/cairo-MPL-1.1.txt" COPYONLY)
foreach(name fonts-karla libcglm-dev libstb-dev mingw-w64-common python3-glad)
  configure_file("/usr/share/doc/${name}/copyright" "${stage}/licences/${name}.txt" COPYONLY)
endforeach()
file(GLOB_RECURSE documents "${stage}/*.txt")
string(REPLACE "${stage}" "$INSTDIR" deletions "${documents}")
string(REPLACE "/" "\\" deletions "${deletions}")
list(JOIN deletions "\"\nDelete \"" deletions)
file(CONFIGURE OUTPUT delete_documents.nsh CONTENT [[Delete "@deletions@"]] @ONLY)

set(installer "${PROJECT_BINARY_DIR}/mazewalk-setup.exe")
set(zip "${PROJECT_BINARY_DIR}/mazewalk-portable.zip")
add_custom_command(
  OUTPUT "${installer}" "${zip}"
  COMMAND "${CMAKE_COMMAND}" -E copy $<TARGET_FILE:mazewalk> $<TARGET_FILE:mazewalk-game> "${stage}"
  COMMAND "${CMAKE_COMMAND}" -E tar cf "${zip}" --format=zip mazewalk
  COMMAND "${MAKENSIS_PROGRAM}" -V2 -WX "-DSTAGE=${stage}" "-DICON=${icon}" "-DOUTPUT=${installer}"
          "-DVERSION=${PROJECT_VERSION}" "${CMAKE_CURRENT_SOURCE_DIR}/installer.nsi"
  DEPENDS mazewalk mazewalk-game installer.nsi ${documents}
  VERBATIM)
add_custom_target(packages DEPENDS "${installer}" "${zip}")
