# shellcheck shell=bash source=tests/support.sh
source "$(dirname "$0")/support.sh"
unset DISPLAY WAYLAND_DISPLAY

# Recipes, seeds and IDs.
exits 0 generate --size 7x4
seed=$(grep -oP 'seed \K[0-9]+' err)
mv out random.txt
exits 0 generate --size=7X4 --seed "$seed" --algorithm BackTracker --grid SQUARE --layout whole --threads 1
check cmp out random.txt
check test ! -s err
exits 0 convert "backtracker-square-7x4-s$seed" -o -
check cmp out random.txt
exits 0 info --size 9x8 --grid hex --seed 18446744073709551615 --origin 2,3 --to 4,4 --json
holds out '.id == "backtracker-hex-9x8-s18446744073709551615-o2.3-to4.4" and .grid == "hex"
    and .width == 9 and .height == 8 and .start == [2,3] and .goals == [[4,4]] and .cells == 72
    and .passages == 71 and .components == 1 and .loops == 0 and .dead_ends > 0'
mv out recipe.json
exits 0 info "$(jq -r .id recipe.json)" --json
check cmp out recipe.json
printf '#####\n#S E#\n#####\n' >backtracker-9x9-s1
exits 0 info backtracker-9x9-s1 --json
holds out '.id == null and .cells == 3
    and .route_moves == 2 and .decisions == 0 and .difficulty == 2 and .difficulty_estimated == false'
printf '########\n#   S E#\n# # ####\n#   ####\n########\n' | exits 0 info -
check test "$(tail -3 out | tr -s ' \n' ' ')" = \
    'route moves 2 decisions 1 difficulty 10 (estimated, because of loops) '
printf '#####\n#S#E#\n#####\n' | exits 0 info - --json
holds out 'has("difficulty") and [.route_moves, .decisions, .difficulty] == [null, null, null]'

# Solving.
printf '#####\n#S  #\n# # #\n#  E#\n#####\n' >loop.txt
printf '#####\n#S#E#\n#####\n' >shut.txt
exits 0 solve - --json <loop.txt
holds out '.source == "-" and .solver == "dijkstra" and .solved and .moves == 4 and .cost == 4
    and .visited >= 5 and .seconds >= 0 and (has("reason") | not)'
exits 0 solve loop.txt --solver DFS --from 3,1 --to 1,1 -o route.txt
check test "$(tr '\n' ' ' <route.txt)" = '3,1 3,2 3,3 2,3 1,3 1,2 1,1 '
exits 1 solve shut.txt --json -o never.txt
holds out '.solved == false and .moves == null and .cost == null and .reason == "no-route"'
check test ! -e never.txt
exits 1 convert shut.txt --solution -o shut.png
exits 2 solve loop.txt missing.txt shut.txt --json
check test "$(jq -sc 'map([.source, .solved, has("error")])' out)" = \
    '[["loop.txt",true,false],["missing.txt",null,true],["shut.txt",false,false]]'

# A seed that was drawn is told before the search, which here would take minutes.
"$MAZEWALK" solve --size 262144 --threads 1 2>seed.txt &
until grep -q 'maze ID' seed.txt; do sleep 0.05; done
check kill $!

mkdir -p set/deeper
cp loop.txt set/b.txt
cp loop.txt set/deeper/é.txt
cp shut.txt set/a.txt
echo 'Some mazes that I like.' >set/README
exits 1 solve set --json -o routes
check test "$(jq -r .source out | tr '\n' ' ')" = 'set/a.txt set/b.txt set/deeper/é.txt '
check grep -q 'skipped 1 file' err
check test "$(find routes -type f | sort | tr '\n' ' ')" = 'routes/b.txt.txt routes/deeper/é.txt.txt '

# Text in UTF-16 is refused by name, and never misread.
mazewalk generate --size 70 --seed 1 -o wide.maze
mazewalk solve wide.maze -o wide-route.txt >out
for format in txt json map num; do
    mazewalk convert wide.maze --format "$format" -o - | iconv -f UTF-8 -t UTF-16 >saved
    refuses 'UTF-16' info saved
done
iconv -t UTF-16 wide-route.txt | refuses 'UTF-16' check wide.maze -

# A file's name stays text.
name=$'a"b\\\e[31m\xff.txt'
cp loop.txt "$name"
exits 0 solve "$name" --json
holds out '.source == "a\"b\\\u001b[31m\ufffd.txt"'
exits 0 solve "$name"
check test "$(tr -dc '\033' <out)" = ''

# Pictures.
exits 0 generate --size 5x3 --seed 1 --scale 2 --solution -o blocks.PNG
check test "$(identify -format %wx%h blocks.PNG)" = 22x14
exits 0 generate --grid hex --seed 1 --format png -o hex
exits 0 solve loop.txt --style lines -o solved.png
check pngcheck -q blocks.PNG hex solved.png

