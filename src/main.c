/* Chooses the command line or the window. */
#include "cli/cli.h"
#include "platform/system.h"

static ExitStatus run_window(const Arguments *arguments)
{
    option_fail(arguments, "this build has no window");
    return EXIT_BAD_INPUT;
}

static const Subcommand window = {
    .summary = "Opens the window.",
    .operands = "[FILE]",
    .example = "hopstep heat3.csv --step 15",
    .run = run_window,
};

int main(int argc, char **argv)
{
    (void)argc;
    return (int)cli_run(system_start(argv), &window);
}
