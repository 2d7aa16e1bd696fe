#include "engine/pegs/big/atlas.h"

#include "engine/pegs/big/tally.h"

#include <stdlib.h>

struct PegsAtlas {
    Table *table;
};

PegsAtlas *pegs_atlas_build(const PegsBoard *board, Pegs start, int end, const Work *work,
                            Error *error)
{
    PegsAtlas *atlas = malloc(sizeof *atlas);
    if (!atlas) {
        error_out_of_memory(error);
        return NULL;
    }
    atlas->table = table_new(board, start, end, error);
    if (atlas->table && table_fill(atlas->table, (TableShare){work, 0, 1}, error))
        return atlas;
    pegs_atlas_free(atlas);
    return NULL;
}

void pegs_atlas_free(PegsAtlas *atlas)
{
    if (atlas)
        table_free(atlas->table);
    free(atlas);
}

bool pegs_atlas_covers(const PegsAtlas *atlas, Pegs pegs, int end)
{
    return end == atlas->table->end && table_spans(atlas->table, pegs);
}

bool pegs_atlas_wins(const PegsAtlas *atlas, Pegs pegs)
{
    return table_has(atlas->table, pegs);
}

bool pegs_atlas_count(const PegsBoard *board, Pegs start, int end, const Work *work,
                      uint64_t *positions, PegsWays *solutions, Error *error)
{
    const double sweeps = solutions ? 0.1 : 1; /* their share of the time */
    Table *table = table_new(board, start, end, error);
    const bool done =
        table && table_fill(table, (TableShare){work, 0, sweeps / 2}, error) &&
        table_narrow(table, (TableShare){work, sweeps / 2, sweeps}, positions, error) &&
        (!solutions || tally_solutions(table, (TableShare){work, sweeps, 1}, solutions, error));
    table_free(table);
    return done;
}
