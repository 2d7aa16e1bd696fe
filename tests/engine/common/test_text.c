#include "engine/common/text.h"

#include "support/test.h"

static void numbers_are_grouped_and_counted(void **state)
{
    (void)state;
    assert_string_equal(text_grouped(0).text, "0");
    assert_string_equal(text_grouped(999).text, "999");
    assert_string_equal(text_grouped(UINT64_MAX).text, "18,446,744,073,709,551,615");
    assert_string_equal(text_counted(1, "peg").text, "1 peg");
    assert_string_equal(text_counted(2000, "peg").text, "2,000 pegs");
}

static void long_text_is_cut_between_characters(void **state)
{
    (void)state;
    char small[4];
    text_copy(small, sizeof small, span_of("a€"));
    assert_string_equal(small, "a");
    assert_int_equal(strlen(text_phrase("%197s€", "").text), 197);
    assert_int_equal(strlen(text_phrase("%196s€", "").text), 199);
}

static void every_character_survives_utf8(void **state)
{
    (void)state;
    Buffer buffer = {0};
    text_add_character(&buffer, 0xE9);
    text_add_character(&buffer, 0x20AC);
    text_add_character(&buffer, 0x1F600);
    assert_string_equal(buffer.data, "\xC3\xA9\xE2\x82\xAC\xF0\x9F\x98\x80");
    for (uint32_t character = 0; character <= 0x10FFFF; character++) {
        buffer.length = 0;
        text_add_character(&buffer, character);
        Span rest = buffer_span(&buffer);
        const bool surrogate = character >= 0xD800 && character <= 0xDFFF;
        assert_int_equal(text_next_character(&rest), surrogate ? TEXT_INVALID : character);
    }
    buffer_free(&buffer);
}

static void malformed_utf8_is_passed_a_byte_at_a_time(void **state)
{
    (void)state;
    static const char *const malformed[] = {"\x80",     "\xC0\x80", "\xE0\x80\x80",
                                            "\xE2\x82", "\xE2(",    "\xF4\x90\x80\x80"};
    for (size_t i = 0; i < COUNT_OF(malformed); i++) {
        Span rest = span_of(malformed[i]);
        assert_int_equal(text_next_character(&rest), TEXT_INVALID);
        assert_ptr_equal(rest.data, malformed[i] + 1);
    }
}

static void only_near_misses_get_a_suggestion(void **state)
{
    (void)state;
    static const char *const moves[] = {"Forward", "Up", "Down"};
    assert_ptr_equal(text_nearest(span_of("foward"), moves, 3), moves[0]);
    assert_ptr_equal(text_nearest(span_of("DWON"), moves, 3), moves[2]);
    assert_null(text_nearest(span_of("Left"), moves, 3));
    assert_null(text_nearest(span_of("ForwardForwardForwardForward"), moves, 3));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_are_grouped_and_counted),
        cmocka_unit_test(long_text_is_cut_between_characters),
        cmocka_unit_test(every_character_survives_utf8),
        cmocka_unit_test(malformed_utf8_is_passed_a_byte_at_a_time),
        cmocka_unit_test(only_near_misses_get_a_suggestion),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
