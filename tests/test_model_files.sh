# STL, GLB and true-size SVG as other programs read them; and the options for sizes and doors.
# shellcheck shell=bash source=tests/support.sh
source "$(dirname "$0")/support.sh"

# needs_no_repair FILE
needs_no_repair() {
    admesh "$1" >report
    check grep -qE "^Number of parts +: +1 " report
    check test "$(grep -cE '^(Total disconnected facets|Degenerate facets|Edges fixed|Facets (removed|added|reversed)|Backwards edges|Normals fixed) +: +0( |$)' report)" = 8
}

# describe FILE: leaves a GLB's JSON in `gltf`.
describe() {
    head -c $((20 + $(od -An -tu4 -j12 -N4 "$1"))) "$1" | tail -c +21 >gltf
}

printf '%s\n' '#######' '#S# # #' '## #  #' '#   #E#' '#######' >blocks.txt
mazes=(prim-square-10x10-s7 prim-hex-5x4-s1 prim-round-3-s1 prim-triangle-9x5-s1 prim-organic-6x5-s1
    prim-square-7x7-s1-w1000 prim-hex-4x4-s1-n2 blocks.txt)
for n in "${!mazes[@]}"; do
    exits 0 convert "${mazes[n]}" -o "$n.stl"
    needs_no_repair "$n.stl"
    exits 0 convert "${mazes[n]}" -o "$n.glb"
done

# An OBJ has no open edges either.
exits 0 convert "${mazes[0]}" -o model.obj
assimp export model.obj model.stl >/dev/null
admesh model.stl >report
check grep -qE '^Total disconnected facets +: +0 ' report

exits 0 convert "${mazes[0]}" --cell-size 8mm --wall-thickness 0.25 --wall-height 0.5 -o sized.stl
needs_no_repair sized.stl
check grep -qE '^Min X = +0.000000, Max X = +82.000000' report
check grep -qE '^Min Z = +0.000000, Max Z = +5.000000' report

describe 0.glb
holds gltf '[.nodes[].name] == ["walls", "floor", "pads", "collision", "start", "goal"]'
holds gltf '[.nodes[4:][].translation] == [[1, 0, 1], [19, 0, 19]]'
holds gltf '[.materials[] | select(.normalTexture) | .name] | contains(["wall", "floor"])'
holds gltf '.meshes[3].primitives[0].attributes | keys == ["POSITION"]'
describe 6.glb
holds gltf '[.nodes[].name][:4] == ["walls", "floor", "walls_2", "floor_2"]'
holds gltf '.nodes[-1].translation[1] - 2.25 | fabs < 0.001'

# A theme's own files are embedded. A user's may be of any kind, and a name is text.
mkdir own
convert -size 30x10 xc:red own/wall.png
convert -size 16x16 xc:blue -colorspace CMYK own/floor.jpg
name='a,] "b"\.maze'
exits 0 generate --size 5 --seed 1 --terrain 0.3 -o "$name"
for theme in Dungeon neon own; do
    exits 0 convert "$name" --solution --theme "$theme" -o "$theme.glb"
done
describe neon.glb
holds gltf '.materials[:3] | all(.pbrMetallicRoughness.baseColorFactor == .emissiveFactor + [1] and .extensions[].emissiveStrength > 1)'
describe Dungeon.glb
holds gltf '.scenes[0].name == "a,] \"b\"\\.maze"'
holds gltf '[.nodes[].name] | contains(["mud", "route"])'
holds gltf ".bufferViews[.images[0].bufferView].byteLength == $(wc -c <"$project/assets/textures/dungeon-wall.jpg")"
check node "$project/tests/validate_gltf.js" ./*.glb

# An SVG has true dimensions. In blocks it is the same picture as ever, as one closed loop for each
# piece of wall: a perfect maze with two doors has two.
recipe=(--size 8x5 --seed 4 --style blocks)
exits 0 generate "${recipe[@]}" --scale 4 -o blocks.png
exits 0 generate "${recipe[@]}" --cell-size 20 -o cut.svg
check grep -q 'width="170mm" height="110mm" viewBox="0 0 170 110"' cut.svg
rsvg-convert -w 68 -h 44 cut.svg -o drawn.png
check compare -metric AE blocks.png drawn.png null: 2>/dev/null
loops() {
    exits 0 convert "$@" --style blocks --cell-size 10 -o loops.svg
    sed -n '/id="walls"/,/<\/g>/s/.* d="//p' loops.svg | tr -cd MZ
}
for maze in "${mazes[@]:0:2}" "${mazes[@]:3:2}"; do
    check test "$(loops "$maze")" = MZMZ
    check test "$(loops "$maze" --no-doors)" = MZMZ
done
check test "$(loops prim-round-3-s1)" = MZ
loops prim-square-7x7-s1-w1000 >/dev/null
check grep -q 'id="bridges"' loops.svg

# The top wall of a picture is as thick as was asked, in pixels and in a drawing.
for grid in square triangle; do
    exits 0 generate --grid $grid --size 4 --seed 1 --wall-thickness 0.3 --cell-size 10 -o thick.svg
    check grep -q 'stroke-width="3"' thick.svg
done
exits 0 generate --size 1 --seed 1 --wall-thickness 0.3 --scale 10 -o thick.png
check test "$(convert thick.png -crop 40x1+0+20 -format '%[fx:round((1-mean)*w)]' info:)" = 12

# Side doors: with them, the paper and the floor are one piece of white.
white_parts() {
    exits 0 generate --size 6 --seed 2 --from 0,2 --to 5,3 --scale 10 -o "$@"
    [[ $1 == *.png ]] || rsvg-convert "$1" -o doors.png
    convert doors.png -alpha off -bordercolor white -border 1 -colorspace Gray -threshold 10% \
        -define connected-components:verbose=true -connected-components 4 null: |
        grep -c 'gray(255)'
}
for file in doors.png doors.svg; do
    for grid in square hex; do
        check test "$(white_parts $file --grid $grid)" = 2
        check test "$(white_parts $file --grid $grid --doors)" = 1
    done
    check test "$(white_parts $file --grid triangle)" = 1
    check test "$(white_parts $file --grid triangle --no-doors)" = 2
done
exits 0 generate --size 2x3 --seed 1 --from 0,1 --to 1,1 --doors
check grep -qx ' S.E ' out
exits 0 generate --size 6 --seed 2 --from 0,2 --to 5,3 --doors --style lines -o sides.png
exits 0 generate --size 6 --seed 2 --from 0,2 --to 5,3 -o sides.stl
exits 0 convert sides.png -o again.stl
check cmp -i 80 sides.stl again.stl

refuses 'would close the corridors' generate --size 30000 --wall-thickness 1 -o no.png
refuses 'can be up to 0.5' convert prim-hex-4x4-s1 --wall-thickness 0.6 -o no.stl
refuses 'too many for a model' convert wilson-organic-4000x4000-s1 -o no.glb
refuses 'which holds 2,048' generate --size 2049x2 --seed 1 -o no.stl
refuses 'from 0.02 to 20' generate --wall-height 50 -o no.stl
refuses 'not a length in millimetres' generate --cell-size 1in -o no.stl
refuses 'not a share' generate --wall-thickness 0 -o no.stl
refuses 'the known ones are: dungeon, garden, neon' generate --theme moon -o no.glb
check test -z "$(compgen -G 'no.*')"
exits 0 generate --seed 1 --wall-height 2 -o flat.png
check grep -q 'wall-height does nothing for png; it is for .obj .stl .glb' err
