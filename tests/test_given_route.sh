# --route shows a route as far as it is legal, and points at its first wrong step.
# shellcheck shell=bash source=tests/support.sh
source "$(dirname "$0")/support.sh"

printf '%s\n' '+---+---+---+' '|         G |' '+   +   +---+' '|       |   |' '+   +---+   +' \
    '| S |       |' '+---+---+---+' >maze.txt

# draws STATUS 'CELL...' ROW...: the maze as text with that route.
draws() {
    tr ' ' '\n' <<<"$2" >route.txt
    exits "$1" convert maze.txt --route route.txt -o - --style blocks
    printf '%s\n' "${@:3}" | diff - out || fail "the route $2 is drawn wrongly"
}

draws 0 '0,2 0,1 1,1 0,1 0,0 1,0 2,0' \
    '#######' '#....E#' '#.# ###' '#...# #' '#.### #' '#S#   #' '#######'
draws 1 '0,2 0,1 1,1 2,1 2,0' \
    '#######' '#    E#' '# # ###' '#...X #' '#.### #' '#S#   #' '#######'
check grep -qF 'route.txt:4: illegal: step 3, from 1,1 to 2,1, goes through a wall' err
draws 1 '0,2 0,1 1,0' '#######' '#  X E#' '# # ###' '#.  # #' '#.### #' '#S#   #' '#######'
draws 1 '0,2 -1,2' '#######' '#    E#' '# # ###' '#   # #' '# ### #' 'XS#   #' '#######'
draws 1 '2,2 2,1' '#######' '#    E#' '# # ###' '#   # #' '# ### #' '#S#  X#' '#######'
draws 1 '0,2 0,1' '#######' '#    E#' '# # ###' '#X  # #' '#.### #' '#S#   #' '#######'

# red PICTURE COLOUR: how many of its pixels are about that colour.
red() {
    convert "$1" -fuzz 4% -fill black +opaque "$2" -fill white -opaque "$2" \
        -format '%[fx:round(mean*w*h)]' info:
}

# A legal route is drawn as --solution draws it. One that stops short has a cross.
for maze in prim-square-4x4-s1 prim-hex-4x4-s1 prim-round-3-s1; do
    mazewalk solve $maze -o whole.txt >/dev/null
    head -2 whole.txt >short.txt
    for ending in png svg; do
        exits 0 convert $maze --route whole.txt -o given.$ending
        exits 0 convert $maze --solution -o best.$ending
        check cmp given.$ending best.$ending
        exits 1 convert $maze --route short.txt -o short.$ending
    done
    check test "$(red short.png red)" -gt $(($(red best.png red) + 100))
    check grep -q fault short.svg
done

exits 0 render "$maze" --route short.txt --speed 100 --frames 3 --camera map --resolution 400x300 \
    --report report.json -o view.png
check test "$(red view.png 'rgb(255,40,56)')" -gt 20
check grep -q 'short.txt:2: illegal: it ends at' err
holds report.json ".cell == [$(tail -1 short.txt)] and (.finished | not)"

refuses 'No such file' convert maze.txt --route missing.txt -o never.png
refuses 'the route' convert maze.txt --route route.txt -o route.txt
refuses 'not both' convert - --route - -o never.png </dev/null
refuses 'one route' convert maze.txt --route route.txt --solution -o never.png
refuses 'one maze' convert maze.txt maze.txt --route route.txt -o never.pdf
check test ! -e never.png
