# The formats of round, triangular, organic, woven and storeyed mazes, as other programs see them.
# shellcheck shell=bash source=tests/support.sh
source "$(dirname "$0")/support.sh"

round='prim-round-4-s1'
weave='prim-square-9x9-s1-w1000'
storeys='prim-square-4x4-s1-n2'

# Every release must open these files as it does today.
check test "$(find "$project/tests/stored/version-2" -name '*.maze' | wc -l)" = 6
for stored in "$project"/tests/stored/version-2/*.{maze,json}; do
    exits 0 convert "$stored" --solution --format json -o -
    holds out "$(jq -c 'del(.version)' "${stored%.*}.json") as \$kept | with_entries(select(.key | in(\$kept))) == \$kept"
done

# JSON: each move goes both ways, between cells that share two corners, heights included.
for id in "$round" "$weave" prim-hex-3x3-s1-n2 prim-triangle-7x4-s1 prim-organic-4x4-s1; do
    mazewalk convert "$id" --solution -o maze.json
    # shellcheck disable=SC2016
    holds maze.json '.version == 2 and .route[0] == .start and .route[-1] == .goals[0] and
        ([.cells[].to[]] | length) == 2 * (.cells | length) - 2 and
        (.cells as $cells | [.cells | to_entries[] | .key as $place | .value as $cell | $cells[$cell.to[]] |
            (.to | index($place)) != null and (.corners - (.corners - $cell.corners) | length) == 2] | all)'
done
mazewalk convert prim-square-3x3-s1 -o flat.json
holds flat.json '.version == 1'

# An edited file gives the edited maze, in whatever order its keys and cells come.
mazewalk convert "$round" -o round.json
jq '.cells[0].to = [range(1; 7)] | .cells[range(1; 7)].to |= (. + [0] | unique) | .start = [3, 1]' round.json >open.json
exits 0 solve open.json --json
holds out '.moves == 1 and .id == null'
check grep -q 'no longer the maze that its ID makes' err
jq '.cells[.cells[0].to[]].to -= [0] | .cells[0].to = []' round.json >shut.json
exits 1 solve shut.json
jq -S 'del(.format, .version) | (.cells | length) as $n | .cells |= (reverse | map({at, to: [$n - 1 - .to[]]}))' round.json >turned.json
exits 0 convert turned.json -o back.json
check cmp round.json back.json

# refuses_edit WORDS FILTER
refuses_edit() {
    jq "$2" round.json >edited.json
    refuses "$1" solve edited.json
}
refuses_edit 'lacks 0; make them agree' '.cells[.cells[0].to[0]].to -= [0]'
refuses_edit 'which is cell 0,2, and in a maze of this shape no move can join those two' '.cells[0].to = [7]'
refuses_edit 'the last place in "cells" is 66' '.cells[0].to = [67]'
refuses_edit 'it has 66 cells, and that shape has 67' 'del(.cells[66])'
refuses_edit 'it has 67 cells, and that shape has 91' '.width = 5 | .height = 5'
refuses_edit 'has about' '.width = 2000 | .height = 2000'
refuses_edit '"cells" has 6,1, and a maze of this shape has no such cell' '.cells[1].at = [6, 1]'
refuses_edit 'cell 0,0 is listed twice' '.cells[1].at = [0, 0]'
refuses_edit '"goals" has 0,0,1, and a maze' '.goals = [[0, 0, 1]]'
refuses_edit 'item 3 of "cells" must have a "to" that lists' '.cells[3].to = ["north"]'
refuses_edit 'item 3 of "cells" must be an object with "at"' 'del(.cells[3].at)'
refuses_edit '"shape_seed" must be' '.shape_seed = "seven"'
refuses_edit 'a round maze cannot have storeys' '.storeys = 2'
refuses_edit 'version 3 of the format' '.version = 3'

# What cannot hold a shape says so before any carving, which at this size would take long.
refuses 'a round maze has no txt form; with -o, it can be written as .maze .png' convert wilson-round-2000-s1 -o a.txt
refuses 'a square maze with bridges has no map form' generate --weave 0.5 -o a.map
refuses 'a hex maze with storeys has no labyrinth form' generate --grid hex --storeys 2 -o a.labyrinth
refuses 'a round maze has no num form' convert round.json -o a.num
refuses 'leave out --window' convert "$round" --window 0,1,3x2 -o a.json
refuses 'leave out --window' convert "$round" --window 0,1,3x2 -o a.maze
refuses 'use --style lines' convert "$round" --style blocks -o a.csv
refuses 'no cell of the maze is in this --window' convert "$round" --window 10,0,3x2 -o a.svg
refuses "--window's last cell" convert "$storeys" --window 0,0,4x5 -o a.png

# An SVG, as another program paints it, has the lines of the PNG, within two pixels.
# strays A B: counts the dark pixels of A that are far from any of B.
strays() {
    convert "$1" -colorspace Gray -threshold 20% \( "$2" -colorspace Gray -threshold 60% \
        -morphology Erode Square:2 -negate \) -compose Lighten -composite -format '%[fx:round(w*h*(1-mean))]' info:
}
for id in "$round" "$weave" "$storeys"; do
    mazewalk convert "$id" --scale 12 -o own.png
    mazewalk convert "$id" --scale 12 -o own.svg
    rsvg-convert -b white own.svg -o other.png
    check test "$(strays own.png other.png) $(strays other.png own.png)" = '0 0'
done
convert own.png -flop mirrored.png
check test "$(strays own.png mirrored.png)" -gt 100
check test "$(grep -o 'g id="[a-z]*"' own.svg | cut -d'"' -f2 | xargs)" = 'ground walls stairs labels'

mazewalk convert "$round" --solution --flood --scale 6 -o whole.png
mazewalk convert "$round" --solution --flood --scale 6 -o whole.tif
for shard in 1 2 3; do
    mazewalk convert "$round" --solution --flood --scale 6 --shard "$shard/3" -o "shard$shard.bmp"
done
convert shard[123].bmp -append joined.png
check compare -metric AE whole.png joined.png null: 2>/dev/null
check compare -metric AE whole.png 'whole.tif[0]' null: 2>/dev/null

mazewalk generate --storeys 2 --size 5 --seed 1 --count 2 -o sheets.pdf --answer key.pdf
check test "$(pdftotext -nopgbrk sheets.pdf - | grep -c '^Stairs lead up or down\|^Start$\|^Finish$')" = 6
check test "$(pdftotext -nopgbrk key.pdf - | grep -c '^Answer [12]$')" = 2

# The rim in a PDF is a circle: with the inside filled, it covers pi/4 of the square round it.
mazewalk convert "$round" --from 0,1 -o round.pdf
pdftoppm -r 50 -gray -singlefile -y 80 -H 440 round.pdf page
check test "$(convert page.pgm -threshold 80% -fill red -draw 'color 0,0 floodfill' -fill white +opaque red \
    -fill black -opaque red -trim -format '%[fx:round(mean.r*4*20)/20]' info:)" = 3.15

# CSV: true places, with the level, and the route from centre to centre.
mazewalk convert "$storeys" --solution -o a.csv
check test "$(head -1 a.csv)" = x1,y1,x2,y2,kind,z
check test "$(grep -c '^0,0,4,0,wall,[01]$' a.csv)" = 2
check grep -q '^0.5,0.5,.*,route,0$' a.csv
check grep -q ',3.5,3.5,route,1$' a.csv
mazewalk convert "$storeys" --window 1,1,2x2 -o a.csv
# shellcheck disable=SC2016
check awk -F, 'NR > 1 { levels[$5]; for (i = 1; i <= 4; i++) bad += $i < 0 || $i > 2 }
    END { exit bad || length(levels) != 2 }' a.csv

# OBJ: all that stands on the floor is one object, and the floor covers the plan once.
mazewalk convert "$storeys" --solution -o a.obj
check test "$(sed -n 's/^o //p' a.obj | xargs)" = 'walls floor route start goals'
assimp info a.obj >out
check grep -qE 'Maximum point +\(4.05[0-9]* 2.125000 4.05' out
# floor_area FILE: of the faces of the floors that run anticlockwise, seen from above.
floor_area() {
    awk -F'[ /]' '$1 == "o" { on = $2 ~ /^floor/ } $1 == "v" { x[++n] = $2; z[n] = $4 }
        on && $1 == "f" { area = 0
            for (i = 2; i < NF; i += 3) { j = i + 3 < NF ? i + 3 : 2; area += z[$i] * x[$j] - x[$i] * z[$j] }
            if (area > 0) sum += area / 2 }
        END { printf "%.0f", sum }' "$1"
}
check test "$(floor_area a.obj)" = 17
mazewalk convert "$round" -o a.obj
check test "$(floor_area a.obj)" = 126
