/* What seeds produce: always the same, and without bias. */
#include "engine/walk/boards.h"
#include "engine/walk/enumerate.h"

static Walk seeded(int rows, int cols, int blocks, uint32_t seed)
{
    Walk walk = walk_blank(rows, cols);
    walk.seed = seed;
    Error error;
    assert_true(walk_scatter_blocks(&walk, blocks, &error));
    walk_generate(&walk);
    return walk;
}

/* Five standard deviations: fair draws pass, and at these sizes a bias of a tenth does not. */
static void assert_frequency(int count, int trials, double chance)
{
    assert_near(count, trials * chance, 5 * sqrt(trials * chance * (1 - chance)) + 1e-6);
}

static void seeds_are_pinned(void **state)
{
    (void)state;
    Walk walk = seeded(6, 8, 11, 2718);
    assert_grid(&walk, "AB=.....\nDC.==.=.\nEH=....=\nFG......\n=.......\n.===...=\n");
    walk = seeded(6, 8, 0, UINT32_MAX);
    assert_grid(&walk, "AHG.....\nBCF.....\n.DE.....\n........\n........\n........\n");
}

static void more_blocks_keep_the_earlier_ones(void **state)
{
    (void)state;
    Walk fewer = seeded(5, 7, 0, 9);
    for (int count = 1; count < 35; count++) {
        const Walk more = seeded(5, 7, count, 9);
        assert_int_equal(walk_count_blocks(&more), count);
        assert_false(walk_is_block(&more, more.path[0]));
        for (size_t i = 0; i < COUNT_OF(more.blocks); i++)
            assert_int_equal(fewer.blocks[i] & ~more.blocks[i], 0);
        fewer = more;
    }
    Error error;
    assert_false(walk_scatter_blocks(&fewer, 1, &error));
    assert_contains(error.message, "room for 0 more road blocks");
    walk_clear_blocks(&fewer);
    assert_int_equal(walk_count_blocks(&fewer), 0);
}

static void every_pair_of_blocks_is_equally_likely(void **state)
{
    (void)state;
    enum { TRIALS = 40000, LAYOUTS = 10 };
    int counts[1 << 6] = {0};
    for (uint32_t seed = 0; seed < TRIALS; seed++) {
        const Walk walk = seeded(2, 3, 2, seed);
        int layout = 0;
        for (int i = 0; i < 6; i++)
            layout |= walk_is_block(&walk, (WalkSquare){i / 3, i % 3}) << i;
        counts[layout]++;
    }
    for (unsigned layout = 0; layout < COUNT_OF(counts); layout++) {
        const bool possible = __builtin_popcount(layout) == 2 && layout % 2 == 0;
        assert_frequency(counts[layout], TRIALS, possible ? 1.0 / LAYOUTS : 0);
    }
}

/* "Pick a side, and turn until one is free" is the classic bias. It shows only when some are not.
 */
static void every_free_side_is_equally_likely(void **state)
{
    (void)state;
    enum { TRIALS = 12000 };
    const WalkSquare centre = {1, 1};
    for (unsigned free_sides = 1; free_sides < 1 << WALK_SIDES; free_sides++) {
        Walk walk = open_board(3, 3, centre, 2);
        Error error;
        for (WalkSide side = 0; side < WALK_SIDES; side++)
            walk_set_block(&walk, walk_beside(centre, side), !(free_sides >> side & 1), &error);
        int counts[3][3] = {{0}};
        for (walk.seed = 0; walk.seed < TRIALS; walk.seed++) {
            walk_generate(&walk);
            counts[walk.path[1].row][walk.path[1].col]++;
        }
        for (WalkSide side = 0; side < WALK_SIDES; side++) {
            const WalkSquare to = walk_beside(centre, side);
            assert_frequency(counts[to.row][to.col], TRIALS,
                             (double)(free_sides >> side & 1) / __builtin_popcount(free_sides));
        }
    }
}

static void whole_walks_end_as_often_as_they_should(void **state)
{
    (void)state;
    enum { TRIALS = 30000 };
    Walk walk = walk_blank(4, 4);
    int counts[WALK_MAX_LETTERS] = {0};
    for (walk.seed = 0; walk.seed < TRIALS; walk.seed++) {
        walk_generate(&walk);
        counts[walk.length - 1]++;
    }
    const Plain plain = plain_enumerate(&walk);
    for (int letter = 0; letter < WALK_MAX_LETTERS; letter++)
        assert_frequency(counts[letter], TRIALS, plain.ends[letter]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(seeds_are_pinned),
        cmocka_unit_test(more_blocks_keep_the_earlier_ones),
        cmocka_unit_test(every_pair_of_blocks_is_equally_likely),
        cmocka_unit_test(every_free_side_is_equally_likely),
        cmocka_unit_test(whole_walks_end_as_often_as_they_should),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
