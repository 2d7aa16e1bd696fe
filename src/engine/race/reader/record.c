/* What a record means, whichever form it came in, and whether it may stand where it does.
 * A record that is refused changes nothing. */
#include "engine/race/reader/reader.h"
#include "engine/race/reader/value.h"

#include <stdlib.h>

static bool check_whole(Reader *reader, Span field, Number number, const char *what, uint64_t max)
{
    const char *spot = field.data;
    switch (number.kind) {
    case NUMBER_NONE:
        return reader_expected(reader, field, text_phrase("%s as a whole number", what).text, NULL);
    case NUMBER_NEGATIVE:
        return READER_FAIL(reader, spot, "%s cannot be negative, found '%.*s'", what,
                           SPAN_ARGS(field));
    case NUMBER_FRACTION:
        return READER_FAIL(reader, spot, "%s must be a whole number, found the fraction '%.*s'",
                           what, SPAN_ARGS(field));
    case NUMBER_AMBIGUOUS:
        return READER_FAIL(reader, spot,
                           "'%.*s' could have thousands or decimals; write %s with digits only",
                           SPAN_ARGS(field), what);
    case NUMBER_WHOLE: break;
    }
    return number.value <= max || READER_FAIL(reader, spot, "%s can be at most %s, found '%.*s'",
                                              what, text_grouped(max).text, SPAN_ARGS(field));
}

static bool expected_racer(Reader *reader, Span field)
{
    return reader_expected(reader, field, "a racer (A or B)", value_nearest_racer(field));
}

static bool expected_move(Reader *reader, Span field)
{
    return reader_expected(reader, field, "a move (Forward, Up or Down)",
                           value_nearest_move(field));
}

/* ---- The initialisation ---- */

static bool read_energy(Reader *reader, Span field, Racer racer, uint32_t *energy)
{
    const Number number = value_number(field);
    const Phrase what = text_phrase("%s's energy", race_racer_letter(racer));
    *energy = (uint32_t)number.value;
    return check_whole(reader, field, number, what.text, RACE_MAX_ENERGY);
}

/* A label can be any words, but the only number that it can be is 0. */
static bool check_label(Reader *reader, Span label)
{
    if (!label.data || !value_is_number(label) || value_is_zero(label))
        return true;
    return reader_expected(reader, label, "0 as the initialisation's number", NULL);
}

static bool refuse_second(Reader *reader, const char *spot)
{
    return READER_FAIL(reader, spot,
                       "this is a second initialisation; a data set has only one, so give each "
                       "race a file of its own");
}

bool record_energies(Reader *reader, Span label, Span a, Span b)
{
    uint32_t energy[RACERS];
    if (reader->has_energy[RACER_A] || reader->has_energy[RACER_B])
        return refuse_second(reader, label.data ? label.data : a.data);
    if (!check_label(reader, label) || !read_energy(reader, a, RACER_A, &energy[RACER_A]) ||
        !read_energy(reader, b, RACER_B, &energy[RACER_B]))
        return false;
    for (Racer racer = RACER_A; racer <= RACER_B; racer++) {
        reader->data->energy[racer] = energy[racer];
        reader->has_energy[racer] = true;
    }
    return true;
}

bool record_energy(Reader *reader, Span label, Span racer, Span energy)
{
    Racer whose;
    uint32_t amount = 0;
    if (!value_racer(racer, &whose))
        return expected_racer(reader, racer);
    if (reader->has_energy[whose])
        return refuse_second(reader, label.data ? label.data : racer.data);
    if (!check_label(reader, label) || !read_energy(reader, energy, whose, &amount))
        return false;
    reader->data->energy[whose] = amount;
    reader->has_energy[whose] = true;
    return true;
}

bool record_require_energies(Reader *reader, const char *spot)
{
    const bool *has = reader->has_energy;
    if (has[RACER_A] != has[RACER_B])
        return READER_FAIL(reader, spot, "the initialisation gives no energy for %s",
                           race_racer_letter(has[RACER_A] ? RACER_B : RACER_A));
    if (has[RACER_A])
        return true;
    const Phrase hint = reader->skipped.length > 0 ? text_phrase("; '%.*s' was taken for a title",
                                                                 SPAN_ARGS(reader->skipped))
                                                   : (Phrase){""};
    return READER_FAIL(reader, spot,
                       "expected the initialisation first: each racer's energy, as in %s%s",
                       reader->in_list ? "[0, 12, 6]" : "'energy 12 6' or '0,12,6'", hint.text);
}

