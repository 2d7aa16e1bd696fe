#include "engine/pegs/playing.h"

#include "engine/pegs/notation.h"
#include "support/test.h"

PegsBoard board_of(PegsBoardId id)
{
    PegsBoard board;
    pegs_board_init(&board, id);
    return board;
}

PegsGame game_of(const char *lines)
{
    Buffer text = {0};
    buffer_printf(&text, "hopstep pegs 1\n%s", lines);
    PegsGame game = {0};
    Error error;
    if (!pegs_game_read(buffer_span(&text), &game, &game, &error))
        fail_msg("%s", error.message);
    buffer_free(&text);
    return game;
}

PegsAdvice advice_for(PegsCoach *coach, const PegsGame *game)
{
    PegsAdvice advice;
    Error error;
    assert_true(pegs_coach_advise(coach, game, game->line.length, &advice, NULL, &error));
    return advice;
}

void play(const PegsBoard *board, PegsGame *game, PegsJump jump)
{
    Error error;
    assert_true(pegs_game_jump(board, game, game->line.length, jump.from, jump.to, &error));
}

void play_down_to(const PegsBoard *board, PegsGame *game, int count, Rng *rng)
{
    Pegs pegs = pegs_game_position(game, game->line.length);
    while (pegs_count(pegs) > count && pegs_can_move(board, pegs)) {
        const uint32_t i = rng_below(rng, (uint32_t)board->jump_count);
        if (pegs_allows(pegs, board->masks[i])) {
            play(board, game, board->jumps[i]);
            pegs = pegs_after(pegs, board->jumps[i]);
        }
    }
}

void assert_line_wins(const PegsBoard *board, PegsGame game, const PegsLine *rest)
{
    for (int i = 0; i < rest->length; i++)
        play(board, &game, rest->jumps[i]);
    assert_true(pegs_is_won(pegs_game_position(&game, game.line.length), game.end));
}

/* `mover` is the hole that the last jump landed in. */
static Truth truth_after(const PegsBoard *board, Pegs pegs, int end, int mover)
{
    const bool won = pegs_is_won(pegs, end);
    Truth truth = {won, won, pegs_count(pegs), won ? 0 : PEGS_MAX_HOLES,
                   pegs_count(pegs) == 1 ? pegs : 0};
    int choices = 0;
    for (int i = 0; i < board->jump_count; i++) {
        const PegsJump jump = board->jumps[i];
        if (!pegs_has(pegs, jump.from) || !pegs_has(pegs, jump.over) || pegs_has(pegs, jump.to))
            continue;
        const Truth next = truth_after(board, pegs_after(pegs, jump), end, jump.to);
        choices++;
        truth.ways += next.ways;
        truth.chance += next.chance;
        truth.fewest_pegs = MIN(truth.fewest_pegs, next.fewest_pegs);
        truth.fewest_moves = MIN(truth.fewest_moves, next.fewest_moves + (jump.from != mover));
        truth.ends |= next.ends;
    }
    truth.chance /= MAX(choices, 1);
    return truth;
}

Truth truth_of(const PegsBoard *board, Pegs pegs, int end)
{
    return truth_after(board, pegs, end, PEGS_NO_HOLE);
}

static bool refuse(void *context, double fraction)
{
    (void)context;
    (void)fraction;
    return false;
}

Work cancelled_work(void)
{
    return (Work){.threads = 2, .report = refuse};
}

int open_coach(void **state)
{
    *state = pegs_coach_new();
    return *state ? 0 : -1;
}

int close_coach(void **state)
{
    pegs_coach_free(*state);
    return 0;
}
