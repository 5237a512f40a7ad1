# Drives the real window: walking, looking, the map, and what a desktop does to a window.
# shellcheck shell=bash source=tests/window_support.sh
source "$(dirname "$0")/window_support.sh"

guide='rgb(64,226,255)'
dfs_path='rgb(50,117,216)'
frontier='rgb(255,140,40)'

look() {
    for _ in 1 2 3 4 5; do
        xdotool mousemove_relative -- "$1" 0
    done
    settle
}

# Walk, look, P, M, 1, 2, R, Backspace, quit.
id=backtracker-square-12x12-s5
start "$id"
check title_is "mazewalk - $id"
check hides "$guide"
xdotool keydown w
sleep 1.5
xdotool keyup w
look 40
xdotool key p
eventually shows "$guide"
xdotool key Tab 1
eventually shows "$dfs_path"
check hides "$frontier"
xdotool key 2
eventually shows "$frontier"
xdotool key g
eventually hides "$frontier"
eventually shows "$dfs_path"
xdotool key 3 4 5 6 7 2
eventually shows "$frontier"
xdotool key space period comma equal minus Prior Next Tab c c c c c h h F3 r
eventually title_names_another_maze "$id"
check title_is 'mazewalk - backtracker-square-12x12-s[0-9]+'
eventually hides "$frontier"
xdotool key BackSpace
eventually title_is "mazewalk - $id"
xdotool key m
quit
holds report.json ".id == \"$id\" and .cell != [0,0] and .solution_shown and .minimap_shown == false
    and .finished == false and .frames > 10"

# On the map of the largest maze, the mouse and the arrows move the map and not the player.
marker='rgb(70,200,120)'
start --size 281474976710656 --seed 1 --origin 900,900 --at 905,900 --facing 90 --camera map --zoom 44
eventually shows "$marker"
for _ in 1 2; do
    xdotool mousemove --window "$window" 700 300 mousedown 1 \
        mousemove --window "$window" 690 300 mousemove --window "$window" 100 300 mouseup 1
done
eventually hides "$marker"
xdotool mousemove --window "$window" 400 300 click --repeat 4 5
eventually shows "$marker"
xdotool keydown Up
eventually hides "$marker"
xdotool keyup Up key Home Prior Prior Prior
eventually shows "$marker"
quit
holds report.json '.cell == [905,900] and .facing == 90'

printf '#######\n#S   E#\n#######\n' >corridor.txt

start corridor.txt
look 40
quit
holds report.json '.facing > 105 and .facing < 120 and .cell == [1,1]'

# The view stays put through Esc, recapture, resizing, full screen and minimising.
width_is() {
    [[ $(xdotool getwindowgeometry --shell "$window") == *"WIDTH=$1"$'\n'* ]]
}

start corridor.txt
xdotool key Escape
eventually is_idle
xdotool mousemove_relative 30 0 mousemove --window "$window" 4 4 click 1
settle
xdotool windowsize "$window" 900 600
eventually width_is 900
settle
xdotool key F11
eventually width_is 1024
settle
xdotool key F11
eventually width_is 900
settle
xdotool windowminimize --sync "$window"
eventually is_idle
xdotool mousemove 1000 750 windowactivate --sync "$window"
settle
quit
holds report.json '.facing == 90'

# On a French keyboard, the key where W would be is Z, and it still walks.
setxkbmap fr
start corridor.txt --at 4,1 --facing 90
xdotool keydown z
sleep 1.5
xdotool keyup z
quit
holds report.json '.finished and .cell == [5,1]'

mazewalk corridor.txt --resolution 320x200 --tour --frames 150 --report report.json
holds report.json '.finished and .frames == 150'
MESA_GL_VERSION_OVERRIDE=3.0 MESA_GLSL_VERSION_OVERRIDE=130 \
    refuses 'needs OpenGL 3.3, and found 3.0' corridor.txt
