# The command line: its files are those of Linux, byte for byte, under Windows' own kinds of name.
# shellcheck shell=bash source=ports/windows/tests/support.sh
source "$(dirname "$0")/support.sh"

folder='dédale 迷路'
id=prim-square-16x16-s7
mkdir "$folder" expected

for ending in maze png tif bmp jpg svg csv obj stl glb json map txt; do
    linux convert "$id" -o "expected/é.$ending"
    exits 0 convert "$id" -o "$folder\\é.$ending"
    check cmp "expected/é.$ending" "$folder/é.$ending"
done

# Booklets carry the time, so it is their pages that are compared.
linux generate --seed 1 --count 2 --solution -o linux.pdf
exits 0 generate --seed 1 --count 2 --solution -o windows.pdf
check cmp <(pdftoppm -r 50 linux.pdf) <(pdftoppm -r 50 windows.pdf)
check grep -q backtracker <(pdftotext windows.pdf -)

# solves_alike ARGUMENT...: with the same answers, and at least one route among them.
solves_alike() {
    local kept='{solved, moves, cost, visited, failed: has("error")}'
    check cmp <(linux solve --json "$@" 2>/dev/null | jq -c "$kept") \
        <(mazewalk solve --json "$@" 2>/dev/null | tee solved | jq -c "$kept")
    check grep -q '"solved":true' solved
}

linux convert "$id" -o "$folder/é.maz"
linux convert "$id" -o "$folder/é.num"
linux convert wilson-hex-9x9-s1 --format labyrinth -o "$folder/hex.json"
for name in é.{maze,png,bmp,jpg,json,map,txt,maz,num} hex.json; do
    exits 0 solve "$folder\\$name" --json
    holds out ".moves == $(linux solve "$folder/$name" --json 2>/dev/null | jq .moves) and .moves > 0
        and .source == \"$folder\\\\$name\""
done
solves_alike "$project/tests/stored"
corpus=${MAZEWALK_CORPUS:-$project/../shared/mazes}
if [[ -d $corpus ]]; then
    solves_alike "$corpus"
else
    echo "There is no corpus of other people's mazes at $corpus; set MAZEWALK_CORPUS."
fi

# Pipes carry bytes untouched, both ways.
check cmp expected/é.png <(mazewalk convert "$id" --format png -o -)
for ending in maze png; do
    exits 0 convert - --format txt -o - < <(cat "expected/é.$ending")
    check cmp out <(linux convert "expected/é.$ending" --format txt -o -)
done
exits 0 convert "$id" --format png -o NUL
check test ! -e NUL

# A pattern is expanded. A route stays under its folder however the maze's path is spelt.
exits 0 solve --json 'expected\*.ma*'
check test "$(wc -l <out)" = 2
exits 0 solve "$(winepath --windows expected/é.maze)" 'expected\..\expected\é.map' -o 'routes\new'
check test "$(cd routes/new && echo *)" = 'é.map.txt é.maze.txt'

# A file is replaced whole, or not at all.
exits 0 convert wilson-square-5x5-s2 -o "$folder\\é.txt"
check cmp "$folder/é.txt" <(linux convert wilson-square-5x5-s2 --format txt -o -)
refuses 'É.MAZE' convert 'expected\é.maze' -o 'EXPECTED/É.MAZE'
check cmp expected/é.maze "$folder/é.maze"
refuses 'nowhere\é.txt: cannot write it: No such file' convert "$id" -o 'nowhere\é.txt'
refuses 'absent\é: cannot read it: No such file' solve 'absent\é'
refuses 'its disk has' generate --size 100000000 --seed 1 -o huge.txt

has_temporary() {
    [[ $(find . -name '.mazewalk-*') ]]
}

# Ctrl+C leaves the older file, and nothing beside it. Job control keeps SIGINT from being ignored.
set -m
wine "$program" generate --size 30000 --seed 1 -o 'expected\é.png' 2>/dev/null &
set +m
eventually has_temporary
kill -INT $!
wait $! && fail "an interrupted run ended well"
check cmp expected/é.png "$folder/é.png"
has_temporary && fail "a temporary file was left"

# The same frame as on Linux.
view=("$id" --resolution 320x200 --solution --camera overhead)
linux render "${view[@]}" -o linux.png
exits 0 render "${view[@]}" -o "$folder\\view.png"
check test "$(identify -format %k "$folder/view.png")" -gt 100
check compare -metric AE -fuzz 3% linux.png "$folder/view.png" null: 2>/dev/null
