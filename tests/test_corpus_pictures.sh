# Other people's pictures of mazes, which are not part of this project.
# shellcheck shell=bash source=tests/support.sh
corpus=$(realpath -m "${MAZEWALK_CORPUS:-$(dirname "$0")/../../shared/mazes}")
source "$(dirname "$0")/support.sh"

if [[ ! -f $corpus/answers.tsv ]]; then
    echo "Skipped: there is no corpus at $corpus; set MAZEWALK_CORPUS."
    exit 77
fi

# takes MOVES FILE
takes() {
    exits 0 solve "$2" --json
    holds out ".moves == $1"
}

checked=0
while IFS=$'\t' read -r file moves; do
    takes "$moves" "$corpus/$file"
    checked=$((checked + 1))
done < <(grep '^pictures/' "$corpus/answers.tsv")
check test "$checked" -ge 10

awkward=$corpus/pictures/awkward
takes 16 "$awkward/mazelib-css_4x5.png"
takes 202 "$awkward/automaze-20x20-min.png"
for closed in prims_5x5_plain:11 prims_7x7:15; do
    exits 0 info "$awkward/mazelib-${closed%:*}.png" --json
    holds out ".width == ${closed#*:} and .height == .width and .components == 1 and .loops == 0"
    check grep -q -- '--from and --to' err
done

patches=$corpus/../found/pictures/red-and-blue-ends.png
if [[ -f $patches ]]; then
    takes 31 "$patches"
    convert "$patches" -resize 150% -quality 85 patches.jpg
    takes 31 patches.jpg
fi

# The same drawing, with its red route, after other programs have had their way with it.
drawn=$corpus/pictures/mazegenerator-net/warehouse-20x20-1.png
for ending in gif jpg bmp png; do
    convert "$drawn" -resize 137% -bordercolor white -border 23x9 -alpha off "copy.$ending"
    takes 76 - <"copy.$ending"
done

exits 0 solve "$drawn" -o solved.png
takes $((2 * 76 + 2)) solved.png
echo "$checked pictures gave their answers."
