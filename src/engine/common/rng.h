/* SplitMix64. What a seed produces is a promise to users, on every platform and in every release,
 * so neither the generator nor the way rng_below draws from it may ever change. */
#pragma once

#include "engine/common/base.h"

typedef struct Rng {
    uint64_t state;
} Rng;

static inline uint64_t rng_next(Rng *rng)
{
    uint64_t z = rng->state += 0x9E3779B97F4A7C15U;
    z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9U;
    z = (z ^ (z >> 27)) * 0x94D049BB133111EBU;
    return z ^ (z >> 31);
}

/* One of a seed's many unrelated sequences: one for each purpose, or each slice of parallel work.
 */
static inline Rng rng_seeded(uint32_t seed, uint32_t stream)
{
    Rng mixer = {(uint64_t)stream << 32 | seed};
    return (Rng){rng_next(&mixer)};
}

/* A number below `bound` (at least 1), all exactly equally likely: Lemire's method. */
static inline uint32_t rng_below(Rng *rng, uint32_t bound)
{
    uint64_t product = (rng_next(rng) >> 32) * bound;
    if ((uint32_t)product < bound) {
        const uint32_t unfair = (0U - bound) % bound;
        while ((uint32_t)product < unfair)
            product = (rng_next(rng) >> 32) * bound;
    }
    return (uint32_t)(product >> 32);
}