# Loops, terrain, masks and floods.
exits 0 info --algorithm hunt-and-kill --seed 1 --braid 1 --terrain .25 --json
holds out '.id == "hunt-and-kill-square-20x20-s1-b1000-t250" and .dead_ends == 0 and .loops > 0'
exits 0 generate --seed 1 --terrain 0.5 -o mud.png
check test "$(identify -format %k mud.png)" = 3
exits 0 solve --size 9x1 --seed 1 --terrain 1 --solver astar --json
holds out '.moves == 8 and .cost == 40'
printf '#####\n#S  #\n# E #\n#   #\n#####\n' >room.txt
exits 1 solve room.txt --solver wall-follower --json
holds out '.reason == "gave-up" and .moves == null'
convert -size 100x100 'xc:rgba(0,0,0,0)' -fill navy -draw 'rectangle 0,20 59,79 rectangle 80,0 99,9' shape.png
convert shape.png -background white -flatten -write shape.jpg -write shape.gif shape.bmp
for mask in shape.png shape.jpg shape.gif shape.bmp; do
    exits 0 info --mask "$mask" --size 10 --seed 1 --algorithm wilson --json
    holds out '.id == null and .cells == 36 and .start == [0,2] and .goals == [[5,7]] and .loops == 0'
    check grep -q '2 separate islands; the largest is kept, and 2 of 38 cells are left out' err
done
convert -size 400x100 xc:black wide.png
exits 0 info --mask wide.png --size 24 --json
holds out '.cells == 144 and .start == [0,9]'
exits 0 info --mask wide.png --size 20x20 --json
holds out '.cells == 400'
exits 0 generate --mask shape.png --grid hex --seed 1 --flood -o flood.png
check test "$(identify -format %k flood.png)" -gt 30

# Frames without a display repeat exactly, whatever the threads.
view=(--size 70 --seed 3 --resolution 320x200 --tour --solution --solver dfs --speed 3 --frames 40)
exits 0 render "${view[@]}" --threads 1 -o first.png --report first.json
exits 0 render "${view[@]}" --threads 5 --quality low -o second.png
check cmp first.png second.png
flight=(render prim-square-900x900-s1 --resolution 64x36 --solution)
for threads in 1 3; do
    exits 0 "${flight[@]}" --height 300 --pitch -60 --threads $threads -o high$threads.png --report high.json
done
check cmp high1.png high3.png
holds high.json '.height == 300'
exits 0 render prim-round-3-s1 --resolution 32x18 --ascend -o ascent.gif --report ascent.json
holds ascent.json '.height > 6'
refuses "is not a pitch" "${flight[@]}" --pitch 91 -o high.png
refuses "is not a height above 0" "${flight[@]}" --height 0 -o high.png
check test "$(identify -format %wx%h first.png)" = 320x200
holds first.json '.id == "backtracker-square-70x70-s3" and .cell != [0,0] and .frames == 40
    and .solution_shown and .minimap_shown and .finished == false and .frame_ms_median > 0
    and .frame_ms_p99 >= .frame_ms_median and .quads_median > 0 and .chunks_resident == 16'
still=(render loop.txt --resolution 320x200 --at "3,1" --facing -90)
exits 0 "${still[@]}" -o plain.png
for option in --no-hud --no-minimap --camera=overhead --camera=map --quality=high --theme=neon; do
    exits 0 "${still[@]}" "$option" -o changed.png --report still.json
    cmp -s plain.png changed.png && fail "$option changes nothing"
    holds still.json ".id == null and .cell == [3,1] and .facing == 270 and .frames == 1
        and .minimap_shown == (\"$option\" != \"--no-minimap\")"
done

exits 0 render --seed 1 --camera map --resolution 320x200 --no-hud -o plain.png
exits 0 render --seed 1 --camera map --resolution 320x200 --no-hud --carve -o changed.png
cmp -s plain.png changed.png && fail '--carve changes nothing'

exits 0 bench walls --json
holds out '.name == "walls" and .seconds > 0 and .cells_per_second > 0 and .peak_bytes > 0'
exits 0 --version
check grep -qE '^mazewalk [0-9.]+$' out
exits 0 --help
check grep -q 'generate' out
check test "$(wc -l <out)" -le 30
for command in $(help_commands); do
    exits 0 "$command" --help
    check test "$(grep -v '^  mazewalk ' out | wc -L)" -le 80
done
check grep -q frame-draw-4096 out # the last of bench's many names

# Every example in the help works.
mkdir examples
cd examples
mkdir mazes
mazewalk generate --seed 1 -o maze.txt
cp maze.txt mazes
mazewalk solve maze.txt -o route.txt >../out
mazewalk solve mazes -o routes >../out
for command in play render generate convert solve check info bench; do
    mazewalk "$command" --help | sed -n 's/^  mazewalk //p' >../examples.txt
    check test -s ../examples.txt
    while read -r example; do
        mapfile -t words < <(xargs printf '%s\n' <<<"$example")
        case $command in
        play) words=(render "${words[@]:1}" --resolution 64x64 -o frame.png) ;;
        render) words+=(--resolution 64x64) ;;
        esac
        mazewalk "${words[@]}" >../out 2>../err || fail "${words[*]}: $(cat ../err)"
    done <../examples.txt
done
