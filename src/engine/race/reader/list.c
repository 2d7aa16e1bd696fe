/* Lists as Python and JSON print them. The innermost brackets hold the records; how those are
 * nested and laid out does not matter, but every bracket must be closed, so that a copy that was
 * cut short is noticed. */
#include "engine/race/reader/reader.h"
#include "engine/race/reader/value.h"

enum { PROBE_BYTES = 4096, PROBES_PER_LINE = 16 };

/* Whether the bracket at the cursor opens data, and not `[GCC 12.2.0]` or the arguments in
 * `make_race(12, 6)`. Two numbers count only at the start of a line or within a second bracket. */
static bool opens_data(Cursor cursor, bool starts_line)
{
    Fields fields = {0};
    size_t depth = 0;
    cursor.end = cursor.at + MIN(cursor.end - cursor.at, PROBE_BYTES);
    for (; fields.count == 0 && scan_mark(cursor).kind == MARK_OPEN; depth++) {
        cursor.at++;
        scan_to_bracket(&cursor, &fields);
    }
    if (fields.count < 2)
        return false;
    if (guess_is_instruction(&fields))
        return true;
    const bool has_energy = value_is_number(fields.at[fields.count - 1]) ||
                            value_is_number(fields.at[fields.count - 2]);
    if (depth > 1)
        return has_energy;
    const bool labelled =
        fields.count == 3 && value_is_number(fields.at[1]) && value_is_number(fields.at[2]);
    if (!labelled && !guess_is_data(&fields))
        return false;
    /* `moves = (12, 6), ('A', 'Up')` goes on where `shape: (22, 3)` does not. */
    return starts_line || (cursor.end - cursor.at > 1 && cursor.at[1] == ',');
}

const char *list_find(Span line, const char *end)
{
    bool starts_line = true;
    bool follows_name = false;
    int probes = 0;
    for (Cursor cursor = scan_cursor(line); cursor.at < cursor.end && probes < PROBES_PER_LINE;) {
        const Mark mark = scan_mark(cursor);
        if (mark.kind == MARK_COMMENT && !follows_name)
            break;
        if (mark.kind == MARK_OPEN) {
            if (opens_data((Cursor){cursor.at, end}, starts_line))
                return cursor.at;
            probes++;
        }
        starts_line &= mark.kind == MARK_BLANK;
        follows_name = mark.kind == MARK_TEXT;
        cursor.at += mark.length;
    }
    return NULL;
}

typedef struct Nesting {
    size_t depth;
    bool in_record;    /* the last bracket was an opening one */
    const char *after; /* where the text went on when the brackets were last all closed */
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
    if (nesting->depth == 0)
        nesting->after = cursor->at;
    return true;
}

bool list_read(Reader *reader, Cursor cursor)
{
    Nesting nesting = {.after = cursor.at};
    reader->in_list = true;
    while (cursor.at < cursor.end || nesting.depth > 0) {
        if (!reader_continue(reader, cursor.at))
            return false;
        /* A prompt may itself start with a bracket, as `[me@host ~]$` does. */
        if (!take_piece(reader, &cursor, &nesting))
            return reader_accept_trailer(reader, nesting.after);
    }
    return true;
}
