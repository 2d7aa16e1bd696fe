#!/usr/bin/env bash
# validate.sh PACKAGE.deb: checks the desktop entry, the AppStream metadata and the package itself.
set -euo pipefail

root=$(mktemp -d)
trap 'rm -rf "$root"' EXIT
dpkg-deb --extract "$1" "$root"
desktop-file-validate "$root"/usr/share/applications/*.desktop
appstreamcli validate --no-net "$root"/usr/share/metainfo/*.xml

# The project has no address to give as its maintainer's, so that check waits for a packager's own.
unmet=()
if [[ $(dpkg-deb --field "$1" Maintainer) != *@* ]]; then
    echo "Unmet: lintian's malformed-contact. Set DEBFULLNAME and DEBEMAIL to name a maintainer."
    unmet=(--suppress-tags malformed-contact)
fi
lintian --fail-on error "${unmet[@]}" "$1"
