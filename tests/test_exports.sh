# SVG, OBJ and CSV as other programs read them, and series of files with their answers.
# shellcheck shell=bash source=tests/support.sh
source "$(dirname "$0")/support.sh"

# pixels PICTURE COLOUR: how many have exactly that colour.
pixels() {
    convert "$1" -alpha off -fill black +opaque "$2" -fill white -opaque "$2" \
        -format '%[fx:round(mean*w*h)]' info:
}

# An SVG in blocks is the PNG, pixel for pixel, even with posts that no wall reaches.
recipe=(--size 17x11 --seed 4 --braid 1 --style blocks --scale 3)
exits 0 generate "${recipe[@]}" -o blocks.png
exits 0 generate "${recipe[@]}" -o blocks.svg
rsvg-convert blocks.svg -o drawn.png
check compare -metric AE blocks.png drawn.png null: 2>/dev/null
check grep -q 'width="105" height="69" viewBox="0 0 35 23"' blocks.svg
check test "$(grep -c 'style\|class' blocks.svg)" = 0

# Runs are merged: a corridor is two long walls and two short ones.
exits 0 generate --size 50x1 --seed 1 -o corridor.svg
check grep -q 'd="M3 1H101M1 1V3M101 1V3M1 3H99"' corridor.svg

# With its openings closed by moving the ends, an outline holds the paper apart from the floor; with
# them open, all the white is one piece, apart from the mask's hole.
convert -size 60x60 xc:white -fill black -draw 'circle 30,30 30,6' \
    -fill white -draw 'circle 30,30 30,24' ring.png
white_parts() {
    exits 0 generate --size 14 --seed 2 --scale 10 -o outline.svg "$@"
    rsvg-convert outline.svg | convert - -alpha off -colorspace Gray -threshold 10% \
        -define connected-components:verbose=true -connected-components 4 null: |
        grep -c 'gray(255)'
}
for grid in square hex; do
    for style in lines blocks; do
        masked=(--grid "$grid" --style "$style" --mask ring.png)
        check test "$(white_parts "${masked[@]}")" = 2
        check test "$(white_parts "${masked[@]}" --from 3,7)" = 2
        check test "$(white_parts "${masked[@]}" --to 10,7)" = 2
        check test "$(white_parts "${masked[@]}" --from 3,7 --to 10,7)" = 3
    done
done

# The route, the marks, mud and the flood each show only when they should.
colours() {
    exits 0 generate --size 8 --seed 3 --scale 10 -o colours.svg "$@"
    rsvg-convert colours.svg -o colours.png
    for colour in route:ff6f0f start:00a83c goal:dc0a1e mud:e2ceb0 flood:fffac8; do
        (($(pixels colours.png "#${colour#*:}") == 0)) || printf '%s ' "${colour%:*}"
    done
}
check test "$(colours)" = ''
check test "$(colours --solution --terrain 0.3 --grid hex)" = 'route mud '
check test "$(colours --from 2,2 --to 5,5 --flood)" = 'start goal flood '

exits 0 generate --size 6x4 --seed 1 --solution --terrain 0.4 -o model.obj
assimp info model.obj >out
check grep -q '^Meshes: *6$' out
check grep -qF '(-0.062500 -0.125000 -0.062500)' out
check grep -qF '(6.062500 1.000000 4.062500)' out
assimp export model.obj model.ply >/dev/null
check grep -q 'property float nx' model.ply
check grep -q 'property float s' model.ply

# So wide that it is read in several bands: walls are edges less passages, in unbroken runs.
exits 0 generate --size 131072x9 --algorithm binary-tree --seed 1 -o wide.csv
check test "$(awk -F, 'NR > 1 { sum += $3 - $1 + $4 - $2 } END { print sum }' wide.csv)" = \
    $((131073 * 10))
check grep -qx '0,0,0,9' wide.csv

# A name is text, whatever is in it.
name=$'<b> & "é"\n\xff\xef\xbf\xbf\\'
exits 0 generate --size 3 --seed 1 -o "$name"  --format txt
exits 0 convert "$name" -o named.svg --answer named.obj
check rsvg-convert named.svg -o named.png
check grep -qF '<title>&#60;b&#62; &#38; &#34;é&#34;' named.svg
check test "$(sed -n 2p named.obj)" = 'o walls'

# A series counts on from a seed or an ID, and each answer is that maze with its route.
exits 0 generate --size 5 --seed 7 --count 3 -o 'maze-{n}.txt' --answer 'key-{n}.csv'
exits 0 convert backtracker-square-5x5-s8 --count 2 -o 'again-{n}.txt'
for n in 1 2 3; do
    check cmp "maze-$n.txt" <(mazewalk generate --size 5 --seed $((6 + n)))
    check cmp "key-$n.csv" <(mazewalk generate --size 5 --seed $((6 + n)) --solution --format csv)
done
check cmp again-2.txt maze-3.txt
check test ! -e maze-4.txt
exits 0 generate --seed 1 --format csv -o walls.dat --answer route.dat
check grep -q ',route$' route.dat
exits 0 generate --seed 1 --format csv -o walls.dat --answer route.svg
check grep -q 'id="route"' route.svg

printf '#####\n#S#E#\n#####\n' >shut.txt
exits 1 convert shut.txt -o shut.svg --answer shut-key.svg
check grep -q 'no route' err

mkdir folder
ln -s maze-1.txt link.txt
refuses 'put {n} in the name' generate --count 2 -o one.svg
refuses 'standard output: only a PDF' generate --count 2
refuses 'needs a seed' convert maze-1.txt --count 2 -o 'copy-{n}.txt'
refuses 'two outputs' generate -o same.svg --answer folder/../same.svg
refuses 'two outputs' generate -o maze-1.txt --answer link.txt
refuses 'two outputs' generate --answer -
refuses 'm11.txt: two outputs' generate --count 11 -o 'm{n}.txt' --answer 'm1{n}.txt'
refuses 'the maze being read' convert maze-1.txt -o one.svg --answer link.txt
refuses 'the maze being read' convert maze-1.txt --count 1 -o 'maze-{n}.txt'
refuses 'no txt form' convert prim-hex-4x4-s1 -o one.svg --answer one.txt
refuses '--window' generate --size 1025 --seed 1 -o big.obj
refuses 'cannot write it' generate --size 300 --seed 1 --format svg -o /dev/full
check test ! -e one.svg -a ! -e same.svg -a ! -e m1.txt -a ! -e big.obj

script -qec "'$MAZEWALK' generate --size 500 --seed 1 --format svg" /dev/null </dev/null >out &&
    fail 'a large SVG went to a terminal'
check grep -q 'too much for a terminal' out
