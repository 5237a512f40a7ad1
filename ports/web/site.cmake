# Gathers the site into SITE: the page, the PROGRAM, the FONT, and the licences of what is in them.
set(root "${CMAKE_CURRENT_LIST_DIR}/../..")
file(GLOB page "${CMAKE_CURRENT_LIST_DIR}/page/*")
file(REMOVE_RECURSE "${SITE}")
file(COPY ${page} "${PROGRAM}.js" "${PROGRAM}.worker.js" "${PROGRAM}.wasm" "${FONT}"
          "${root}/assets/icon/mazewalk.svg" "${root}/assets/icon/mazewalk.png"
     DESTINATION "${SITE}" FOLLOW_SYMLINK_CHAIN)

# The loader checks that the files which the game cannot do without have come whole.
file(GLOB needed RELATIVE "${SITE}" "${SITE}/*.js" "${SITE}/*.css" "${SITE}/*.wasm")
list(REMOVE_ITEM needed loader.js)
set(sizes "{}")
foreach(name ${needed} icons.svg)
  file(SIZE "${SITE}/${name}" size)
  string(JSON sizes SET "${sizes}" "${name}" ${size})
endforeach()
file(WRITE "${SITE}/sizes.json" "${sizes}\n")

function(add_licence name path)
  file(READ "${path}" text)
  file(APPEND "${SITE}/licences.txt" "==== ${name} ====\n\n${text}\n")
endfunction()

add_licence(mazewalk "${root}/LICENSE")
foreach(path leptonlib/leptonica-license.txt
             libdeflate/COPYING libjpeg-turbo/LICENSE.md libjpeg-turbo/README.ijg libpng1.6/LICENSE
             utf8proc/LICENSE.md yajl/COPYING zlib/LICENSE)
  get_filename_component(package "${path}" DIRECTORY)
  add_licence(${package} "${SOURCES}/${path}")
endforeach()
foreach(package emscripten fonts-karla libcglm-dev libstb-dev)
  add_licence(${package} "/usr/share/doc/${package}/copyright")
endforeach()
