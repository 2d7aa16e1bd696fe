#!/usr/bin/env bash
# The desktop's file dialog, which is the real zenity here, and the fall back from it.
source "$(dirname "$0")/driver.sh"
unset HOPSTEP_DIALOG

zenity_is_open() { dialog=$(xdotool search --onlyvisible --class zenity 2>/dev/null); }
zenity_is_gone() { ! zenity_is_open; }

ask_zenity() {
    eventually focus "$window"
    press "$1"
    expect "zenity did not open" eventually zenity_is_open
    eventually focus "$dialog"
}

# GTK drops keys that come while it is still listing the folder.
has_taken() { zenity_is_gone || { xdotool key --window "$dialog" "$1" 2>/dev/null && false; }; }

# If the dialog goes between the key's press and its release, the server keeps the key down, and
# would swallow its next press.
answer_zenity() {
    expect "zenity did not take $1" eventually has_taken "$1"
    xdotool keyup "$1"
}

mkdir "Zoë's races" && cd "Zoë's races" || exit
write_race 'heat $(1).race' 21
start_screen
start_manager
open_window

ask_zenity ctrl+o
answer_zenity Return
expect_title 'heat $(1).race – step 0 of 21'

# The window answers while the dialog is up, and Cancel changes nothing.
ask_zenity ctrl+o
eventually focus "$window"
press Right
expect_title "step 1 of 21"
eventually focus "$dialog"
answer_zenity Escape
eventually focus "$window"
press Right
expect_title 'heat $(1).race – step 2 of 21'
expect_no_sheet

press ctrl+2 a
expect_title "14 pegs left"
ask_zenity ctrl+s
answer_zenity Return
expect "the game was not saved" eventually test -s game-t5.pegs

# Quitting takes an open dialog along.
ask_zenity ctrl+o
eventually focus "$window"
quit
expect "zenity outlived the window" eventually zenity_is_gone

# With no such backend zenity fails, with the same exit status as for Cancel.
write_race other.race 9
GDK_BACKEND=none open_window
expect_no_sheet
press ctrl+o
expect_sheet
enter other.race
expect_title "other.race – step 0 of 9"
quit
