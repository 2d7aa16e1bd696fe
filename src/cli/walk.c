#include "cli/cli.h"

static const Subcommand commands[] = {{0}};

const CommandGroup walk_commands = {"walk", "", commands};
