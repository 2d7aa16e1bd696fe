/* Random data sets that are worth watching: about half have a winner, A as often as B. */
#pragma once

#include "engine/race/data.h"

/* For `count`: as many instructions as suit the track. */
#define RACE_ANY_COUNT SIZE_MAX

/* Makes `count` instructions for a valid `track`, which becomes the data set's own. The same seed,
 * count and number of columns give the same data on every platform and in every release. */
bool race_random(uint32_t seed, size_t count, const RaceTrack *track, RaceData *data, Error *error);
