# Drives the menu, the map's clicks, saved games and rebinding through the real window.
# shellcheck shell=bash source=tests/window_support.sh
source "$(dirname "$0")/window_support.sh"

settings=config/mazewalk/settings.json
trail='rgb(255,128,96)'

click() {
    xdotool mousemove --window "$window" "$1" $(($2 + 1)) mousemove --window "$window" "$1" "$2" \
        sleep 0.1 click 1
}

# click_cell X Y COLUMNS ROWS: on the full map, which is found by its walls.
click_cell() {
    local wall='rgb(222,213,188)' width height left top
    read -r width height left top < <(import -silent -window "$window" miff:- |
        convert - -fuzz 3% -fill black +opaque "$wall" -fill white -opaque "$wall" \
            -morphology Erode Square -format '%@\n' info: | tr 'x+' '  ')
    click $((left + width * (2 * $1 + 1) / (2 * $3))) $((top + height * (2 * $2 + 1) / (2 * $4)))
}

clipboard_is() {
    [[ $(timeout 5 xclip -o -selection clipboard) == "$1" ]]
}

paste_text() {
    printf '%s\n' "$1" | xclip -selection clipboard >/dev/null 2>&1
    eventually clipboard_is "$1"
    xdotool key ctrl+v
}

has_picture() {
    pngcheck -q pictures/mazewalk/"$1"*.png >/dev/null
}

# find_saved NAME: sets $saved to the file of the game in that maze.
find_saved() {
    saved=$(grep -lF "\"name\":\"$1\"" data/mazewalk/games/*.json)
}

# open_menu: returns once the mouse is free.
open_menu() {
    xdotool key Escape
    eventually is_idle
}

goal='rgb(255,196,64)'

# By keyboard: a larger hex maze by Prim, with loops and a seed that is typed in.
start backtracker-square-12x12-s5
xdotool key Escape
choose new_maze
for row in size shape algorithm loops; do
    focus "$row"
    xdotool key Right
done
focus seed
xdotool type 42
xdotool key Return
id=prim-hex-16x16-s42-b50
eventually title_is "mazewalk - $id"

# From the page of pictures: the last shape, whose map is turned to its top storey.
xdotool key Escape
choose new_maze shape storeys make_it
eventually title_is 'mazewalk - prim-square-9x9-s[0-9]+-n3-b50'
xdotool key Tab
eventually hides "$goal"
xdotool key bracketright bracketright
eventually shows "$goal"
xdotool key Tab BackSpace
eventually title_is "mazewalk - $id"

# Copy, and paste. The first link is as long as that of a large drawing.
xdotool key Escape ctrl+c
eventually clipboard_is "$id"
paste_text "https://example.org/$(printf '%013000d' 0)#lesson=mud"
eventually title_is 'mazewalk - lesson-mud'
xdotool key Tab Escape
paste_text ' "kruskal-square-9x7-s8"'
eventually is_idle
xdotool key Return
id=kruskal-square-9x7-s8
eventually title_is "mazewalk - $id"

# Save a picture and a model, and drag the volume to nothing.
open_menu
choose save picture
eventually has_picture "$id"
choose game_model
eventually test -s "pictures/mazewalk/$id.glb"
xdotool key Escape
choose settings
focus volume
xdotool mousemove --window "$window" 450 353 mousedown 1 mousemove --window "$window" 200 353 mouseup 1
click 4 4
eventually holds_quietly "$settings" '.volume == 0'
xdotool key F12
eventually has_picture screenshot
eventually grep -q "Saved $PWD/pictures/mazewalk/screenshot" messages

# Each of the choices that a cell of the map has.
xdotool key Tab
eventually is_idle
click_cell 4 3 9 7
choose goal_here
eventually title_is "mazewalk - $id-to4.3"
click_cell 5 2 9 7
choose start_here
eventually title_is "mazewalk - $id-from5.2-to4.3"
click_cell 3 4 9 7
choose carve_here
id=$id-o3.4-to4.3
eventually title_is "mazewalk - $id"
xdotool key g
eventually is_idle
click_cell 7 5 9 7
choose go_there
quit
holds report.json ".id == \"$id\" and .cell == [7,5]"

# A file's maze, place and trail come back, although the file has gone.
printf '#########\n#S     E#\n#########\n' >corridor.txt
start corridor.txt --at 2,1 --facing 90
xdotool key Tab
eventually is_idle
click_cell 5 1 9 3
choose go_there
quit
find_saved corridor.txt
holds "$saved" '.cell == [5,1] and .trail == [[2,1],[5,1]]'
rm corridor.txt
jq '.trail = [[2,1],[3,1],[4,1],[5,1]]' "$saved" >walked && mv walked "$saved"
start
open_menu
choose continue 0
eventually title_is 'mazewalk - corridor.txt'
xdotool key Escape
choose save picture
xdotool key Escape Escape
eventually test -e pictures/mazewalk/corridor.png
xdotool key Tab
eventually is_idle
without_trail=$(pixels "$trail")
xdotool key t
more_trail() {
    (($(pixels "$trail") > without_trail + 500))
}
eventually more_trail
quit
holds report.json '.cell == [5,1] and .trail_shown'

# A game outlives a program that is killed, and a picture of a large maze says that it is a part.
id=backtracker-square-2000x1-s1
start "$id"
xdotool key Escape
choose save picture
xdotool key Escape Escape
eventually grep -q "Saved only the 1,024 × 1 cells round you, as .*/$id-part.png" messages
xdotool keydown w
eventually find_saved "$id"
xdotool keyup w
kill -KILL "$game"
wait "$game" || true
start "$id"
quit
holds report.json '.cell[0] > 0'

# Rebinding holds in the next game, and the old key does nothing.
start backtracker-square-5x5-s1
xdotool key Escape
choose settings keys show_the_way
xdotool key k Escape Escape Escape
quit
holds "$settings" '.keys.solution == ["K", "Pad X"] and .volume == 0'
start backtracker-square-5x5-s1 --theme neon --quality low
xdotool key k p
quit
holds report.json '.solution_shown'
holds "$settings" '.theme == "garden" and .quality == "automatic"'

# Timed runs and pictures leave even damaged files alone. Playing sets them aside, and says so.
echo '{"volume": ' | tee "$settings" >"$saved"
exits 0 --frames 2 --seed 1 --resolution 160x100
exits 0 render --seed 1 --resolution 160x100 -o view.png
check test "$(cat "$settings" "$saved")" = $'{"volume": \n{"volume": '
start
quit
check test "$(cat "$settings.damaged" "$saved.damaged")" = $'{"volume": \n{"volume": '
check test "$(grep -c 'was damaged .* set aside as' messages)" = 2
check test ! -e "$saved"
