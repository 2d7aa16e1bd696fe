#!/usr/bin/env bash
# A small screen of 16 bits a pixel, as a remote desktop may have.
source "$(dirname "$0")/driver.sh"

# The top 5, 6 and 5 bits of red, green and blue.
in_16_bits() { printf '%x' $((0x$1 >> 19 << 11 | (0x$1 >> 10 & 63) << 5 | (0x$1 & 255) >> 3)); }

start_screen 1024x768x16
open_window
expect_size 1024x768
expect_background "$(in_16_bits $LIGHT)"
xdotool windowsize "$window" 951 651
expect_size 951x651
press ctrl+2
expect_title "Choose the first hole"
expect_background "$(in_16_bits $LIGHT)"
quit

open_window --theme dark
expect_background "$(in_16_bits $DARK)"
quit
