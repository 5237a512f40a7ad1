# shellcheck shell=bash source=tests/support.sh
source "$(dirname "$0")/support.sh"
unset DISPLAY WAYLAND_DISPLAY

printf '#####\n#S E#\n#####\n' >maze.txt

refuses 'the known ones are: play, render' sovle maze.txt
refuses "unknown option '--colour'; generate takes --size" generate --colour red
refuses "unknown option '--siz'" generate --siz 5
refuses "unknown option '--tour'" solve maze.txt --tour
refuses "unknown option '-x'" info -x
refuses '--size needs a value' generate --size
refuses '--json takes no value' info maze.txt --json=yes
refuses 'the known ones are: backtracker' generate --algorithm spiral
refuses 'the known ones are: dfs, dijkstra' solve maze.txt --solver guess
refuses 'the known ones are: square, hex, triangle, round, organic' generate --grid pentagon
for size in 0 5x 5x0 -5 1e3 281474976710657 ''; do
    refuses 'is not a size' generate --size "$size"
done
refuses '--seed: ' generate --seed -1
refuses '--threads: ' generate --threads 0
refuses '--scale: ' generate --scale 0 -o a.png
refuses '--frames: ' render --frames 0 -o a.png
refuses '--speed: ' render --speed nan -o a.png
refuses '--resolution: ' render --resolution 99999x1 -o a.png
refuses 'is not a cell' solve maze.txt --from 1
refuses 'one argument too many' info maze.txt maze.txt
refuses 'give one or the other' info maze.txt --seed 1
refuses 'name a maze' solve
refuses 'add -o' convert maze.txt
refuses 'add -o' render maze.txt
refuses 'ends in .png' render maze.txt -o a.bmp
refuses 'the known ones are: maze, png, tif' generate -o maze.doc
refuses 'it can be written as .maze .png' generate --grid hex
refuses "unknown benchmark 'nothing'; --help lists" bench walls nothing

refuses 'cannot be tiled; these can: backtracker' generate --layout tiled --algorithm division
refuses 'of memory' generate --size 281474976710656 --layout whole
refuses 'of memory' info backtracker-square-9000000x9000000-s1

refuses 'No such file' info missing.txt
refuses 'Is a directory' info .
refuses 'binary data' info /dev/zero
mkdir other
for kind in 'tif:a TIFF picture' 'pdf:a PDF'; do
    exits 0 convert maze.txt -o "other/maze.${kind%:*}"
    refuses "this is ${kind#*:}, which mazewalk does not read; save" info "other/maze.${kind%:*}"
done
gzip <maze.txt | refuses 'compressed with gzip, which mazewalk does not read; unpack it' info -
tar -c maze.txt >other/maze.tar
refuses 'a tar archive' info other/maze.tar
while IFS=: read -r kind bytes; do
    printf '%b' "$bytes" | refuses "this is $kind," info -
done <<'END'
a TIFF picture:MM\0*\0\0\0\x08
a HEIC picture:\0\0\0\x18ftypheic\0\0\0\0mif1heic
an AVIF picture:\0\0\0\x1cftypavif\0\0\0\0avifmif1miaf
a video:\0\0\0\x14ftypqt  \0\0\0\0
a ZIP archive:PK\x03\x04\x14\0\0\0maze.txt
an Office document:PK\x03\x04\x14\0\0\0[Content_Types].xml
compressed with xz:\xfd7zXZ\0
rich text (RTF):{\\rtf1\\ansi #####\\par}
UTF-16 text:\xff\xfe#\0#\0
a web page:<!DOCTYPE html>\n<html><svg></svg></html>
END
rm -r other
refuses 'it is empty' info - </dev/null
refuses 'the start 0,0 is inside a wall' solve maze.txt --from 0,0
refuses 'the goal 5,1 is off the grid, which runs from 0,0 to 4,2' solve maze.txt --to 5,1
refuses 'the goal 20,0 is off the grid' generate --to 20,0
refuses '--at 0,0 is inside a wall' render maze.txt --at 0,0 -o a.png

convert -size 8x8 xc:black black.png
convert -size 8x8 xc:white white.png
refuses 'is not a share from 0 to 1' generate --braid 50
refuses 'is not a share from 0 to 1' generate --terrain -0.1
refuses 'these can: backtracker prim kruskal hunt-and-kill wilson growing-tree' \
    generate --mask black.png --algorithm eller
refuses 'no cell falls on a dark' generate --mask white.png
refuses 'cannot read it as a PNG' generate --mask maze.txt
refuses 'that is the mask being read' generate --mask black.png -o black.png
refuses '--flood colours a picture' generate --flood
refuses 'no carving to replay' render maze.txt --carve -o a.png
rm black.png white.png

refuses 'no display' maze.txt
MESA_GL_VERSION_OVERRIDE=3.0 MESA_GLSL_VERSION_OVERRIDE=130 \
    refuses 'needs OpenGL 3.3, and found 3.0' render maze.txt -o a.png

# Nothing is lost when a write goes wrong.
refuses 'No such file' convert maze.txt -o nowhere/a.txt
refuses 'that is the maze being read' solve maze.txt -o ./maze.txt
refuses 'that is the maze being read' convert maze.txt -o maze.txt
for older in older.txt older.png; do
    echo precious >"$older"
    (
        ulimit -f 4
        export GCOV_PREFIX=$PWD/counts GCOV_ERROR_FILE=/dev/null # a coverage build writes files too
        refuses 'File too large' generate --size 300 --seed 1 -o "$older"
        rm -rf counts
    )
    check test "$(cat "$older")" = precious
done
check test "$(find . -type f | sort | tr '\n' ' ')" = './err ./maze.txt ./older.png ./older.txt ./out '
mazewalk generate --seed 1 >/dev/full 2>err && fail 'a full standard output went unnoticed'
check grep -q 'No space left' err