/* ---- Instructions ---- */

/* `0,12` has probably lost an energy if the rows have numbers, and `0,,12` even if they have not.
 */
static bool check_lone_zero(Reader *reader)
{
    const char *after = reader->lone_zero + 1;
    const bool empty_cell = after[0] == after[1] && after[0] != ' ';
    if (!reader->numbered && !empty_cell)
        return true;
    if (!reader->in_list)
        return READER_FAIL(reader, reader->lone_zero,
                           "expected two energies after the number 0, as in '0,12,6', found one");
    reader_warn(reader, WARNING_WHOSE_ENERGY, reader->lone_zero,
                "this 0 is taken as A's energy; if it is the initialisation's number, an energy is "
                "missing");
    return true;
}

static bool begin_instructions(Reader *reader, Span number, Span racer)
{
    reader->numbered = number.data != NULL;
    return record_require_energies(reader, number.data ? number.data : racer.data) &&
           (!reader->lone_zero || check_lone_zero(reader));
}

static void note_gap(Reader *reader, const char *spot, uint64_t number)
{
    if (reader->gaps++ == 0)
        reader_warn(reader, WARNING_GAP, spot,
                    text_phrase("a gap in the numbers: %llu follows %lu",
                                (unsigned long long)number, (unsigned long)reader->last_number)
                        .text);
}

static bool read_number(Reader *reader, Span field, uint64_t *value)
{
    const uint64_t next = (uint64_t)reader->last_number + 1;
    if (field.length > 1 && field.data[field.length - 1] == ')')
        field.length--;
    const Number number = value_number(field);
    /* The sequence tells which way to read 1,000. */
    const bool follows = number.kind == NUMBER_AMBIGUOUS
                             ? number.value == next || number.value == 1000 * next
                             : number.kind == NUMBER_WHOLE && number.value == next;
    *value = follows ? next : number.value;
    if (follows)
        return true;
    if (!check_whole(reader, field, number, "the instruction's number", UINT32_MAX))
        return false;
    if (number.value < next)
        return READER_FAIL(reader, field.data,
                           "the numbers must rise: expected one above %lu, found '%.*s'",
                           (unsigned long)reader->last_number, SPAN_ARGS(field));
    note_gap(reader, field.data, number.value);
    return true;
}

/* Numbers take no memory until one differs from its step. */
static bool start_keeping_numbers(Reader *reader)
{
    RaceData *data = reader->data;
    data->numbers = malloc(reader->capacity * sizeof *data->numbers);
    if (!data->numbers)
        return error_out_of_memory(reader->error);
    for (size_t i = 0; i < data->count; i++)
        data->numbers[i] = (uint32_t)i + 1;
    return true;
}

static bool append(Reader *reader, const char *spot, uint64_t number, uint8_t instruction)
{
    RaceData *data = reader->data;
    if (data->count == reader->capacity)
        return READER_FAIL(reader, spot, "a data set has at most %s instructions",
                           text_grouped(RACE_MAX_INSTRUCTIONS).text);
    if (number > UINT32_MAX)
        return READER_FAIL(reader, spot, "the instruction's number can be at most %s",
                           text_grouped(UINT32_MAX).text);
    if (number != data->count + 1 && !data->numbers && !start_keeping_numbers(reader))
        return false;
    if (data->numbers)
        data->numbers[data->count] = (uint32_t)number;
    reader->last_number = (uint32_t)number;
    data->instructions[data->count++] = instruction;
    return true;
}

bool record_instruction(Reader *reader, Span number, Span racer, Span move)
{
    Racer who;
    RaceMove how;
    uint64_t value = (uint64_t)reader->last_number + 1;
    if (!value_racer(racer, &who))
        return expected_racer(reader, racer);
    if (!value_move(move, &how))
        return expected_move(reader, move);
    if (reader->data->count == 0 && !begin_instructions(reader, number, racer))
        return false;
    if (number.data && !read_number(reader, number, &value))
        return false;
    if (reader->numbered != (number.data != NULL))
        reader_warn(reader, WARNING_MIXED_NUMBERING, racer.data,
                    "only some instructions have a number; the others continue the count");
    reader->wording = (Wording){number, racer.data, move.data};
    return append(reader, racer.data, value, race_instruction(who, how));
}
