# The small files that lie beside other people's pictures, against the answers listed with them.
# shellcheck shell=bash source=tests/support.sh
found=$(realpath -m "${MAZEWALK_CORPUS:-$(dirname "$0")/../../shared/mazes}/../found")
source "$(dirname "$0")/support.sh"

if [[ ! -f $found/text.tsv ]]; then
    echo "Skipped: there is no $found; set MAZEWALK_CORPUS."
    exit 77
fi

checked=0
while IFS=$'\t' read -r file answer; do
    if [[ $answer =~ ^([0-9]+)\ moves[^0-9]*([0-9]+,[0-9]+)[^0-9]*([0-9]+,[0-9]+)$ ]]; then
        exits 0 solve "$found/text/$file" -o route.txt --json
        holds out ".moves == ${BASH_REMATCH[1]}"
        check test "$(sed -n '1p;$p' route.txt | xargs)" = "${BASH_REMATCH[2]} ${BASH_REMATCH[3]}"
    else
        exits 1 solve "$found/text/$file"
    fi
    checked=$((checked + 1))
done < <(tail -n +2 "$found/text.tsv")
check test "$checked" -ge 24
