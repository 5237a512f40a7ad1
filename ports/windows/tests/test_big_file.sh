# Files over 4 GB, written and read.
# shellcheck shell=bash source=ports/windows/tests/support.sh
source "$(dirname "$0")/support.sh"

id=backtracker-square-33000x33000-s1-tiled
exits 0 convert "$id" -o big.txt
check test "$(stat --format %s big.txt)" = $((66001 * 66002))
check cmp <(tail --lines 21 big.txt) <(linux convert "$id" --window 0,32990,33000x10 --format txt -o -)
rm big.txt

# It would take minutes to carve 17 billion cells, so all but the last row of tiles is a hole.
python3 - <<'PYTHON'
import random, struct, zlib

ACROSS, DOWN, TILE_BYTES = 128, 130, 1024 * 1024 // 4
opening = b"\x89MAZE\r\n\x1a" + struct.pack("<I", 1)
header = struct.pack("<8xQQ32x", 1024 * ACROSS, 1024 * DOWN)
checksum = struct.pack("<I", zlib.crc32(header))
with open("big.maze", "wb") as file:
    file.write(opening + struct.pack("<I", zlib.crc32(opening)) + header + checksum)
    last_row = range(ACROSS * (DOWN - 1), ACROSS * DOWN)
    file.seek(last_row.start * (TILE_BYTES + 4), 1)
    for number in last_row:
        planes = random.Random(number).randbytes(TILE_BYTES)
        file.write(planes + struct.pack("<I", zlib.crc32(checksum + struct.pack("<Q", number) + planes)))
PYTHON
window=(--from '131001,133001' --to '131002,133002' --window '131000,133000,40x40' --format txt -o -)
exits 0 convert big.maze "${window[@]}"
check cmp out <(linux convert big.maze "${window[@]}")
check test "$(wc -l <out)" = 81
