# shellcheck shell=bash
# What the tests under Wine share. `mazewalk` is the Windows program, and `linux` is the one to
# compare it with. scripts/windows has made the Wine prefix and started an X server.
# shellcheck source=tests/support.sh
source "$(dirname "${BASH_SOURCE[0]}")/../../../tests/support.sh"

program=${WINDOWS_BUILD:?}/mazewalk.exe
trap 'wineserver --kill; kill $(jobs -p) 2>/dev/null || true; wait; rm -rf "$scratch"' EXIT

# The only sound card is a folder, with a file for each stream.
mkdir heard
export ALSA_CONFIG_PATH=$scratch/alsa.conf
echo "pcm.default { type file; slave.pcm { type null } file \"|cat >$scratch/heard/\$\$\" }" >alsa.conf

# Wine's own programs start now, and not with a test's pipes as their output.
wineserver --persistent
wine cmd /c exit >/dev/null 2>&1

mazewalk() {
    wine "$program" "$@"
}

linux() {
    "$MAZEWALK" "$@"
}

# windows_folder VARIABLE: the place on this machine of such a folder as APPDATA.
windows_folder() {
    winepath --unix "$(wine cmd /c "echo %$1%" | tr -d '\r')"
}

# eventually COMMAND...: the limit is only there to end a hang.
eventually() {
    for _ in $(seq 600); do
        "$@" 2>/dev/null && return
        sleep 0.1
    done
    fail "never came true: $*"
}

start_desktop() {
    openbox >/dev/null 2>&1 &
    eventually xdotool get_num_desktops >/dev/null
}

# has_window TITLE: a pattern. It sets `window`.
has_window() {
    window=$(xdotool search --onlyvisible --name "$1")
}

has_no_window() {
    ! has_window "$1"
}

# A window that has not been drawn in is one colour.
is_drawn() {
    (($(import -silent -window "$window" -format %k info:) > 100))
}

# await_game MAZE: a pattern for its name.
await_game() {
    eventually has_window "^mazewalk - $1\$"
    xdotool windowactivate --sync "$window"
    eventually is_drawn
}
