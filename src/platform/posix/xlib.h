#pragma once

#include "engine/common/buffer.h"

/* Appends the X server's resource database, as `xrdb -query` prints it, if there is one. */
void xlib_read_resources(Buffer *resources);
