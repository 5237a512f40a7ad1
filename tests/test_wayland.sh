# The window on Wayland, under Weston, whose kiosk shell shows only the newest window.
# shellcheck shell=bash source=tests/support.sh
source "$(dirname "$0")/support.sh"

# Before 3.4, GLFW is built for X11 alone.
pkg-config --atleast-version 3.4 glfw3 || exit 77

# Weston runs in an X window, since its headless back end has no seat, and GLFW 3.4 crashes on that.
Xvfb -displayfd 3 -screen 0 320x240x24 3>display 2>/dev/null &
eventually test -s display
unset DISPLAY
export ALSOFT_DRIVERS=null XDG_RUNTIME_DIR=$scratch WAYLAND_DISPLAY=wayland-test
DISPLAY=:$(cat display) weston --backend x11 --renderer pixman --shell kiosk --no-config --idle-time 0 \
    --width 320 --height 240 --socket "$WAYLAND_DISPLAY" >weston.log 2>&1 &
eventually test -S "$WAYLAND_DISPLAY"

# start NAME: leaves all that the game says to the compositor in NAME.log.
start() {
    WAYLAND_DEBUG=client "$MAZEWALK" --seed 1 --report "$1.json" 2>"$1.log" &
    eventually has_drawn "$1" 10
}

frames() {
    grep -c 'wl_surface.*\.commit()' "$1.log"
}

has_drawn() {
    (($(frames "$1") > $2))
}

is_resting() {
    local before
    before=$(frames "$1")
    sleep 1
    (($(frames "$1") == before))
}

start first
first=$!
check grep -q 'set_app_id("mazewalk")' first.log

# Out of sight it rests, and back in sight it draws again.
start second
eventually is_resting first
kill -TERM $!
eventually has_drawn first $(($(frames first) + 10))

# Out of sight it can still be ended in the usual way.
start third
eventually is_resting first
kill -TERM "$first"
eventually test -s first.json
check wait "$first"
holds first.json '.frames > 10'
