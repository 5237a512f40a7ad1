# Labyrinths, Moving AI maps, micromouse files and our JSON: as people bring them, and broken.
# shellcheck shell=bash source=tests/support.sh
source "$(dirname "$0")/support.sh"

# tile A R C TYPE
tile() {
    printf '[{"a": %s, "r": %s, "c": %s}, {"type": "TileType.%s"}]' "$@"
}

# same_maze CLEAN: standard input holds the same maze as that file.
same_maze() {
    cat >untidy
    exits 0 convert "$1" -o clean.json
    exits 0 convert untidy -o untidy.json
    check cmp clean.json untidy.json
}

# faulty WORDS: standard input is refused.
faulty() {
    cat >bad
    refuses "$1" info bad
}

cat >lab <<END
{"tiles": [$(tile 0 0 -1 NORMAL),
$(tile 1 -1 -2 START),
$(tile 1 -1 -1 WALL),
$(tile 1 0 -1 END)]}
END
printf 'type octile\nheight 3\nwidth 4\nmap\nS.@W\n.T.W\n..GO\n' >map
printf '0 0 0 1 1 1\n0 1 1 0 0 1\n1 0 0 1 1 1\n1 1 1 1 0 0\n2 0 0 1 1 1\n2 1 1 1 0 1\n' >num
mazewalk generate --size 4x3 --seed 1 --terrain .5 --solution -o own.json

exits 0 info lab --json
holds out '.grid == "hex" and .width == 2 and .height == 4 and .start == [0,1] and .goals == [[1,3]] and .cells == 3'
exits 0 solve lab -o -
check test "$(tr '\n' ' ' <out)" = '(1, -1, -2) (0, 0, -1) (1, 0, -1) '
exits 0 solve lab --from 1,0,-1 --to '(0, 0, -1)' --json
holds out '.moves == 1'
exits 0 solve lab --from 1,2 --json
holds out '.moves == 1'
refuses 'the start (1, -1, -1) is inside a wall' solve lab --from 1,-1,-1
refuses 'the goal (0, 5, 0) is off the grid, which runs from (0, -1, -2) to (1, 0, -1)' solve lab --to 0,5,0
refuses 'this maze is square' solve map --to 0,0,1
exits 0 info map --json
holds out '.cells == 9 and .components == 2 and .start == [0,0] and .goals == [[2,2]]'
exits 0 info num --json
holds out '.width == 3 and .start == [0,1] and .goals == [[1,0],[1,1]] and .components == 2'

# Our JSON has the route, and keeps its ID for as long as that is true.
exits 0 solve own.json -o -
check test "$(jq -r '.route[] | join(",")' own.json)" = "$(cat out)"
exits 0 info own.json --json
holds out '.id == "backtracker-square-4x3-s1-t500"'
exits 0 info own.json --to 1,1 --json
holds out '.id == "backtracker-square-4x3-s1-t500-to1.1"'
for edit in '.rough[0][0] |= 1 - .' '.start = [1,1]' '.id = "prim-square-4x3-s1-t500"' '.id = "\""'; do
    exits 0 info - --json < <(jq "$edit" own.json)
    holds out '.id == null'
    check grep -q 'no longer the maze that its ID makes' err
done

for file in lab map num own.json; do
    { printf '\xef\xbb\xbf\r\n'; sed 's/$/ \t\r/' "$file"; printf '\r\n\r\n'; } | same_maze "$file"
    sed -z 's/\n/\r/g' "$file" | same_maze "$file"
done
for file in lab own.json; do
    jq -S '{note: {tiles: 1, walls: [[7]], a: 5}, "é": [1.5, null]} + .' "$file" | same_maze "$file"
    { printf '// Saved today\n/* by\n   hand */\n\n'; cat "$file"; } | same_maze "$file"
done
jq '.tiles |= (map(reverse) | reverse | . + .)' lab | same_maze lab
jq '.tiles[][1].type |= ascii_downcase' lab | same_maze lab
jq '.start = .tiles[1][0] | .end = .tiles[3][0] | .tiles[1,3][1] = "NORMAL"' lab | same_maze lab
sed 's/"r": 0,/"r": 0.0,/; s/"c": -2/"c": -2e0/' lab | same_maze lab
{ echo 'My map'; sed '2{h;d};3G' map | tr '[:upper:]' '[:lower:]'; } | same_maze map
mazewalk convert num -o drawing.txt
{ printf 'Width 7\nHeight 5\n'; cat drawing.txt; } | same_maze drawing.txt
{ echo 'X,Y,N,E,S,W'; tac num | tr ' ' ,; echo ,,,,,; } | same_maze num

