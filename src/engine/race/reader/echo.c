/* The fast path. A long data set says the same six things over and over, and the same text in the
 * same place must mean the same. So once a form has read an instruction, its text is kept as a
 * pattern, with a hole for the number, and whatever repeats a pattern with the next number is taken
 * without being parsed again. This knows nothing of any form, and anything new, wrong or worth a
 * warning matches no pattern and goes back to the form. */
#include "engine/race/reader/reader.h"

#include <string.h>

enum {
    BATCH = 1 << 15, /* instructions between chances to cancel */
    LONGEST_NUMBER = 10,
    LONGEST_ECHO = 2 * (LONGEST_NUMBER + ECHO_BYTES), /* an index, a lead, a number and a tail */
};

static inline const char *skip_digits(const char *at, const char *limit)
{
    while (at < limit && scan_is_digit(*at))
        at++;
    return at;
}

/* Whether any other digits in place of the first ones would be read as a plain whole number too. */
static bool is_plain(Span number, const char *digits_end)
{
    const Span rest = scan_between(digits_end, scan_end_of(number));
    return digits_end > number.data &&
           (rest.length == 0 || span_is(rest, ".0") || span_is(rest, ",0"));
}

static void learn(Echo *echo, Span piece, const Wording *wording, uint8_t instruction)
{
    const Span number = wording->number;
    const char *end = scan_end_of(piece);
    const bool numbered = number.data != NULL;
    /* Opening digits that are not the number are in a column that is ignored: a row index. */
    const char *first = skip_digits(piece.data, numbered ? number.data : end);
    const bool indexed = first > piece.data;
    const Span lead = scan_between(first, numbered ? number.data : first);
    const Span tail =
        scan_between(numbered ? skip_digits(number.data, scan_end_of(number)) : first, end);
    if (tail.length > ECHO_BYTES || lead.length > ECHO_BYTES || wording->racer < tail.data ||
        wording->move < tail.data || (numbered && !is_plain(number, tail.data)))
        return;
    if (numbered != echo->numbered || indexed != echo->indexed ||
        lead.length != echo->lead.length ||
        (lead.length > 0 && memcmp(lead.data, echo->lead.data, lead.length) != 0))
        *echo = (Echo){.indexed = indexed, .numbered = numbered, .lead = lead};
    echo->racer_at = (size_t)(wording->racer - tail.data);
    echo->move_at = (size_t)(wording->move - tail.data);
    EchoPattern *pattern = &echo->patterns[instruction];
    *pattern = (EchoPattern){.length = tail.length};
    memcpy(pattern->bytes, tail.data, tail.length);
    memset(pattern->mask, 0xFF, tail.length);
}

/* Where the tail starts, if what comes before it stands at `at`, with the number `expected`. */
static inline const char *match_head(const Echo *echo, const char *at, uint64_t expected)
{
    if (echo->indexed && !scan_is_digit(*at))
        return NULL;
    if (echo->indexed)
        at = skip_digits(at, at + LONGEST_NUMBER);
    if (!echo->numbered)
        return at;
    for (size_t i = 0; i < echo->lead.length; i++)
        if (*at++ != echo->lead.data[i])
            return NULL;
    uint64_t number = 0;
    for (const char *last = at + LONGEST_NUMBER; at < last && scan_is_digit(*at); at++)
        number = number * 10 + (uint64_t)(*at - '0');
    return number == expected ? at : NULL;
}

/* Which pattern to try, from two initials. Tables, because branches here could not be predicted. */
static inline uint8_t likely_instruction(const Echo *echo, const char *tail)
{
    static const uint8_t racers[256] = {
        ['B'] = RACER_B, ['b'] = RACER_B, ['O'] = RACER_B, ['o'] = RACER_B};
    static const uint8_t moves[256] = {
        ['U'] = RACE_UP, ['u'] = RACE_UP, ['D'] = RACE_DOWN, ['d'] = RACE_DOWN};
    return race_instruction((Racer)racers[(unsigned char)tail[echo->racer_at]],
                            (RaceMove)moves[(unsigned char)tail[echo->move_at]]);
}

static inline bool matches(const EchoPattern *pattern, const char *tail)
{
    uint64_t difference = pattern->length == 0;
    for (size_t i = 0; i < ECHO_WORDS; i++) {
        uint64_t word;
        memcpy(&word, tail + i * sizeof word, sizeof word);
        difference |= (word & pattern->mask[i]) ^ pattern->bytes[i];
    }
    return difference == 0;
}

void echo_follow(Reader *reader, const char *from, Cursor *cursor)
{
    RaceData *data = reader->data;
    Echo *echo = &reader->echo;
    learn(echo, scan_between(from, cursor->at), &reader->wording,
          data->instructions[data->count - 1]);

    const size_t limit = MIN(data->count + BATCH, reader->capacity);
    size_t count = data->count;
    uint32_t number = reader->last_number;
    const char *at = cursor->at;
    while (count < limit && number < UINT32_MAX && cursor->end - at >= LONGEST_ECHO) {
        const char *tail = match_head(echo, at, number + 1);
        if (!tail)
            break;
        const uint8_t instruction = likely_instruction(echo, tail);
        if (!matches(&echo->patterns[instruction], tail))
            break;
        number++;
        if (data->numbers)
            data->numbers[count] = number;
        data->instructions[count++] = instruction;
        at = tail + echo->patterns[instruction].length;
    }
    cursor->at = at;
    reader->last_number = number;
    data->count = count;
}
