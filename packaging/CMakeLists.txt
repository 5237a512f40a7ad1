# What `cmake --install` installs, and the .deb that holds the same. Nothing installed names the
# prefix, so that can be chosen at install time, or moved afterwards.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)
set(data "${CMAKE_INSTALL_DATADIR}")
set(here "${CMAKE_CURRENT_BINARY_DIR}")

install(TARGETS mazewalk)
install(TARGETS mazewalk_shared mazewalk_static EXPORT mazewalk
        INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(FILES ../include/mazewalk.h TYPE INCLUDE)

set(cmake_folder "${CMAKE_INSTALL_LIBDIR}/cmake/mazewalk")
install(EXPORT mazewalk NAMESPACE mazewalk:: FILE mazewalk-config.cmake DESTINATION "${cmake_folder}")
write_basic_package_version_file(mazewalk-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES "${here}/mazewalk-config-version.cmake" DESTINATION "${cmake_folder}")

file(RELATIVE_PATH way_to_header "${CMAKE_INSTALL_FULL_LIBDIR}" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
get_target_property(needs mazewalk_static NEEDS)
list(JOIN needs " -l" needs)
configure_file(mazewalk.pc.in mazewalk.pc @ONLY)
install(FILES "${here}/mazewalk.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")

# Each of these programs prints its file from the tables of commands and options.
function(install_printed program name destination)
  add_executable(print_${program} ${program}.c)
  set_target_properties(print_${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${here}")
  target_link_libraries(print_${program} PRIVATE cli)
  target_compile_definitions(print_${program} PRIVATE MAZEWALK_VERSION="${PROJECT_VERSION}")
  add_custom_command(OUTPUT ${program}.txt COMMAND print_${program} > ${program}.txt
                     DEPENDS print_${program} VERBATIM)
  add_custom_target(${program} ALL DEPENDS ${program}.txt)
  install(FILES "${here}/${program}.txt" RENAME ${name} DESTINATION "${destination}")
endfunction()
install_printed(manual_page mazewalk.1 "${CMAKE_INSTALL_MANDIR}/man1")
install_printed(completion mazewalk "${data}/bash-completion/completions")

install(FILES mazewalk.desktop DESTINATION "${data}/applications")
install(FILES mazewalk.xml DESTINATION "${data}/mime/packages")
install(FILES ../assets/icon/mazewalk.svg DESTINATION "${data}/icons/hicolor/scalable/apps")
install(FILES ../assets/icon/mazewalk.png DESTINATION "${data}/icons/hicolor/256x256/apps")

install(FILES ../README.md ../LICENSE TYPE DOC)
install(FILES ../LICENSE RENAME copyright TYPE DOC)
install(DIRECTORY ../docs ../examples TYPE DOC)
install(FILES ../third_party/README.md DESTINATION "${CMAKE_INSTALL_DOCDIR}/third_party")
# What is compiled in or embedded. Other systems keep these notices elsewhere.
foreach(package fonts-karla libcglm-dev libstb-dev python3-glad)
  install(FILES /usr/share/doc/${package}/copyright RENAME ${package}.copyright OPTIONAL
          DESTINATION "${CMAKE_INSTALL_DOCDIR}/third_party")
endforeach()

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The mazewalk authors")
set(CPACK_PACKAGE_DESCRIPTION
    "It carves mazes of many shapes and any size, opens the ones you have, and lets you walk
them while solvers search the floor. The command line makes, solves and converts mazes,
and libmazewalk does the same for C programs.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
# These are loaded at run time, where dpkg-shlibdeps cannot see them. GLFW needs the last two for the
# raw mouse and for full screen.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "libgl1, libegl1, libglx-mesa0, libegl-mesa0, libgl1-mesa-dri, libxi6, libxrandr2")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS librsvg2-2) # loaded only to open an SVG
include(CPack)
