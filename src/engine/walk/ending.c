/* Before a patch is looked up, it loses the squares that cannot be reached in time and is turned to
 * a standard position, so that endings that differ in no way that matters share one entry. The memo
 * is far larger than a processor's cache, so all of a step's choices are asked for before any is
 * read. */
#include "engine/walk/ending.h"

#include <stdlib.h>

enum { FEWEST_REMEMBERED_STEPS = 3, ROW = 8, STEPS_SHIFT = 56 };

typedef struct Entry {
    WalkPatch key; /* with the number of steps in the inner array's spare row */
    WalkEnding ending;
} Entry;

struct WalkMemo {
    size_t size;
    Entry entries[];
};

WalkMemo *walk_memo_create(size_t bytes)
{
    const size_t size = bytes / sizeof(Entry) - 1;
    WalkMemo *memo = calloc(1, sizeof *memo + size * sizeof(Entry));
    if (memo)
        memo->size = size;
    return memo;
}

static inline WalkPatch head_of(int steps)
{
    const uint64_t centre = UINT64_C(1) << (ROW + 1) * (steps / 2);
    return steps % 2 ? (WalkPatch){0, centre} : (WalkPatch){centre, 0};
}

static inline uint64_t spread_out(uint64_t inner)
{
    inner |= inner << 1;
    return inner | inner << ROW;
}

static inline uint64_t spread_in(uint64_t outer)
{
    outer |= outer >> 1;
    return outer | outer >> ROW;
}

static inline WalkPatch within_reach(WalkPatch patch, int steps)
{
    const WalkPatch head = head_of(steps);
    WalkPatch reached = {head.outer | (spread_out(head.inner) & patch.outer), 0};
    for (int i = 0; i < steps / 2; i++) {
        reached.inner = spread_in(reached.outer) & patch.inner;
        reached.outer |= spread_out(reached.inner) & patch.outer;
    }
    return (WalkPatch){reached.outer ^ head.outer, reached.inner};
}

static inline uint64_t flip(uint64_t array, int side)
{
    return __builtin_bswap64(array) >> ROW * (ROW - side);
}

static inline uint64_t swap_bits(uint64_t bits, uint64_t mask, int distance)
{
    const uint64_t differing = (bits ^ bits >> distance) & mask;
    return bits ^ differing ^ differing << distance;
}

static inline uint64_t transpose(uint64_t array)
{
    array = swap_bits(array, 0x00AA00AA00AA00AAU, 7);
    array = swap_bits(array, 0x0000CCCC0000CCCCU, 14);
    return swap_bits(array, 0x00000000F0F0F0F0U, 28);
}

static inline WalkPatch standard_position(WalkPatch patch, int steps)
{
    WalkPatch least = patch;
    for (int i = 0; i < 7; i++) {
        patch = i % 2 ? (WalkPatch){transpose(patch.outer), transpose(patch.inner)}
                      : (WalkPatch){flip(patch.outer, steps + 1), flip(patch.inner, steps)};
        if (patch.outer + 3 * patch.inner < least.outer + 3 * least.inner)
            least = patch;
    }
    return least;
}

static inline WalkPatch key_of(WalkPatch patch, int steps)
{
    patch = standard_position(within_reach(patch, steps), steps);
    patch.inner |= (uint64_t)steps << STEPS_SHIFT;
    return patch;
}

static inline Entry *entry_for(WalkMemo *memo, WalkPatch key)
{
    uint64_t hash = key.outer * 0x9E3779B97F4A7C15U;
    hash = (hash ^ hash >> 32 ^ key.inner) * 0xBF58476D1CE4E5B9U;
    return &memo->entries[(hash >> 32) * memo->size >> 32];
}

/* The patches after each possible step, and how many there are. */
static inline int find_choices(WalkPatch patch, int steps, WalkPatch choices[4])
{
    const WalkPatch head = head_of(steps - 1);
    int count = 0;
    for (int side = 0; side < 4; side++) {
        const int shift = side / 2 * ROW + side % 2;
        const WalkPatch moved = {patch.outer >> shift, patch.inner >> shift};
        choices[count] = (WalkPatch){moved.outer ^ head.outer, moved.inner ^ head.inner};
        count += ((moved.outer & head.outer) | (moved.inner & head.inner)) != 0;
    }
    return count;
}

static WalkEnding recall(WalkMemo *memo, Entry *entry, WalkPatch key, int steps)
{
    if (entry->key.outer != key.outer || entry->key.inner != key.inner) {
        const WalkPatch patch = {key.outer, key.inner ^ (uint64_t)steps << STEPS_SHIFT};
        const WalkEnding ending = walk_ending(memo, patch, steps);
        *entry = (Entry){key, ending};
    }
    return entry->ending;
}

WalkEnding walk_ending(WalkMemo *memo, WalkPatch patch, int steps)
{
    WalkEnding sum = {{0}};
    WalkPatch choices[4];
    const int count = find_choices(patch, steps, choices);
    sum.stuck[steps] = count == 0;
    if (count == 0 || steps == 1)
        return sum;
    const bool remembered = steps > FEWEST_REMEMBERED_STEPS;
    Entry *entries[4] = {NULL};
    for (int i = 0; remembered && i < count; i++) {
        choices[i] = key_of(choices[i], steps - 1);
        entries[i] = entry_for(memo, choices[i]);
        __builtin_prefetch(entries[i]);
    }
    for (int i = 0; i < count; i++) {
        const WalkEnding part = remembered ? recall(memo, entries[i], choices[i], steps - 1)
                                           : walk_ending(memo, choices[i], steps - 1);
        for (int to_go = 0; to_go <= WALK_ENDING_STEPS; to_go++)
            sum.stuck[to_go] += (uint16_t)(walk_share(count) * part.stuck[to_go]);
    }
    return sum;
}
