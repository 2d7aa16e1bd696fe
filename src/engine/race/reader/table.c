/* Tables with a header. The columns that are not ours can hold anything, so here the separator is
 * the one that the header uses, and quoting is CSV's: doubled quotes, and line ends within them. */
#include "engine/race/reader/reader.h"
#include "engine/race/reader/value.h"

#include <string.h>

typedef enum Role { ROLE_NUMBER, ROLE_RACER, ROLE_MOVE, ROLE_ENERGY, ROLES } Role;

enum { MOST_NAMES = 3, HEADER_BYTES = 1 << 16 };

static const size_t NO_COLUMN = SIZE_MAX;

static const struct {
    const char *names[MOST_NAMES];
    size_t count;
    const char *listed;
} HEADINGS[ROLES] = {
    {{"step", "number", "instruction"}, 3, "step, number or instruction"},
    {{"racer", "object", "character"}, 3, "racer, object or character"},
    {{"move", "direction"}, 2, "move or direction"},
    {{"energy"}, 1, "energy"},
};

/* ---- Cells ---- */

typedef struct Cells {
    Cursor cursor;
    char separator;
    bool row_ended;
    const char *bad_quote; /* one that is not closed where its cell ends */
} Cells;

static inline bool ends_cell(const Cells *cells, Mark mark)
{
    return mark.kind == MARK_BREAK || mark.kind == MARK_END ||
           *cells->cursor.at == cells->separator;
}

static inline void skip_blanks(Cells *cells)
{
    Mark mark;
    while (mark = scan_mark(cells->cursor), mark.kind == MARK_BLANK && !ends_cell(cells, mark))
        cells->cursor.at += mark.length;
}

static void skip_quoted(Cells *cells)
{
    Cursor *cursor = &cells->cursor;
    const char *opening = cursor->at;
    do {
        const char *closing = memchr(cursor->at + 1, '"', (size_t)(cursor->end - cursor->at - 1));
        if (!closing) {
            cells->bad_quote = opening;
            return;
        }
        cursor->at = closing + 1;
    } while (cursor->at < cursor->end && *cursor->at == '"');
    /* Two stray quotes must not swallow the rows between them. */
    skip_blanks(cells);
    const Span quoted = scan_between(opening, cursor->at);
    if (!ends_cell(cells, scan_mark(*cursor)) &&
        (memchr(quoted.data, '\n', quoted.length) || memchr(quoted.data, '\r', quoted.length)))
        cells->bad_quote = opening;
}

/* Takes the next cell of the row, as it is written. */
static inline Span take_cell(Cells *cells)
{
    Cursor *cursor = &cells->cursor;
    skip_blanks(cells);
    const char *first = cursor->at;
    if (first < cursor->end && *first == '"')
        skip_quoted(cells);
    Mark mark;
    while (cursor->at = scan_skip_text(*cursor), mark = scan_mark(*cursor), !ends_cell(cells, mark))
        cursor->at += mark.length;
    const Span cell = scan_between(first, cursor->at);
    cells->row_ended = mark.kind == MARK_BREAK || mark.kind == MARK_END;
    cursor->at += mark.length;
    return cell;
}

/* ---- The header ---- */

typedef enum Fit { FIT_NONE, FIT_MISSPELT, FIT_LOOSE, FIT_EXACT } Fit;

typedef struct Header {
    char separator;
    size_t width;
    size_t column[ROLES];
    Fit fit[ROLES];
    Span heading[ROLES];
    Span rival[ROLES]; /* a second heading that fits as well */
    Cursor body;
} Header;

static bool is_name(Span text, Role role)
{
    for (size_t i = 0; i < HEADINGS[role].count; i++)
        if (span_is(text, HEADINGS[role].names[i]))
            return true;
    return false;
}

/* A name and one word more, as in `Step no.`, `racer_id`, `Energy (kJ)` or `Initial energy`. */
static bool is_qualified_name(Span heading, Role role)
{
    Span first;
    Span second;
    if (!span_split(heading, ' ', &first, &second) && !span_split(heading, '_', &first, &second))
        return false;
    if (memchr(second.data, ' ', second.length))
        return false;
    return is_name(first, role) || (role == ROLE_ENERGY && is_name(second, role));
}

static const char *nearest_name(Span heading, Role role)
{
    return text_nearest(heading, HEADINGS[role].names, HEADINGS[role].count);
}

static Fit fit_of(Span heading, Role role)
{
    if (is_name(heading, role))
        return FIT_EXACT;
    const bool abbreviates_number = span_is(heading, "n") || span_is(heading, "no") ||
                                    span_is(heading, "no.") || span_is(heading, "#");
    if (is_qualified_name(heading, role) || (role == ROLE_NUMBER && abbreviates_number))
        return FIT_LOOSE;
    return nearest_name(heading, role) ? FIT_MISSPELT : FIT_NONE;
}

