#include "cli/cli.h"

static const Subcommand commands[] = {{0}};

const CommandGroup race_commands = {"race", "", commands};
