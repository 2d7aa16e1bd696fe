/* A game: where it started, its goal and its jumps. It is a plain value, so undo can be a stack of
 * copies. A `step` is a place on its timeline: the position after that many jumps.
 * Wherever a function takes a board and a game, the board is the one that the game names. */
#pragma once

#include "engine/pegs/board.h"

enum { PEGS_MAX_LINE = PEGS_MAX_HOLES - 1 };

/* Jumps in the order that they are played. */
typedef struct PegsLine {
    int length;
    PegsJump jumps[PEGS_MAX_LINE];
} PegsLine;

typedef struct PegsGame {
    PegsBoardId board;
    int end;    /* where the last peg has to stand, or PEGS_ANYWHERE; may be changed freely */
    Pegs start; /* never empty; the full board until the first hole is chosen */
    PegsLine line;
} PegsGame;

/* A game with no jumps yet. Pass `board->full` to let the player choose the first hole. */
PegsGame pegs_game_new(const PegsBoard *board, Pegs start, int end);

/* A game that starts with only `hole` empty. */
PegsGame pegs_game_from_hole(const PegsBoard *board, int hole, int end);

/* Whether the first hole has still to be chosen. */
bool pegs_game_is_choosing(const PegsBoard *board, const PegsGame *game);

/* The start hole, if the game starts with exactly one; else PEGS_NO_HOLE. */
int pegs_game_hole(const PegsBoard *board, const PegsGame *game);

/* The position at `step`, which is from 0 to `game->line.length`. */
Pegs pegs_game_position(const PegsGame *game, int step);

/* Whether no jump is left at `step`, in a game that has begun. */
bool pegs_game_is_over(const PegsBoard *board, const PegsGame *game, int step);

bool pegs_game_equal(const PegsGame *a, const PegsGame *b);

/* Finds the jump between two holes, or says why it is illegal in this position. */
bool pegs_check_jump(const PegsBoard *board, Pegs pegs, int from, int to, PegsJump *jump,
                     Error *error);

/* The holes that the peg in `from` can jump to. */
Pegs pegs_landings(const PegsBoard *board, Pegs pegs, int from);

/* Plays a jump at `step`, in place of any later ones. An illegal jump changes nothing. */
bool pegs_game_jump(const PegsBoard *board, PegsGame *game, int step, int from, int to,
                    Error *error);

/* Replaces the jumps after `step` with `rest`, which is legal from there: a solution, say. */
void pegs_game_continue(PegsGame *game, int step, const PegsLine *rest);

/* Restarts the game from its position at `step`, with the peg in `hole` taken out or put back.
 * The only peg cannot be taken out. */
bool pegs_game_edit(PegsGame *game, int step, int hole, Error *error);
