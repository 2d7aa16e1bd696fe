/* Games as text: the saved form (`hopstep pegs 1`) and the one-line solution (`1 4-1 6-4`). */
#pragma once

#include "engine/pegs/game.h"

/* Whether decoded text opens like a saved game or a solution line. Reads only its beginning. */
bool pegs_text_is_game(Span text);

/* Reads either form, in any encoding that decode_text takes. `game` is set only on success, and
 * may be `current`. A solution line is played on the board of `current`, with no end hole. If it
 * names no start hole, it is played from the start of `current` where that is legal, and otherwise
 * from just the pegs that its jumps need. */
bool pegs_game_read(Span bytes, const PegsGame *current, PegsGame *game, Error *error);

/* Writes the saved form. Any game can be written, and reads back equal. */
void pegs_game_write(const PegsBoard *board, const PegsGame *game, Buffer *out);

typedef enum PegsLineStyle {
    PEGS_AS_JUMPS, /* 4-1 1-6 */
    PEGS_AS_MOVES, /* 4-1-6 */
} PegsLineStyle;

/* Writes the solution line, with its line end. */
void pegs_line_write(const PegsBoard *board, const PegsGame *game, PegsLineStyle style,
                     Buffer *out);

/* Reads a list of distinct holes, at least one, separated by commas or blanks. `list` is a part of
 * `text`, in which an error is placed. */
bool pegs_holes_read(const PegsBoard *board, Span text, Span list, Pegs *pegs, Error *error);
