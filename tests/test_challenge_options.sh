# shellcheck shell=bash source=tests/support.sh
# --level and --daily, and links to them, on the command line.
source "$(dirname "$0")/support.sh"

for level in $(seq 24); do
    mazewalk info --level "$level" --json
done >levels
check test "$(jq -s '[.[].level] == [range(1; 25)] and
    ([.[].difficulty] | . == unique and .[0] > 0) and all(.decisions > 0)' levels)" = true

exits 0 info --level 24
check grep -qE '^difficulty +[0-9]+$' out

exits 0 info --daily 2027-01-01 --json
holds out '.id == "kruskal-square-13x13-s20270101" and .gates == 2 and .daily == "2027-01-01"'
link=$(jq -r .link out)
mv out by_option
exits 0 info --json "https://example.org/#$link"
check cmp out by_option

before=$(date -u +%F)
exits 0 info --daily today --json
holds out ".daily == \"$before\" or .daily == \"$(date -u +%F)\""

exits 0 generate --level 3
mv out by_level
exits 0 convert "$(jq -r 'select(.level == 3).id' levels)" -o -
check cmp out by_level
exits 0 solve --level 3 -o route.txt
exits 0 check '#level=3' route.txt
exits 0 render 'https://example.org/?a&b#prim-hex-12x12-s1-b500&gates=2&pursuer' --resolution 32x18 \
    -o linked.png --report linked.json
holds linked.json '.id == "prim-hex-12x12-s1-b500" and .gates == 2'
refuses 'gates must be a number' info 'prim-hex-12x12-s1&gates=9'

exits 0 render --level 6 --tour --speed 1000 --frames 4 --resolution 160x90 --quality low \
    -o level.png --report report.json
holds report.json '.level == 6 and .finished and .gates_opened == 1 and .stars == 0'

refuses 'levels 1 to 24' info --level 25
refuses 'YYYY-MM-DD' info --daily 2027-02-29
refuses 'cannot go with --size' info --level 1 --size 9
refuses 'cannot go with --level' info --level 1 --daily today
refuses 'cannot go with --gates' render --daily today --gates 1 -o no.png
refuses 'already names one' info --level 1 prim-square-9x9-s1
refuses "'0' is not a level" info '#level=0'