static Header split_header(Cursor cursor, char separator)
{
    Header header = {.separator = separator,
                     .column = {NO_COLUMN, NO_COLUMN, NO_COLUMN, NO_COLUMN}};
    Cells cells = {{cursor.at, cursor.at + MIN(cursor.end - cursor.at, HEADER_BYTES)},
                   .separator = separator};
    for (; !cells.row_ended; header.width++) {
        const Span heading = scan_trim(take_cell(&cells));
        if (header.width == 0 && heading.length > 1 && *heading.data == '#')
            break;
        for (Role role = ROLE_NUMBER; role < ROLES && heading.length > 0; role++) {
            const Fit fit = fit_of(heading, role);
            if (fit == header.fit[role] && fit >= FIT_LOOSE)
                header.rival[role] = heading;
            if (fit <= header.fit[role])
                continue;
            header.fit[role] = fit;
            header.heading[role] = heading;
            header.rival[role] = (Span){0};
            header.column[role] = fit >= FIT_LOOSE ? header.width : NO_COLUMN;
        }
    }
    header.body = (Cursor){cells.cursor.at, cursor.end};
    return header;
}

/* A header names two of our columns, and one of them exactly or both the racer and the move. */
static bool find_header(Cursor cursor, Header *header)
{
    Cursor rest = cursor;
    const Span line = scan_line(&rest);
    for (const char *separator = ",;\t|"; *separator; separator++) {
        if (!memchr(line.data, *separator, line.length))
            continue;
        *header = split_header(cursor, *separator);
        int named = 0;
        int exact = 0;
        for (Role role = ROLE_NUMBER; role < ROLES; role++) {
            named += header->fit[role] != FIT_NONE;
            exact += header->fit[role] == FIT_EXACT;
        }
        if ((named >= 2 && exact >= 1) ||
            (header->fit[ROLE_RACER] != FIT_NONE && header->fit[ROLE_MOVE] != FIT_NONE))
            return true;
    }
    return false;
}

bool table_starts_at(Cursor cursor)
{
    Header header;
    return find_header(cursor, &header);
}

static bool check_column(Reader *reader, const Header *header, Role role, const char *start)
{
    const Span heading = header->heading[role];
    const Span rival = header->rival[role];
    const char *name = HEADINGS[role].names[0];
    if (rival.data)
        return READER_FAIL(reader, rival.data,
                           "both '%.*s' and '%.*s' could be the %s column; rename one of them",
                           SPAN_ARGS(heading), SPAN_ARGS(rival), name);
    if (header->fit[role] == FIT_MISSPELT && role == ROLE_NUMBER)
        reader_warn(reader, WARNING_UNUSED_COLUMN, heading.data,
                    text_phrase("the column '%.*s' is ignored; did you mean '%s'?",
                                SPAN_ARGS(heading), nearest_name(heading, role))
                        .text);
    else if (header->fit[role] == FIT_MISSPELT)
        return reader_expected(reader, heading, "a column's name", nearest_name(heading, role));
    if (header->fit[role] == FIT_NONE && (role == ROLE_RACER || role == ROLE_MOVE))
        return READER_FAIL(reader, start, "the header has no %s column; expected one named %s",
                           name, HEADINGS[role].listed);
    return true;
}

/* ---- Rows ---- */

typedef struct Row {
    Span text;
    Span cell[ROLES]; /* empty, at the row's start, where the row or the table has none */
    Span surplus;     /* the first cell with anything in it beyond the header's last */
} Row;

static inline Span cell_value(Span cell)
{
    if (scan_skip_text(scan_cursor(cell)) == scan_end_of(cell))
        return cell;
    Span comment;
    Span before;
    if (span_split(cell, '#', &before, &comment) &&
        scan_mark((Cursor){scan_end_of(before), scan_end_of(cell)}).kind == MARK_COMMENT)
        cell = before;
    return scan_trim(cell);
}

static void take_row(Cells *cells, const Header *header, Row *row)
{
    const char *first = cells->cursor.at;
    const Span nothing = {first, 0};
    *row = (Row){.cell = {nothing, nothing, nothing, nothing}};
    cells->row_ended = false;
    for (size_t column = 0; !cells->row_ended; column++) {
        const Span cell = take_cell(cells);
        for (Role role = ROLE_NUMBER; role < ROLES; role++)
            if (column == header->column[role])
                row->cell[role] = cell_value(cell);
        if (column >= header->width && row->surplus.length == 0)
            row->surplus = cell_value(cell);
    }
    row->text = scan_between(first, cells->cursor.at);
}

