/* Finds where the data starts, takes the settings above it, and hands the rest to the form that it
 * is in. reader/reader.h has the design. */
#include "engine/race/read.h"

#include "engine/common/decode.h"
#include "engine/race/reader/reader.h"

#include <stdlib.h>
#include <string.h>

enum {
    HEAD_BYTES = 1 << 20,     /* how much text may stand above the data */
    GLANCE_BYTES = 1 << 14,   /* how far race_recognises looks */
    SHORTEST_INSTRUCTION = 3, /* `A F` */
};

typedef enum LineKind {
    LINE_EMPTY,
    LINE_TEXT,
    LINE_SETTING,
    LINE_ROW,
    LINE_LIST,
    LINE_HEADER
} LineKind;

typedef struct Line {
    LineKind kind;
    Cursor from; /* where its data starts, to the end of the text */
    Fields fields;
} Line;

/* What the file's own `track` and `start` lines say. */
typedef struct Settings {
    RaceOverrides given;
    const char *start_spot;
} Settings;

static Line take_line(Cursor *cursor)
{
    Line line = {.from = *cursor};
    scan_row(cursor, &line.fields);
    const char *list = list_find(scan_between(line.from.at, cursor->at), cursor->end);
    if (guess_setting(&line.fields) != SETTING_NONE)
        line.kind = LINE_SETTING;
    else if (list)
        line = (Line){LINE_LIST, .from = {list, cursor->end}};
    else if (guess_is_data(&line.fields))
        line.kind = LINE_ROW;
    else if (table_starts_at(line.from))
        line.kind = LINE_HEADER;
    else
        line.kind = line.fields.count > 0 ? LINE_TEXT : LINE_EMPTY;
    return line;
}

static bool read_starts(Reader *reader, const Fields *row, Settings *settings)
{
    for (size_t i = 1; i <= RACERS; i++) {
        const Span field = scan_field(row, i);
        if (!race_cell_parse(field, &settings->given.start[i - 1]))
            return reader_expected(reader, field, "a cell for A and one for B, as in 'start A5 A3'",
                                   NULL);
    }
    if (row->count > 1 + RACERS)
        return reader_expected(reader, row->at[1 + RACERS], "the end of the line", NULL);
    settings->given.has_start = true;
    settings->start_spot = row->at[1].data;
    return true;
}

static bool read_setting(Reader *reader, const Fields *row, Settings *settings)
{
    RaceOverrides *given = &settings->given;
    const bool is_track = guess_setting(row) == SETTING_TRACK;
    const char *keyword = is_track ? "track" : "start";
    if (!span_is(row->at[0], keyword))
        return reader_expected(reader, row->at[0], "a keyword", keyword);
    if (is_track ? given->rows > 0 : given->has_start)
        return READER_FAIL(reader, row->at[0].data, "this is a second '%s' line", keyword);
    if (!is_track)
        return read_starts(reader, row, settings);
    const Span size = scan_between(scan_field(row, 1).data, scan_end_of(row->at[row->count - 1]));
    return race_size_parse(size, &given->rows, &given->columns, reader->error) ||
           READER_FAIL(reader, size.data, "%s", reader->error->message);
}

static bool refuse_late_setting(Reader *reader, const Fields *row)
{
    return READER_FAIL(reader, row->at[0].data, "'%.*s' belongs above the instructions",
                       SPAN_ARGS(row->at[0]));
}

/* The plain form, and tables without a header: a record on each line. */
static bool read_rows(Reader *reader, Cursor cursor)
{
    while (cursor.at < cursor.end) {
        const char *line = cursor.at;
        const size_t count = reader->data->count;
        Fields row;
        scan_row(&cursor, &row);
        if (!reader_continue(reader, line))
            return false;
        if (row.count > 0 && !record_add(reader, &row))
            return guess_setting(&row) != SETTING_NONE ? refuse_late_setting(reader, &row)
                                                       : reader_accept_trailer(reader, line);
        if (reader->data->count > count)
            echo_follow(reader, line, &cursor);
    }
    return true;
}

static bool refuse_empty(Reader *reader)
{
    const Span text = scan_trim(span_clip(reader->text, HEAD_BYTES));
    const char *example = "expected each racer's energy, as in 'energy 12 6', '[0, 12, 6]' or "
                          "'0,12,6', and then instructions such as 'A Forward'";
    if (text.length == 0)
        return error_set(reader->error, ERROR_INPUT, "this is empty; %s", example);
    return READER_FAIL(reader, text.data, "found no data set%s; %s",
                       reader->text.length > HEAD_BYTES ? " in the first megabyte" : "", example);
}

