/* What every form needs while it reads: errors, warnings, progress, and a way to end. */
#include "engine/race/reader/reader.h"

enum { REPORT_INTERVAL = 1 << 19 };

bool reader_expected(Reader *reader, Span field, const char *what, const char *suggestion)
{
    if (field.length == 0)
        return READER_FAIL(reader, field.data, "expected %s, found nothing", what);
    if (suggestion)
        return READER_FAIL(reader, field.data, "expected %s, found '%.*s'; did you mean '%s'?",
                           what, SPAN_ARGS(field), suggestion);
    return READER_FAIL(reader, field.data, "expected %s, found '%.*s'", what, SPAN_ARGS(field));
}

void reader_warn(Reader *reader, Warning kind, const char *spot, const char *message)
{
    if (reader->warnings[kind])
        return;
    reader->warnings[kind] = &reader->data->warnings[reader->data->warning_count++];
    error_at(reader->warnings[kind], reader->text, spot, "%s", message);
}

bool reader_continue(Reader *reader, const char *at)
{
    const size_t done = (size_t)(at - reader->text.data);
    if (done < reader->next_report)
        return true;
    reader->next_report = done + REPORT_INTERVAL;
    return work_continue(reader->work, (double)done / (double)reader->text.length) ||
           error_cancelled(reader->error);
}

bool reader_accept_trailer(Reader *reader, const char *from)
{
    Cursor cursor = {from, scan_end_of(reader->text)};
    bool prompted = false;
    if (reader->error->kind != ERROR_INPUT)
        return false;
    while (cursor.at < cursor.end) {
        Cursor row = cursor;
        Fields fields;
        scan_row(&row, &fields);
        const Span line = scan_trim(scan_line(&cursor));
        if (!reader_continue(reader, cursor.at))
            return false;
        if (fields.count == 0)
            continue;
        if (!guess_is_prompt(line))
            return prompted &&
                   reader_expected(reader, line, "nothing more once the data has ended", NULL);
        prompted = true;
    }
    return prompted;
}
