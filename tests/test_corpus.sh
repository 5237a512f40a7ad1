# Other people's mazes, which are not part of this project.
# shellcheck shell=bash source=tests/support.sh
corpus=$(realpath -m "${MAZEWALK_CORPUS:-$(dirname "$0")/../../shared/mazes}")
source "$(dirname "$0")/support.sh"

if [[ ! -f $corpus/answers.tsv ]]; then
    echo "Skipped: there is no corpus at $corpus; set MAZEWALK_CORPUS."
    exit 77
fi

checked=0
while IFS=$'\t' read -r file moves; do
    exits $((moves < 0 ? 1 : 0)) solve "$corpus/$file" --json
    holds out "(.moves // -1) == $moves"
    checked=$((checked + 1))
done < <(grep -E '^(hex|micromouse|text)/' "$corpus/answers.tsv")
check test "$checked" -ge 110

exits 0 solve "$corpus/text/plus-no-ends.map"
exits 0 render "$corpus/micromouse/text/classic/japan2017ef.txt" --tour --speed 20 --frames 120 \
    --resolution 64x64 -o tour.png --report tour.json
holds tour.json '.finished'
echo "$checked mazes gave their answers."
