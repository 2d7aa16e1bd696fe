#!/usr/bin/env bash
# fetch-sources.sh FOLDER PACKAGE...: unpacks each Debian source package as FOLDER/PACKAGE, unless
# it is there already. It asks this machine's own package sources, through a private copy of their
# list, so it needs no privileges and changes nothing outside FOLDER.
set -euo pipefail

mkdir -p "$1" && cd "$1"
apt=$PWD/apt
options=(-qq -o "Dir::Etc::SourceList=/dev/null" -o "Dir::Etc::SourceParts=$apt/sources"
    -o "Dir::State::Lists=$apt/lists" -o "Dir::Cache=$apt/cache" -o "APT::Sandbox::User=$(id -un)")

update_lists() {
    local list parts file
    eval "$(apt-config shell list Dir::Etc::SourceList/f parts Dir::Etc::SourceParts/d)"
    rm -rf "$apt" && mkdir -p "$apt"/{sources,lists/partial,cache}
    for file in "$list" "$parts"/*.list "$parts"/*.sources; do
        [[ -f $file ]] || continue
        sed -E '/^deb-src/d; s/^deb\s/deb-src /; s/^Types:.*/Types: deb-src/' "$file" \
            >"$apt/sources/${file##*/}"
    done
    # Some sources have no source packages; that matters only if a download then fails.
    apt-get "${options[@]}" update >&2 || true
}

updated=false
for package in "${@:2}"; do
    [[ -d $package ]] && continue
    $updated || update_lists
    updated=true
    mkdir "$apt/$package"
    (cd "$apt/$package" && apt-get "${options[@]}" source --only-source "$package" >&2)
    mv "$apt/$package"/*/ "$package"
done
rm -rf "$apt"
