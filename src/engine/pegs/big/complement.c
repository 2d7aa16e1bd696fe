#include "engine/pegs/big/complement.h"

typedef struct Join {
    const Table *table;
    size_t last_row; /* the id of the full board's row */
    atomic_uint_fast64_t count;
} Join;

bool complement_applies(const Table *table)
{
    return table->end != PEGS_ANYWHERE &&
           table->start == (table->board.full ^ pegs_bit(table->end)) &&
           table_spans(table, pegs_bit(table->end)) &&
           pegs_count(table->layout.index) == LAYOUT_INDEX_HOLES;
}

/* Swapping pegs and holes flips every bit of a position's number in its word. */
WORD_INLINE void reverse(const Word *word, Word *reversed)
{
    static const uint64_t lower_halves[] = {0x5555555555555555, 0x3333333333333333,
                                            0x0F0F0F0F0F0F0F0F, 0x00FF00FF00FF00FF,
                                            0x0000FFFF0000FFFF, 0x00000000FFFFFFFF};
    Word bits = {(*word)[3], (*word)[2], (*word)[1], (*word)[0]};
    for (unsigned i = 0; i < COUNT_OF(lower_halves); i++)
        bits = (bits & lower_halves[i]) << (1U << i) | (bits >> (1U << i) & lower_halves[i]);
    *reversed = bits;
}

/* A row and its opposite have the same count, so the first of them counts for both. */
WORD_INLINE bool join_row(Join *join, LayoutRow row)
{
    const Table *table = join->table;
    const size_t own = layout_row_id(row);
    const size_t other = join->last_row - own;
    if (other < own || !table->rows[own] || !table->rows[other])
        return true;
    /* Swapping pegs and holes also turns the order of a row's words round. */
    const size_t length = layout_row_words(&table->layout, row);
    uint64_t count = 0;
    for (size_t i = 0; i < length; i++) {
        Word both;
        reverse(&table->rows[other][length - 1 - i], &both);
        both &= table->rows[own][i];
        count += word_count(&both);
    }
    atomic_fetch_add(&join->count, own == other ? count : 2 * count);
    return true;
}

static bool join_row_plain(void *join, LayoutRow row)
{
    return join_row(join, row);
}

WORD_FAST static bool join_row_fast(void *join, LayoutRow row)
{
    return join_row(join, row);
}

bool complement_count(const Table *table, TableShare share, uint64_t *count, Error *error)
{
    Join join = {table, layout_row_id(layout_locate(&table->layout, table->board.full).row), 0};
    for (int stage = 0; stage <= table->top; stage++)
        if (!table_visit_stage(table, stage, LINKS_BACKWARD, share,
                               table->fast ? join_row_fast : join_row_plain, &join))
            return error_cancelled(error);
    *count = join.count;
    return true;
}
