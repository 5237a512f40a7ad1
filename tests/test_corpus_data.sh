# Other people's routes, maps and scenarios, which are not part of this project.
# shellcheck shell=bash source=tests/support.sh
corpus=$(realpath -m "${MAZEWALK_CORPUS:-$(dirname "$0")/../../shared/mazes}")
source "$(dirname "$0")/support.sh"

if [[ ! -f $corpus/hex/route-verdicts.tsv ]]; then
    echo "Skipped: there is no corpus at $corpus; set MAZEWALK_CORPUS."
    exit 77
fi

judged=0
while IFS=$'\t' read -r route maze verdict; do
    exits "$([[ $verdict == valid ]] && echo 0 || echo 1)" check "$corpus/hex/$maze" "$corpus/hex/$route"
    judged=$((judged + 1))
done < <(tail -n +2 "$corpus/hex/route-verdicts.tsv")
check test "$judged" -ge 20

exits 0 solve "$corpus/hex" -o routes
exits 0 check "$corpus/hex" routes --json
holds out '.legal'

exits 1 solve "$corpus/micromouse/binary/5x5_test2.maz"
check grep -q -e --to out

for map in "$corpus"/movingai/odd/*.map; do
    if [[ $map == *octile-corner* ]]; then
        refuses octile-corner info "$map"
    else
        exits 0 solve "$map"
    fi
done

# About this many problems of each file, evenly spread. Set it high to run them all.
sample=${MAZEWALK_SCENARIOS:-12}
for scenarios in "$corpus"/movingai/*.scen; do
    awk -v every=$(($(wc -l <"$scenarios") / sample + 1)) '(NR - 1) % every == 0' "$scenarios" >sample.scen
    for solver in dijkstra astar; do
        exits 0 solve "${scenarios%.scen}" --scenarios sample.scen --solver "$solver" --json
        if [[ $scenarios == */battleground.* ]]; then
            # Some of these problems end on @ tiles, and some of the lengths lead over them.
            holds out 'has("error") or (.cost - .expected | . >= -0.01 and . < 1.5)'
        else
            holds out '(.cost - .expected | fabs) <= 0.01'
        fi
    done
done
