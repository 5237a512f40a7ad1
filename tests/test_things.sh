# shellcheck shell=bash source=tests/support.sh
# Gates and the pursuer, as the command line offers them.
source "$(dirname "$0")/support.sh"

# played ARGUMENT...: leaves the report in report.json.
played() {
    exits 0 render "$@" --camera map --resolution 96x64 -o map.png --report report.json
}

played backtracker-square-12x12-s1 --gates 3 --tour --speed 1000 --frames 30
holds report.json '.finished and .gates == 3 and .keys_found == 3 and .gates_opened == 3'
check test ! -s err

# A file of the same maze has them in the same places.
mazewalk generate --grid round --size 6 --seed 2 --braid 0.5 -o round.json
for maze in round.json backtracker-round-6-s2-b500; do
    played "$maze" --gates 2 --pursuer --tour --speed 30 --frames 12
    holds report.json '.keys_found > 0 and .caught == 0'
    jq -c '[.cell, .keys_found, .gates_opened]' report.json >>places
done
check test "$(uniq places | wc -l)" = 1

played prim-square-4x4-s1-b1000 --pursuer --frames 700
holds report.json '.caught == 1 and .cell == [0, 0] and .keys_found == 0'

played prim-square-2x1-s1 --gates 6 --pursuer
check grep -q '0 of 6 gates fit in this maze. The pursuer stays away' err
refuses 'from 0 to 6' render --size 9 --gates 7 -o map.png

# They show in 3D.
for camera in walk overhead; do
    for things in '' '--gates 1 --pursuer'; do
        # shellcheck disable=SC2086
        exits 0 render prim-square-4x4-s1-b1000 $things --camera "$camera" --frames 2 --no-hud \
            --no-minimap --quality low --resolution 240x160 -o "$camera${things:+-things}.png"
    done
    ! cmp -s "$camera.png" "$camera-things.png" || fail "the $camera camera shows no things"
done
