/* Editing a board, walking by hand, and what is said about a walk. */
#include "engine/walk/boards.h"

static void blocks_cut_the_path_and_spare_the_start(void **state)
{
    (void)state;
    Walk walk = walk_of("ABC\n.ED\n.FG\n");
    Error error;
    assert_true(walk_set_block(&walk, (WalkSquare){2, 0}, true, &error));
    assert_grid(&walk, "ABC\n.ED\n=FG\n");
    assert_true(walk_set_block(&walk, (WalkSquare){1, 2}, true, &error));
    assert_grid(&walk, "ABC\n..=\n=..\n");
    assert_int_equal(walk_count_blocks(&walk), 2);
    assert_true(walk_set_block(&walk, (WalkSquare){2, 0}, false, &error));
    assert_false(walk_set_block(&walk, (WalkSquare){0, 0}, true, &error));
    assert_contains(error.message, "on the start");
    assert_false(walk_set_block(&walk, (WalkSquare){3, 0}, true, &error));
    assert_contains(error.message, "off the board");
    assert_grid(&walk, "ABC\n..=\n...\n");
}

static void the_start_moves_and_displaces_a_block(void **state)
{
    (void)state;
    Walk walk = walk_of("AB.\n.==\n");
    Error error;
    assert_false(walk_set_start(&walk, (WalkSquare){-1, 0}, &error));
    assert_grid(&walk, "AB.\n.==\n");
    assert_true(walk_set_start(&walk, (WalkSquare){1, 1}, &error));
    assert_grid(&walk, "...\n.A=\n");
}

static void resizing_keeps_what_still_fits(void **state)
{
    (void)state;
    Walk walk = walk_of("ABC=\n=ED.\n...=\n");
    walk_resize(&walk, 2, 2);
    assert_grid(&walk, "AB\n=.\n");
    walk_resize(&walk, 3, 4);
    assert_grid(&walk, "AB..\n=...\n....\n");

    walk = walk_of("...\n.=B\n..A\n");
    walk_resize(&walk, 2, 2);
    assert_grid(&walk, "..\n.A\n");
    walk_resize(&walk, 0, 1000);
    assert_int_equal(walk.rows, 1);
    assert_int_equal(walk.cols, 100);
}

static void only_the_board_decides_sameness(void **state)
{
    (void)state;
    const Walk walk = walk_of("AB.\n.=.\n");
    Walk other = walk_of("A..\nB=.\n");
    other.seed = 5;
    assert_true(walk_same_board(&walk, &other));
    walk_set_letters(&other, 9);
    assert_false(walk_same_board(&walk, &other));
    static const char *const different[] = {"BA.\n.=.\n", "AB.\n..=\n", "AB.\n.=.\n...\n"};
    for (size_t i = 0; i < COUNT_OF(different); i++) {
        other = walk_of(different[i]);
        assert_false(walk_same_board(&walk, &other));
    }
}

static void a_refused_step_says_why(void **state)
{
    (void)state;
    static const struct {
        WalkSquare square;
        const char *why;
    } steps[] = {
        {{0, 2}, "road block"},    {{0, 0}, "already has the letter A"}, {{1, 0}, "diagonal to B"},
        {{2, 1}, "not next to B"}, {{-1, 1}, "off the board"},
    };
    Walk walk = walk_of("AB=\n...\n...\n");
    Error error;
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        assert_false(walk_extend(&walk, steps[i].square, &error));
        assert_contains(error.message, steps[i].why);
    }
    assert_true(walk_extend(&walk, (WalkSquare){1, 1}, &error));
    assert_grid(&walk, "AB=\n.C.\n...\n");
    walk_set_letters(&walk, 3);
    assert_false(walk_extend(&walk, (WalkSquare){1, 0}, &error));
    assert_contains(error.message, "has reached C");
}

static void a_walk_explains_itself(void **state)
{
    (void)state;
    Walk walk = walk_of("ABC\n.ED\n=FG\n");
    assert_int_equal(walk_state(&walk), WALK_STUCK);
    assert_string_equal(walk_outcome(&walk).text, "Stuck at G, at row 2, column 2");
    assert_string_equal(walk_describe_surroundings(&walk, 6).text,
                        "North: D. South: the edge. East: the edge. West: F.");
    assert_string_equal(walk_describe_surroundings(&walk, 5).text,
                        "North: E. South: the edge. East: free. West: a road block.");

    WalkSquare choices[WALK_SIDES];
    assert_int_equal(walk_choices(&walk, 4, choices), 2);
    assert_square(choices[0], 2, 1);
    assert_square(choices[1], 1, 0);
    assert_int_equal(walk_choices(&walk, 6, choices), 0);

    walk_truncate(&walk, 5);
    assert_string_equal(walk_outcome(&walk).text, "Unfinished at E, at row 1, column 1");
    walk_set_letters(&walk, 5);
    assert_string_equal(walk_outcome(&walk).text, "Reached E");
    assert_int_equal(walk_choices(&walk, 4, choices), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(blocks_cut_the_path_and_spare_the_start),
        cmocka_unit_test(the_start_moves_and_displaces_a_block),
        cmocka_unit_test(resizing_keeps_what_still_fits),
        cmocka_unit_test(only_the_board_decides_sameness),
        cmocka_unit_test(a_refused_step_says_why),
        cmocka_unit_test(a_walk_explains_itself),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
