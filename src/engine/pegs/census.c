/* A depth-first search with a memo. A small board has a slot for every position, grouped by class
 * so that a game touches only a quarter of them. Other boards use a hash table that grows. */
#include "engine/pegs/census.h"

#include "engine/pegs/finder.h"
#include "engine/pegs/mirror.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_BITS = 10, POSITIONS_PER_REPORT = 1 << 14, SMALL_CLASSES = 4 };

struct PegsCensus {
    const PegsBoard *board;
    int end;
    int bits;         /* there are 2^bits slots */
    PegsFacts *slots; /* empty while `fewest` is 0 */
    Pegs *keys;       /* the position in each slot; NULL on a small board */
    size_t count;
    uint16_t tours;
    Pegs class_masks[2]; /* the holes whose class has bit 0 set, and bit 1 */
    bool class_used[SMALL_CLASSES];
    PegsFinder finder;
};

/* One call of pegs_census_take. */
typedef struct Taking {
    PegsCensus *census;
    size_t spent, budget;
    PegsTaken outcome;
    const Work *work;
    Error *error;
    int mirror_count;
    PegsMirror mirrors[PEGS_MAX_SYMMETRIES];
} Taking;

static size_t capacity(const PegsCensus *census)
{
    return (size_t)1 << census->bits;
}

/* Where the search for a position's slot begins, and on a small board also ends. */
static inline size_t home_of(const PegsCensus *census, Pegs pegs)
{
    if (census->keys)
        return (size_t)(pegs * 0x9E3779B97F4A7C15U >> (64 - census->bits));
    /* The first two holes follow from the class and the other holes. */
    const int position_class = __builtin_parityll(pegs & census->class_masks[0]) |
                               __builtin_parityll(pegs & census->class_masks[1]) << 1;
    return (size_t)(pegs >> 2) | (size_t)position_class << (census->bits - 2);
}

/* The home of the position after a jump. On a small board the class is the same as before. */
static inline size_t home_after(const PegsCensus *census, size_t home, Pegs pegs, PegsMask jump)
{
    return census->keys ? home_of(census, pegs ^ jump.touched) : home ^ (size_t)(jump.touched >> 2);
}

/* The slot that holds `pegs`, or the empty one where it belongs. */
static inline size_t probe(const PegsCensus *census, size_t slot, Pegs pegs)
{
    while (census->keys && census->keys[slot] && census->keys[slot] != pegs)
        slot = (slot + 1) & (capacity(census) - 1);
    return slot;
}

static inline size_t slot_of(const PegsCensus *census, Pegs pegs)
{
    return probe(census, home_of(census, pegs), pegs);
}

/* Lists the legal jumps, and starts to fetch the slots that they lead to: most of a census's time
 * is spent waiting for those. */
static inline int list_jumps(const PegsCensus *census, Pegs pegs, size_t home,
                             uint8_t legal[PEGS_MAX_LEGAL])
{
    const int count = pegs_finder_list(&census->finder, pegs, legal);
    for (int i = 0; i < count; i++) {
        const PegsMask jump = census->board->masks[legal[i]];
        __builtin_prefetch(&census->slots[home_after(census, home, pegs, jump)]);
    }
    return count;
}

static void put(PegsCensus *census, Pegs pegs, PegsFacts facts)
{
    const size_t slot = slot_of(census, pegs);
    census->slots[slot] = facts;
    if (census->keys)
        census->keys[slot] = pegs;
}

/* Moves the hash table into 2^bits slots. On failure it stays as it was. */
static bool resize(PegsCensus *census, int bits)
{
    PegsFacts *slots = calloc((size_t)1 << bits, sizeof *slots);
    Pegs *keys = calloc((size_t)1 << bits, sizeof *keys);
    const bool allocated = slots && keys;
    if (allocated) {
        PegsFacts *old_slots = census->slots;
        Pegs *old_keys = census->keys;
        const size_t old_capacity = old_keys ? capacity(census) : 0;
        census->slots = slots;
        census->keys = keys;
        census->bits = bits;
        for (size_t i = 0; i < old_capacity; i++)
            if (old_keys[i])
                put(census, old_keys[i], old_slots[i]);
        slots = old_slots;
        keys = old_keys;
    }
    free(slots);
    free(keys);
    return allocated;
}

PegsCensus *pegs_census_new(const PegsBoard *board, int end)
{
    PegsCensus *census = calloc(1, sizeof *census);
    if (!census)
        return NULL;
    census->board = board;
    census->end = end;
    pegs_finder_init(&census->finder, board);
    for (int hole = 0; hole < board->hole_count; hole++)
        for (int bit = 0; bit < 2; bit++)
            census->class_masks[bit] |= (Pegs)(board->holes[hole].position_class >> bit & 1)
                                        << hole;
    if (board->tier == PEGS_TIER_SMALL) {
        census->bits = board->hole_count;
        census->slots = calloc(capacity(census), sizeof *census->slots);
    } else {
        resize(census, FIRST_BITS);
    }
    if (census->slots)
        return census;
    free(census);
    return NULL;
}

void pegs_census_free(PegsCensus *census)
{
    if (!census)
        return;
    free(census->slots);
    free(census->keys);
    free(census);
}

const PegsFacts *pegs_census_find(const PegsCensus *census, Pegs pegs)
{
    const PegsFacts *facts = &census->slots[slot_of(census, pegs)];
    return facts->fewest ? facts : NULL;
}

