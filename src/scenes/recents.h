/* The files opened or saved last, the latest first. */
#pragma once

#include "platform/path.h"

enum { MAX_RECENTS = 6 };

typedef struct Recents {
    Path paths[MAX_RECENTS];
    size_t count;
} Recents;

/* Puts `path` first, where it is listed only once. */
void recents_add(Recents *recents, const char *path);
