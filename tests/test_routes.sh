# `check`, `solve --scenarios`, and folders on several threads.
# shellcheck shell=bash source=tests/support.sh
source "$(dirname "$0")/support.sh"

printf '#####\n#S  #\n# # #\n#  E#\n#####\n' >loop.txt

# illegal WORDS CELL...
illegal() {
    printf '%s\n' "${@:2}" >route
    exits 1 check loop.txt route
    check grep -qF -- "$1" out
}

illegal 'route:1: illegal: it begins at 2,1, and the start is 1,1' 2,1 3,1
illegal 'route:3: illegal: step 2, from 2,1 to 2,2, runs into a wall' 1,1 2,1 2,2 2,3 9,9
illegal 'step 1, from 1,1 to 3,1, jumps' 1,1 3,1
illegal 'step 1, from 1,1 to 1,1, stays' 1,1 1,1
illegal 'step 1, from 1,1 to -1,1, leaves the maze' 1,1 -1,1
illegal 'it ends at 2,1 after step 1, and the goal is 3,3' 1,1 2,1
illegal 'it lists no cells' ''
exits 1 check loop.txt - --json < <(printf '1,1\n\n1,2\n2,2\n')
holds out '.legal == false and .step == 2 and .line == 4'
exits 0 check loop.txt - --json < <(printf '\xef\xbb\xbfx,y\r\n1,1\r\n(2, 1)\r\n# back\r\n"1";"1"\r\n1 2\r\n1.0,3.0\r\n[2,3]\r\n3,3 \r\n,\r\n')
holds out '.legal and .moves == 6 and .cost == 6'

# Lists as programs print them, and tables whose heading names the columns. The maze has one route.
printf '#####\n#S  #\n###E#\n#####\n' >bend.txt
while read -r form; do
    exits 0 check bend.txt - --json < <(printf '%b' "$form")
    holds out '.legal and .moves == 3'
done <<'END'
[(1, 1), (2, 1), (3, 1), (3, 2)]
[\n [1,1],\n [2,1],\n [3,1],\n [3,2]\n]
[[1 1]\n [2 1]\n [3 1]\n [3 2]]
```\n1,1\n2,1\n3,1\n3,2\n```
(1,1) -> (2,1) -> (3,1) -> (3,2)
Row;Col\n1;1\n1;2\n1;3\n2;3
# y x\n1 1\n1 2\n1 3\n2 3
(row, col)\n[(1, 1), (1, 2), (1, 3), (2, 3)]
,x,y\n0,1,1\n1,2,1\n2,3,1\n3,3,2
x,y,move\n1,1,E\n2,1,E\n3,1,S\n3,2,
1,1\n# east, as far as it goes\n2,1\n3,1\n#   (3, 3)\n3,2
x,y,z\n1,1,0\n2,1,0\n3,1,0\n3,2,0
END
illegal 'route:2: illegal: step 3, from 3,1 to 3,3, jumps' '[(1, 1), (2, 1),' ' (3, 1), (3, 3)]'
refuses 'is not a cell' check loop.txt - <<<'[(1, 1), (2, 1), (3,'
refuses 'is not a cell' check loop.txt - <<<'1,1 2,1'
refuses "input:2: 'east' is not a cell" check loop.txt - < <(printf '1,1\neast\n')
refuses "input:1: 'NaN,1' is not a cell" check loop.txt - < <(printf 'NaN,1\n2,1\n')
refuses 'this maze is square' check loop.txt - <<<'(0, 1, 1)'
refuses 'is not a cell' check loop.txt loop.txt
refuses 'over the limit' check loop.txt - < <(head -c 5000 /dev/zero | tr '\0' 1)
refuses 'binary data' check loop.txt /dev/zero
refuses 'No such file' check loop.txt missing
refuses 'needs a maze and a route' check loop.txt
refuses 'not both' check - -

