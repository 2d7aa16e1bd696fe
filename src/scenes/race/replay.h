/* A data set and its run on some track. It never changes, and is counted so that background work
 * (an export, a replay on another track) can hold it while the user opens something else. */
#pragma once

#include "engine/race/run.h"

#include <stdatomic.h>

typedef struct Replay {
    atomic_int holders;
    struct Replay *source; /* whose data set this one plays; NULL if it has its own */
    RaceData data;
    RaceRun *run;
} Replay;

/* Takes `data`, even if it fails. */
Replay *replay_new(RaceData *data, const RaceTrack *track, const Work *work, Error *error);

/* The data set of `other` on another track. */
Replay *replay_again(Replay *other, const RaceTrack *track, const Work *work, Error *error);

Replay *replay_hold(Replay *replay);

/* Accepts NULL. */
void replay_release(void *self);