static bool give_up(Taking *taking, PegsTaken outcome)
{
    taking->outcome = outcome;
    return false;
}

static bool keep(Taking *taking, Pegs pegs, PegsFacts facts)
{
    PegsCensus *census = taking->census;
    const size_t spent = taking->spent++;
    if (spent >= taking->budget)
        return give_up(taking, PEGS_OVER_BUDGET);
    if (spent % POSITIONS_PER_REPORT == 0 &&
        !work_continue(taking->work, (double)spent / (double)taking->budget)) {
        error_cancelled(taking->error);
        return give_up(taking, PEGS_FAILED);
    }
    if (census->keys && 2 * census->count >= capacity(census) &&
        !resize(census, census->bits + 1)) {
        error_out_of_memory(taking->error);
        return give_up(taking, PEGS_FAILED);
    }
    put(census, pegs, facts);
    for (int i = 0; i < taking->mirror_count; i++)
        put(census, pegs_mirror_image(&taking->mirrors[i], pegs), facts);
    census->count++;
    return true;
}

/* Works out and keeps the facts of a position that is not known yet. */
static bool explore(Taking *taking, Pegs pegs, int peg_count, PegsFacts *result)
{
    const PegsCensus *census = taking->census;
    const PegsMask *masks = census->board->masks;
    uint8_t legal[PEGS_MAX_LEGAL];
    const size_t home = home_of(census, pegs);
    const int count = list_jumps(census, pegs, home, legal);
    const bool won = pegs_is_won(pegs, census->end);
    PegsFacts facts = {.ways = won, .chance = won, .fewest = (uint8_t)peg_count};
    for (int i = 0; i < count; i++) {
        const Pegs next = pegs ^ masks[legal[i]].touched;
        PegsFacts after =
            census->slots[probe(census, home_after(census, home, pegs, masks[legal[i]]), next)];
        if (!after.fewest && !explore(taking, next, peg_count - 1, &after))
            return false;
        if (__builtin_add_overflow(facts.ways, after.ways, &facts.ways))
            return give_up(taking, PEGS_OVER_BUDGET);
        facts.chance += after.chance;
        facts.fewest = MIN(facts.fewest, after.fewest);
    }
    facts.chance /= (float)MAX(count, 1);
    *result = facts;
    return keep(taking, pegs, facts);
}

/* Fresh memory that is read before it is written costs two page faults a page, not one. So before
 * a search that will fill much of a class, this writes over its slots, if they are all empty. */
static void warm_class(PegsCensus *census, Pegs pegs)
{
    const unsigned position_class = pegs_class(census->board, pegs);
    const size_t size = capacity(census) / SMALL_CLASSES;
    if (!census->class_used[position_class] && 3 * pegs_count(pegs) > 2 * census->bits)
        memset(&census->slots[position_class * size], 0, size * sizeof *census->slots);
    census->class_used[position_class] = true;
}

PegsTaken pegs_census_take(PegsCensus *census, Pegs pegs, size_t budget, const Work *work,
                           Error *error)
{
    if (pegs_census_find(census, pegs))
        return PEGS_TAKEN;
    Taking taking = {
        .census = census, .budget = budget, .outcome = PEGS_TAKEN, .work = work, .error = error};
    if (!census->keys) {
        taking.budget = capacity(census) / SMALL_CLASSES;
        /* Play soon reaches most of the mirror images here, and they have slots waiting. */
        taking.mirror_count = pegs_mirrors_find(census->board, pegs, census->end, taking.mirrors);
        warm_class(census, pegs);
    } else if (census->count > budget) {
        memset(census->slots, 0, capacity(census) * sizeof *census->slots);
        memset(census->keys, 0, capacity(census) * sizeof *census->keys);
        census->count = 0;
    }
    PegsFacts facts;
    explore(&taking, pegs, pegs_count(pegs), &facts);
    return taking.outcome;
}

/* A walk over the known positions that lead to a single peg. */
typedef struct Tour {
    PegsCensus *census;
    bool goal_only; /* whether that peg has to meet the goal */
    uint64_t positions;
    Pegs ends;
} Tour;

static void visit(Tour *tour, Pegs pegs)
{
    PegsCensus *census = tour->census;
    PegsFacts *facts = &census->slots[slot_of(census, pegs)];
    if (facts->tour == census->tours || (tour->goal_only ? !facts->ways : facts->fewest > 1))
        return;
    facts->tour = census->tours;
    tour->positions++;
    if (pegs_is_won(pegs, PEGS_ANYWHERE))
        tour->ends |= pegs;
    uint8_t legal[PEGS_MAX_LEGAL];
    const int count = list_jumps(census, pegs, home_of(census, pegs), legal);
    for (int i = 0; i < count; i++)
        visit(tour, pegs ^ census->board->masks[legal[i]].touched);
}

static Tour take_tour(PegsCensus *census, Pegs pegs, bool goal_only)
{
    if (census->tours == UINT16_MAX) {
        for (size_t i = 0; i < capacity(census); i++)
            census->slots[i].tour = 0;
        census->tours = 0;
    }
    census->tours++;
    Tour tour = {.census = census, .goal_only = goal_only};
    visit(&tour, pegs);
    return tour;
}

uint64_t pegs_census_winning_positions(PegsCensus *census, Pegs pegs)
{
    return take_tour(census, pegs, true).positions;
}

Pegs pegs_census_ends(PegsCensus *census, Pegs pegs)
{
    return take_tour(census, pegs, false).ends;
}
