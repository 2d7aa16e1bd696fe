/* The `walk` command that has a file of its own. */
#pragma once

#include "cli/options.h"

ExitStatus walk_run_check(const Arguments *arguments);
