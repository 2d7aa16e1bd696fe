#include "cli/cli.h"

static const Subcommand commands[] = {{0}};

const CommandGroup pegs_commands = {"pegs", "", commands};
