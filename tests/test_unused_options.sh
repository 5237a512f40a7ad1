# An option that does nothing gets a note, and changes nothing else.
# shellcheck shell=bash source=tests/support.sh
source "$(dirname "$0")/support.sh"

# notes WORDS ARGUMENT...
notes() {
    exits 0 "${@:2}"
    grep -qF -- "note: $1" err || fail "mazewalk ${*:2} should note '$1', and said: $(cat err)"
}

is_quiet() {
    exits 0 "$@"
    [[ ! -s err ]] || fail "mazewalk $* should say nothing, and said: $(cat err)"
}

# In every format, an option has a note exactly when the file comes out the same.
formats=$(mazewalk generate --format '?' 2>&1 | sed 's/.*are: //; s/,//g') || true
check test "$(wc -w <<<"$formats")" -ge 14
for format in $formats; do
    grid=square
    [[ $format != labyrinth ]] || grid=hex
    # A masked maze has no ID, which some formats would record.
    convert -size 1x1 xc:black mask.png
    maze=(generate --mask mask.png --size 16x16 --seed 1 --grid "$grid" --format "$format")
    is_quiet "${maze[@]}" -o plain
    for option in '--scale 3' '--paper letter' --solution '--terrain 0.5' '--from 3,3' '--to 3,3'; do
        # shellcheck disable=SC2086
        exits 0 "${maze[@]}" $option -o changed
        if cmp -s plain changed; then
            check grep -q -- "note: ${option% *} does nothing for $format" err
        else
            [[ ! -s err ]] || fail "$option changes $format, and yet: $(cat err)"
        fi
    done
    exits 0 "${maze[@]}" --style blocks -o plain
    exits 0 "${maze[@]}" --style lines -o changed
    check test "$(cmp -s plain changed && echo 1 || echo 0)" = "$(grep -c 'note: --style' err)"
done

id=prim-square-5x5-s1
notes '--scale does nothing for obj; it is for .png' convert $id --scale 4 -o a.obj
is_quiet convert $id --scale 4 -o a.obj --answer a.png
is_quiet convert $id --to 2,2 --solution -o a.csv
notes 'a.map has no route in it' convert $id -o a.png --answer a.map
notes '--flood does nothing without -o' solve $id --flood
check grep -q ' moves, cost ' out
notes '--window does nothing without -o' solve $id --window 0,0,2x2
notes '--style does nothing for a route file' solve $id --style lines -o a.txt
is_quiet solve $id --from 1,1 --window 0,0,2x2 -o a.txt
notes '{n} stays as it is in a{n}.txt' convert $id -o 'a{n}.txt'
is_quiet convert $id --count 1 -o 'a{n}.txt'
notes '--threads does nothing in bench' bench binary-tree --threads 2

small=(render "$id" --resolution 32x32)
notes '{n} stays as it is in a{n}.png' "${small[@]}" -o 'a{n}.png'
check test -s 'a{n}.png'
notes '--hour does nothing in a theme with no sun' "${small[@]}" --hour 7 --theme neon -o a.png
notes '--zoom does nothing without --camera map' "${small[@]}" --zoom 2 --speed 2 -o a.png
check grep -q 'note: --speed does nothing without' err
is_quiet "${small[@]}" --camera map --zoom 1 --tour --speed 2 -o a.png
notes '--height does nothing with any camera but fly' "${small[@]}" --camera walk --height 9 -o a.png \
    --report walk.json
holds walk.json '.height == 0.5'
notes '--pitch does nothing with --ascend' "${small[@]}" --ascend --pitch -30 -o a.png
