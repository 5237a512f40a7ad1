# WebP, Netpbm and SVG, as other programs write them; and what a folder's grids come to.
# shellcheck shell=bash source=tests/support.sh
source "$(dirname "$0")/support.sh"

id=wilson-square-9x7-s4
exits 0 convert $id --scale 6 -o maze.png
exits 0 convert maze.png -o expected.txt

# reads_the_same FILE
reads_the_same() {
    exits 0 convert "$1" -o -
    check cmp -s out expected.txt
}

convert maze.png -quality 70 lossy.webp
convert maze.png -transparent white -define webp:lossless=true clear.webp
for kind in pbm pgm ppm; do
    convert maze.png "binary.$kind"
    convert maze.png -compress none -set comment 'made by another program' "text.$kind"
done
convert maze.png -depth 16 deep.pgm
for file in ./*.webp ./*.p[bgp]m; do
    reads_the_same "$file"
    head -c $(($(wc -c <"$file") / 2)) "$file" | refuses 'is damaged (it ends early)' info -
done
convert maze.png \( maze.png -negate \) film.webp
refuses 'this WebP is an animation' info film.webp
printf 'P2 2 1 3 0 7\n' | refuses 'its pixels make no sense' info -
printf 'P5 99999 99999 255 x' | refuses 'over the limit' info -

exits 0 convert $id --style blocks -o own.svg
reads_the_same own.svg
svg='<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
echo "<?xml version=\"1.0\"?><!-- <a> -->$svg viewBox=\"0 0 52 36\">
    <path fill=\"none\" stroke=\"#000\" stroke-width=\"2\" d=\"M18 18V2H50V34M2 2V34H34V18\"/></svg>" >lines.svg
exits 0 solve lines.svg --json
holds out '.moves == 5'
echo "$svg><g></svg>" | refuses 'this SVG is damaged' info -
echo "$svg width=\"90000\" height=\"90000\"/>" | refuses 'over the limit' info -

# An SVG shows a picture that it holds, and none that it only names.
# showing ADDRESS
showing() {
    echo "$svg width=\"570\" height=\"450\">
        <image width=\"570\" height=\"450\" xlink:href=\"$1\"/></svg>" >showing.svg
}
showing "data:image/png;base64,$(convert maze.png -scale 500% png:- | base64 -w0)"
reads_the_same showing.svg
for address in maze.png "$PWD/maze.png" "file://$PWD/maze.png"; do
    showing "$address"
    exits 2 info showing.svg
done

mkdir folder
cp lines.svg own.svg folder
tr '# ' '10' <expected.txt | sed 's/./&,/g' >folder/grid.csv
printf '0,1,0,0\n0,0,0,1\n1,0,1,1\n1,0,0,1\n' >folder/either.csv
exits 0 solve $id -o folder/route.txt
exits 0 convert $id -o folder/walls.csv
exits 0 solve folder --json
check test "$(jq -r .source out | xargs)" = 'folder/grid.csv folder/lines.svg'
check grep -q 'skipped 4 files' err
exits 0 solve folder/either.csv --wall 1 --json
holds out '.moves == 5'
