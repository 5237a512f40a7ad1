# shellcheck shell=bash
# What the scripts share. Their messages go to standard error, to leave standard output to mazewalk.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

say() {
    echo "$*" >&2
}

# install_packages [--list FILE] PURPOSE...: installs the missing packages that a list names for
# those purposes. FILE is relative to the project's root, and has the form of scripts/packages.txt.
install_packages() {
    local list=scripts/packages.txt
    if [[ $1 == --list ]]; then
        list=$2
        shift 2
    fi
    if ! command -v dpkg-query >/dev/null; then
        say "This is not Debian, so nothing is installed; $list lists what is needed."
        return
    fi
    local purpose package missing=() as_root=()
    while read -r purpose package; do
        if [[ " $* " == *" $purpose "* ]] &&
            ! dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed; then
            missing+=("$package")
        fi
    done <"$root/$list"
    ((${#missing[@]})) || return 0

    say "Installing: ${missing[*]}"
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            say "That needs root, and there is no sudo. As root, run: apt-get install ${missing[*]}"
            exit 2
        fi
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update -qq </dev/null >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq --yes --no-install-recommends "${missing[@]}" </dev/null >&2
}

# quietly COMMAND...: shows its output only if it fails.
quietly() {
    local output
    if ! output=$("$@" </dev/null 2>&1); then
        say "$output"
        exit 2
    fi
}

# install_node_modules FOLDER: installs what its package-lock.json names, if that has changed.
install_node_modules() {
    # Other builds of Node.js bring their own npm, and conflict with Debian's.
    command -v npm >/dev/null || install_packages npm
    if [[ $1/package-lock.json -nt $1/node_modules/.package-lock.json ]]; then
        quietly npm ci --prefix "$1" --ignore-scripts
    fi
}

# build FOLDER [CMAKE OPTION...]
build() {
    local folder=$root/$1
    shift
    [[ -e $folder/mazewalk ]] || say "Building in $folder"
    quietly cmake -S "$root" -B "$folder" "$@"
    quietly cmake --build "$folder" --parallel "$(nproc)"
}
