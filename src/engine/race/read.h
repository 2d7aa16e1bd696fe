/* The one reader of data sets, in every form that docs/data-sets.md lists. */
#pragma once

#include "engine/common/work.h"
#include "engine/race/data.h"

/* What takes the place of a file's own `track` and `start` lines. Zeroed, it changes nothing. */
typedef struct RaceOverrides {
    int rows, columns; /* both, or both 0 */
    bool has_start;
    RaceCell start[RACERS];
} RaceOverrides;

/* Reads a file's bytes, in any encoding. `overrides` may be NULL. On success `data` has a valid
 * track, holds no pointer into `bytes`, and is the caller's to free; on failure it is zeroed. */
bool race_read(Span bytes, const RaceOverrides *overrides, const Work *work, RaceData *data,
               Error *error);

/* Whether decoded text seems meant as a data set, valid or not. Looks only at its start. */
bool race_recognises(Span text);
