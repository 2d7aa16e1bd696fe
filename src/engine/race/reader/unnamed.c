/* Records with no header to name their fields: what each field is follows from the order and from
 * what it holds. A faulty record is taken for what it most resembles, so that the error fits. */
#include "engine/race/reader/reader.h"
#include "engine/race/reader/value.h"

static const Span ABSENT = {NULL, 0};

static bool refuse_extra(Reader *reader, const Fields *fields, size_t expected, const char *record)
{
    if (fields->count <= expected)
        return true;
    const Phrase what =
        text_phrase("the end of the %s%s", record,
                    reader->in_list ? "" : " (one a line; further columns need a header)");
    return reader_expected(reader, fields->at[expected], what.text, NULL);
}

static bool has_racer(const Fields *fields)
{
    for (size_t i = 0; i < fields->count; i++)
        if (value_is_racer(fields->at[i]))
            return true;
    return false;
}

static Fields without_missing(const Fields *fields)
{
    Fields kept = {0};
    for (size_t i = 0; i < fields->count; i++)
        if (!value_is_missing(fields->at[i]))
            kept.at[kept.count++] = fields->at[i];
    return kept;
}

/* `[LABEL...] A's B's`. A leading 0 is the label if anything can be spared for one. */
static bool add_energies(Reader *reader, const Fields *fields)
{
    static const char *const keywords[] = {"energy"};
    size_t first = fields->count > 2 && value_is_number(fields->at[0]) ? 1 : 0;
    while (first < fields->count && !value_is_number(fields->at[first]) &&
           (first == 0 || (first + 2 < fields->count && !value_is_racer(fields->at[first]))))
        first++;
    const Span label = first > 0 ? fields->at[0] : ABSENT;
    if (first > 0 && !reader->in_list && !span_is(label, "energy") && !span_is(label, "energies") &&
        text_nearest(label, keywords, 1))
        return reader_expected(reader, label, "a keyword", keywords[0]);
    Span a = scan_field(fields, first);
    Span b = scan_field(fields, first + 1);
    /* In `energy 12,6` the comma is not a decimal one after all. */
    if (first > 0 && b.length == 0 && a.data[-1] == ' ' && value_number(a).kind != NUMBER_AMBIGUOUS)
        span_split(a, ',', &a, &b);
    if (!refuse_extra(reader, fields, first + 2, "initialisation") ||
        !record_energies(reader, label, a, b))
        return false;
    if (first == 0 && value_is_zero(fields->at[0]))
        reader->lone_zero = fields->at[0].data;
    return true;
}

/* Until there is an initialisation, that is what a doubtful record is taken for; after it, only
 * what ends in two numbers or is labelled as one. */
static bool is_initialisation(const Reader *reader, const Fields *fields)
{
    if (guess_is_instruction(fields))
        return false;
    return span_is(fields->at[0], "energy") || guess_ends_in_numbers(fields) ||
           !(reader->has_energy[RACER_A] || reader->has_energy[RACER_B]);
}

/* `[0] RACER ENERGY`, once or twice. Later on, `A 3` is more likely a bad move. */
static bool names_its_racers(const Reader *reader, const Fields *fields)
{
    const size_t first = fields->count % 2;
    if (first == 0 ? reader->data->count > 0
                   : !value_is_zero(fields->at[0]) && !span_is(fields->at[0], "energy"))
        return false;
    for (size_t i = first; i < fields->count; i += 2)
        if (!value_is_racer(fields->at[i]) || !value_is_number(fields->at[i + 1]))
            return false;
    return fields->count > 1;
}

static bool add_named_energies(Reader *reader, const Fields *fields)
{
    const size_t first = fields->count % 2;
    for (size_t i = first; i < fields->count; i += 2)
        if (!record_energy(reader, i == 1 ? fields->at[0] : ABSENT, fields->at[i],
                           fields->at[i + 1]))
            return false;
    return true;
}

static bool add_unusual(Reader *reader, const Fields *all)
{
    const Fields fields = has_racer(all) ? without_missing(all) : *all;
    const size_t count = fields.count;
    if (names_its_racers(reader, &fields))
        return add_named_energies(reader, &fields);
    if (is_initialisation(reader, &fields))
        return add_energies(reader, &fields);
    const bool numbered =
        value_is_number(fields.at[0]) ||
        (count > 2 && !value_is_racer(fields.at[0]) && value_is_racer(fields.at[1]));
    const Span racer = scan_field(&fields, numbered ? 1 : 0);
    const Span move = scan_field(&fields, numbered ? 2 : 1);
    if (value_is_racer(racer) && value_is_move(move) &&
        !refuse_extra(reader, &fields, numbered ? 3 : 2, "instruction"))
        return false;
    return record_instruction(reader, numbered ? fields.at[0] : ABSENT, racer, move);
}

bool record_add(Reader *reader, const Fields *fields)
{
    const Span *at = fields->at;
    /* Nearly every record is one of these two. */
    if (reader->data->count > 0) {
        if (fields->count == 2 && !scan_is_digit(*at[0].data) && value_is_move(at[1]))
            return record_instruction(reader, ABSENT, at[0], at[1]);
        if (fields->count == 3 && scan_is_digit(*at[0].data) && value_is_move(at[2]))
            return record_instruction(reader, at[0], at[1], at[2]);
    }
    return add_unusual(reader, fields);
}
