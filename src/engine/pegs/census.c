/* A depth-first search with a memo. A small board has a slot for every position, grouped by class
 * so that a game touches only a quarter of them. Other boards use a hash table that grows. */
#include "engine/pegs/census.h"

#include "engine/pegs/finder.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_BITS = 10, POSITIONS_PER_REPORT = 1 << 14 };

struct PegsCensus {
    const PegsBoard *board;
    int end;
    int bits;         /* there are 2^bits slots */
    PegsFacts *slots; /* empty while `fewest` is 0 */
    Pegs *keys;       /* the position in each slot; NULL on a small board */
    size_t count;
    Pegs class_masks[2]; /* the holes whose class has bit 0 set, and bit 1 */
    PegsFinder finder;
};

/* One call of pegs_census_take. */
typedef struct Taking {
    PegsCensus *census;
    size_t first_count, budget;
    PegsTaken outcome;
    const Work *work;
    Error *error;
} Taking;

static size_t capacity(const PegsCensus *census)
{
    return (size_t)1 << census->bits;
}

/* The slot that holds `pegs`, or the empty one where it belongs. */
static inline size_t slot_of(const PegsCensus *census, Pegs pegs)
{
    if (!census->keys) {
        /* The first two holes follow from the class and the other holes. */
        const int position_class = __builtin_parityll(pegs & census->class_masks[0]) |
                                   __builtin_parityll(pegs & census->class_masks[1]) << 1;
        return (size_t)(pegs >> 2) | (size_t)position_class << (census->bits - 2);
    }
    size_t slot = (size_t)(pegs * 0x9E3779B97F4A7C15U >> (64 - census->bits));
    while (census->keys[slot] && census->keys[slot] != pegs)
        slot = (slot + 1) & (capacity(census) - 1);
    return slot;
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
    const size_t spent = census->count - taking->first_count;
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
    census->count++;
    return true;
}

/* Works out and keeps the facts of a position that is not known yet. */
static bool explore(Taking *taking, Pegs pegs, int peg_count, PegsFacts *result)
{
    const PegsCensus *census = taking->census;
    uint8_t legal[PEGS_MAX_LEGAL];
    const int count = pegs_finder_list(&census->finder, pegs, legal);
    const bool won = pegs_is_won(pegs, census->end);
    PegsFacts facts = {.ways = won, .chance = won, .fewest = (uint8_t)peg_count};
    for (int i = 0; i < count; i++) {
        const Pegs next = pegs ^ census->board->masks[legal[i]].touched;
        PegsFacts after = census->slots[slot_of(census, next)];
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

PegsTaken pegs_census_take(PegsCensus *census, Pegs pegs, size_t budget, const Work *work,
                           Error *error)
{
    if (pegs_census_find(census, pegs))
        return PEGS_TAKEN;
    if (!census->keys) {
        budget = capacity(census) / 4; /* a whole class */
    } else if (census->count > budget) {
        memset(census->slots, 0, capacity(census) * sizeof *census->slots);
        memset(census->keys, 0, capacity(census) * sizeof *census->keys);
        census->count = 0;
    }
    Taking taking = {census, census->count, budget, PEGS_TAKEN, work, error};
    PegsFacts facts;
    explore(&taking, pegs, pegs_count(pegs), &facts);
    return taking.outcome;
}

/* A walk over the known positions that lead to a single peg. */
typedef struct Tour {
    PegsCensus *census;
    bool goal_only; /* whether that peg has to meet the goal */
    bool visited;   /* the value to leave in each position's flag */
    uint64_t positions;
    Pegs ends;
} Tour;

static void visit(Tour *tour, Pegs pegs)
{
    PegsCensus *census = tour->census;
    PegsFacts *facts = &census->slots[slot_of(census, pegs)];
    if (facts->visited == tour->visited || (tour->goal_only ? !facts->ways : facts->fewest > 1))
        return;
    facts->visited = tour->visited;
    tour->positions++;
    if (pegs_is_won(pegs, PEGS_ANYWHERE))
        tour->ends |= pegs;
    uint8_t legal[PEGS_MAX_LEGAL];
    const int count = pegs_finder_list(&census->finder, pegs, legal);
    for (int i = 0; i < count; i++)
        visit(tour, pegs ^ census->board->masks[legal[i]].touched);
}

/* Goes round twice: the second time clears the flags that the first has set. */
static Tour take_tour(PegsCensus *census, Pegs pegs, bool goal_only)
{
    Tour tour = {.census = census, .goal_only = goal_only, .visited = true};
    visit(&tour, pegs);
    visit(&(Tour){.census = census, .goal_only = goal_only}, pegs);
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
