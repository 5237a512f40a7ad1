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
