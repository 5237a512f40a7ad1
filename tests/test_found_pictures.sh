# Other people's photos and drawings of mazes, which are not part of this project.
# shellcheck shell=bash source=tests/support.sh
found=$(realpath -m "${MAZEWALK_CORPUS:-$(dirname "$0")/../../shared/mazes}/../found")
source "$(dirname "$0")/support.sh"

if [[ ! -f $found/pictures.tsv ]]; then
    echo "Skipped: there are no pictures at $found; set MAZEWALK_CORPUS."
    exit 77
fi

# fits FROM TO SHORTEST CORRIDOR: route.txt joins those pixels, in either order. A shorter line than
# the shortest would have crossed a wall, and one along the corridors is under 1.8 times as long.
fits() {
    awk -F, -v ends="${1%px},${2%px}" -v shortest="$3" -v corridor="$4" '
        function apart(x, y, i) { return sqrt((x - end[i]) ^ 2 + (y - end[i + 1]) ^ 2) }
        NR == 1 { split(ends, end); first_x = $1; first_y = $2 }
        NR > 1 { walked += sqrt(($1 - x) ^ 2 + ($2 - y) ^ 2) }
        { x = $1; y = $2 }
        END {
            forward = apart(first_x, first_y, 1) + apart(x, y, 3)
            backward = apart(first_x, first_y, 3) + apart(x, y, 1)
            near = (forward < backward ? forward : backward) < 3 * corridor
            exit !(near && walked > 0.95 * shortest && walked < 1.8 * shortest)
        }' route.txt
}

checked=0
while IFS=$'\t' read -r file from to plain shortest corridor _; do
    ends=()
    [[ $plain == yes ]] || ends=(--from "$from" --to "$to")
    exits 0 solve "$found/pictures/$file" "${ends[@]}" --style original -o route.txt
    fits "$from" "$to" "$shortest" "$corridor" || fail "the route through $file is wrong"
    checked=$((checked + 1))
done < <(grep px "$found/pictures.tsv")
check test "$checked" -ge 12

for size in photo-of-a-screen.png:20x20 labelled-square.png:80x80 walls-of-many-colours.png:16x16; do
    exits 0 info "$found/pictures/${size%:*}"
    check grep -q "read as ${size#*:} cells" err
done
