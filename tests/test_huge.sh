# Tiled mazes, .maze files and giant pictures, from the command line and through other programs.
# shellcheck shell=bash source=tests/support.sh
source "$(dirname "$0")/support.sh"

side=281474976710656
largest=backtracker-square-${side}x$side-s1-tiled
id=backtracker-square-2300x300-s7-tiled

# same_pixels A B: as libvips reads them.
same_pixels() {
    vips colourspace "$1" first.v srgb
    vips colourspace "$2" second.v srgb
    [[ $(vipsheader first.v | cut -d' ' -f2) == $(vipsheader second.v | cut -d' ' -f2) ]] &&
        vips relational first.v second.v equal.v equal && [[ $(vips min equal.v) == 255* ]]
}

exits 0 info --size $side --seed 1 --json
holds out ".id == \"$largest\" and .width == $side and (has(\"cells\") | not)"
exits 0 info "$id" --json
holds out '.cells == 690000 and .components == 1 and .loops == 0'
exits 0 solve "$largest" --json
holds out '.solver == "hierarchy" and .solved and .moves == null and .cost == null and .visited == null'
exits 0 solve backtracker-square-68719476736x1-s1-tiled --from 5,0 --json
holds out '.moves == 68719476730'
exits 0 solve "$id" --json -o hierarchy.txt
holds out ".solver == \"hierarchy\" and .moves == $(mazewalk solve "$id" --solver bfs --json -o bfs.txt | jq .moves)"
check cmp hierarchy.txt bfs.txt
exits 0 check "$id" hierarchy.txt
exits 0 convert "$largest" --window $((side - 3)),$((side - 1)),3x1 --solution -o -
check grep -q '\.*E#$' out

refuses 'stops at 2^30 cells' solve "$largest" --solver bfs
refuses 'stops at 2^30 cells' convert "$largest" --flood -o a.png
refuses 'up to 2^36 cells' solve "$largest" -o route.txt
for ending in txt png tif bmp jpg svg pdf csv obj stl glb json map maze; do
    refuses '--window' convert "$largest" -o "a.$ending"
done
refuses 'its disk has' generate --size 100000000 --seed 1 --format maze -o a
refuses 'or --shard' generate --size 4000000 --seed 1 -o a.png
refuses 'is off the grid' convert "$id" --window 2299,0,2x1 -o a.png
refuses 'is not a window' convert "$id" --window 0,0,0x1 -o a.png
refuses 'is not a shard' convert "$id" --shard 3/2 -o a.png
refuses 'needs a --seed' generate --shard 1/2 -o a.png
refuses 'has none' convert "$id" --shard 1/2 -o a.svg
refuses 'too few for' convert "$id" --shard 1/602 -o a.png
refuses 'cannot be written to a stream' convert "$id" --format tif -o -

# A stored maze is the same maze, by a file or by a pipe, on any number of threads.
mazewalk convert "$id" --threads 1 -o one.maze
mazewalk convert "$id" --threads 3 --format maze -o - | tee three.maze |
    mazewalk convert - --solution -o stored.png
check cmp one.maze three.maze
check test "$(stat -c %s one.maze)" -lt $((2300 * 300 / 4 + 200))
mazewalk convert "$id" --solution -o whole.png
check cmp stored.png whole.png
exits 0 solve one.maze --to 9,9 --json
holds out ".solver == \"hierarchy\" and .moves == $(mazewalk solve "$id" --to 9,9 --solver bfs --json | jq .moves)"
exits 0 render one.maze --carve --resolution 64x64 --report report.json -o view.png
holds report.json ".id == \"$id\""

# Every release must open these files as it does today.
for stored in "$project"/tests/stored/version-1/*.maze; do
    exits 0 convert "$stored" --solution --format json -o -
    holds out "$(jq -c 'del(.version)' "${stored%.maze}.json") as \$kept | with_entries(select(.key | in(\$kept))) == \$kept"
done

check pngcheck -q whole.png
mazewalk convert "$id" --solution -o whole.tif
tiffinfo -D whole.tif >info 2>complaints
check test ! -s complaints
check test "$(head -c 4 whole.tif | od -An -tx1)" = ' 49 49 2b 00'
check test "$(grep -o 'Image Width: [0-9]*\|Bits/Sample: [0-9]*\|reduced' info | tr '\n' ' ')" = \
    'Image Width: 4601 Bits/Sample: 4 reduced Image Width: 576 Bits/Sample: 8 reduced Image Width: 288 Bits/Sample: 8 '
check same_pixels whole.png whole.tif
# From afar the walls are grey, and the route still runs from green to red.
for page in 1 2; do
    vips copy "whole.tif[page=$page]" far.v
    check test "$(vips getpoint far.v 0 0)" = '32 208 32 '
    vips crop far.v corner.v $(($(vipsheader -f width far.v) - 3)) $(($(vipsheader -f height far.v) - 2)) 2 1
    vips extract_band corner.v red.v 0
    check test "$(vips max red.v)" = 255.000000
    vips extract_band far.v blue.v 2
    check awk -v mean="$(vips avg blue.v)" 'BEGIN { exit !(mean > 95 && mean < 135) }'
done
for options in '--size 40' '--size 300x9 --scale 3' '--grid hex --size 90x50 --terrain 0.3' '--size 70 --flood'; do
    for ending in png tif bmp; do
        # shellcheck disable=SC2086
        mazewalk generate $options --seed 1 -o "kind.$ending"
    done
    convert kind.bmp PNG24:bmp.png
    check same_pixels kind.png kind.tif
    check same_pixels kind.png bmp.png
done

for ending in png bmp jpg jpeg; do
    mazewalk convert prim-square-30x20-s1 -o "back.$ending"
    exits 0 solve "back.$ending" --json
    holds out ".moves == 2 + 2 * $(mazewalk solve prim-square-30x20-s1 --json | jq .moves)"
done
printf 'type octile\nheight 2\nwidth 3\nmap\n.W.\n...\n' >water.map
check test "$(mazewalk convert water.map --from 0,0 --to 2,0 -o - | head -1)" = 'S#E'

# The commands that the manual gives for shards.
HOME=$scratch parallel --will-cite "'$MAZEWALK' convert $id --solution --shard {}/7 -o band-{}.tif" ::: {1..7}
vips arrayjoin "$(echo band-{1..7}.tif)" padded.v --across 1
vips crop padded.v joined.png 0 0 4601 601
check same_pixels whole.png joined.png

# However a long write ends, the older file stays whole.
temporary_file_has_grown() {
    [[ -n $(find work -name '.mazewalk-*.tmp' -size +1k) ]]
}

mkdir work
set -m # or a job in the background would ignore Ctrl+C
for ending in maze png tif; do
    echo precious >"work/older.$ending"
    for signal in INT TERM KILL; do
        "$MAZEWALK" generate --size 40000 --seed 1 -o "work/older.$ending" 2>err &
        until temporary_file_has_grown; do
            kill -0 $! || fail "it ended by itself: $(cat err)"
            sleep 0.02
        done
        kill "-$signal" $!
        status=0
        wait $! 2>/dev/null || status=$?
        check test "$status" = $((128 + $(kill -l $signal)))
        check grep -q 'expect about [0-9]* MiB' err
        check test "$(cat "work/older.$ending")" = precious
        [[ $signal != KILL ]] || rm work/.mazewalk-*
        check test "$(ls -A work)" = "older.$ending"
    done
    (
        ulimit -f 40
        refuses 'File too large' convert "$id" -o "work/older.$ending"
    )
    check test "$(ls -A work):$(cat "work/older.$ending")" = "older.$ending:precious"
    rm "work/older.$ending"
done
