# shellcheck shell=bash
# Sourced by each script test, whose arguments are the command that runs Hopstep. The test runs in
# an empty folder of its own, and fails at its end if any expectation did.

set -u
TESTS=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
FIXTURES=$TESTS/fixtures
PROGRAM=("$@")
SCRATCH=$(mktemp -d)
passed=0 failed=0 status=0 out='' err='' last=''
cleanups=()
cd "$SCRATCH" || exit 1

finish() {
    local ended=$? cleanup
    for cleanup in "${cleanups[@]}"; do "$cleanup"; done
    cd / && rm -rf "$SCRATCH"
    echo "$passed passed, $failed failed"
    [[ $ended == 0 && $failed == 0 && $passed != 0 ]] || exit 1
}
trap finish EXIT

hopstep() { "${PROGRAM[@]}" "$@"; }

# run ARGUMENT...: runs Hopstep, and keeps $status, $out and $err for the expectations below.
run() {
    last="hopstep $*"
    hopstep "$@" >"$SCRATCH/.out" 2>"$SCRATCH/.err"
    status=$? out=$(<"$SCRATCH/.out") err=$(<"$SCRATCH/.err")
}

# expect DESCRIPTION COMMAND...: the command must succeed.
expect() {
    if "${@:2}"; then
        passed=$((passed + 1))
    else
        failed=$((failed + 1))
        printf 'FAILED line %s: %s\n  after: %s\n  stdout: %.400s\n  stderr: %.800s\n' \
            "${BASH_LINENO[-2]}" "$1" "$last" "$out" "$err"
    fi
}

holds() { [[ $1 == *"$2"* ]]; }
expect_equal() { expect "got '${1:0:400}', expected '${2:0:400}'" test "$1" = "$2"; }
expect_status() { expect "exit status $status, expected $1" test "$status" = "$1"; }
expect_out() { expect "standard output lacks '$1'" holds "$out" "$1"; }
expect_err() { expect "standard error lacks '$1'" holds "$err" "$1"; }
# expect_json FILTER VALUE: jq's compact, raw answer for the last output.
expect_json() { expect_equal "$(jq -rc "$1" <<<"$out")" "$2"; }
