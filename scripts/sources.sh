# shellcheck shell=bash
# Fetches the libraries that a port must compile for itself. Source common.sh first.

# The mirrors that this machine takes Debian's own packages from, as lines for source packages.
source_mirrors() {
    local codename
    codename=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
    # shellcheck disable=SC2016 # these are apt's own variables
    apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' |
        grep " $codename main$" | sort -u
}

# fetch_sources PACKAGE...: unpacks each Debian source package that is missing into
# build-sources/PACKAGE. apt works in a folder of its own, so this needs no root.
fetch_sources() {
    local folder=${root:?}/build-sources package missing=()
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
        (cd "$work/$package" && quietly "${apt[@]}" source --only-source "$package")
        mv "$work/$package"/*/ "$folder/$package"
    done
    rm -rf "$work"
}
