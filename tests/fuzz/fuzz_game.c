/* Any bytes are either refused with a reason, or are a legal game that reads back equal. */
#include "engine/pegs/notation.h"
#include "fuzz/fuzz.h"

static void check_legal(const PegsBoard *board, const PegsGame *game)
{
    REQUIRE(game->start && !(game->start & ~board->full));
    REQUIRE(game->end >= PEGS_ANYWHERE && game->end < board->hole_count);
    PegsGame replay = pegs_game_new(board, game->start, game->end);
    Error error;
    for (int step = 0; step < game->line.length; step++) {
        const PegsJump jump = game->line.jumps[step];
        REQUIRE(pegs_game_jump(board, &replay, step, jump.from, jump.to, &error));
    }
    REQUIRE(pegs_game_equal(&replay, game));
}

static void check_reads_back(Buffer *text, const PegsGame *game)
{
    PegsGame back;
    Error error;
    REQUIRE(pegs_text_is_game(buffer_span(text)));
    REQUIRE(pegs_game_read(buffer_span(text), game, &back, &error));
    REQUIRE(pegs_game_equal(&back, game));
    buffer_free(text);
}

static void check_on(PegsBoardId id, Span bytes)
{
    PegsBoard board;
    pegs_board_init(&board, id);
    PegsGame game = pegs_game_from_hole(&board, 0, PEGS_ANYWHERE);
    Error error = {0};
    if (!pegs_game_read(bytes, &game, &game, &error)) {
        REQUIRE(error.kind == ERROR_INPUT && error.message[0]);
        return;
    }
    pegs_board_init(&board, game.board);
    check_legal(&board, &game);
    Buffer text = {0};
    pegs_game_write(&board, &game, &text);
    check_reads_back(&text, &game);
    if (game.line.length > 0) {
        game.end = PEGS_ANYWHERE; /* which a solution line does not carry */
        pegs_line_write(&board, &game, PEGS_AS_MOVES, &text);
        check_reads_back(&text, &game);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const Span bytes = {(const char *)data, size};
    pegs_text_is_game(bytes);
    check_on(PEGS_T5, bytes);
    check_on(PEGS_ENGLISH, bytes);
    return 0;
}
