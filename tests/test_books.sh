# Books, as poppler reads them.
# shellcheck shell=bash source=tests/support.sh
source "$(dirname "$0")/support.sh"

if ! mazewalk generate --seed 1 -o one.pdf 2>err; then
    check grep -q 'this build has no PDF' err
    exit 77
fi

# says FILE PAGE WORDS: from the top down.
says() {
    local text
    text=$(pdftotext -layout -f "$2" -l "$2" "$1" - | tr -s ' \n\f' ' ')
    text=${text# }
    [[ ${text% } == "$3" ]] || fail "page $2 of $1 says '$text', not '$3'"
}

# has_pages FILE COUNT SIZE: every one of that size.
has_pages() {
    check test "$(pdfinfo -l 999 "$1" | grep -c "^Page .* size: *$3 pts")" = "$2"
    check grep -q "^Pages: *$2\$" <(pdfinfo "$1")
}

# margins FILE PAGE: sets left, right, top and bottom, in points.
margins() {
    local width height paper_width paper_height
    read -r width height left top paper_width paper_height < <(pdftoppm -r 72 -f "$2" -l "$2" "$1" |
        convert - -format '%@ %w %h\n' info: | tr 'x+' '  ')
    right=$((paper_width - left - width)) bottom=$((paper_height - top - height))
}

# grades FILE: the filled diamonds on each page, which are its only shapes both filled and stroked.
grades() {
    local page pages
    pages=$(pdfinfo "$1" | awk '/^Pages/ { print $2 }')
    for page in $(seq "$pages"); do
        pdftocairo -svg -f "$page" -l "$page" "$1" - |
            grep -cP '<path (?=.*fill[:=]"?rgb\(0%)(?=.*stroke[:=]"?rgb\(0%)' || true
    done | xargs
}

# A range of sizes, with each seed once, from easy to hard.
exits 0 generate --size 4..10 --count 7 --seed 5 --braid 0.6 -o 'm{n}.json'
for n in $(seq 7); do mazewalk info "m$n.json" --json; done | jq -s . >sorted
holds sorted '(map(.difficulty) | . == sort) and map(.width) != [4, 5, 6, 7, 8, 9, 10]'
holds sorted 'sort_by(.width) | map(.id) == [range(7) | "backtracker-square-\(4 + .)x\(4 + .)-s\(5 + .)-b600"]'

# sizes OPTION...: of a series of three.
sizes() {
    exits 0 generate --count 3 --seed 1 -o 's{n}.json' "$@"
    for n in 1 2 3; do mazewalk info "s$n.json" --json; done | jq -s . >sizes
}
sizes --size 9x12..3
holds sizes 'map([.width, .height]) == [[3, 3], [6, 8], [9, 12]]'
sizes --size 3..9 --grid triangle
holds sizes '.[2] | .height == 9 and .width == 15'
sizes --size 3..9 --storeys 2 --to 2,2,1
holds sizes 'all(.goals == [[2, 2, 1]])'
exits 0 generate --size 3..9 --count 3 -o 'r{n}.txt'
check grep -qx 'mazewalk: seed [0-9]*' err

# One command makes the whole book.
book=(generate --size 5..25 --count 7 --seed 1 --title 'Maze {n}' --paper 6x9in --answers-per-page 4)
exits 0 "${book[@]}" -o book.pdf
check test ! -s err
has_pages book.pdf 9 '432 x 648'
says book.pdf 2 'Maze 2 Start Finish 2'
says book.pdf 8 'Answers Maze 1 Maze 2 Maze 3 Maze 4 8'
says book.pdf 9 'Answers Maze 5 Maze 6 Maze 7 9'
check test "$(grades book.pdf)" = '1 2 3 3 4 5 5 0 0'
check grep -q '^Title: *Maze$' <(pdfinfo book.pdf)
for page in 5 6 8 9; do
    margins book.pdf $page
    ((page % 2)) && inner=$left outer=$right || inner=$right outer=$left
    check test "$inner" -ge 45 -a "$outer" -ge 24 -a "$inner" -gt $((outer + 8))
    check test "$top" -ge 27 -a "$bottom" -ge 27
done

# The answers are the same mazes, whether they end the book or have a file of their own.
exits 0 "${book[@]}" -o puzzles.pdf --answer key.pdf
exits 0 "${book[@]}" -o solved.pdf --solution
has_pages puzzles.pdf 7 '432 x 648'
has_pages key.pdf 2 '432 x 648'
check cmp key.pdf solved.pdf
above_footer() {
    pdftoppm -r 40 -H 320 -W 240 -f "$2" -l "$2" "$1"
}
exits 0 "${book[@]}" --count 6 -o even.pdf
exits 0 "${book[@]}" --count 6 -o even-key.pdf --solution
check cmp <(above_footer even.pdf 7) <(above_footer even-key.pdf 1)

# Every shape stays inside the margins, on paper of any proportions.
while read -r paper places shape; do
    # shellcheck disable=SC2086
    exits 0 generate $shape --count "$places" --seed 1 --title T --paper "$paper" \
        --answers-per-page "$places" -o shape.pdf
    for page in 1 $((places + 1)); do
        margins shape.pdf $page
        check test "$left" -ge 9 -a "$right" -ge 9 -a "$top" -ge 9 -a "$bottom" -ge 9
    done
done <<'END'
3x5in 9 --grid round --size 2..6
297x120mm 2 --grid hex --size 2x30..30x2
8.5x8.5IN 6 --storeys 3 --size 3..6
letter 4 --weave 1 --size 4..9
4x12in 1 --grid organic --size 5
a4 2 --grid triangle --size 80x3
END
has_pages shape.pdf 3 '595.276 x 841.89'
exits 0 generate --size 60x4 --seed 1 --paper 148x210mm -o wide.pdf
has_pages wide.pdf 1 '419.528 x 595.276'

# Files and pictures, in the order given. A pipe is read only once.
exits 0 generate --size 30 --seed 1 -o hard.png
mazewalk generate --size 3 --seed 1 | exits 0 convert hard.png - prim-round-5-s1 \
    --title Mixed --answers-per-page 9 -o mixed.pdf
check test "$(grades mixed.pdf)" = '4 1 2 0'
says mixed.pdf 4 'Mixed Answers 1 2 3 4'
exits 0 solve hard.png --title 'No. {n}' -o solved.pdf
check grep -q '^No. 1 Answer' <(pdftotext -layout solved.pdf - | xargs)
printf '#####\n#S#E#\n#####\n' >closed.txt
exits 1 convert closed.txt hard.png --title T --answers-per-page 1 -o closed.pdf
check test "$(grades closed.pdf)" = '0 4 0 0'

# A route that somebody gave is not called the answer.
exits 0 solve prim-square-4x4-s1 -o route.txt
exits 0 convert prim-square-4x4-s1 --route route.txt -o given.pdf --answer best.pdf
says given.pdf 1 'Route Start Finish prim-square-4x4-s1'
says best.pdf 1 'Answer Start Finish prim-square-4x4-s1'
exits 0 convert prim-square-4x4-s1 --route route.txt --title T -o given.pdf
says given.pdf 1 'T Route Start Finish'

# A door in a side has an arrow, whose word is the furthest thing out on that side. The legend
# repeats the words, as these ends are marked too.
for grid in square hex; do
    exits 0 generate --grid $grid --size 9 --seed 1 --from 0,4 --to 8,5 --doors --title T -o doors.pdf
    pdftotext -bbox doors.pdf - | awk -F'"' '/>Start<|>Finish</ && $4 < 700 { print int($2), int($6) }' >words
    check test "$(wc -l <words)" = 2
    check test "$(sort -n words | head -1 | cut -d' ' -f1)" -lt 60
    check test "$(sort -n words | tail -1 | cut -d' ' -f2)" -gt 535
done

# Titles.
titled() {
    exits 0 generate --size 3 --seed 1 --title "$1" -o title.pdf
    says title.pdf 1 "${2:-$1} Start Finish"
}
titled 'Łódź (100%s) \ “Größe”'
check test ! -s err
titled $'Cafe\xcc\x81\n{n}{n}' 'Café 11'
check test ! -s err
titled 'Ω 迷路 迷'
check grep -q 'note: the font lacks .*: 迷 路$' err
titled $'\xff\xef\xbf\xbe' '�???'
titled "$(printf 'long word %.0s' $(seq 19))last"
margins title.pdf 1
check test "$right" -ge 36 -a "$top" -ge 36
exits 0 generate --count 2 --seed 1 --to 3,3 --title '' --answers-per-page 2 -o bare.pdf
check test -z "$(pdftotext bare.pdf - | tr -d '\f\n')" -a "$(grades bare.pdf)" = '0 0 0'
exits 0 generate --count 2 --seed 1 --answers-per-page 2 -o plain.pdf
says plain.pdf 2 'Maze 2 Name Start Finish backtracker-square-20x20-s2'
says plain.pdf 3 'Answers Answer 1 backtracker-square-20x20-s1 Answer 2 backtracker-square-20x20-s2'

# What cannot be done is refused before any work, or noted.
refuses 'needs --count' generate --size 5..9
refuses 'needs generate --count' info --size 5..9
for size in 5.. ..5 5...9 5..0 5..9..12; do
    refuses 'is not a size' generate --size "$size" --count 2
done
refuses 'too many for a PDF' generate --size 5..100000 --count 50 --seed 1 -o never.pdf
refuses 'the goal' generate --size 5..9 --count 2 --to 7,7 -o never.pdf
for paper in 6x9 6in 6x9cm -6x9in 6x.in 6x9inch ''; do
    refuses 'such as 6x9in' generate --paper "$paper" -o never.pdf
done
refuses 'from 1 to 200in' generate --paper 6x9mm -o never.pdf
refuses 'from 1 to 200in' generate --paper 201x9in -o never.pdf
refuses 'is not 1, 2, 4, 6 or 9' generate --answers-per-page 3 -o never.pdf
refuses 'room for 200' generate --title "$(printf 'é%.0s' $(seq 201))" -o never.pdf
refuses 'only a PDF holds several' convert hard.png closed.txt -o never.png
refuses '2 mazes are named' convert hard.png closed.txt --count 2 -o never.pdf
refuses '--window' convert hard.png closed.txt --window 9,9,4x4 -o never.pdf
check test ! -e never.pdf
exits 0 generate --seed 1 --count 2 --answers-per-page 4 -o 'p{n}.pdf'
check grep -q 'does nothing unless the answers go into one PDF' err
exits 0 generate --seed 1 --title T -o picture.png
check grep -q -- '--title does nothing for png' err
