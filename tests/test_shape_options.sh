# shellcheck shell=bash source=tests/support.sh
# Making, naming, solving and checking mazes of every shape from the command line.
source "$(dirname "$0")/support.sh"

described() { # FILTER EXPECTED ARGUMENT...
    exits 0 info --json --algorithm prim --seed 1 "${@:3}"
    check test "$(jq -c "$1" out)" = "$2"
}
described '[.id, .start, .goals, .rings]' '["prim-round-8-s1",[0,8],[[0,0]],8]' --size 8 --grid round
described '[.id, .cells]' '["prim-triangle-15x9-s1",135]' --size 9 --grid triangle
described .id '"prim-triangle-9x9-s1"' --grid triangle --size 9x9
described '[.id, .cells - .bridges]' '["prim-square-12x12-s1-w800",144]' --size 12 --weave 0.8
described '[.id, .goals]' '["prim-hex-6x6-s1-n3",[[5,5,2]]]' --grid hex --size 6 --storeys 3
described '[.id, .start, .goals]' '["prim-hex-6x6-s1-n3-o0.1.2-to0.1",[0,1,2],[[0,1]]]' \
    --origin 0,1,2 --to 0,1,0 --grid hex --size 6 --storeys 3
described '[.id, .goals]' '["prim-hex-6x6-s1-to2.3",[[2,3]]]' --grid hex --size 6 --storeys 1 --to 1,1,2
described '.cells > 380 and .cells < 420' true --grid organic

for id in prim-round-8-s1 prim-triangle-15x9-s1 prim-organic-9x9-s1 prim-square-12x12-s1-w800 \
    prim-hex-6x6-s1-n3; do
    exits 0 solve "$id" -o route.txt
    exits 0 check "$id" route.txt
    exits 1 check "$id" - < <(sed 3d route.txt)
done
check test "$(tail -n 1 route.txt)" = 5,5,2
exits 1 check prim-hex-6x6-s1-n3 - < <(printf '0,0\n0,0,1\n')
check grep -q 'to 0,0,1, jumps' out
exits 1 check prim-hex-6x6-s1-n3 - < <(printf '0,0\n0,6\n')
check grep -q 'to 0,6, leaves the maze' out

refuses 'the goal 0,6 is off the grid, which runs from 0,0 to 5,5,2' solve prim-hex-6x6-s1-n3 --to 0,6
refuses 'the start 0,0,3 is off the grid' solve prim-hex-6x6-s1-n3 --from 0,0,3
refuses "cannot end in '-to0.6'" solve prim-hex-6x6-s1-n3-to0.6
refuses 'ring 1 has cells 0 to 5' solve prim-round-8-s1 --to 6,1
refuses '0,0,1 is in the air' solve prim-square-12x12-s1-w800 --to 0,0,1
refuses 'no storeys or bridges' solve prim-round-8-s1 --to 0,0,1
refuses 'one number' info --grid round --size 8x9
refuses 'need the square grid' info --grid hex --weave 0.5
refuses 'square or hex' info --grid round --storeys 2
refuses 'from 1 to 32' info --storeys 33
refuses 'only flat square and hex' info --grid triangle --layout tiled
refuses 'these can carve it: backtracker' info --grid organic --algorithm eller
for grid in round triangle organic; do
    refuses '16,777,216' info --grid "$grid" --size 281474976710656
done
