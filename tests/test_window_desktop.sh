# The window among the desktop's things: its icon, monitors and gamepads.
# shellcheck shell=bash source=tests/window_support.sh
source "$(dirname "$0")/window_support.sh"

guid=03000000aa550000bb66000010010000

start_with_fake_devices() {
    ASAN_OPTIONS=$ASAN_OPTIONS:verify_asan_link_order=0 LD_PRELOAD=$FAKE_DEVICES \
        "$MAZEWALK" --resolution 400x300 --seed 1 2>messages &
    game=$!
    eventually has_window
    xdotool windowactivate --sync "$window"
}

# goes_full_screen SIDE: it presses the key each time, since the window manager may be slow to move it.
goes_full_screen() {
    xdotool key F11 sleep 0.2
    [[ $(grep 'full screen' messages | tail -n 1) == *"$1" ]]
}

start_with_fake_devices
# shellcheck disable=SC2016 # xprop's own way to name the width and the height
check grep -q ' 256x256$' <(xprop -id "$window" -len 16 -f _NET_WM_ICON 32c ' $0x$1\n' _NET_WM_ICON)
check grep -q '"mazewalk", "mazewalk"' <(xprop -id "$window" WM_CLASS)
xdotool windowmove "$window" 400 100
eventually goes_full_screen right
xdotool windowmove "$window" 200 100
eventually goes_full_screen left
quit
check test "$(grep -c "Unknown gamepad Newfangled ($guid)" messages)" = 1

SDL_GAMECONTROLLERCONFIG="$guid,Newfangled,a:b0,platform:Linux," start_with_fake_devices
quit
check test "$(grep -c 'Unknown gamepad' messages)" = 0
