# The textures are committed. After changing their generator: cmake --build build --target textures
file(GLOB sources CONFIGURE_DEPENDS generator/*.c)
add_executable(make_textures ${sources})
target_link_libraries(make_textures PRIVATE scene PkgConfig::stb_library)
if(NOT MAZEWALK_TESTS)
  set_target_properties(make_textures PROPERTIES EXCLUDE_FROM_ALL TRUE)
endif()
add_custom_target(textures make_textures "${CMAKE_CURRENT_SOURCE_DIR}/textures" VERBATIM)
