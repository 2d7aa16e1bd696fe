/* Tells data from the text around it. A title has to be passed over, but a mistyped line of data
 * must not be: so these ask what a line is meant as, and leave it to others to say what is wrong
 * with it. A keyword alone is not enough, since "Track meet" and "Start of heat 3" are titles. */
#include "engine/race/reader/reader.h"
#include "engine/race/reader/value.h"

#include <string.h>

static bool is_near(Span field, const char *word)
{
    return text_nearest(field, &word, 1) != NULL;
}

static bool starts_with(Span text, const char *prefix)
{
    return span_is(span_clip(text, strlen(prefix)), prefix);
}

static size_t count_numbers(const Fields *fields)
{
    size_t count = 0;
    for (size_t i = 0; i < fields->count; i++)
        count += value_is_number(fields->at[i]);
    return count;
}

static bool is_size(Span text)
{
    int rows = 0;
    int columns = 0;
    Error ignored;
    return race_size_parse(text, &rows, &columns, &ignored);
}

/* Without brackets. */
static Span first_word(Span field)
{
    Cursor cursor = scan_cursor(field);
    Span word;
    return scan_next_word(&cursor, &word) ? word : field;
}

static bool ends_in_digit(Span text)
{
    return scan_is_digit(text.data[text.length - 1]);
}

/* A title has a capital, so a short line like `start A0 A3` is the keyword with a bad value. */
static bool is_short_and_opens_with(const Fields *row, const char *keyword)
{
    return row->count <= 5 && span_is(row->at[0], keyword) && *row->at[0].data == *keyword &&
           ends_in_digit(row->at[row->count - 1]);
}

static bool is_cell(Span field)
{
    RaceCell cell;
    return race_cell_parse(first_word(field), &cell);
}

static bool is_track(const Fields *row)
{
    const Span keyword = row->at[0];
    const Span last = first_word(row->at[row->count - 1]);
    if (row->count == 1)
        return is_size(last) || span_is(keyword, "track") ||
               (starts_with(keyword, "track") && ends_in_digit(last));
    if (span_is(keyword, "size") || span_is(keyword, "grid") || span_is(keyword, "board"))
        return row->count == 2 && is_size(last);
    if (!is_near(keyword, "track"))
        return false;
    const Span second = first_word(row->at[1]);
    if (is_size(last) || span_is(second, "rows") || span_is(second, "size") ||
        is_short_and_opens_with(row, "track"))
        return true;
    /* "Track 3 results" is a title; "track 5 by 8" is not. */
    return scan_is_digit(*second.data) &&
           (ends_in_digit(last) || count_numbers(row) > 1 || !value_is_number(second));
}

static bool is_start(const Fields *row)
{
    if (row->count == 1 || (!is_near(row->at[0], "start") && !span_is(row->at[0], "starting")))
        return false;
    size_t cells = 0;
    for (size_t i = 1; i < row->count; i++)
        cells += is_cell(row->at[i]);
    return is_cell(row->at[1]) || cells > 1 || is_short_and_opens_with(row, "start") ||
           (row->count <= 5 && count_numbers(row) == 2 && ends_in_digit(row->at[row->count - 1]) &&
            (value_is_number(row->at[1]) || value_is_racer(row->at[1])));
}

Setting guess_setting(const Fields *row)
{
    if (row->count == 0)
        return SETTING_NONE;
    return is_track(row) ? SETTING_TRACK : is_start(row) ? SETTING_START : SETTING_NONE;
}

/* `A Up`, `A Foward`, `C Up`, `Up A`, `A Up B Down`: nothing but the words of instructions. */
static bool is_all_instruction_words(const Fields *fields)
{
    size_t racers = 0;
    size_t letters = 0;
    size_t moves = 0;
    size_t near_moves = 0;
    for (size_t i = 0; i < fields->count; i++) {
        const Span field = fields->at[i];
        if (value_is_racer(field))
            racers++;
        else if (value_is_move(field))
            moves++;
        else if (value_is_number(field) || value_is_missing(field) || span_is(field, "step") ||
                 span_is(field, "racer"))
            continue;
        else if (field.length == 1 || (i == 0 && scan_is_digit(*field.data)))
            letters++;
        else if (value_nearest_move(field))
            near_moves++;
        else
            return false;
    }
    return (racers > 0 && moves + near_moves > 0) || (letters > 0 && moves > 0);
}