/* A row with no racer, move or energy. If it has anything else, it is not passed over quietly. */
static bool pass_over(Reader *reader, const Row *row)
{
    Cursor cursor = scan_cursor(row->text);
    Fields fields;
    scan_row(&cursor, &fields);
    if (fields.count == 0)
        return true;
    if (guess_is_data(&fields) || guess_is_prompt(scan_trim(row->text)))
        return READER_FAIL(reader, fields.at[0].data,
                           "this row's values are not in the columns that the header names");
    if (row->cell[ROLE_NUMBER].length > 0)
        return READER_FAIL(reader, fields.at[0].data,
                           "expected a racer and a move beside '%.*s', found neither",
                           SPAN_ARGS(row->cell[ROLE_NUMBER]));
    reader_warn(reader, WARNING_UNUSED_ROW, fields.at[0].data,
                "rows with no racer and no move, such as this one, are skipped");
    return true;
}

/* Markdown's line under a header. */
static bool is_ruling(Span cell)
{
    size_t dashes = 0;
    for (size_t i = 0; i < cell.length; i++) {
        if (cell.data[i] != '-' && cell.data[i] != ':')
            return false;
        dashes += cell.data[i] == '-';
    }
    return dashes > 0;
}

/* `0,12,6` under `step,racer,move`. */
static bool add_both_energies(Reader *reader, const Header *header, Span label, const Row *row)
{
    const Span a = row->cell[ROLE_RACER];
    if (!record_energies(reader, label, a, row->cell[ROLE_MOVE]))
        return false;
    const uint32_t *energy = reader->data->energy;
    if (header->column[ROLE_MOVE] < header->column[ROLE_RACER] &&
        energy[RACER_A] != energy[RACER_B])
        reader_warn(reader, WARNING_WHOSE_ENERGY, a.data,
                    "the number in the racer column is taken as A's energy, and the one in the "
                    "move column as B's");
    return true;
}

static bool add_row(Reader *reader, const Header *header, const Row *row)
{
    const Span racer = row->cell[ROLE_RACER];
    const Span move = row->cell[ROLE_MOVE];
    const Span energy = row->cell[ROLE_ENERGY];
    const Span number = row->cell[ROLE_NUMBER].length > 0 ? row->cell[ROLE_NUMBER] : (Span){0};
    const bool has_energy = energy.length > 0 && !value_is_missing(energy);
    if (row->surplus.length > 0)
        return reader_expected(reader, row->surplus, "no more cells than the header has", NULL);
    if (!value_is_move(move)) {
        if (racer.length + move.length == 0 && !has_energy)
            return pass_over(reader, row);
        if (is_ruling(racer) && is_ruling(move) && reader->data->count == 0)
            return true;
        if (value_is_number(racer) && (value_is_number(move) || !reader->has_energy[RACER_A]))
            return add_both_energies(reader, header, number, row);
        const bool opening = !reader->has_energy[RACER_A] || !reader->has_energy[RACER_B];
        const bool restarts =
            has_energy && value_is_missing(move) && value_number(number).value == 0;
        if (restarts ||
            (opening && header->column[ROLE_ENERGY] != NO_COLUMN && !value_nearest_move(move)))
            return record_energy(reader, number, racer, energy);
    }
    if (!record_instruction(reader, number, racer, move))
        return false;
    if (has_energy)
        reader_warn(reader, WARNING_UNUSED_ENERGY, energy.data,
                    "an energy beside an instruction is ignored; only the initialisation sets it");
    return true;
}

/* In a first column that is not ours, `#1` is a value like any other. */
static bool is_comment(const Header *header, const Row *row)
{
    Cells cells = {scan_cursor(row->text), .separator = header->separator};
    skip_blanks(&cells);
    if (scan_mark(cells.cursor).kind != MARK_COMMENT)
        return false;
    for (Role role = ROLE_NUMBER; role < ROLES; role++)
        if (header->column[role] == 0)
            return true;
    const Span racer = row->cell[ROLE_RACER];
    return !value_is_racer(racer) && !value_is_number(racer) &&
           !value_is_move(row->cell[ROLE_MOVE]);
}

bool table_read(Reader *reader, Cursor cursor)
{
    Header header;
    if (!find_header(cursor, &header))
        return READER_FAIL(reader, cursor.at, "expected a table's header");
    for (Role role = ROLE_NUMBER; role < ROLES; role++)
        if (!check_column(reader, &header, role, cursor.at))
            return false;
    Cells cells = {header.body, .separator = header.separator};
    while (cells.cursor.at < cells.cursor.end) {
        const size_t count = reader->data->count;
        Row row;
        take_row(&cells, &header, &row);
        if (!reader_continue(reader, row.text.data))
            return false;
        if (is_comment(&header, &row)) {
            /* Quotes mean nothing in a comment, so take it again as one line. */
            cells = (Cells){{row.text.data, cursor.end}, .separator = header.separator};
            scan_line(&cells.cursor);
        } else if (cells.bad_quote) {
            return READER_FAIL(reader, cells.bad_quote, "this quote is never closed");
        } else if (!add_row(reader, &header, &row)) {
            return reader_accept_trailer(reader, row.text.data);
        } else if (reader->data->count > count) {
            echo_follow(reader, row.text.data, &cells.cursor);
        }
    }
    return true;
}
