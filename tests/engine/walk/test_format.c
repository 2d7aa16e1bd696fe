/* The .walk form, and telling a walk from other text. */
#include "engine/walk/boards.h"

static void the_saved_form_is_pinned(void **state)
{
    (void)state;
    const char *text = "hopstep walk 1\nseed 4294967295\nstart 1,2\nletters 9\n.CB\n=.A\n";
    const Walk walk = walk_of(text);
    assert_int_equal(walk.seed, UINT32_MAX);
    assert_int_equal(walk.letters, 9);
    assert_square(walk.path[0], 1, 2);
    Buffer written = {0};
    walk_write(&walk, &written);
    assert_string_equal(buffer_string(&written), text);
    buffer_free(&written);
}

static void every_walk_survives_saving(void **state)
{
    (void)state;
    Rng rng = rng_seeded(3, 0);
    for (int i = 0; i < 4000; i++) {
        Walk walk = random_walk(&rng, i % 200 == 0 ? 100 : 2 + i % 8);
        if (i % 3 == 0)
            walk_truncate(&walk, random_between(&rng, 1, walk.length));
        Buffer text = {0};
        walk_write(&walk, &text);
        assert_true(walk_recognises(buffer_span(&text)));
        const Walk read = walk_of(buffer_string(&text));
        assert_same_walk(&read, &walk);
        buffer_free(&text);
    }
}

static void settings_are_optional_and_loosely_written(void **state)
{
    (void)state;
    Walk expected = walk_of(".BA\n=..\n");
    assert_int_equal(expected.letters, 26);
    Walk walk = walk_of("hopstep walk 1\n.BA\n=..");
    assert_same_walk(&walk, &expected);
    expected.seed = 7;
    walk = walk_of("\r\n HOPSTEP Walk 1\r\n# mine\r\n\r\nStart\t0, 2 # right\r\n seed 7\r\n\r\n"
                   ". b a\r\n= . .\r\n");
    assert_same_walk(&walk, &expected);
}

static void a_bad_file_gives_the_place_and_changes_nothing(void **state)
{
    (void)state;
    static const struct {
        const char *text, *message;
        size_t line, column;
    } cases[] = {
        {"\nhopstep walk 2\nAB\n", "newer Hopstep", 2, 14},
        {"hopstep walk\nAB\n", "version", 1, 13},
        {"hopstep walk 1\nsede 4\nAB\n", "did you mean 'seed'", 2, 1},
        {"hopstep walk 1\ncolour red\nAB\n", "not 'colour'", 2, 1},
        {"hopstep walk 1\nseed 4294967296\nAB\n", "'seed' takes", 2, 6},
        {"hopstep walk 1\nletters 0\nAB\n", "from 1 to 26", 2, 9},
        {"hopstep walk 1\nstart 1\nAB\n", "ROW,COL", 2, 7},
        {"hopstep walk 1\nseed 1\nseed 2\nAB\n", "given twice", 3, 1},
        {"hopstep walk 1\nseed 1", "grid is missing", 2, 7},
        {"hopstep walk 1\nstart 0,0\n. A\n", "wrong start", 3, 3},
        {"hopstep walk 1\nletters 2\nABC\n", "past the walk's last letter", 3, 3},
        {"hopstep walk 1\nAB..\n.C*.\n", "stray character '*'", 3, 3},
        {"AB..\n...\n....\n", "ragged", 2, 4},
        {"AB..\n\nAB..\n", "second grid", 3, 1},
        {"nothing here\n", "no grid found", 0, 0},
    };
    const Walk before = walk_of("A=\n");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Walk walk = before;
        Error error;
        assert_false(walk_read(span_of(cases[i].text), &walk, &error));
        assert_contains(error.message, cases[i].message);
        assert_int_equal(error.line, cases[i].line);
        assert_int_equal(error.column, cases[i].column);
        assert_same_walk(&walk, &before);
    }
}

static void walks_are_told_from_races_and_games(void **state)
{
    (void)state;
    static const char *const walks[] = {
        "hopstep walk 7\n",        "A",
        "ABC\nFED\nGHI\n",         "Result:\n a b . .\n . c d =\n",
        "A B * *\n* C D *\n",      "AB....\n...D..\n",
        "hopstep walk new\nAB.\n",
    };
    static const char *const others[] = {
        "",
        "energy 12 6\nA Forward\nB Up\n",
        "energy 3 3\nA F\nB U\nA D\nB F\n",
        "Heat A\n======\n0 3 3\n1 A F\n2 B F\n...\n",
        "0,12,6\n1,A,F\n2,B,D\n",
        "0;12.0;6.0\n1.0;A;F\n2.0;B;D\n",
        "A\tF\nB\tF\n",
        "[[0, 12, 6],\n ['A', 'F'],\n ['B', 'U']]\n",
        "1 4-1 6-4 15-6 3-10\n",
        "a d-a f-d\n",
        "hopstep pegs 1\nboard t5\nhole 1\n",
        "hopstep walk new --seed 1\n",
    };
    for (size_t i = 0; i < COUNT_OF(walks); i++)
        if (!walk_recognises(span_of(walks[i])))
            fail_msg("not recognised: %s", walks[i]);
    for (size_t i = 0; i < COUNT_OF(others); i++)
        if (walk_recognises(span_of(others[i])))
            fail_msg("wrongly recognised: %s", others[i]);
    assert_true(walk_is_saved(span_of(walks[0])));
    assert_false(walk_is_saved(span_of(walks[2])));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_saved_form_is_pinned),
        cmocka_unit_test(every_walk_survives_saving),
        cmocka_unit_test(settings_are_optional_and_loosely_written),
        cmocka_unit_test(a_bad_file_gives_the_place_and_changes_nothing),
        cmocka_unit_test(walks_are_told_from_races_and_games),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
