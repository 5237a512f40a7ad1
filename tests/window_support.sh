# shellcheck shell=bash
# What the tests of the real window share: an X server of their own, and eyes.
# shellcheck source=tests/support.sh
source "$(dirname "${BASH_SOURCE[0]}")/support.sh"

export ALSOFT_DRIVERS=null
unset WAYLAND_DISPLAY

Xvfb -displayfd 3 -screen 0 1024x768x24 -noreset 3>display 2>/dev/null &
eventually test -s display
DISPLAY=:$(cat display)
export DISPLAY
# With mouse bindings, Openbox freezes the pointer at each press until it has seen it. The X server
# loses xdotool's moves meanwhile, which turns a drag into a click.
echo '<openbox_config xmlns="http://openbox.org/3.4/rc"><mouse/></openbox_config>' >openbox.xml
openbox --config-file "$PWD/openbox.xml" >/dev/null 2>&1 &
eventually xdotool get_num_desktops >/dev/null

has_window() {
    window=$(xdotool search --onlyvisible --name '^mazewalk - ')
}

title_is() {
    [[ $(xdotool getwindowname "$window") =~ ^$1$ ]]
}

title_names_another_maze() {
    ! title_is "mazewalk - $1"
}

# pixels COLOUR: how many in the window are about that colour.
pixels() {
    import -silent -window "$window" miff:- |
        convert - -fuzz 7% -fill black +opaque "$1" -fill white -opaque "$1" \
            -format '%[fx:round(mean*w*h)]' info:
}

shows() {
    (($(pixels "$1") > 15))
}

hides() {
    (($(pixels "$1") < 5))
}

player='rgb(255,92,80)'

start() {
    rm -f report.json
    "$MAZEWALK" --resolution 800x520 --report report.json "$@" 2>messages &
    game=$!
    eventually has_window
    xdotool windowactivate --sync "$window"
    eventually shows "$player"
}

quit() {
    xdotool key ctrl+q
    wait "$game" || fail "the game ended with status $?: $(cat messages)"
}

# settle: returns once the game has drawn a frame after all the input so far.
settle() {
    xdotool key m
    eventually hides "$player"
    xdotool key m
    eventually shows "$player"
}

cpu_ticks() {
    awk '{print $14 + $15}' "/proc/$game/stat"
}

# is_idle: it uses a twentieth of a core at most.
is_idle() {
    local before
    before=$(cpu_ticks)
    sleep 1
    (($(cpu_ticks) - before <= 5))
}

# Where the menu's rows are on their pages. Those that follow a row which comes and goes are counted
# from the bottom, where -1 is the last.
declare -A menu_rows=(
    [continue]=1 [new_maze]=-9 [journey]=-7 [daily]=-6 [watch]=-5 [save]=-4 [settings]=-2
    [make_it]=0 [size]=2 [shape]=3 [algorithm]=-8 [loops]=-7 [seed]=-3
    [storeys]=-2
    [tour]=2 [ascent]=3 [lessons]=4 [race]=5 [draw]=7
    [start_race]=-2
    [this_maze]=0 [empty_room]=1
    [picture]=0 [game_model]=3
    [keys]=0 [theme]=1 [volume]=-3
    [show_the_way]=7
    [go_there]=0 [start_here]=1 [goal_here]=2 [carve_here]=3
)

# focus ROW: a name from that table, or a number.
focus() {
    local place=${menu_rows[$1]:-$1} presses=(Home)
    for (( ; place > 0; place--)); do presses+=(Down); done
    for (( ; place < 0; place++)); do presses+=(Up); done
    xdotool key "${presses[@]}"
}

# choose ROW...: presses each in turn.
choose() {
    local row
    for row; do
        focus "$row"
        xdotool key Return
    done
}
