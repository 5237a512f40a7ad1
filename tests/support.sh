# shellcheck shell=bash
# What the shell tests share. Each runs in an empty folder of its own.
set -euo pipefail

project=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
export project
scratch=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null || true; wait; rm -rf "$scratch"' EXIT
cd "$scratch"
export XDG_CONFIG_HOME=$scratch/config XDG_DATA_HOME=$scratch/data XDG_PICTURES_DIR=$scratch/pictures

mazewalk() {
    "$MAZEWALK" "$@"
}

fail() {
    echo "FAILED at line ${BASH_LINENO[-2]}: $*" >&2
    exit 1
}

# check COMMAND...
check() {
    "$@" || fail "$*"
}

# exits STATUS ARGUMENT...: runs mazewalk, leaving its output in `out` and its messages in `err`.
exits() {
    local expected=$1 status=0
    shift
    mazewalk "$@" >out 2>err || status=$?
    ((status == expected)) || fail "mazewalk $* gave $status, not $expected: $(cat err)"
}

# refuses WORDS ARGUMENT...: status 2, no output, and one line that has WORDS in it.
refuses() {
    local words=$1
    shift
    exits 2 "$@"
    if [[ -s out || $(wc -l <err) != 1 ]] || ! grep -qF -- "$words" err; then
        fail "mazewalk $* should say only '$words', and said: $(cat out err)"
    fi
}

# holds FILE EXPRESSION: the jq expression is true of the JSON in the file.
holds() {
    holds_quietly "$@" || fail "$2 is not so of $(cat "$1")"
}

# holds_quietly FILE EXPRESSION: the same as a question, for something to wait on.
holds_quietly() {
    jq -es "length > 0 and all($2)" "$1" >/dev/null
}

# eventually COMMAND...: the limit is only there to end a hang.
eventually() {
    for _ in $(seq 600); do
        "$@" 2>/dev/null && return
        sleep 0.1
    done
    fail "never came true: $*"
}

help_commands() {
    mazewalk --help | sed -n '/^Commands/,/^$/s/^  \([a-z]*\) .*/\1/p'
}

# help_options COMMAND
help_options() {
    mazewalk "$1" --help | grep -oP '^  \K--[a-z-]+'
}

# code_blocks LANGUAGE PAGE: those of a Markdown page, each ended by a NUL.
code_blocks() {
    awk -v fence='```'"$1" '/^```/ { if (on) printf "%c", 0; on = $0 == fence; next } on' "$2"
}
