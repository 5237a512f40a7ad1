# Real programs as mice: how they are started, how they end, and that none is left behind.
# shellcheck shell=bash source=tests/support.sh disable=SC2016
source "$(dirname "$0")/support.sh"

cp "$project/examples/flood_fill.py" .
example='python3 flood_fill.py'
maze=prim-square-6x6-s1-from0.5-to3.2

# mouse SCRIPT: writes the program `./mouse`.
mouse() {
    printf '#!/bin/bash\n%s\n' "$1" >mouse
    chmod +x mouse
}

# ends_as ENDING COMMAND
ends_as() {
    exits 1 solve $maze --mouse "$2" --json
    holds out ".ended == \"$1\" and .solver == \"mouse\" and (.solved | not) and .moves == null"
}

# The example's last run is a shortest one, in half steps. Its first is a legal route.
best=$(mazewalk solve $maze --json | jq .moves)
exits 0 solve $maze --mouse "$example" --json -o route.txt
holds out ".solved and .ended == \"exit\" and .crashes == 0 and .moves >= $best and
    .stats.\"best-run-distance\" == 2 * $best and (.stats | length) == 10"
mazewalk check $maze route.txt --json >checked
holds checked ".moves == $(jq .moves out)"

# A folder is scored side by side, and reported in order. Each of these waits for the other.
mkdir mazes
mazewalk generate --size 4 --count 2 --seed 1 -o 'mazes/{n}.json'
mouse 'touch "here-$$"; until (($(ls here-* | wc -l) == 2)); do sleep 0.02; done
    echo met >&2; exec python3 flood_fill.py'
exits 0 solve mazes --mouse ./mouse --threads 2 --json
check test "$(jq -r .source out | xargs)" = 'mazes/1.json mazes/2.json'
check grep -qx 'mazes/2.json: met' err
check grep -q 'solved 2 of 2 mazes' err

# The command is split as a shell would split it, and no shell runs.
mouse 'printf "<%s>" "$@" >&2'
ends_as exit "./mouse 'a  b' c\\ d \"e\\\"\\f\" '' \$HOME * ; touch made"
check grep -qxF '<a  b><c d><e"\f><><$HOME><*><;><touch><made>' err
echo 'touch made' >bare
chmod +x bare
refuses 'begins with #!' solve $maze --mouse ./bare
check test ! -e made
refuses 'never closed' solve $maze --mouse "./mouse 'a"
refuses 'is empty' solve $maze --mouse ' '
refuses 'no such program' solve mazes --mouse no-such-mouse
refuses 'write ./mouse' solve $maze --mouse mouse
refuses 'not executable' solve $maze --mouse ./route.txt
refuses 'is hex' solve prim-hex-4x4-s1 --mouse ./mouse
refuses 'has storeys' render prim-square-4x4-s1-n2 --mouse ./mouse -o never.png
refuses 'cannot go with --solver' solve $maze --mouse ./mouse --solver bfs
refuses 'the mouse' render $maze --mouse "$example" --report flood_fill.py -o never.png

# What it says cannot drive the terminal, and it gets no descriptors but its own.
mouse 'printf "\e[2Jred\tgreen\n" >&2; ls /proc/self/fd | xargs >&2; printf "\e]0;title\a\n"; exit 3'
ends_as crash ./mouse 9</dev/null
check grep -qxF $'\xEF\xBF\xBD[2Jred\tgreen' err
check grep -qx '0 1 2 3' err
check grep -q 'exited with status 3' err
check test "$(grep -c $'\e' err)" = 0

mouse 'kill -KILL $$'
ends_as crash ./mouse
check grep -q 'signal 9' err
ends_as flood 'yes setColor 0 0 r'
ends_as blocked 'yes wallFront'
mouse 'exec <&-; exec yes wallFront'
ends_as blocked ./mouse
mouse 'while echo turnLeft; do read -r; done'
exits 1 solve $maze --mouse ./mouse --max-moves 25 --json
holds out '.ended == "limit" and .stats."total-turns" == 25 and .stats.score == 2000'

# This family ignores signals, and one of them has left the group and lost its parent.
family='trap "" INT TERM HUP; sleep 300 & echo $! >pids
    (setsid sleep 300 & echo $! >>pids); echo $$ >>pids'

has_gathered() {
    [[ $(wc -l <pids) == 3 ]]
}

is_gone() {
    local pid
    has_gathered || return
    while read -r pid; do
        [[ ! -e /proc/$pid ]] || return
    done <pids
}

mouse "$family"
ends_as exit ./mouse
check is_gone
mouse "$family; yes"
ends_as flood ./mouse
check is_gone

mouse "$family; while echo turnLeft; do read -r; sleep 0.1; done"
for signal in INT TERM KILL; do
    rm pids
    # A job in the background would otherwise ignore Ctrl+C.
    env --default-signal=INT "$MAZEWALK" solve $maze --mouse ./mouse &
    eventually has_gathered
    kill -$signal $!
    wait $! 2>/dev/null && fail "it outlived $signal"
    if [[ $signal == KILL ]]; then eventually is_gone; else check is_gone; fi
done

# Watching it gives the same run, and a picture that ends early leaves nothing behind either.
view=(--resolution 160x120 --quality low --report report.json -o view.png)
exits 0 solve $maze --mouse "$example" --json
mv out solved
exits 0 render $maze --mouse "$example" --speed 10000 --frames 2 "${view[@]}"
holds report.json ".finished and .cell == [3, 2] and .mouse.stats == $(jq .stats solved)"
rm pids
exits 0 render $maze --mouse ./mouse --camera map "${view[@]}"
holds report.json '.mouse.ended == null and .mouse.stats."total-turns" == 1'
check is_gone
