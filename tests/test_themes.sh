# Themes by name, and a player's own pictures as people really save them.
# shellcheck shell=bash source=tests/support.sh
source "$(dirname "$0")/support.sh"

view=(render --size 4x1 --seed 1 --facing 0 --resolution 160x120 --no-hud --no-minimap -o view.png)

# has X,Y EXPRESSION: ImageMagick's expression is true of that pixel of the view.
has() {
    [[ $(convert view.png -crop "1x1+${1/,/+}" -format "%[fx:$2]" info:) == 1 ]]
}

exits 0 "${view[@]}" --theme neon
mv view.png neon.png
exits 0 "${view[@]}" --theme NEON
check cmp view.png neon.png
refuses 'garden, dungeon, neon; nor is there such a folder' "${view[@]}" --theme cave
refuses 'a theme is a folder' "${view[@]}" --theme neon.png

exits 0 "${view[@]}" --hour 23.5
check has 80,60 'r + g + b < 0.9'
exits 0 "${view[@]}" --hour 12 --facing 90 --quality high
check has 80,115 'r > 0.25'
for hour in -1 24.5 noon; do
    refuses 'an hour from 0 to 24' "${view[@]}" --hour "$hour"
done

mkdir -p 'my theme/old'
mine=("${view[@]}" --theme 'my theme')
convert -size 8x8 xc:blue 'my theme/old/wall.png'
refuses 'my theme: this theme has no wall.png or wall.jpg' "${mine[@]}"
convert -size 8x8 xc:red 'my theme/wall.png'
refuses 'no floor.png' "${mine[@]}"
convert -size 33x17 xc:lime 'my theme/Floor.JPEG'
exits 0 "${mine[@]}"
mv view.png plain.png

# wall_as NAME SIZE OPTION...: the same red wall, saved another way, gives the same view.
wall_as() {
    rm 'my theme'/[Ww][Aa][Ll][Ll].*
    convert -size "$2" xc:red "${@:3}" "my theme/$1"
    exits 0 "${mine[@]}"
    check test "$(compare -metric AE -fuzz 3% plain.png view.png null: 2>&1)" = 0
}
wall_as WALL.PNG 1x1
wall_as wall.png 4101x7 -define png:format=png24
wall_as wall.png 31x45 -define png:format=png64 -interlace PNG
wall_as wall.jpeg 100x75 -interlace JPEG
wall_as wall.jpg 64x64 -colorspace CMYK

# A phone's photograph is stored on its side, with EXIF to say so.
convert -size 64x32 xc:red xc:blue -append 'my theme/wall.jpg'
exits 0 "${mine[@]}"
mv view.png upright.png
convert 'my theme/wall.jpg' -rotate -90 sideways.jpg
{
    printf '\xff\xd8\xff\xe1\0\x22Exif\0\0MM\0*\0\0\0\x08\0\1\1\x12\0\3\0\0\0\1\0\6\0\0\0\0\0\0'
    tail -c +3 sideways.jpg
} >'my theme/wall.jpg'
exits 0 "${mine[@]}"
check test "$(compare -metric AE -fuzz 3% upright.png view.png null: 2>&1)" = 0
wall_as wall.jpg 64x64

convert -size 64x32 xc:blue 'my theme/sky.png'
convert -size 9x9 'xc:rgb(128,128,255)' 'my theme/wall-bumps.png'
exits 0 "${mine[@]}" --theme 'my theme/' --facing 90 --quality high
check has 5,60 'r > 0.4 && g < 0.1 && b < 0.1'
check has 80,115 'g > 0.4 && r < 0.5 * g'
check has 66,2 'b > 0.85 && r < 0.1'

convert -size 8x8 xc:none 'my theme/wall.png'
refuses 'wall.jpg: there is also wall.png' "${mine[@]}"
rm 'my theme/wall.jpg'
for grey in xc:none 'xc:gray(50%)'; do
    convert -size 8x8 "$grey" 'my theme/wall.png'
    exits 0 "${mine[@]}"
    check has 80,40 'r > 0.25 && r < 0.6 && abs(r - b) < 0.08'
done

for kind in png:PNG jpg:JPEG; do
    ending=${kind%:*}
    convert -size 64x64 plasma: "whole.$ending"
    head -c "$(($(wc -c <"whole.$ending") * 2 / 3))" "whole.$ending" >"my theme/top.$ending"
    refuses "my theme/top.$ending: this ${kind#*:} is damaged (it ends early)" "${mine[@]}"
    : >"my theme/top.$ending"
    refuses "my theme/top.$ending: cannot read it as a PNG, JPEG, BMP, GIF, WebP, PBM, PGM, PPM or SVG: it is empty" "${mine[@]}"
    rm "my theme/top.$ending"
done
