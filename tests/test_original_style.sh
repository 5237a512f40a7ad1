# Ends in pixels, and the route on the picture that was read.
# shellcheck shell=bash source=tests/support.sh
source "$(dirname "$0")/support.sh"

id=wilson-square-9x7-s4
exits 0 convert $id --scale 10 -o plain.png
convert plain.png -bordercolor white -border 20x30 -fill '#fff0c0' -opaque white maze.png

# colour_at FILE X Y
colour_at() {
    convert "$1" -format "%[hex:p{$2,$3}]" info: | cut -c1-6
}

ends=(--from '35,45px' --to '195,165 px')
exits 0 info maze.png "${ends[@]}" --json
holds out '.start == [1,1] and .goals == [[17,13]]'
exits 0 info maze.png --from 21,45px --json
holds out '.start == [1,1]'
refuses 'outside the picture' info maze.png --to 230,0px
refuses 'not a picture' info $id --from 3,3px
refuses 'not a picture' info --size 9 --seed 1 --to 3,3px

exits 0 solve - "${ends[@]}" --style original -o drawn.png <maze.png
check test "$(identify -format %wx%h drawn.png)" = 230x210
check test "$(colour_at drawn.png 5 5) $(colour_at drawn.png 35 45) $(colour_at drawn.png 195 165)" = 'FFF0C0 10A848 E2202C'
exits 0 convert maze.png "${ends[@]}" --style original -o again.png
check cmp drawn.png again.png
for ending in jpg bmp; do
    exits 0 solve maze.png "${ends[@]}" --style original -o "drawn.$ending"
    check compare -metric AE -fuzz 25% drawn.png "drawn.$ending" null: 2>/dev/null
done

exits 0 solve maze.png "${ends[@]}" --style original -o route.txt
check test "$(sed -n '1p;$p' route.txt | xargs)" = '35,45 195,165'
check test "$(grep -c 'does nothing' err)" = 0
exits 0 solve maze.png "${ends[@]}" -o route.txt
check test "$(head -1 route.txt)" = 1,1

refuses 'came from none' solve $id --style original -o none.png
exits 2 solve maze.png --style original -o none.svg
check grep -q 'writes a .png' err
exits 2 convert maze.png --style original --scale 2 -o none.png
check test ! -e none.png -a ! -e none.svg

# The full map has the picture's own cream for its floor.
exits 0 render maze.png --camera map --resolution 320x240 -o map.png
check grep -q FFF0C0 <(convert map.png -format %c histogram:info: | sort -rn | head -3)
