#include "engine/walk/boards.h"

int random_between(Rng *rng, int low, int high)
{
    return low + (int)rng_below(rng, (uint32_t)(high - low + 1));
}

Walk open_board(int rows, int cols, WalkSquare start, int letters)
{
    Walk walk = walk_blank(rows, cols);
    Error error;
    assert_true(walk_set_start(&walk, start, &error));
    walk_set_letters(&walk, letters);
    return walk;
}

Walk random_walk(Rng *rng, int max_side)
{
    const int rows = random_between(rng, 1, max_side);
    const int cols = random_between(rng, 1, max_side);
    WalkSquare start = {0, 0};
    if (rng_below(rng, 3) > 0) {
        start.row = random_between(rng, 0, rows - 1);
        start.col = random_between(rng, 0, cols - 1);
    }
    const int letters = rng_below(rng, 3) > 0 ? 26 : random_between(rng, 1, 26);
    Walk walk = open_board(rows, cols, start, letters);
    walk.seed = (uint32_t)rng_next(rng);
    const int blocks = rng_below(rng, 4) > 0 ? random_between(rng, 0, rows * cols / 3) : 0;
    Error error;
    assert_true(walk_scatter_blocks(&walk, blocks, &error));
    walk_generate(&walk);
    return walk;
}

Walk walk_of(const char *text)
{
    Walk walk = walk_blank(1, 1);
    Error error;
    if (!walk_read(span_of(text), &walk, &error))
        fail_msg("%s, in:\n%s", error.message, text);
    return walk;
}

void assert_grid(const Walk *walk, const char *expected)
{
    Buffer text = {0};
    walk_write_grid(walk, &text);
    assert_string_equal(buffer_string(&text), expected);
    buffer_free(&text);
}

void assert_same_walk(const Walk *walk, const Walk *expected)
{
    assert_true(walk_same_board(walk, expected));
    assert_int_equal(walk->seed, expected->seed);
    assert_int_equal(walk->length, expected->length);
    assert_memory_equal(walk->path, expected->path, sizeof walk->path);
}
