# Writes FILES into OUTPUT as the table that src/render/embedded.h declares. The bytes go in as
# string literals, which compile far faster than lists of numbers.
file(WRITE "${OUTPUT}" "#include \"render/embedded.h\"\n\nconst Embedded embedded_files[] = {\n")
foreach(path IN LISTS FILES)
  string(REGEX REPLACE "^.*/(shaders|textures|icon)/" "" name "${path}")
  file(SIZE "${path}" size)
  file(READ "${path}" digits HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${digits}")
  file(APPEND "${OUTPUT}" "{\"${name}\", (const uint8_t *)\"${escaped}\", ${size}},\n")
endforeach()
file(APPEND "${OUTPUT}" "{0},\n};\n")