static void skip_title(Reader *reader, const Fields *title, const Settings *settings)
{
    const Span *last = &title->at[title->count - 1];
    if (title->count > 1 && span_is(last[-1], "B") && span_is(*last, "A"))
        reader_warn(reader, WARNING_WHOSE_ENERGY, last[-1].data,
                    "this line is skipped, and the first energy is still taken as A's");
    if (guess_ends_in_numbers(title))
        reader->skipped = scan_between(title->at[0].data, scan_end_of(*last));
    if (settings->given.rows > 0 || settings->given.has_start)
        reader_warn(reader, WARNING_SKIPPED_TEXT, title->at[0].data,
                    "the text between the settings and the data is skipped");
}

/* Settings, the initialisation and a header may come in any order before the instructions. */
static bool read_text(Reader *reader, Settings *settings)
{
    Cursor cursor = scan_cursor(reader->text);
    bool begun = false;
    while (cursor.at < cursor.end && cursor.at - reader->text.data < HEAD_BYTES) {
        const Line line = take_line(&cursor);
        if (line.kind == LINE_LIST)
            return list_read(reader, line.from);
        if (line.kind == LINE_HEADER)
            return table_read(reader, line.from);
        if (line.kind == LINE_SETTING && !read_setting(reader, &line.fields, settings))
            return false;
        if (line.kind == LINE_ROW && !record_add(reader, &line.fields))
            return false;
        if (line.kind == LINE_TEXT && begun)
            return read_rows(reader, line.from);
        if (line.kind == LINE_TEXT)
            skip_title(reader, &line.fields, settings);
        begun |= line.kind == LINE_ROW;
        if (reader->data->count > 0)
            break;
    }
    return begun ? read_rows(reader, cursor) : refuse_empty(reader);
}

static bool settle_track(Reader *reader, const Settings *settings, const RaceOverrides *overrides)
{
    const RaceOverrides *size = overrides && overrides->rows > 0 ? overrides : &settings->given;
    const RaceOverrides *starts = overrides && overrides->has_start ? overrides : &settings->given;
    RaceTrack *track = &reader->data->track;
    *track = size->rows > 0 ? race_track_of(size->rows, size->columns)
                            : race_track_of(RACE_DEFAULT_ROWS, RACE_DEFAULT_COLUMNS);
    if (starts->has_start)
        memcpy(track->start, starts->start, sizeof track->start);
    if (race_track_check(track, reader->error))
        return true;
    if (starts != overrides && settings->start_spot)
        return READER_FAIL(reader, settings->start_spot, "%s", reader->error->message);
    return false;
}

static void count_gaps(const Reader *reader)
{
    Error *warning = reader->warnings[WARNING_GAP];
    if (reader->gaps < 2)
        return;
    const Phrase message =
        text_phrase("%s (the first of %s gaps)", warning->message, text_grouped(reader->gaps).text);
    text_copy(warning->message, sizeof warning->message, span_of(message.text));
}

static bool read_decoded(Reader *reader, const RaceOverrides *overrides)
{
    /* Room for the most that the text could hold: pages that stay untouched cost nothing. */
    reader->capacity = MIN(reader->text.length / SHORTEST_INSTRUCTION + 1, RACE_MAX_INSTRUCTIONS);
    reader->data->instructions = malloc(reader->capacity);
    if (!reader->data->instructions)
        return error_out_of_memory(reader->error);
    Settings settings = {0};
    if (!read_text(reader, &settings) ||
        !record_require_energies(reader, scan_end_of(reader->text)))
        return false;
    count_gaps(reader);
    return settle_track(reader, &settings, overrides);
}

bool race_read(Span bytes, const RaceOverrides *overrides, const Work *work, RaceData *data,
               Error *error)
{
    /* The reader tries things that may fail, and success must leave the caller's error alone. */
    Error problem = {0};
    Reader reader = {.data = data, .error = &problem, .work = work};
    Buffer storage = {0};
    *data = (RaceData){0};
    const bool read =
        decode_text(bytes.length > 0 ? bytes : span_of(""), &storage, &reader.text, &problem) &&
        read_decoded(&reader, overrides);
    buffer_free(&storage);
    if (!read) {
        race_data_free(data);
        *error = problem;
    }
    return read;
}

bool race_recognises(Span text)
{
    if (text.length == 0)
        return false;
    /* A setting proves nothing: a saved walk has a `start` line too. */
    for (Cursor cursor = scan_cursor(span_clip(text, GLANCE_BYTES)); cursor.at < cursor.end;) {
        const LineKind kind = take_line(&cursor).kind;
        if (kind == LINE_ROW || kind == LINE_LIST || kind == LINE_HEADER)
            return true;
    }
    return false;
}
