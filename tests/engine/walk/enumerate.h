/* Plain enumeration: follows every walk to its end. It shares no method with the engine, whose
 * results the tests hold against it, and whose speed the benchmark sets beside it. */
#pragma once

#include "engine/walk/walk.h"

enum { PLAIN_STRIDE = WALK_MAX_SIDE + 2 };

typedef struct Plain {
    int letters;
    bool free[PLAIN_STRIDE * PLAIN_STRIDE]; /* with a border that is not */
    double ends[WALK_MAX_LETTERS];
} Plain;

static inline void plain_visit(Plain *plain, int at, int letter, double chance)
{
    const int sides[] = {at - PLAIN_STRIDE, at + PLAIN_STRIDE, at + 1, at - 1};
    int choices = 0;
    for (int i = 0; i < 4 && letter + 1 < plain->letters; i++)
        choices += plain->free[sides[i]];
    if (choices == 0) {
        plain->ends[letter] += chance;
        return;
    }
    plain->free[at] = false;
    for (int i = 0; i < 4; i++)
        if (plain->free[sides[i]])
            plain_visit(plain, sides[i], letter + 1, chance / choices);
    plain->free[at] = true;
}

/* The chance of ending at each letter is in `ends`. */
static inline Plain plain_enumerate(const Walk *walk)
{
    Plain plain = {.letters = walk->letters};
    for (WalkSquare at = {0, 0}; at.row < walk->rows; at.row++)
        for (at.col = 0; at.col < walk->cols; at.col++)
            plain.free[(at.row + 1) * PLAIN_STRIDE + at.col + 1] = !walk_is_block(walk, at);
    plain_visit(&plain, (walk->path[0].row + 1) * PLAIN_STRIDE + walk->path[0].col + 1, 0, 1);
    return plain;
}
