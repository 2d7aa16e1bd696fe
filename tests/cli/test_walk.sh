#!/usr/bin/env bash
# walk new and walk odds.
source "$(dirname "$0")/../support/check.sh"

for command in new odds check; do
    run walk $command --help
    expect_status 0
    expect_out "Example:"
done

run walk new --seed 2718 --blocks 11
expect_status 0
expect_equal "$out" $'AB=.....\nDC.==.=.\nEH=....=\nFG......\n=.......\n.===...='
expect_equal "$err" ""
run walk new --seed 2718 --blocks 11 --json
expect_json '[.seed, .grid[2], (.grid | length), .letters, .stuck]' '[2718,"EH=....=",6,8,true]'
run walk new --rows 1 --cols 6 --start 0,2 --block 0,1 --block 0,5 --letters 2 --seed 4294967295 --json
expect_json . '{"seed":4294967295,"grid":[".=AB.="],"letters":2,"stuck":false}'
run walk new --rows 2 --cols 2 --blocks 3 --seed 0
expect_equal "$out" $'A=\n=='

# A seed chosen at random is announced, and gives the same walk again.
run walk new --rows 100 --cols 100 --blocks 500
first=$out
run walk new --rows 100 --cols 100 --blocks 500 --seed "${err#seed }"
expect_equal "$out" "$first"

refused() {
    run walk "${@:2}"
    expect_status 2
    expect_err "$1"
    expect_equal "$out" ""
}
refused "from 1 to 100" new --rows 101
refused "from 1 to 100" new --cols 0
refused "from 1 to 26" new --letters 27
refused "from 0 to 47" new --blocks 48
refused "room for 46 more road blocks" new --blocks 47 --block 1,1
refused "cannot go on the start" new --block 0,0
refused "row 6, column 0 is off the board" new --start 6,0
refused "takes ROW,COL" new --block 3
refused "--seed takes" new --seed 4294967296
refused "--seed takes" odds --seed x
refused "--sample takes" odds --sample 0

run walk odds
expect_status 0
expect_out "38.69% of walks reach Z (exact)"
expect_out "Mean letters: 20.115191216"
expect_out "Z        0.386871304366"
expect_equal "$err" ""
run walk odds --rows 1 --cols 4 --start 0,1 --letters 3 --json
expect_json . '{"exact":true,"p_complete":0.5,"mean_letters":2.5,"ends":[0,0.5,0.5]}'

# Random blocks are where walk new puts them.
run walk new --blocks 9 --seed 5 --json
mapfile -t blocks < <(jq -r '.grid | to_entries[] | .key as $row | .value | indices("=")[]
    | "--block=\($row),\(.)"' <<<"$out")
run walk odds "${blocks[@]}" --json
first=$out
run walk odds --blocks 9 --seed 5 --json
expect_equal "${#blocks[@]} $out" "9 $first"

for threads in 1 3; do
    HOPSTEP_THREADS=$threads run walk odds --sample 100000 --seed 1 --json
    expect_json '[.exact, .samples, (.ends | length), .p_complete]' '[false,100000,26,0.38874]'
    expect_json '(.p_complete - 0.386871 | fabs) < .ci95 and .ci95 < 0.0031' true
done
run walk odds --sample 1000
expect_out "estimated from 1,000 walks"
expect_err "seed "

# A slow board gets an estimate first. The exact figure is not waited for.
"${PROGRAM[@]}" walk odds --rows 60 --cols 60 --start 30,30 --block 33,34 >/dev/null 2>notes &
slow=$!
while kill -0 $slow 2>/dev/null && ! grep -q margin notes; do sleep 0.05; done
kill $slow 2>/dev/null
err=$(<notes)
expect_err "--sample"
expect_err "of walks reach Z (estimated from"
