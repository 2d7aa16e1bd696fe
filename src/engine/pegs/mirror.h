/* Symmetries as tables, for the solvers that apply them to every position they meet. */
#pragma once

#include "engine/pegs/board.h"

typedef struct PegsMirror {
    int nibbles;
    Pegs images[PEGS_MAX_HOLES / 4][16]; /* of each pattern of each four holes */
} PegsMirror;

/* Finds the symmetries, other than the identity, that change neither the goal nor the class of
 * `start`. Only those can turn one position of its game into another. Gives their number. */
int pegs_mirrors_find(const PegsBoard *board, Pegs start, int end,
                      PegsMirror mirrors[PEGS_MAX_SYMMETRIES]);

static inline Pegs pegs_mirror_image(const PegsMirror *mirror, Pegs pegs)
{
    Pegs image = 0;
    for (int i = 0; i < mirror->nibbles; i++)
        image |= mirror->images[i][pegs >> 4 * i & 15];
    return image;
}