# Long routes cross many windows, and the same route fails in another maze.
for grid in square hex; do
    recipe=(--size 300 --grid "$grid" --terrain .3)
    exits 0 solve "${recipe[@]}" --seed 1 --json -o long.txt
    totals=$(jq -c '[.moves, .cost]' out)
    exits 0 check "${recipe[@]}" --seed 1 long.txt --json
    holds out "[.moves, .cost] == $totals"
    exits 1 check "${recipe[@]}" --seed 2 long.txt
    check grep -q 'goes through a wall' out
    echo "[$(sed 's/.*/(&)/' long.txt | paste -sd,)]" >one-line.txt
    exits 0 check "${recipe[@]}" --seed 1 one-line.txt --json
    holds out "[.moves, .cost] == $totals"
    exits 1 check "${recipe[@]}" --seed 1 - --json < <(sed 's/]$/, (0, 0)]/' one-line.txt)
    holds out '.line == 1 and .step > 1000'
done

mkdir -p set/hex
for seed in 1 2 3 4 5 6 7 8 9; do
    mazewalk generate --size $((seed % 3 * 40 + 2)) --grid hex --seed "$seed" --format labyrinth -o "set/hex/$seed.json"
done
echo '{"name": "not a maze", "tiles": [[1, 2]], "walls": ["north"]}' >set/package.json
head -c 300 set/hex/1.json >set/hex/5-cut.json
for threads in 1 3; do
    exits 2 solve set --threads "$threads" --json -o "routes$threads"
    check grep -q 'skipped 1 file' err
    jq -c 'del(.seconds)' out >"results$threads"
done
check cmp results1 results3
check diff -r routes1 routes3
check test "$(jq -sc 'map(.solved // false)' results3)" = '[true,true,true,true,false,true,true,true,true,true]'
rm set/hex/5-cut.json
mv routes3/hex/2.json.txt routes3/hex/2.txt
exits 0 check set routes3
exits 0 check set/hex/2.json routes3/hex
rm routes3/hex/3.json.txt
sed -i '$d' routes3/hex/4.json.txt
exits 1 check set routes3 --json
check test "$(jq -sc 'map(select(.legal | not) | .route)' out)" = '[null,"routes3/hex/4.json.txt"]'
refuses 'needs one of routes' check set loop.txt

# Results may go among the mazes, again and again, but never over one.
mkdir mixed
cp loop.txt mixed/a
exits 0 solve mixed -o mixed
exits 0 solve mixed -o mixed
cp loop.txt mixed/a.txt
exits 2 solve mixed -o mixed
check cmp loop.txt mixed/a.txt

printf 'type octile\nheight 3\nwidth 5\nmap\n...@W\n.@..W\n....W\n' >pond.map
printf 'version 1\r\n\r\n' >pond.scen
printf '0\tmy maps/wrong.map\t5\t3\t%s\r\n' '0 0 2 2 4' '2 0 3 2 2.41' '1 1 0 0 2' '0 9 0 0 9' \
    '4 0 4 2 2' '0 0 0 0 7' >>pond.scen
for solver in dijkstra astar; do
    exits 0 solve pond.map --scenarios pond.scen --solver "$solver" --json
    check test "$(jq -sc 'map([.line, .cost, .expected, has("error")])' out)" = \
        '[[3,4,4,false],[4,2.414213562,2.41,false],[5,null,null,true],[6,null,null,true],[7,2,2,false],[8,0,7,false]]'
    check grep -q '3 matched the expected length, 1 did not, and 2 had an invalid end' err
done
exits 1 solve pond.map --scenarios - --json <<<'0 a.map 5 3 3 2 4 2 1'
holds out '.reason == "no-route" and .cost == null'
seq 100 | awk '{ print 0, "a.map", 5, 3, 0, 0, $1 % 3, 0, $1 % 3 }' >many.scen
exits 0 solve pond.map --scenarios many.scen --threads 3 --json
check test "$(jq -s 'map(select(.cost == .expected) | .line) == [range(1; 101)]' out)" = true
refuses 'input:2: this is not a problem' solve pond.map --scenarios - < <(printf 'version 1\n0 a.map 5 3 0 0 1\n')
refuses 'this is not a problem' solve pond.map --scenarios - <<<'0 a.map 5 3 0 0 1 0 nan'
refuses 'for a map of 5x3, and the one given is 5x5' solve loop.txt --scenarios pond.scen
refuses 'lists no problems' solve pond.map --scenarios /dev/null
refuses 'choose dijkstra or astar' solve pond.map --scenarios pond.scen --solver dfs
refuses 'needs a square grid' solve set/hex/1.json --scenarios pond.scen
refuses 'takes one map' solve pond.map pond.map --scenarios pond.scen
