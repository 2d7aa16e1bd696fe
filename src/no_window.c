/* Stands in for the app layer in a build without SDL, which has only the command line. */
#include "app/launch.h"

bool launch_window(const Launch *launch, Error *error)
{
    (void)launch;
    return error_set(error, ERROR_INPUT, "this build has no window: see 'hopstep --help'");
}

bool launch_screenshot(const Launch *launch, const char *output, const char **culprit, Error *error)
{
    *culprit = output;
    return launch_window(launch, error);
}