bool guess_is_instruction(const Fields *fields)
{
    const Span *at = fields->at;
    if (fields->count >= 3 && value_is_number(at[0]) && value_is_racer(at[1]) &&
        (value_is_move(at[2]) || (fields->count == 3 && !value_is_number(at[2]))))
        return true;
    return is_all_instruction_words(fields);
}

bool guess_ends_in_numbers(const Fields *fields)
{
    return fields->count >= 2 && value_is_number(fields->at[fields->count - 2]) &&
           value_is_number(fields->at[fields->count - 1]);
}

static bool is_energy_label(Span field)
{
    return is_near(field, "energy") || span_is(field, "energies") || starts_with(field, "init");
}

bool guess_is_data(const Fields *row)
{
    if (row->count < 2)
        return false;
    const Span first = row->at[0];
    const size_t numbers = count_numbers(row);
    if (guess_is_instruction(row) || numbers == row->count)
        return true;
    if (span_is(first, "energy"))
        return value_is_number(row->at[1]) || value_is_racer(row->at[1]) ||
               (row->count <= 3 && numbers > 0);
    if (is_energy_label(first))
        return numbers >= 2 && row->count <= 4;
    if (value_is_racer(first) && row->count == 4)
        return numbers == 2 && value_is_racer(row->at[2]);
    if (value_is_racer(first))
        return numbers == 1 &&
               (row->count == 2 || (row->count == 3 && value_is_missing(row->at[1])));
    return value_is_zero(first) && numbers >= 2 && row->count <= 5;
}

static bool has_any(Span text, const char *bytes)
{
    for (; *bytes; bytes++)
        if (memchr(text.data, *bytes, text.length))
            return true;
    return false;
}

/* Whether the `$`, `%`, `>` or `#` at `sign` is a prompt's: `$`, `>>>`, `me@host:~$`, `host%`,
 * `PS C:\races>` or `root@host:/#`, and not `50%` or a comment. */
static bool is_prompt_sign(Span line, size_t sign)
{
    const Span before = {line.data, sign};
    const bool ends_line = sign + 1 == line.length;
    const bool ends_word = ends_line || line.data[sign + 1] == ' ';
    if (line.data[sign] == '#')
        return ends_word && has_any(before, "@");
    if (line.data[sign] == '>')
        return starts_with(line, ">>>") || line.length == 1 || starts_with(line, "PS") ||
               has_any(before, "\\") || (ends_word && has_any(before, "@~"));
    return ends_word && (sign == 0 || has_any(before, "@~/") || starts_with(line, "bash") ||
                         starts_with(line, "sh-") || (ends_line && !ends_in_digit(before)));
}

/* A command may follow the prompt; a table's separators and quotes do not come before one. */
static bool starts_with_prompt(Span line)
{
    for (size_t i = 0; i < line.length && !strchr(",;\t'\"", line.data[i]); i++)
        if (strchr("$%>#", line.data[i]))
            return is_prompt_sign(line, i);
    return false;
}

/* An energy, or a racer that opens the line, or has a number before it or a move after it. */
static bool holds_data(Span line)
{
    Cursor cursor = scan_cursor(line);
    Span previous = {line.data, 0};
    for (Span word; scan_next_word(&cursor, &word); previous = word) {
        if (value_is_racer(word) && (previous.length == 0 || value_is_number(previous)))
            return true;
        if (span_is(previous, "energy") && value_is_number(word))
            return true;
        if (value_is_racer(previous) && (value_is_move(word) || value_nearest_move(word)))
            return true;
    }
    return false;
}

bool guess_is_prompt(Span line)
{
    static const char *const openings[] = {
        "```",
        "In [",
        "\xE2\x9D\xAF" /* an angle */,
        "\xE2\x9E\x9C" /* an arrow */,
        "Process finished with exit code",
        "Press any key",
        "Press Enter",
        "[Finished in",
    };
    bool prompt = starts_with_prompt(line);
    for (size_t i = 0; i < COUNT_OF(openings); i++)
        prompt |= starts_with(line, openings[i]);
    return prompt && !holds_data(line);
}
