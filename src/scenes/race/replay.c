#include "scenes/race/replay.h"

#include <stdlib.h>

static Replay *allocate(Error *error)
{
    Replay *replay = calloc(1, sizeof *replay);
    if (replay)
        atomic_init(&replay->holders, 1);
    else
        error_out_of_memory(error);
    return replay;
}

static Replay *play(Replay *replay, const RaceTrack *track, const Work *work, Error *error)
{
    const Replay *owner = replay->source ? replay->source : replay;
    replay->run = race_run_new(&owner->data, track, work, error);
    if (replay->run)
        return replay;
    replay_release(replay);
    return NULL;
}

Replay *replay_new(RaceData *data, const RaceTrack *track, const Work *work, Error *error)
{
    Replay *replay = allocate(error);
    if (!replay) {
        race_data_free(data);
        return NULL;
    }
    replay->data = *data;
    return play(replay, track, work, error);
}

Replay *replay_again(Replay *other, const RaceTrack *track, const Work *work, Error *error)
{
    Replay *replay = allocate(error);
    if (!replay)
        return NULL;
    replay->source = replay_hold(other->source ? other->source : other);
    return play(replay, track, work, error);
}

Replay *replay_hold(Replay *replay)
{
    atomic_fetch_add(&replay->holders, 1);
    return replay;
}

void replay_release(void *self)
{
    for (Replay *replay = self; replay && atomic_fetch_sub(&replay->holders, 1) == 1;) {
        Replay *source = replay->source;
        race_run_free(replay->run);
        race_data_free(&replay->data);
        free(replay);
        replay = source;
    }
}
