# shellcheck shell=bash source=tests/support.sh
# Installs the build, and uses it as somebody without the sources would.
source "$(dirname "$0")/../support.sh"
unset DISPLAY WAYLAND_DISPLAY
build=$1
prefix="$PWD/my prefix"

cmake --install "$build" --prefix "$PWD/first place" >out
mv "first place" "$prefix"
MAZEWALK=$prefix/bin/mazewalk
libraries=$(dirname "$(find "$prefix" -name libmazewalk.a)")
examples=$prefix/share/doc/mazewalk/examples
export PKG_CONFIG_PATH=$libraries/pkgconfig LD_LIBRARY_PATH=$libraries

# Both libraries export the header's names and no others, and need no OpenGL.
grep -oP '\bmazewalk_\w+(?=\(.)' "$prefix/include/mazewalk.h" | sort -u >declared
check test -s declared
check diff declared <(nm --defined-only --extern-only --just-symbols "$libraries/libmazewalk.a" | sort)
check diff declared <(nm --defined-only --dynamic --just-symbols "$libraries/libmazewalk.so" | sort)
readelf --dynamic "$libraries/libmazewalk.so" >out
grep -iE 'lib(E?GL|glfw|openal)' out && fail 'the library needs a display or sound'
readelf --dynamic "$MAZEWALK" >out
grep libmazewalk out && fail 'the program needs the shared library'
# No state outside the handles, but for stb's settings and its last fault on each thread.
objdump --syms "$libraries/libmazewalk.a" | grep -P ' O \.t?(bss|data)(?!\.rel\.ro)' >out
grep -vE ' (stbi_|firstmap|mapping)' out && fail 'the library has a global'

# Through pkg-config, whose output escapes the space.
eval "flags=($(pkg-config --cflags --libs mazewalk))"
eval "static_flags=($(pkg-config --cflags --libs --static mazewalk))"
# shellcheck disable=SC2154
{
    cc -std=c99 -pedantic-errors "$examples/hello.c" "${flags[@]}" -o hello
    cc "$examples/hello.c" "${static_flags[@]/-lmazewalk/-l:libmazewalk.a}" -o hello-static
    printf '#include <%s.h>\n' mazewalk stdio >manual.c
    echo "int main(void) { $(code_blocks c "$project/docs/programming.md" | tr -d '\0') }" >>manual.c
    cc manual.c "${flags[@]}" -o manual-example
    cat >game.cpp <<'END'
#include <mazewalk.h>
extern "C" void maze_destroy() {}
extern "C" void stbi_load_from_memory() {}
int main() {
    MazewalkRecipe recipe{};
    recipe.grid = MAZEWALK_GRID_HEX;
    return mazewalk_maze_info(mazewalk_generate(&recipe, nullptr))->width != 20;
}
END
    c++ -std=c++11 -Wall -Wextra -pedantic -Werror game.cpp \
        "${static_flags[@]/-lmazewalk/-l:libmazewalk.a}" -o game
}
check ./game
./manual-example
check pngcheck -q maze.png
exits 0 solve wilson-square-30x20-s7 -o expected.png --json
said="wilson-square-30x20-s7 takes $(jq .moves out) moves"
check test "$(./hello)" = "$said"
check cmp hello.png expected.png
check test "$(LD_LIBRARY_PATH='' ./hello-static)" = "$said"
check test "mazewalk $(pkg-config --modversion mazewalk)" = "$(mazewalk --version)"

# Through CMake.
cmake -S "$examples" -B examples -DCMAKE_PREFIX_PATH="$prefix" >out
cmake --build examples >out
check test "$(examples/hello)" = "$said"
examples/watch >out
check test "$(grep -c joins out) $(grep -v '[0-9]' out | xargs)" = '8 done cancelled'
LD_LIBRARY_PATH='' examples/level >out
check grep -q '^wall from' out
check test "$(grep -c '^go by' out) $(grep -m1 '^go by' out)" = '4 go by 123456789,987654321'

# Through Python.
python3 "$examples/route.py" prim-hex-12x9-s1 >route.txt
exits 0 check prim-hex-12x9-s1 route.txt
python3 "$examples/route.py" missing.txt 2>err && fail 'a missing file has a route'
check grep -q 'missing.txt: cannot read it' err

# The manual page and the completion have whatever the help has.
MANWIDTH=200 man --warnings --local-file "$prefix/share/man/man1/mazewalk.1" >manual 2>err
check test ! -s err
# shellcheck source=/dev/null
source "$prefix/share/bash-completion/completions/mazewalk"
completes() {
    COMP_WORDS=(mazewalk "$@") COMP_CWORD=$#
    _mazewalk mazewalk "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
    echo "${COMPREPLY[*]}"
}
check test "$(completes '')" = "$(help_commands | xargs)"
for command in $(help_commands); do
    check grep -q "^ *mazewalk $command " manual
    check test "$(completes "$command" --)" = "$(help_options "$command" | xargs)"
    for option in $(help_options "$command"); do
        check grep -qE -- "^ *$option( |$)" manual
    done
done
check test "$(completes --algorithm b)" = 'backtracker binary-tree'
check test "$(completes solve --solver = d)" = 'dfs dijkstra dead-end'
check test "$(completes generate --size '')$(completes solve ma)" = ''

check desktop-file-validate "$prefix/share/applications/mazewalk.desktop"
XDG_DATA_HOME=$prefix/share update-mime-database "$prefix/share/mime"
mazewalk generate --seed 1 -o saved.maze
check grep -qF '*.maze' "$prefix/share/mime/globs2"
check grep -qaF "$(head -c 6 saved.maze)" "$prefix/share/mime/magic"
check grep -q 'Open Font License' "$prefix/share/doc/mazewalk/third_party/fonts-karla.copyright"
check test "$(find "$prefix/share/doc" -name '*.copyright' | wc -l)" = 4

# The .deb holds the same, and asks for what is loaded at run time as well as what is linked.
cpack --config "$build/CPackConfig.cmake" -B deb -D CPACK_DEBIAN_COMPRESSION_TYPE=gzip >out
dpkg-deb --field deb/*.deb Depends >out
for package in libglfw3 'libpng16-16(t64)?' libjpeg62-turbo libcairo2 libgl1 libegl1 libgl1-mesa-dri; do
    check grep -qE "(^| )$package( |,|$)" out
done
dpkg-deb --extract deb/*.deb unpacked
MAZEWALK=unpacked/usr/bin/mazewalk exits 0 render --seed 1 --resolution 64x64 -o frame.png
check test -s unpacked/usr/share/icons/hicolor/scalable/apps/mazewalk.svg
