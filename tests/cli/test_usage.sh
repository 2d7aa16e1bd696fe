#!/usr/bin/env bash
# Help, version and bad usage, at every level.
source "$(dirname "$0")/../support/check.sh"

run --version
expect_status 0
expect_out "hopstep 1."
run --help
expect_status 0
expect_out "Example:"
run --no-such-option
expect_status 2
expect_err "unknown option '--no-such-option'"
