# shellcheck shell=bash source=tests/support.sh
source "$(dirname "$0")/support.sh"
unset DISPLAY WAYLAND_DISPLAY

id=kruskal-square-12x9-s2-b800-t350
exits 0 solve "$id" --solver 'greedy, BFS,dfs' --json
check test "$(jq -r .solver out | xargs)" = 'greedy bfs dfs'
check test "$(sed -n 2p out | jq -c '[.moves, .visited]')" = \
    "$(mazewalk solve "$id" --solver bfs --json | jq -c '[.moves, .visited]')"

# Standard input can be read only once.
exits 1 solve - --solver all --json <<<$'#####\n#S  #\n# E #\n#   #\n#####'
check test "$(jq -r .solver out | xargs)" = \
    'dfs dijkstra astar bfs wall-follower dead-end tremaux greedy bidirectional'
check test "$(jq -r 'select(.solved | not) | .solver' out)" = wall-follower

exits 0 solve prim-round-5-s1 prim-hex-4x4-s1-n2 --solver bidirectional,greedy
check test "$(grep -oP '[a-z]+(?= visited)' out | xargs)" = 'bidirectional greedy bidirectional greedy'

refuses 'the known ones are' solve "$id" --solver dfs,,bfs
refuses 'the known ones are' solve "$id" --solver dfs,
refuses 'at most 16' solve "$id" --solver all,all
refuses 'names several' solve "$id" --solver dfs,bfs -o route.txt
touch none.scen
refuses 'one solver at a time' solve "$id" --solver dijkstra,astar --scenarios none.scen

# white PICTURE GEOMETRY: how many pixels of that part are the white of a label.
white() {
    convert "$1" -crop "$2" -fill black +opaque white -format '%[fx:round(mean * w * h)]' info:
}

# Races, numbers and lessons in pictures.
view=(--resolution 640x360 --quality low --no-hud --no-minimap --frames 3 --speed 500)
exits 0 render prim-hex-5x4-s1 "${view[@]}" --solver dfs,bfs -o race.png
exits 0 render prim-hex-5x4-s1 "${view[@]}" --solver dfs,bfs --numbers -o numbered.png
exits 0 render prim-hex-5x4-s1 "${view[@]}" --solver bfs --numbers --camera overhead -o floor.png
exits 0 render prim-hex-5x4-s1 "${view[@]}" --solver bfs --camera overhead -o bare.png
for half in 320x360+0+0 320x360+320+0; do
    check test "$(white numbered.png $half)" -gt $(($(white race.png $half) + 200))
    check test "$(white floor.png $half)" -gt $(($(white bare.png $half) + 200))
done
exits 0 render "$id" "${view[@]}" --solver all -o all.png
check grep -q 'room for 4 solvers, so it ends with bfs' err
exits 0 render --lesson island --resolution 160x90 --speed 100 -o lesson.gif
check test ! -s err
refuses '--lesson has its own maze' render "$id" --lesson mud -o lesson.png
refuses 'the known ones are: depth-first, mud' render --lesson none -o lesson.png
