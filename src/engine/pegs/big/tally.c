/* A row's counts lie side by side, one for each bit that is set, and are kept only while a later
 * stage can still draw from them. Nearly all fit in 64 bits, so only the rows that need high halves
 * have them. */
#include "engine/pegs/big/tally.h"

#include <stdlib.h>

typedef struct Counts {
    uint32_t *before; /* for each lane of each word, the bits that are set in earlier lanes */
    uint64_t *low, *high;
    size_t length;
} Counts;

typedef struct Tally {
    const Table *table;
    const Links *links;
    LayoutSpot start;
    atomic_bool out_of_memory;
    Counts rows[LAYOUT_ROWS];
} Tally;

/* A word of the table, with its counts. */
typedef struct Cell {
    const Word *bits;
    const uint32_t *before;
    Counts *counts;
} Cell;

WORD_INLINE Cell cell_at(Tally *tally, size_t row_id, size_t word)
{
    Counts *counts = &tally->rows[row_id];
    return (Cell){&tally->table->rows[row_id][word], &counts->before[word * WORD_LANES], counts};
}

WORD_INLINE size_t place_of(Cell cell, unsigned bit)
{
    const unsigned lane = bit / WORD_LANE_BITS;
    const uint64_t below = ((uint64_t)1 << bit % WORD_LANE_BITS) - 1;
    return cell.before[lane] + (size_t)__builtin_popcountll((*cell.bits)[lane] & below);
}

static PegsWays ways_at(const Counts *counts, size_t place)
{
    return (PegsWays){counts->low[place], counts->high ? counts->high[place] : 0};
}

static void add_wide(Tally *tally, Counts *counts, size_t place, PegsWays ways)
{
    const PegsWays sum = pegs_ways_add(ways_at(counts, place), ways);
    if (!counts->high)
        counts->high = calloc(counts->length, sizeof *counts->high);
    if (!counts->high) {
        atomic_store(&tally->out_of_memory, true);
        return;
    }
    counts->low[place] = sum.low;
    counts->high[place] = sum.high;
}

/* Adds to each of `targets` the count of its source, if the link gives it one in `source`. */
WORD_INLINE void add_link(Tally *tally, const Link *link, unsigned inner_class, Cell source,
                          Cell target, const Word *targets)
{
    Word edges = {0};
    link_draw(link, link->flip / WORD_LANE_BITS, inner_class, source.bits, &edges);
    edges &= *targets;
    if (!word_any(&edges))
        return;
    for (unsigned lane = 0; lane < WORD_LANES; lane++) {
        for (uint64_t rest = edges[lane]; rest; rest &= rest - 1) {
            const unsigned bit = lane * WORD_LANE_BITS + (unsigned)__builtin_ctzll(rest);
            const size_t from = place_of(source, bit ^ link->flip);
            const size_t to = place_of(target, bit);
            uint64_t sum;
            if (source.counts->high ||
                __builtin_add_overflow(target.counts->low[to], source.counts->low[from], &sum))
                add_wide(tally, target.counts, to, ways_at(source.counts, from));
            else
                target.counts->low[to] = sum;
        }
    }
}

WORD_INLINE void add_outer_links(Tally *tally, LayoutRow row)
{
    const unsigned row_class = layout_row_class(&tally->table->layout, row);
    for (int i = 0; i < tally->links->outer_count; i++) {
        const Link *link = &tally->links->all[i];
        size_t source;
        if (!link_source(link, row, &source) || !tally->table->rows[source])
            continue;
        const LinkPair *last = link->pairs[row.group + 1];
        for (const LinkPair *pair = link->pairs[row.group]; pair < last; pair++) {
            const Cell target = cell_at(tally, layout_row_id(row), pair->target);
            add_link(tally, link, row_class ^ pair->core_class,
                     cell_at(tally, source, pair->source), target, target.bits);
        }
    }
}

/* Within a word, a position waits until all that lead to it have their final counts. */
WORD_INLINE void add_inner_links(Tally *tally, Cell cell, unsigned inner_class)
{
    const Link *first = &tally->links->all[tally->links->outer_count];
    const Link *last = &tally->links->all[tally->links->count];
    for (Word waiting = *cell.bits; word_any(&waiting);) {
        Word blocked = {0};
        for (const Link *link = first; link < last; link++)
            link_draw(link, link->flip / WORD_LANE_BITS, inner_class, &waiting, &blocked);
        const Word ready = waiting & ~blocked;
        for (const Link *link = first; link < last; link++)
            add_link(tally, link, inner_class, cell, cell, &ready);
        waiting &= blocked;
    }
}

