# Recordings, read back by ImageMagick.
# shellcheck shell=bash source=tests/support.sh
source "$(dirname "$0")/support.sh"

small=(--resolution 192x108 --no-minimap --no-hud)

hundredths() {
    identify -format '%T\n' "$1" | awk '{ sum += $1 } END { print sum }'
}

# looks_like GIF PNG: its last picture does, to within what a palette loses.
looks_like() {
    convert "$1" -coalesce -delete 0--2 last.png
    [[ $(compare -metric AE -fuzz 9% last.png "$2" null: 2>&1) -lt 40 ]]
}

# Every camera gives its own picture, and a GIF of it shows the same.
for camera in walk fly overhead chase map; do
    view=(backtracker-hex-9x9-s2 "${small[@]}" --camera "$camera" --solver bfs --tour --frames 31)
    exits 0 render "${view[@]}" -o "$camera.png"
    exits 0 render "${view[@]}" -o "$camera.gif" --report report.json
    holds report.json '.frames == 31'
    check looks_like "$camera.gif" "$camera.png"
    check test "$(hundredths "$camera.gif")" = 52
done
check test "$(cksum walk.png fly.png overhead.png chase.png map.png | cut -d' ' -f1 | sort -u | wc -l)" = 5
looks_like walk.gif chase.png && fail "any picture passes for any other"
check grep -qa NETSCAPE2.0 walk.gif

# A GIF ends with its animation and holds the last picture. Twice the speed takes less time, and
# threads change nothing.
search=(prim-square-8x6-s1 "${small[@]}" --camera map --carve --solver dfs)
exits 0 render "${search[@]}" --speed 4 -o slow.gif
check test ! -s err
exits 0 render "${search[@]}" --speed 8 -o quick.GIF --threads 1
exits 0 render "${search[@]}" --speed 8 -o again.gif --threads 3
check cmp quick.GIF again.gif
check test "$(hundredths quick.GIF)" -lt "$(hundredths slow.gif)"
check test "$(identify -format '%T' 'slow.gif[-1]')" -ge 200
check test "$(identify -format '%T\n' slow.gif | sort -n | head -1)" = 5
exits 0 render "${search[@]}" --speed 1000 --frames 200 -o solved.png
check looks_like slow.gif solved.png

# What stands still is stored once.
exits 0 render prim-square-8x6-s1 "${small[@]}" --camera map --frames 60 -o rest.gif
check test "$(identify -format '%T\n' rest.gif)" = 100

exits 0 render --size 3 --seed 1 "${small[@]}" --tour --speed 3 -o tour.gif --report report.json
holds report.json '.finished'
exits 0 render --size 3 --seed 1 -o still.gif
check grep -q 'this is a still' err
check test "$(identify -format '%wx%h\n' still.gif)" = 640x360

printf '#######\n#S  #E#\n#######\n' >closed.txt
exits 0 render closed.txt "${small[@]}" --tour --solver bfs -o closed.gif
check grep -q 'no route' err

refuses 'would last over 5 minutes' render --size 281474976710656 --seed 1 --tour -o endless.gif
refuses 'would last over 5 minutes' render --size 4 --seed 1 --tour --speed 0.001 -o endless.gif
refuses 'nowhere/a.gif' render --size 4 --seed 1 -o nowhere/a.gif
check test ! -e endless.gif

# Stopped part of the way, it leaves the older file and no other.
mkdir kept
echo older >kept/a.gif
"$MAZEWALK" render --size 99 --seed 1 "${small[@]}" --tour --frames 1000000 -o kept/a.gif &
until [[ $(find kept -type f | wc -l) == 2 ]]; do
    check kill -0 $!
    sleep 0.05
done
kill -TERM $!
wait $! && fail "it should end by the signal"
check test "$(ls -A kept)" = a.gif
check test "$(cat kept/a.gif)" = older
