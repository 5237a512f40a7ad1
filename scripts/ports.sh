# shellcheck shell=bash
# What the ports' scripts share. Source common.sh first.

# The mirrors that this machine takes Debian's own packages from, as lines for source packages.
source_mirrors() {
    local codename
    codename=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
    # shellcheck disable=SC2016 # these are apt's own variables
    apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' |
        grep " $codename main$" | sort -u
}

# fetch_sources [--upstream] PACKAGE...: unpacks each Debian source package that is missing into
# build-sources/PACKAGE. --upstream leaves out Debian's patches. apt works in a folder of its own,
# so this needs no root.
fetch_sources() {
    local folder=${root:?}/build-sources package missing=() upstream=()
    if [[ $1 == --upstream ]]; then
        upstream=(--tar-only --download-only)
        shift
    fi
    for package; do
        [[ -d $folder/$package ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0

    say "Fetching the sources of: ${missing[*]}"
    local work=$folder/apt
    local apt=(apt-get -o "Dir::Etc::SourceList=$work/sources.list" -o Dir::Etc::SourceParts=-
        -o "Dir::State::Lists=$work/lists" -o "Dir::Cache=$work/cache")
    rm -rf "$work"
    mkdir -p "$work/lists/partial" "$work/cache"
    source_mirrors >"$work/sources.list"
    quietly "${apt[@]}" update
    for package in "${missing[@]}"; do
        mkdir "$work/$package"
        (
            cd "$work/$package" || exit
            quietly "${apt[@]}" source --only-source "${upstream[@]}" "$package"
            ((${#upstream[@]} == 0)) || tar --extract --no-same-owner --file ./*.orig.tar.*[z2]
        )
        mv "$work/$package"/*/ "$folder/$package"
    done
    rm -rf "$work"
}

# Every C test that needs neither OpenGL nor POSIX. The golden hashes are among them.
portable_tests=()
for test in "$root"/tests/test_*.c; do
    [[ $test == */test_@(render|app|posix)* ]] || portable_tests+=("$(basename "$test" .c)")
done

# run_portable_tests BUILD_FOLDER
run_portable_tests() {
    ctest --test-dir "$1" --output-on-failure --no-tests=error --parallel "$(nproc)" \
        --tests-regex "^($(IFS='|' && echo "${portable_tests[*]}"))\$"
}

usage() {
    sed -n 's/^#   //p' "$0" >&2
    exit 2
}
