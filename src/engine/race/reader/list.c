/* Lists as Python and JSON print them. The innermost brackets hold the records; how those are
 * nested and laid out does not matter, but every bracket must be closed, so that a copy that was
 * cut short is noticed. */
#include "engine/race/reader/reader.h"

#include <string.h>

enum { PROBE_BYTES = 4096, PROBE_DEPTH = 4, PROBES_PER_LINE = 16 };

typedef enum Place { PLACE_LINE_START, PLACE_AFTER_NAME, PLACE_ELSEWHERE } Place;

/* Whether the bracket at the cursor is followed by a comma and an opening bracket. */
static bool has_next_record(Cursor cursor)
{
    Fields between;
    if (cursor.end - cursor.at < 2 || cursor.at[1] != ',')
        return false;
    cursor.at++;
    scan_to_bracket(&cursor, &between);
    return between.count == 0 && scan_mark(cursor).kind == MARK_OPEN;
}

/* Whether the bracket at the cursor opens data, and not `[GCC 12.2.0]`, `shape: (22, 3)` or the
 * arguments in `make_race([12, 6])`. */
static bool opens_data(Cursor cursor, Place place)
{
    Fields fields = {0};
    size_t depth = 0;
    cursor.end = cursor.at + MIN(cursor.end - cursor.at, PROBE_BYTES);
    for (; depth < PROBE_DEPTH && fields.count == 0 && scan_mark(cursor).kind == MARK_OPEN;
         depth++) {
        cursor.at++;
        scan_to_bracket(&cursor, &fields);
    }
    if (fields.count < 2)
        return false;
    if (guess_is_instruction(&fields))
        return true;
    const bool goes_on = has_next_record(cursor);
    if (depth > 1)
        return goes_on || (place != PLACE_AFTER_NAME && guess_ends_in_numbers(&fields));
    if (place != PLACE_LINE_START && !goes_on)
        return false;
    /* `[Heat 3 2026]` is a title. */
    const Span inside = scan_between(fields.at[0].data, cursor.at);
    return guess_is_data(&fields) ||
           (guess_ends_in_numbers(&fields) && memchr(inside.data, ',', inside.length));
}

static bool is_data(Span text)
{
    Cursor cursor = scan_cursor(text);
    Fields fields;
    scan_row(&cursor, &fields);
    return guess_is_data(&fields);
}

const char *list_find(Span line, const char *end)
{
    Place place = PLACE_LINE_START;
    int probes = 0;
    for (Cursor cursor = scan_cursor(line); cursor.at < cursor.end && probes < PROBES_PER_LINE;) {
        const Mark mark = scan_mark(cursor);
        if (mark.kind == MARK_COMMENT)
            break;
        /* What stands before the list is skipped, so it must not be data itself. */
        if (mark.kind == MARK_OPEN && opens_data((Cursor){cursor.at, end}, place))
            return is_data(scan_between(line.data, cursor.at)) ? NULL : cursor.at;
        probes += mark.kind == MARK_OPEN;
        if (mark.kind != MARK_BLANK || place != PLACE_LINE_START)
            place = mark.kind == MARK_TEXT ? PLACE_AFTER_NAME : PLACE_ELSEWHERE;
        cursor.at += mark.length;
    }
    return NULL;
}

typedef struct Nesting {
    size_t depth;
    bool in_record; /* the last bracket was an opening one */
} Nesting;

/* Takes the fields up to the next bracket, and the bracket. */
static bool take_piece(Reader *reader, Cursor *cursor, Nesting *nesting)
{
    Fields fields;
    scan_to_bracket(cursor, &fields);
    const MarkKind bracket = scan_mark(*cursor).kind;
    if (bracket == MARK_END && nesting->depth > 0)
        return READER_FAIL(reader, cursor->at,
                           "expected a closing bracket, found the end; the list is cut short");
    if (fields.count > 0 && !(nesting->in_record && bracket == MARK_CLOSE))
        return reader_expected(reader, fields.at[0],
                               "a record in brackets of its own, as in [1, 'A', 'Forward']", NULL);
    if (fields.count > 0 && !record_add(reader, &fields))
        return false;
    if (bracket == MARK_END)
        return true;
    if (bracket == MARK_CLOSE && nesting->depth == 0)
        return READER_FAIL(reader, cursor->at, "this bracket closes nothing");
    cursor->at++;
    nesting->in_record = bracket == MARK_OPEN;
    nesting->depth = nesting->in_record ? nesting->depth + 1 : nesting->depth - 1;
    return true;
}

bool list_read(Reader *reader, Cursor cursor)
{
    Nesting nesting = {0};
    const char *outside = cursor.at; /* where the brackets were last all closed */
    const char *from = cursor.at;    /* just past the last closing bracket */
    size_t depth_before = 0;         /* there */
    reader->in_list = true;
    while (cursor.at < cursor.end || nesting.depth > 0) {
        const size_t count = reader->data->count;
        if (!reader_continue(reader, cursor.at))
            return false;
        /* A prompt may itself start with a bracket, as `[me@host ~]$` does. */
        if (!take_piece(reader, &cursor, &nesting))
            return reader_accept_trailer(reader, outside);
        if (nesting.in_record)
            continue;
        if (nesting.depth == depth_before && reader->data->count > count)
            echo_follow(reader, from, &cursor);
        from = cursor.at;
        depth_before = nesting.depth;
        outside = nesting.depth == 0 ? cursor.at : outside;
    }
    return true;
}
