/* Boards as data. A board is built from its shape and the directions that pegs jump in; its jumps,
 * symmetries and position classes all follow from those, so no solver knows one board from
 * another. Holes count from 0 in reading order here, and from 1 in everything that users see. */
#pragma once

#include "engine/common/error.h"
#include "engine/common/text.h"

enum {
    PEGS_MAX_HOLES = 64,
    PEGS_MAX_JUMPS = 216,                /* on t10 */
    PEGS_MAX_LEGAL = PEGS_MAX_JUMPS / 2, /* at once: a jump rules out its reverse */
    PEGS_MAX_SYMMETRIES = 8,             /* of a square */
    PEGS_MAX_SIDE = 10,                  /* rows and columns of the lattice */
    PEGS_NO_HOLE = -1,
    PEGS_ANYWHERE = PEGS_NO_HOLE, /* as an `end`: the last peg may stand in any hole */
};

/* A position, or any other set of holes: bit h stands for hole h. */
typedef uint64_t Pegs;

typedef enum PegsBoardId {
    PEGS_T4,
    PEGS_T5,
    PEGS_T6,
    PEGS_T7,
    PEGS_T8,
    PEGS_T9,
    PEGS_T10,
    PEGS_ENGLISH,
    PEGS_EUROPEAN,
} PegsBoardId;

enum { PEGS_BOARD_COUNT = PEGS_EUROPEAN + 1 };

typedef enum PegsLattice {
    PEGS_TRIANGULAR, /* row r has columns 0 to r; jumps run along (0,1), (1,0) and (1,1) */
    PEGS_SQUARE,     /* jumps run along rows and columns */
} PegsLattice;

/* Which solver serves a board. */
typedef enum PegsTier {
    PEGS_TIER_SMALL, /* t4 to t6: everything is exact at once */
    PEGS_TIER_ATLAS, /* t7 and english: exact, after an analysis */
    PEGS_TIER_HUGE,  /* the rest: exact only once enough pegs are gone */
} PegsTier;

/* WIN and LOSE are always proven. */
typedef enum PegsVerdict { PEGS_UNKNOWN, PEGS_WIN, PEGS_LOSE } PegsVerdict;

typedef struct PegsHole {
    int row, col;           /* on the lattice, from the top left */
    float x, y;             /* for drawing: neighbours are 1 apart, and both start at 0 */
    uint8_t position_class; /* of a lone peg here; see pegs_class */
} PegsHole;

typedef struct PegsJump {
    uint8_t from, over, to;
} PegsJump;

/* A jump as masks: legal where `(pegs & touched) == needed`, and made by `pegs ^ touched`. */
typedef struct PegsMask {
    Pegs needed, touched;
} PegsMask;

/* A plain value of about 6 KB, with nothing to free. */
typedef struct PegsBoard {
    PegsBoardId id;
    const char *name;  /* "t5" */
    const char *title; /* "Triangle 5" */
    PegsLattice lattice;
    PegsTier tier;
    int side;            /* rows, and columns, of the lattice */
    float width, height; /* the largest x and y */
    Pegs full;           /* every hole */
    int hole_count, jump_count, symmetry_count;
    PegsHole holes[PEGS_MAX_HOLES];
    PegsJump jumps[PEGS_MAX_JUMPS]; /* ordered by `from`, then `to` */
    PegsMask masks[PEGS_MAX_JUMPS]; /* of the jump with the same index */
    /* Where each symmetry takes each hole. The first is the identity. */
    uint8_t symmetries[PEGS_MAX_SYMMETRIES][PEGS_MAX_HOLES];
    int16_t hole_at[PEGS_MAX_SIDE][PEGS_MAX_SIDE]; /* by row and column; else PEGS_NO_HOLE */
} PegsBoard;

/* Takes a few microseconds. */
void pegs_board_init(PegsBoard *board, PegsBoardId id);

const char *pegs_board_name(PegsBoardId id);

/* Finds a board by its name, in any case. */
bool pegs_board_parse(Span name, PegsBoardId *id, Error *error);

/* Whether the coach proves every verdict on this board. */
static inline bool pegs_board_is_exact(const PegsBoard *board)
{
    return board->tier != PEGS_TIER_HUGE;
}

/* The hole at any row and column, or PEGS_NO_HOLE. */
int pegs_hole_at(const PegsBoard *board, int row, int col);

/* The index of the jump between two holes, or -1. */
int pegs_jump_index(const PegsBoard *board, int from, int to);

/* Whether any jump is legal. */
bool pegs_can_move(const PegsBoard *board, Pegs pegs);

/* `pegs` under one of the board's symmetries. */
Pegs pegs_transform(const PegsBoard *board, int symmetry, Pegs pegs);

/* The position class, which no jump changes: the XOR of the pegs' own classes. It is below 4 on a
 * triangular lattice and below 16 on a square one. */
unsigned pegs_class(const PegsBoard *board, Pegs pegs);

/* The holes that meet the goal `end` and in which the class of `pegs` allows a last peg. If there
 * are none, the position is lost. */
Pegs pegs_class_ends(const PegsBoard *board, Pegs pegs, int end);

static inline Pegs pegs_bit(int hole)
{
    return (Pegs)1 << hole;
}

static inline bool pegs_has(Pegs pegs, int hole)
{
    return pegs >> hole & 1;
}

static inline int pegs_count(Pegs pegs)
{
    return __builtin_popcountll(pegs);
}

/* The lowest hole of a set that is not empty. */
static inline int pegs_first(Pegs pegs)
{
    return __builtin_ctzll(pegs);
}

static inline bool pegs_allows(Pegs pegs, PegsMask jump)
{
    return (pegs & jump.touched) == jump.needed;
}

/* The position after a legal jump, or before one that was just made. */
static inline Pegs pegs_after(Pegs pegs, PegsJump jump)
{
    return pegs ^ pegs_bit(jump.from) ^ pegs_bit(jump.over) ^ pegs_bit(jump.to);
}

/* Whether one peg is left, where the goal `end` (a hole, or PEGS_ANYWHERE) wants it. */
static inline bool pegs_is_won(Pegs pegs, int end)
{
    return end == PEGS_ANYWHERE ? pegs && !(pegs & (pegs - 1)) : pegs == pegs_bit(end);
}
