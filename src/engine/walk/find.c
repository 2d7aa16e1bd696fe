/* A grid is grown from an anchor, a line that is plainly a row, by taking in the lines below and
 * above that could belong to it. A doubtful line is taken in: as a row it can only cause a
 * complaint that names it, whereas leaving out a real row could make a faulty grid look valid. */
#include "engine/walk/find.h"

enum { LETTER_A = 1, LETTER_B = 2, ELLIPSIS_WIDTH = 3 };

/* The lines not yet looked at on one side of a grid. */
typedef struct Side {
    Span rest;
    bool upward;
    WalkLine edge; /* the grid's outermost row on this side */
} Side;

typedef struct Growth {
    WalkFound found;
    WalkLine anchor;
    Side above, below;
} Growth;

static Span span_between(const char *start, const char *end)
{
    return (Span){start, (size_t)(end - start)};
}

static const char *end_of(Span span)
{
    return span.data + span.length;
}

static bool is_line_end(char c)
{
    return c == '\n' || c == '\r';
}

/* Takes the last line off text that ends with a line end. */
static void take_last_line(Span *rest, Span *line)
{
    const char *end = end_of(*rest) - 1;
    if (end > rest->data && end[0] == '\n' && end[-1] == '\r')
        end--;
    const char *start = end;
    while (start > rest->data && !is_line_end(start[-1]))
        start--;
    *line = span_between(start, end);
    *rest = span_between(rest->data, start);
}

/* The nearest line, moving past it. Beyond the text, lines are blank. */
static WalkLine take_line(Side *side)
{
    Span text = {side->rest.data, 0};
    if (!side->upward)
        span_next_line(&side->rest, &text);
    else if (side->rest.length > 0)
        take_last_line(&side->rest, &text);
    return walk_line_read(text);
}

static WalkLine peek_line(Side side)
{
    return take_line(&side);
}

static bool same_shape(const WalkLine *a, const WalkLine *b)
{
    return a->width == b->width && a->spacing == b->spacing;
}

/* A line of = is more often a rule than a row of road blocks. */
static bool is_rule(const WalkLine *line)
{
    return line->blocks == line->width;
}

static bool is_plainly_row(const WalkLine *line)
{
    if (is_rule(line))
        return false;
    if (line->width == 1)
        return line->dots == 1 || line->letters == LETTER_A;
    const bool mostly_marks = 2 * (line->dots + line->blocks) > line->width;
    if (line->wordy)
        return mostly_marks && line->spacing == WALK_PACKED && !(line->upper && line->lower) &&
               !line->repeats;
    return 3 * line->fitting > 2 * line->width && (line->dots > 0 || line->spacing != WALK_UNEVEN);
}

/* Beside plain rows, this takes those of a program that prints other marks, as in "AB**". */
static bool is_anchor(const WalkLine *line, const Side *below)
{
    if (is_plainly_row(line))
        return true;
    if (line->wordy || line->width == 0)
        return false;
    if (line->sequence >= 3)
        return true;
    if (!(line->letters & LETTER_A))
        return false;
    const WalkLine next = peek_line(*below);
    return (line->letters & LETTER_B && line->sequence == 2) ||
           (same_shape(line, &next) && !next.wordy && (line->upper || next.letters & LETTER_B));
}

static bool has_only_new_letters(const WalkFound *found, const WalkLine *line)
{
    return !line->repeats && !(line->letters & found->letters);
}

/* Whether it has a letter that the grid lacks, or the one after the grid's last. */
static bool has_wanted_letter(const WalkFound *found, const WalkLine *line)
{
    const uint32_t first_wanted = line->letters & ~(line->letters - 1);
    return first_wanted != 0 && first_wanted >> 1 <= found->letters;
}

static bool belongs(const Growth *growth, const Side *side, const WalkLine *line)
{
    const WalkFound *found = &growth->found;
    if (line->width == 0)
        return false;
    if (is_rule(line))
        return line->spacing == side->edge.spacing && abs(line->width - side->edge.width) <= 1;
    if (is_plainly_row(line))
        return true;
    const bool fresh = has_only_new_letters(found, line);
    const bool same_case = (found->upper || !line->upper) && (found->lower || !line->lower);
    const int marks = line->dots + line->blocks;
    const bool heading = marks == 0 && end_of(span_trim(line->text))[-1] == ':';
    if (same_shape(line, &side->edge) || same_shape(line, &growth->anchor))
        return !line->wordy || fresh || (same_case && !heading);
    if (line->strays > 0 || (line->spacing == WALK_UNEVEN && !fresh))
        return false;
    return (fresh && same_case && has_wanted_letter(found, line)) ||
           (marks >= 2 && (fresh || same_case));
}

