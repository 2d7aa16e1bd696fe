#include "engine/common/decode.h"

#include "engine/common/rng.h"
#include "support/test.h"

#define BYTES(literal) ((Span){literal, sizeof(literal) - 1})

static void assert_decodes(Span bytes, Span expected)
{
    Buffer storage = {0};
    Span text;
    Error error;
    assert_true(decode_text(bytes, &storage, &text, &error));
    assert_int_equal(text.length, expected.length);
    assert_memory_equal(text.data, expected.data, text.length);
    buffer_free(&storage);
}

static void assert_refused(Span bytes, const char *reason)
{
    Buffer storage = {0};
    Span text;
    Error error;
    assert_false(decode_text(bytes, &storage, &text, &error));
    assert_contains(error.message, reason);
    buffer_free(&storage);
}

static void each_encoding_gives_the_same_text(void **state)
{
    (void)state;
    const Span forms[] = {
        BYTES("Zoë up €"),
        BYTES("\xEF\xBB\xBFZoë up €"),
        BYTES("Zo\xEB up \x80"),
        BYTES("\xFF\xFEZ\0o\0\xEB\0 \0u\0p\0 \0\xAC\x20"),
        BYTES("Z\0o\0\xEB\0 \0u\0p\0 \0\xAC\x20"),
        BYTES("\xFE\xFF\0Z\0o\0\xEB\0 \0u\0p\0 \x20\xAC"),
        BYTES("\0Z\0o\0\xEB\0 \0u\0p\0 \x20\xAC"),
    };
    for (size_t i = 0; i < COUNT_OF(forms); i++)
        assert_decodes(forms[i], forms[0]);
    assert_decodes(BYTES(""), BYTES(""));
}

static void utf16_pairs_join_and_broken_ones_are_marked(void **state)
{
    (void)state;
    assert_decodes(BYTES("\xFF\xFE\x3D\xD8\x00\xDE"), BYTES("😀"));
    assert_decodes(BYTES("\xFF\xFE\x3D\xD8x\0y"), BYTES("\xEF\xBF\xBDx\xEF\xBF\xBD"));
}

static void binary_files_are_named(void **state)
{
    (void)state;
    assert_refused(BYTES("PK\x03\x04 a sheet"), "workbook");
    assert_refused(BYTES("%PDF-1.7"), "binary");
    assert_refused(BYTES("energy 12 6\0 and more"), "binary");
}

static void decoding_twice_changes_nothing(void **state)
{
    (void)state;
    static const char *const pieces[] = {"a",    "\n",           "é",    "\xFF",
                                         "\xFE", "\xEF\xBB\xBF", "\x93", ""};
    Rng rng = rng_seeded(1, 0);
    for (int round = 0; round < 20000; round++) {
        Buffer bytes = {0}, storage = {0};
        for (uint32_t left = rng_below(&rng, 10); left > 0; left--) {
            const char *piece = pieces[rng_below(&rng, COUNT_OF(pieces))];
            buffer_add(&bytes, (Span){piece, MAX(strlen(piece), 1)});
        }
        Span text;
        Error error;
        if (decode_text(buffer_span(&bytes), &storage, &text, &error))
            assert_decodes(text, text);
        buffer_free(&bytes);
        buffer_free(&storage);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_encoding_gives_the_same_text),
        cmocka_unit_test(utf16_pairs_join_and_broken_ones_are_marked),
        cmocka_unit_test(binary_files_are_named),
        cmocka_unit_test(decoding_twice_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
