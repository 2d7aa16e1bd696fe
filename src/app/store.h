/* The state file: one JSON object, with a format version and a member for each section. */
#pragma once

#include "engine/common/error.h"
#include "platform/path.h"

#include <cJSON.h>

enum { STORE_VERSION = 1 };

typedef enum StoreFinding {
    STORE_ABSENT,
    STORE_READ,
    STORE_DAMAGED,
    STORE_NEWER,      /* from a later Hopstep, so it is left alone */
    STORE_UNREADABLE, /* which says nothing of what it holds, so it is left alone too */
} StoreFinding;

/* Both set `state`, which the caller deletes, only for STORE_READ. */
StoreFinding store_parse(Span text, cJSON **state);
StoreFinding store_read(const char *folder, cJSON **state);

/* Puts these sections into the file, atomically. The others stay as they are on disk, and best
 * results are merged, so that two running copies keep each other's work. Safe on any thread. */
bool store_write(const char *folder, const cJSON *sections, Error *error);

/* Renames the file to a name that is not in use, and gives that; empty if it could not. */
Path store_set_aside(const char *folder);
