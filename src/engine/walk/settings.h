/* The lines above the grid in the .walk form. */
#pragma once

#include "engine/walk/walk.h"

enum { WALK_FORMAT_VERSION = 1 };

/* Zeroed, nothing is set. */
typedef struct WalkSettings {
    uint32_t seed;
    bool has_start;
    WalkSquare start;
    int letters;
} WalkSettings;

/* Whether `line` opens the .walk form, rather than being a command such as `hopstep walk new`. */
bool walk_is_header(Span line);

/* Takes the header and the settings off `rest`, a part of `text` that starts with a header. A grid
 * must come straight after them. */
bool walk_settings_read(Span text, Span *rest, WalkSettings *settings, Error *error);
