#!/usr/bin/env bash
# Remakes the pictures in this folder from assets/icon.svg. They are committed so that building
# needs neither of these tools (Debian's librsvg2-bin and icoutils).
set -euo pipefail
cd "$(dirname "$0")"

for size in 16 24 32 48 64 128 256; do
    rsvg-convert --width "$size" --height "$size" ../../assets/icon.svg --output "$size.png"
done
icotool --create --output hopstep.ico {16,24,32,48,64}.png --raw 256.png
