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
