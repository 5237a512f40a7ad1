# Writes FILES into TABLE.c as an array called TABLE: see src/base/embedded.h. The bytes go in as
# string literals, which compile far faster than lists of numbers.
set(OUTPUT "${TABLE}.c")
file(WRITE "${OUTPUT}" "#include \"base/embedded.h\"\n\nconst Embedded ${TABLE}[] = {\n")
foreach(path IN LISTS FILES)
  string(REGEX REPLACE "^.*/(shaders|textures|icon)/" "" name "${path}")
  file(SIZE "${path}" size)
  file(READ "${path}" digits HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${digits}")
  file(APPEND "${OUTPUT}" "{\"${name}\", (const uint8_t *)\"${escaped}\", ${size}},\n")
endforeach()
file(APPEND "${OUTPUT}" "{0},\n};\n")