WORD_INLINE bool open_counts(Counts *counts, const Word *words, size_t length)
{
    counts->before = malloc(length * WORD_LANES * sizeof *counts->before);
    if (!counts->before)
        return false;
    for (size_t i = 0; i < length * WORD_LANES; i++) {
        counts->before[i] = (uint32_t)counts->length;
        counts->length += (size_t)__builtin_popcountll(words[i / WORD_LANES][i % WORD_LANES]);
    }
    counts->low = calloc(counts->length, sizeof *counts->low);
    return counts->low;
}

WORD_INLINE bool tally_row(Tally *tally, LayoutRow row)
{
    const Table *table = tally->table;
    const Word *words = table->rows[layout_row_id(row)];
    if (!words)
        return true;
    const size_t length = layout_row_words(&table->layout, row);
    Counts *counts = &tally->rows[layout_row_id(row)];
    if (!open_counts(counts, words, length)) {
        atomic_store(&tally->out_of_memory, true);
        return false;
    }
    if (layout_row_id(row) == layout_row_id(tally->start.row))
        counts->low[place_of(cell_at(tally, layout_row_id(row), tally->start.word),
                             tally->start.bit)] = 1;
    add_outer_links(tally, row);
    const LayoutPart *core = &table->layout.core;
    const uint16_t *patterns = &core->patterns[core->first[row.group]];
    for (size_t i = 0; i < length; i++)
        add_inner_links(tally, cell_at(tally, layout_row_id(row), i),
                        layout_row_class(&table->layout, row) ^ core->classes[patterns[i]]);
    return !atomic_load(&tally->out_of_memory);
}

static bool tally_row_plain(void *tally, LayoutRow row)
{
    return tally_row(tally, row);
}

WORD_FAST static bool tally_row_fast(void *tally, LayoutRow row)
{
    return tally_row(tally, row);
}

/* Releases the counts of the stages from `first` up to, but not including, `last`. */
static void release_stages(Tally *tally, int first, int last)
{
    const Layout *layout = &tally->table->layout;
    const uint32_t end = layout->first_row[MIN(last, LAYOUT_STAGES)];
    for (uint32_t i = layout->first_row[MIN(first, LAYOUT_STAGES)]; i < end; i++) {
        Counts *counts = &tally->rows[layout_row_id(layout->rows[i])];
        free(counts->before);
        free(counts->low);
        free(counts->high);
        *counts = (Counts){0};
    }
}

/* A lone peg is of a stage too low to have been released. */
static PegsWays sum_endings(Tally *tally)
{
    const Table *table = tally->table;
    PegsWays sum = {0, 0};
    for (int hole = 0; hole < table->board.hole_count; hole++) {
        if (!table_spans(table, pegs_bit(hole)) || !table_has(table, pegs_bit(hole)))
            continue;
        const LayoutSpot spot = layout_locate(&table->layout, pegs_bit(hole));
        const Cell cell = cell_at(tally, layout_row_id(spot.row), spot.word);
        sum = pegs_ways_add(sum, ways_at(cell.counts, place_of(cell, spot.bit)));
    }
    return sum;
}

static bool tally_stages(Tally *tally, TableShare share, Error *error)
{
    const Table *table = tally->table;
    for (int stage = table->top; stage >= 0; stage--) {
        if (!table_visit_stage(table, stage, LINKS_FORWARD, share,
                               table->fast ? tally_row_fast : tally_row_plain, tally))
            return tally->out_of_memory ? error_out_of_memory(error) : error_cancelled(error);
        release_stages(tally, stage + LAYOUT_LONGEST_STEP, stage + LAYOUT_LONGEST_STEP + 1);
    }
    return true;
}

bool tally_solutions(const Table *table, TableShare share, PegsWays *solutions, Error *error)
{
    Tally *tally = calloc(1, sizeof *tally);
    Links *links = links_new(&table->layout, &table->board, LINKS_FORWARD, table->top);
    bool done = false;
    if (tally && links) {
        tally->table = table;
        tally->links = links;
        tally->start = layout_locate(&table->layout, table->start);
        done = tally_stages(tally, share, error);
        if (done)
            *solutions = sum_endings(tally);
        release_stages(tally, 0, table->top + 1);
    } else {
        error_out_of_memory(error);
    }
    free(links);
    free(tally);
    return done;
}
