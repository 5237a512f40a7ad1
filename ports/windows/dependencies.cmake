# The libraries that only the Windows port compiles. third_party/from_source.cmake includes this.
add_source_library(glfw glfw3 HEADERS include DEFINES _GLFW_WIN32 LIBRARIES gdi32
  SOURCES src/context.c src/init.c src/input.c src/monitor.c src/vulkan.c src/window.c
          src/win32_*.c src/wgl_context.c src/egl_context.c src/osmesa_context.c)

add_source_library(gif giflib HEADERS .
  SOURCES dgif_lib.c egif_lib.c gif_err.c gif_hash.c gifalloc.c openbsd-reallocarray.c)

# Of libtiff's codecs, only Deflate is wanted. These variables fill in its configuration headers.
function(add_tiff)
  foreach(feature HAVE_ASSERT_H HAVE_FCNTL_H HAVE_IEEEFP SUBIFD_SUPPORT USE_WIN32_FILEIO ZIP_SUPPORT)
    set(${feature} TRUE)
  endforeach()
  foreach(bits 8 16 32 64)
    set(TIFF_INT${bits}_T int${bits}_t)
    set(TIFF_UINT${bits}_T uint${bits}_t)
  endforeach()
  set(TIFF_SSIZE_T int64_t)
  set(SIZEOF_SIZE_T 8)
  set(HOST_FILLORDER FILLORDER_LSB2MSB)
  set(HOST_BIG_ENDIAN 0)
  set(STRIP_SIZE_DEFAULT 8192)
  set(TIFF_MAX_DIR_COUNT 1048576)
  foreach(header tif_config.h tiffconf.h)
    configure_file("${MAZEWALK_SOURCES}/tiff/libtiff/${header}.cmake.in" "${made_headers}/${header}")
  endforeach()
  add_source_library(tiff tiff HEADERS libtiff LIBRARIES PkgConfig::zlib
    SOURCES libtiff/tif_[a-tv-z]*.c) # all but the one for Unix
endfunction()

# The list of files that a variable holds in one of a package's Makefile.sources.
function(read_make_variable package folder name result)
  file(READ "${MAZEWALK_SOURCES}/${package}/${folder}/Makefile.sources" makefile)
  string(REPLACE "\\\n" " " makefile "\n${makefile}")
  string(REGEX MATCH "\n${name} =[^\n]*" files "${makefile}")
  string(REGEX MATCHALL "[-a-z0-9]+\\.c" files "${files}")
  list(TRANSFORM files PREPEND "${folder}/")
  set(${result} ${${result}} ${files} PARENT_SCOPE)
endfunction()

# cairo with its PDF back end and user fonts, and none of the libraries that the others bring.
function(add_cairo)
  set(PIXMAN_VERSION_MAJOR 0)
  set(PIXMAN_VERSION_MINOR 42)
  set(PIXMAN_VERSION_MICRO 2)
  configure_file("${MAZEWALK_SOURCES}/pixman/pixman/pixman-version.h.in"
                 "${made_headers}/pixman-version.h")
  read_make_variable(pixman pixman libpixman_sources pixman_files)
  add_source_library(pixman pixman HEADERS pixman SOURCES ${pixman_files}
    DEFINES PACKAGE=pixman TLS=__thread TOOLCHAIN_SUPPORTS_ATTRIBUTE_CONSTRUCTOR)

  file(CONFIGURE OUTPUT "${made_headers}/cairo-features.h" CONTENT [[
#define CAIRO_FEATURES_H
#define CAIRO_WIN32_STATIC_BUILD 1
#define CAIRO_HAS_IMAGE_SURFACE 1
#define CAIRO_HAS_PDF_SURFACE 1
#define CAIRO_HAS_USER_FONT 1
]])
  file(CONFIGURE OUTPUT "${made_headers}/cairo/config.h" CONTENT [[
#include <cairo-features.h>
#define HAVE_CXX11_ATOMIC_PRIMITIVES 1
#define HAVE_STDINT_H 1
#define HAVE_UINT64_T 1
#define SIZEOF_VOID_P 8
#define SIZEOF_INT 4
#define SIZEOF_LONG 4
#define SIZEOF_LONG_LONG 8
]])
  foreach(name cairo_sources _cairo_font_subset_sources _cairo_pdf_operators_sources
               _cairo_deflate_stream_sources cairo_pdf_sources)
    read_make_variable(cairo src ${name} cairo_files)
  endforeach()
  add_source_library(cairo cairo HEADERS src SOURCES ${cairo_files} DEFINES HAVE_CONFIG_H
    LIBRARIES PkgConfig::pixman PkgConfig::zlib)
  target_include_directories(source_cairo PRIVATE "${made_headers}/cairo")
  # Only PDF is made, so little of these two is ever run.
  target_compile_options(source_pixman PRIVATE -O1)
  target_compile_options(source_cairo PRIVATE -O1)
endfunction()

if(MAZEWALK_TIFF)
  add_tiff()
endif()
if(MAZEWALK_PDF)
  add_cairo()
endif()