jq '.tiles += [[.tiles[0][0], "WALL"]]' lab | faulty 'tile (0, 0, -1) is listed twice, as NORMAL and as WALL'
sed s/NORMAL/START/ lab | faulty 'a second start, at (1, -1, -2); the first is at (0, 0, -1)'
jq '.start = .tiles[0][0]' lab | faulty 'a second start'
jq '.end = .tiles[0][0]' lab | faulty 'the "end" is (0, 0, -1), and the END tile is (1, 0, -1)'
jq '.end = .tiles[2][0]' lab | faulty 'the "end" (1, -1, -1) is a wall tile'
sed s/END/NORMAL/ lab | faulty 'a start and no goal'
sed s/WALL/LAVA/ lab | faulty "bad:3:53: unknown tile type 'TileType.LAVA'"
sed '2s/"a": 1/"a": 2/' lab | faulty 'bad:2:56: the "a" of this tile must be'
sed '2s/"r"/"row"/' lab | faulty 'this tile has no "r"'
sed '2s/-2/1000000000/' lab | faulty 'is a coordinate wrong?'
sed '2s/-2/1e30/' lab | faulty 'within the limit of 10^9'
head -n 3 lab | faulty 'is the file cut short?'
sed '2s/,$//' lab | faulty 'bad:3:1: this is not valid JSON'
{ echo 'My maze'; sed '2s/,$//' lab; } | faulty 'bad:4:1: this is not valid JSON'
head -c 1000000 /dev/zero | tr '\0' '[' | faulty 'nested over the limit'
{ printf '{"a": "'; head -c 2000000 /dev/zero | tr '\0' x; } | faulty 'over the limit of 1 MiB'
echo '{"name": "no maze"}' | faulty 'no maze found in this JSON'

jq '.walls[0][0] |= . + 1 - . % 2 * 2' own.json | faulty 'has none there'
jq '.walls[1] |= .[1:]' own.json | faulty 'this row of "walls" has 3 cells, and the first has 4'
jq '.height = 2147483648' own.json | faulty "the maze's size is 4x2147483648"
jq '.walls[0][0] += 16' own.json | faulty 'is over 15'
jq '.solid = .rough' own.json | faulty 'a way into a solid cell'
jq '.whole_tiles = true' own.json | faulty 'a thin wall between two floor tiles'
jq '.water = .rough' own.json | faulty 'can have "water"'
jq '.goals = [[4,0]]' own.json | faulty 'the goal 4,0 is off the grid'
jq '.start = "top"' own.json | faulty '"start" must be two whole numbers'
jq '{solid: [["x"]]} + .' own.json | faulty '"solid" must be a list of rows'
jq '.version = 2' own.json | faulty 'version 2 needs "cells"'
jq '.version = 3' own.json | faulty 'version 3'

sed '6s/W//' map | faulty 'bad:6: this row has 3 columns, and the header says 4'
sed '6s/T/?/' map | faulty 'bad:6:2: found'
sed '$d' map | faulty 'ends after 2 rows'
sed '$p' map | faulty 'bad:8: the map goes on past the 3 rows'
sed 3d map | faulty 'lacks a line that says its width'
sed '2s/3/2147483648/' map | faulty 'limit of 2^31'
sed '2s/3/2000000000/' map | faulty 'limit of 2^31'
sed 1s/octile/octile-corner/ map | faulty 'of type octile-corner'

sed '1s/0 1 1 1$/1 1 1 1/' num | faulty 'bad:1: cell 0 0 has a wall to its north, and its neighbour 0 1 has none'
sed 3d num | faulty 'cell 1 0 is missing'
sed '$a0 0 1 1 1 1' num | faulty 'bad:7: cell 0 0 is listed again'
sed '4s/ 0$//' num | faulty "bad:4: '1 1 1 1 0' is not X Y N E S W"
sed '4s/^1/1000000000/' num | faulty 'the limit of 1023'

# In a binary file, byte 1 is the cell above the start.
mazewalk generate --size 16 --seed 1 -o mouse.maz
mazewalk convert mouse.maz -o mouse.num
check test "$(od -An -j1 -N1 -tu1 mouse.maz | tr -d ' ')" = \
    "$(awk '$1 == 0 && $2 == 1 { print $3 + 2 * $4 + 4 * $5 + 8 * $6 }' mouse.num)"
head -c 255 mouse.maz | faulty 'it has 255 bytes'
{ printf '\x0f'; tail -c 255 mouse.maz; } | faulty 'byte 0: cell 0 0 has a wall'

refuses 'this one is square' convert num --format labyrinth -o never
refuses 'a hex maze has no map form' convert lab -o never.map
refuses '16x16 or 32x32' convert num -o never.maz
refuses 'No space left' generate --size 300 --seed 1 --format json -o /dev/full
for format in json map num; do
    script -qec "'$MAZEWALK' generate --size 1000 --seed 1 --format $format" /dev/null >out </dev/null &&
        fail "giant $format went to a terminal"
    check grep -q 'too much for a terminal' out
done
