# Draws on a maze with the real mouse, and finds the drawing again in the next game.
# shellcheck shell=bash source=tests/window_support.sh
source "$(dirname "$0")/window_support.sh"

guide='rgb(64,226,255)'
chosen_tool='rgb(63,224,197)'

start backtracker-square-8x8-s1
xdotool key b
eventually shows "$chosen_tool"
check shows "$guide"
# From one side of the maze to the other, which leaves no way through.
xdotool mousemove --window "$window" 365 280 mousedown 1 mousemove --window "$window" 790 280 mouseup 1
eventually title_is 'mazewalk - drawn-square-8x8'
eventually hides "$guide"
xdotool key ctrl+z
eventually title_is 'mazewalk - backtracker-square-8x8-s1'
xdotool key ctrl+y
eventually title_is 'mazewalk - drawn-square-8x8'
quit
holds report.json '.edited and .id == null'
exits 1 solve "$XDG_DATA_HOME"/mazewalk/games/*.maze

start backtracker-square-8x8-s2
xdotool key Escape
choose continue 0
eventually title_is 'mazewalk - drawn-square-8x8'
quit
