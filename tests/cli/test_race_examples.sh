#!/usr/bin/env bash
# Each example race does what its name says.
source "$(dirname "$0")/../support/check.sh"

play() {
    run race run - --json <"$TESTS/../assets/examples/$1.race"
    expect_status 0
    expect_equal "$err" ""
}

play no-moves
expect_json '[.winner, .steps, .racers.A.cell, .racers.B.cell]' '[null,[],"A5","A3"]'

play both-reach-d
expect_json '[.winner, .racers[].cell[0:1]]' '[null,"D","D"]'

play off-the-top
expect_json '[.steps[] | select(.result != "moved") | [.n, .result, .move, .cell[1:]]]' \
    '[[9,"off_track","up","7"]]'

play over-itself
expect_json '[.steps[] | select(.racer == "A" and .result == "moved").cell] |
    length > (unique | length)' true

play out-of-energy
expect_json '[.winner, .racers[].energy]' '[null,0,0]'
expect_json '[.steps[] | select(.result == "no_energy").racer] | unique' '["A","B"]'

play a-wins
expect_json '[.winner, .finished_at, (.steps | length), .racers.B.energy]' '["A",25,25,0]'
expect_json '[.steps[].result] | unique' '["moved","no_energy","off_track"]'

play b-wins
expect_json '[.winner, .racers.B.energy, .racers.A.cell[0:1]]' '["B",0,"I"]'