static void add_row(WalkFound *found, const WalkLine *row)
{
    found->text = span_between(MIN(found->text.data, row->text.data),
                               MAX(end_of(found->text), end_of(row->text)));
    found->rows++;
    found->squares += (size_t)row->width;
    found->marks += (size_t)(row->dots + row->blocks);
    found->strays += (size_t)row->strays;
    found->cols = MAX(found->cols, row->width);
    found->letters |= row->letters;
    found->upper |= row->upper;
    found->lower |= row->lower;
}

/* Takes in the lines that follow on directly. */
static void grow(Growth *growth, Side *side)
{
    for (;;) {
        Side ahead = *side;
        ahead.edge = take_line(&ahead);
        if (!belongs(growth, side, &ahead.edge))
            return;
        add_row(&growth->found, &ahead.edge);
        *side = ahead;
    }
}

/* Takes in rows that each have a blank line on either side, as doubled line ends leave them. A
 * second A means instead that these are grids of one row each. */
static void grow_double_spaced(Growth *growth, Side *side)
{
    for (;;) {
        Side ahead = *side;
        if (take_line(&ahead).width > 0)
            return;
        ahead.edge = take_line(&ahead);
        if (!same_shape(&ahead.edge, &side->edge) || !belongs(growth, side, &ahead.edge) ||
            ahead.edge.letters & growth->found.letters & LETTER_A || peek_line(ahead).width > 0)
            return;
        add_row(&growth->found, &ahead.edge);
        *side = ahead;
    }
}

/* A line of text with rows on both sides is a garbled row, unless each side has its own A. */
static bool grow_past_garbled_row(Growth *growth)
{
    Growth joined = *growth;
    const WalkLine garbled = take_line(&joined.below);
    const WalkLine next = peek_line(joined.below);
    if (garbled.width == 0 || !same_shape(&next, &growth->below.edge))
        return false;
    joined.found.letters &= ~(uint32_t)LETTER_A;
    grow(&joined, &joined.below);
    if (joined.found.rows == growth->found.rows ||
        joined.found.letters & growth->found.letters & LETTER_A)
        return false;
    joined.found.letters |= growth->found.letters;
    add_row(&joined.found, &garbled);
    *growth = joined;
    return true;
}

/* A program that is fed its input prints its first row straight after the prompt. */
static void take_row_after_prompt(Growth *growth)
{
    const Span text = peek_line(growth->above).text;
    const char *start = end_of(text);
    while (start > text.data && start[-1] != ':' && start[-1] != '?')
        start--;
    const WalkLine row = walk_line_read(span_between(start, end_of(text)));
    if (start > text.data && same_shape(&row, &growth->above.edge) && row.strays == 0 &&
        has_only_new_letters(&growth->found, &row))
        add_row(&growth->found, &row);
}

static void grow_from_anchor(Growth *growth)
{
    growth->above.edge = growth->below.edge = growth->anchor;
    growth->found = (WalkFound){.text = growth->anchor.text};
    add_row(&growth->found, &growth->anchor);
    grow(growth, &growth->below);
    grow(growth, &growth->above);
    if (growth->found.rows == 1) {
        grow_double_spaced(growth, &growth->below);
        grow_double_spaced(growth, &growth->above);
    }
    take_row_after_prompt(growth);
    /* What was found above may vouch for more below. */
    grow(growth, &growth->below);
    while (grow_past_garbled_row(growth)) {
    }
}

bool walk_find_grid(Span *rest, WalkFound *found)
{
    Growth growth = {.below.rest = *rest};
    while (growth.below.rest.length > 0) {
        growth.anchor = take_line(&growth.below);
        if (!is_anchor(&growth.anchor, &growth.below))
            continue;
        growth.above = (Side){span_between(rest->data, growth.anchor.text.data), .upward = true};
        grow_from_anchor(&growth);
        *found = growth.found;
        if (found->rows > 1 || found->letters != 0 || found->cols > ELLIPSIS_WIDTH) {
            *rest = growth.below.rest;
            return true;
        }
    }
    return false;
}

bool walk_next_row(Span *rest, Span *row)
{
    while (span_next_line(rest, row)) {
        Span squares = *row;
        Span first;
        if (walk_line_next_square(&squares, &first))
            return true;
    }
    return false;
}
