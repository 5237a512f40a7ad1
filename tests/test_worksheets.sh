# PDF worksheets, as poppler reads them.
# shellcheck shell=bash source=tests/support.sh
source "$(dirname "$0")/support.sh"

if ! mazewalk generate --seed 1 -o one.pdf 2>err; then
    check grep -q 'this build has no PDF' err
    exit 77
fi

# page_text FILE PAGE
page_text() {
    pdftotext -f "$2" -l "$2" "$1" - | xargs
}

# page_picture FILE PAGE: as a PPM on standard output.
page_picture() {
    pdftoppm -r 40 -f "$2" -l "$2" "$1"
}

# route_pixels FILE PAGE
route_pixels() {
    page_picture "$@" | convert - -fuzz 5% -fill black +opaque '#ff6f0f' -fill white \
        -opaque '#ff6f0f' -format '%[fx:round(mean*w*h)]' info:
}

exits 0 generate --count 20 --size 12 --seed 100 -o sheets.pdf --answer key.pdf
for file in sheets.pdf key.pdf; do
    pdfinfo "$file" >out 2>err
    check test ! -s err
    check grep -q '^Pages: *20$' out
    check grep -q '^Page size: *595.276 x 841.89 pts (A4)' out
    check test "$(pdffonts "$file" | awk 'NR > 2 && $(NF - 4) != "yes"')" = ''
done
check test "$(page_text sheets.pdf 1)" = 'Maze 1 Name Start Finish backtracker-square-12x12-s100'
check test "$(page_text key.pdf 20)" = 'Answer 20 Start Finish backtracker-square-12x12-s119'
check test "$(route_pixels sheets.pdf 7)" = 0
check test "$(route_pixels key.pdf 7)" -gt 200

# A page is the maze that its ID names, with the drawing options, alone or among other pages.
drawing=(--flood --style blocks --paper letter)
exits 0 generate --count 2 --grid hex --size 9 --seed 1 "${drawing[@]}" -o hexes.pdf
exits 0 convert backtracker-hex-9x9-s2 "${drawing[@]}" -o alone.pdf
check grep -q '612 x 792 pts (letter)' <(pdfinfo hexes.pdf)
below_heading() {
    page_picture "$@" | convert - -chop 0x45 ppm:-
}
check cmp <(below_heading hexes.pdf 2) <(below_heading alone.pdf 1)

# Nothing comes within 10 mm of the paper's edge, whatever the maze's shape.
for size in 1 2x3 300x4 4x300; do
    exits 0 generate --size "$size" --grid hex --seed 1 --style blocks -o shape.pdf
    page_picture shape.pdf 1 | convert - -format '%@ %w %h\n' info: | tr 'x+' '  ' >box
    read -r width height left top paper_width paper_height <box
    check test "$left" -gt 15 -a "$top" -gt 15
    check test $((paper_width - left - width)) -gt 15 -a $((paper_height - top - height)) -gt 15
    [[ $size != 300x4 ]] || check test "$paper_width" -gt "$paper_height"
done

exits 0 generate --count 2 --seed 1 -o 'sheet-{n}.pdf' --answer keys.pdf
check cmp sheet-1.pdf one.pdf
check grep -q '^Pages: *2$' <(pdfinfo keys.pdf)

# A name is text, even where the font has no letter for it.
for name in 'a)(b\c.txt' 'é迷路.txt'; do
    exits 0 generate --size 3 --seed 1 -o "$name"
    exits 0 convert "$name" -o named.pdf
    check grep -qF "$name" <(pdftotext named.pdf -)
    check grep -qF "$name" <(pdfinfo named.pdf)
done
mv "$name" $'\xff\xef\xb7\x90.txt'
exits 0 convert $'\xff\xef\xb7\x90.txt' -o named.pdf

# A failure leaves older files as they were.
cp sheets.pdf before.pdf
refuses 'cannot write it' generate --count 2 --seed 1 -o sheets.pdf --answer missing/key.pdf
refuses '--window' generate --count 2 --size 2049x1 --seed 1 -o sheets.pdf
refuses '--window' generate --size 2049x1 --seed 1 --format pdf
if (($(df --output=avail --block-size=1G . | tail -1) < 1000)); then
    refuses 'about 1.09 TiB' generate --count 100000 --size 2000 --seed 1 -o sheets.pdf
fi
refuses 'No space left' generate --count 9 --seed 1 --format pdf -o /dev/full
check cmp sheets.pdf before.pdf
check test -z "$(find . -name '*.tmp')"

script -qec "'$MAZEWALK' generate --seed 1 --format pdf" /dev/null </dev/null >out &&
    fail 'a PDF went to a terminal'
check grep -q 'not for a terminal' out
