# shellcheck shell=bash source=tests/support.sh
# Runs the commands that the manual shows: its sh blocks, and those in its text that are complete.
source "$(dirname "$0")/support.sh"
[[ ${1:-} == --on-display ]] || { xvfb-run -a bash "$0" --on-display; exit; }
pages=("$project/README.md" "$project"/docs/*.md)

# stand_in PATH SCRIPT
stand_in() {
    printf '#!/bin/bash\nset -e\n%s\n' "$2" >"$1"
    chmod +x "$1"
}

# Frames are few and small, and benchmarks only have their options read.
mkdir bin scripts
# shellcheck disable=SC2016
{
    stand_in bin/mazewalk 'case ${1:-} in
        generate | convert | solve | check | info) ;;
        bench) set -- "$@" --help ;;
        *) set -- "$@" --frames 3 --resolution 160x120 ;;
        esac
        exec "$MAZEWALK" "$@"'
    stand_in bin/sbatch '[[ $1 =~ ^--array=1-([0-9]+)$ && ${*: -2:1} == --wrap ]]
        SLURM_ARRAY_TASK_ID=${BASH_REMATCH[1]} sh -c "${*: -1}"'
}
# Of the project's own scripts, which install and build, it is enough that they exist.
for script in "$project"/scripts/*; do
    stand_in "scripts/${script##*/}" true
done
cp bin/mazewalk scripts/run
PATH=$PWD/bin:$PATH
export PARALLEL_HOME=$PWD

# The files that a reader is taken to have.
for file in maze.txt maze.png maze.jpg arena.map; do
    mazewalk generate --size 8 --seed 1 -o "$file"
done
convert maze.png -resize '1000x1400!' photo.jpg
printf 'version 1\n0 arena.map 17 17 1 1 1 1 0\n' >arena.map.scen
convert -size 40x40 xc:white -draw 'circle 20,20 20,2' heart.png

count=0
for page in "${pages[@]}"; do
    while IFS= read -rd '' commands; do
        while [[ $commands =~ (^|[^0-9])([1-9][0-9]{4,5})([^0-9]|$) ]]; do
            match=("${BASH_REMATCH[@]}")
            commands=${commands/"${match[0]}"/"${match[1]}$((match[2] / 500))${match[3]}"}
        done
        bash -euo pipefail -c "$commands" </dev/null >out 2>&1 ||
            fail "${page##*/} shows what does not work: $commands"$'\n'"$(cat out)"
        count=$((count + 1))
    done < <(
        code_blocks sh "$page"
        # shellcheck disable=SC2016
        grep -oP '`\Kmazewalk [^ `A-Z[]+ [^`A-Z[]+(?=`)' "$page" | tr '\n' '\0'
    )
done
check test "$count" -ge 8

# Each option is in the manual, and in a test of its own.
for option in $(for command in $(help_commands); do help_options "$command"; done | sort -u); do
    check grep -qE -- "$option([^a-z-]|$)" "$project/docs/command-line.md"
    grep -qE --exclude="${0##*/}" -- "^[^#]*$option([^a-z-]|$)" "$project"/tests/test_*.sh ||
        fail "no test uses $option"
done

# anchors PAGE: as GitHub makes them from its headings.
anchors() {
    sed -n 's/^#\+ //p' "$1" | tr 'A-Z ' 'a-z-' | tr -cd 'a-z0-9_\n-'
}

# Every link leads somewhere.
for page in "${pages[@]}"; do
    while IFS='#' read -r file anchor; do
        target=${page%/*}/${file:-${page##*/}}
        test -e "$target" || fail "${page##*/} has a link to $file, which is missing"
        [[ -z $anchor ]] || grep -qxF -- "$anchor" <(anchors "$target") ||
            fail "${page##*/} has a link to $file#$anchor, which is no heading"
    done < <(grep -oP '\]\(\K[^):]+(?=\))' "$page")
done
