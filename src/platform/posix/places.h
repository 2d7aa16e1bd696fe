#pragma once

#include "platform/path.h"

/* The folder that an XDG variable names, or else `usual` within the home folder. */
Path places_xdg_folder(const char *variable, const char *usual);
