#!/usr/bin/env bash
# run.sh FOLDER LINUX-PROGRAM: tests the Windows build in FOLDER under Wine, on a display and in a
# Wine prefix of its own: first the ordinary tests, then the zip.
set -euo pipefail

if [[ ! ${HOPSTEP_WINE_DISPLAY:-} ]]; then
    HOPSTEP_WINE_DISPLAY=1 exec xvfb-run -a -s '-screen 0 1400x900x24 -noreset' "$0" "$@"
fi

HERE=$(cd "$(dirname "$0")" && pwd)
# Wine takes file names in the locale's encoding. It needs neither .NET nor a browser engine here.
export WINEPREFIX=$1/wine WINEDEBUG=-all LC_ALL=C.UTF-8
export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
unset WAYLAND_DISPLAY

openbox >/dev/null 2>&1 &
manager=$!
trap 'wineserver --kill || true; kill $manager' EXIT
# Started here, Wine's services outlive each test and do not hold its output open.
mkdir -p "$WINEPREFIX"
wineserver --persistent
wine wineboot --init >/dev/null 2>&1

(cd "$1/hopstep" && ctest --output-on-failure --no-tests=error -j "$(getconf _NPROCESSORS_ONLN)")
ZIP=$(echo "$1"/*.zip) bash "$HERE/test_zip.sh" "$2"
