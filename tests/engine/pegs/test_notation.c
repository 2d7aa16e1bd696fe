/* Saved games and solution lines. */
#include "engine/pegs/notation.h"
#include "engine/pegs/playing.h"
#include "support/test.h"

static void assert_reads_as(const char *text, PegsGame current, const char *expected_lines)
{
    const PegsGame expected = game_of(expected_lines);
    Error error;
    assert_true(pegs_text_is_game(span_of(text)));
    if (!pegs_game_read(span_of(text), &current, &current, &error))
        fail_msg("%s: %s", text, error.message);
    assert_true(pegs_game_equal(&current, &expected));
}

static void assert_rejected(const char *text, size_t line, size_t column, const char *message)
{
    const PegsGame current = game_of("hole 1");
    PegsGame game = current;
    Error error;
    assert_false(pegs_game_read(span_of(text), &current, &game, &error));
    assert_contains(error.message, message);
    assert_int_equal(error.line, line);
    assert_int_equal(error.column, column);
    assert_true(pegs_game_equal(&game, &current));
}

static void the_written_forms_are_fixed(void **state)
{
    (void)state;
    const PegsBoard board = board_of(PEGS_T5);
    PegsGame game = pegs_game_from_hole(&board, 0, 12);
    play(&board, &game, (PegsJump){3, 1, 0});
    play(&board, &game, (PegsJump){5, 4, 3});
    Buffer out = {0};
    pegs_game_write(&board, &game, &out);
    pegs_line_write(&board, &game, PEGS_AS_JUMPS, &out);
    game = game_of("pegs 1,2,5\njumps 1-4 4-6");
    pegs_game_write(&board, &game, &out);
    pegs_line_write(&board, &game, PEGS_AS_MOVES, &out);
    assert_string_equal(buffer_string(&out),
                        "hopstep pegs 1\nboard t5\nhole 1\nend 13\njumps 4-1 6-4\n"
                        "1 4-1 6-4\n"
                        "hopstep pegs 1\nboard t5\npegs 1,2,5\njumps 1-4 4-6\n"
                        "1-4-6\n");
    buffer_free(&out);
}

static void any_game_reads_back_equal(void **state)
{
    (void)state;
    Rng rng = rng_seeded(2, 0);
    for (int trial = 0; trial < 900; trial++) {
        const PegsBoard board = board_of((PegsBoardId)(trial % PEGS_BOARD_COUNT));
        const int hole = (int)rng_below(&rng, (uint32_t)board.hole_count);
        const Pegs starts[] = {board.full, board.full ^ pegs_bit(hole),
                               (rng_next(&rng) & board.full) | 1};
        PegsGame game =
            pegs_game_new(&board, starts[rng_below(&rng, 3)], trial % 2 ? hole : PEGS_ANYWHERE);
        play_down_to(&board, &game, hole, &rng);
        Buffer out = {0};
        pegs_game_write(&board, &game, &out);
        PegsGame back = {0};
        Error error;
        assert_true(pegs_game_read(buffer_span(&out), &back, &back, &error));
        assert_true(pegs_game_equal(&game, &back));
        buffer_free(&out);
    }
}

static void spelling_and_order_make_no_difference(void **state)
{
    (void)state;
    assert_reads_as("\r\nHopstep PEGS 1\r\n# mine\r\nJUMPS a-D-f # both\r\n\r\nPegs A, b 5,\r\n",
                    game_of("board t7\nhole 2"), "board t5\npegs 1,2,5\njumps 1-4 4-6");
    const char utf16[] = "\xFF\xFE"
                         "1\0 \0"
                         "4\0-\0"
                         "1\0";
    PegsGame game = game_of("hole 2");
    Error error;
    assert_true(pegs_game_read((Span){utf16, sizeof utf16 - 1}, &game, &game, &error));
    assert_int_equal(game.line.length, 1);
}

static void a_solution_line_opens_on_the_current_board(void **state)
{
    (void)state;
    assert_reads_as("2 7-2 1-4\n", game_of("board t7\nhole 3\nend 2"),
                    "board t7\nhole 2\njumps 7-2 1-4");
    assert_reads_as("4-1 6-4", game_of("hole 1"), "hole 1\njumps 4-1 6-4");
    assert_reads_as("7-9 10-8 13-4", game_of("hole 1"), "pegs 7,8,10,13\njumps 7-9 10-8 13-4");
    /* Its first jump happens to be legal in the current game too. */
    assert_reads_as("4-1-6", game_of("hole 1"), "pegs 2,3,4\njumps 4-1 1-6");
}

static void other_text_is_not_taken_for_a_game(void **state)
{
    (void)state;
    const char *const others[] = {
        "",     "1",          "hopstep walk 1", "ABC\n.ED", "1 A Forward",
        "A Up", "2024-01-05", "energy 12 6",    "0,12,6",   "a well-made race"};
    for (size_t i = 0; i < COUNT_OF(others); i++)
        assert_false(pegs_text_is_game(span_of(others[i])));
}

static void errors_name_the_place_and_the_cause(void **state)
{
    (void)state;
    assert_rejected("1 4-1 6-4 2-7", 1, 11, "jump 3, 2-7, is illegal: there is no peg in B");
    assert_rejected("4-1 6-4 13-4", 1, 9, "jump 3, 13-4, is illegal: D is not empty");
    assert_rejected("1 4-1-6", 1, 5, "jump 2, 1-6, is illegal: F is not empty");
    assert_rejected("1 4-1 6", 1, 7, "expected a jump such as 4-1, but found '6'");
    assert_rejected("1 4-1 6-", 1, 9, "'' is not a hole");
    assert_rejected("16 4-1", 1, 1, "'16' is not a hole of t5, which has 1 to 15, or A to O");
    assert_rejected("1 4-1\n1 6-1", 2, 1, "only one");
    assert_rejected("hello", 1, 1, "expected 'hopstep pegs 1'");
    assert_rejected(" \n", 0, 0, "empty");
    assert_rejected("hopstep pegs 2\nhole 1", 1, 14, "newer");
    assert_rejected("hopstep pegs 1\nbaord t5", 2, 1, "did you mean board?");
    assert_rejected("hopstep pegs 1\nboard t11", 2, 7, "there is no board 't11'");
    assert_rejected("hopstep pegs 1\nboard t7\nhole a", 3, 6, "which has 1 to 28");
    assert_rejected("hopstep pegs 1\nboard t5", 0, 0, "no start");
    assert_rejected("hopstep pegs 1\nhole", 2, 1, "needs a value");
    assert_rejected("hopstep pegs 1\nhole 1\nhole 2", 3, 1, "given twice");
    assert_rejected("hopstep pegs 1\nhole 1\npegs 2", 3, 6, "not both");
    assert_rejected("hopstep pegs 1\npegs 1,2,a", 2, 10, "listed twice");
    assert_rejected("hopstep pegs 1\npegs ,", 2, 6, "expected holes");
    assert_rejected("hopstep pegs 1\nhole 1\nend 0", 3, 5, "not a hole");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_written_forms_are_fixed),
        cmocka_unit_test(any_game_reads_back_equal),
        cmocka_unit_test(spelling_and_order_make_no_difference),
        cmocka_unit_test(a_solution_line_opens_on_the_current_board),
        cmocka_unit_test(other_text_is_not_taken_for_a_game),
        cmocka_unit_test(errors_name_the_place_and_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
