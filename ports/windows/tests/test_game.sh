# The game, played by its keys.
# shellcheck shell=bash source=ports/windows/tests/support.sh
source "$(dirname "$0")/support.sh"

program=$WINDOWS_BUILD/mazewalk-game.exe
start_desktop

# subsystem PROGRAM: Windows opens a console for 3, and none for 2.
subsystem() {
    x86_64-w64-mingw32-objdump --private-headers "$1" | awk '$1 == "Subsystem" { print $2 + 0 }'
}

check test "$(subsystem "$program")" = 2
check test "$(subsystem "$WINDOWS_BUILD/mazewalk.exe")" = 3

# streams_heard SECONDS: how many streams had sound for at least that long.
streams_heard() {
    local stream count=0
    for stream in heard/*; do
        (($(tr -d '\0' <"$stream" | wc -c) < $1 * 44100 * 4)) || count=$((count + 1))
    done
    echo "$count"
}

# No footstep is as long as the finishing chime.
has_chimed() {
    (($(streams_heard 2) > 0))
}

kept=$(windows_folder APPDATA)/mazewalk
pictures=$(windows_folder USERPROFILE)/Pictures/mazewalk
rm -rf "$kept" "$pictures"
mkdir "$kept"
echo '{"version": 1, "volu' >"$kept/settings.json"

printf '#######\n#S   E#\n#######\n' >couloir-é.txt
mazewalk couloir-é.txt --resolution 640x400 --report report.json &
await_game couloir-é.txt
has_chimed && fail "there was sound before the player moved"
xdotool key p keydown w
eventually has_chimed
xdotool keyup w key F12
eventually compgen -G "$pictures/*.png" >/dev/null
xdotool key ctrl+q
wait $! || fail "the game ended with status $?"
holds report.json '.finished and .cell == [5,1] and .solution_shown'

check grep -q volu "$kept/settings.json.damaged"
holds "$kept/settings.json" '.version == 1'

# The saved game goes on, and is then saved over the files that it came from.
program=$WINDOWS_BUILD/mazewalk.exe mazewalk --resolution 640x400 --report report.json 2>err &
await_game '.*'
xdotool key Escape Down Return Return
eventually has_window '^mazewalk - couloir-é.txt$'
xdotool key ctrl+q
wait $! || fail "the game ended with status $?"
holds report.json '.cell == [5,1]'
grep cannot err && fail "the game could not be saved"

# With no console, a failure is told in a box.
mazewalk absent.maze &
eventually has_window '^mazewalk cannot go on$'
xdotool windowactivate --sync "$window" key Return
status=0
wait $! || status=$?
check test "$status" = 2
