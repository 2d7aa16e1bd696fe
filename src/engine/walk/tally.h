/* What sampling and exact counting both end with. */
#pragma once

#include "engine/walk/odds.h"

/* The odds where `ends[k]` parts in `total` end at letter k. */
WalkOdds walk_odds_from_counts(const uint64_t *ends, int letters, uint64_t total);
