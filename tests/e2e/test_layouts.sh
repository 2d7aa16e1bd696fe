#!/usr/bin/env bash
# Shortcuts on other keyboard layouts. Keys are given by X11 key code, which is by place, and are
# named here for what an American keyboard has there.
source "$(dirname "$0")/driver.sh"

CTRL=37 ONE=10 TWO=11 THREE=12 SIX=15 ZERO=19 EQUALS=21
Q=24 W=25 A=38 D=40 Z=52 RETURN=36

# try_layout KEY-FOR-A KEY-FOR-Z KEY-FOR-Q
try_layout() {
    press $CTRL+$TWO
    expect_title "Choose the first hole"
    press "$1"
    expect_title "14 pegs left"
    press $D "$1"
    expect_title "13 pegs left"
    press "$CTRL+$2"
    expect_title "14 pegs left"
    press $SIX $RETURN $ONE $RETURN
    expect_title "13 pegs left"
    press $CTRL+$EQUALS
    expect_saved '.settings.scale_percent > 100' true
    press $CTRL+$ZERO
    expect_saved .settings.scale_percent 100
    press $CTRL+$THREE
    expect_title "walk, letter"
    press "$CTRL+$3"
    expect_clean_exit
    rm "$STATE"
}

start_screen
setxkbmap fr
open_window
try_layout $Q $W $A

setxkbmap ru
open_window
try_layout $A $Z $Q

# The layout changes while the window is open.
open_window
setxkbmap fr
try_layout $Q $W $A
