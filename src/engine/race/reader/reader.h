/* The reader's parts. read.c goes down the text until the data starts, asking guess.c what each
 * line is. From there one form (rows, list.c or table.c) cuts the rest into records, and record.c
 * alone decides what a record means, so all forms accept the same and refuse it in the same words.
 *
 * Guessing only ever decides where the data starts and ends. In between, whatever is not
 * understood is an error, and whatever is passed over is a warning. */
#pragma once

#include "engine/race/read.h"
#include "engine/race/reader/scan.h"

/* Each is given once, where it first applies. */
typedef enum Warning {
    WARNING_GAP,
    WARNING_MIXED_NUMBERING,
    WARNING_WHOSE_ENERGY,
    WARNING_UNUSED_ENERGY,
    WARNING_UNUSED_ROW,
    WARNING_UNUSED_COLUMN,
    WARNING_SKIPPED_TEXT,
    WARNING_KINDS
} Warning;

_Static_assert((int)WARNING_KINDS <= (int)RACE_MAX_WARNINGS, "a data set must hold every warning");

/* Where an instruction's fields stood. */
typedef struct Wording {
    Span number; /* NULL data if it had none */
    const char *racer, *move;
} Wording;

/* What echo.c has learnt: the text before an instruction's number, and each text seen after it. */
enum { ECHO_WORDS = 4, ECHO_BYTES = 8 * ECHO_WORDS, ECHO_PATTERNS = RACERS * RACE_MOVES };

typedef struct EchoPattern {
    uint64_t bytes[ECHO_WORDS], mask[ECHO_WORDS];
    size_t length; /* 0 until it is learnt */
} EchoPattern;

typedef struct Echo {
    bool indexed, numbered;
    Span lead;
    size_t racer_at, move_at;            /* offsets in the pattern last learnt */
    EchoPattern patterns[ECHO_PATTERNS]; /* by race_instruction */
} Echo;

typedef struct Reader {
    Span text;
    RaceData *data;
    Error *error;
    const Work *work;
    size_t next_report; /* the offset at which to report progress again */
    size_t capacity;    /* of the data's arrays */
    bool in_list;

    bool has_energy[RACERS];
    const char *lone_zero; /* the 0 of an initialisation `0, 12`: a number, or A's energy? */
    Span skipped; /* the last line taken for a title that could have been an initialisation */
    uint32_t last_number;
    Wording wording; /* of the last instruction */
    bool numbered;   /* the first instruction had a number */
    size_t gaps;
    Error *warnings[WARNING_KINDS]; /* those given so far, within `data` */

    Echo echo;
} Reader;

/* ---- reader.c ---- */

/* An error at `spot` in the text. */
#define READER_FAIL(reader, spot, ...) error_at((reader)->error, (reader)->text, spot, __VA_ARGS__)

/* "expected WHAT, found 'FIELD'", with a suggestion unless that is NULL. */
bool reader_expected(Reader *reader, Span field, const char *what, const char *suggestion);

void reader_warn(Reader *reader, Warning kind, const char *spot, const char *message);

/* Reports progress now and then. False, with the error set, once cancelled. */
bool reader_continue(Reader *reader, const char *at);

/* For a form that has met something else than a record at `from`, and has set the error. If that
 * is only a prompt below the data, and no more data follows, the reading has succeeded after all.
 */
bool reader_accept_trailer(Reader *reader, const char *from);

/* ---- record.c ---- */

/* Records whose fields are known by name. `number` and `label` have NULL data if there are none. */
bool record_instruction(Reader *reader, Span number, Span racer, Span move);
bool record_energies(Reader *reader, Span label, Span a, Span b);
bool record_energy(Reader *reader, Span label, Span racer, Span energy);

/* Checks that the initialisation is whole. `spot` is where the text has gone on without it. */
bool record_require_energies(Reader *reader, const char *spot);

/* ---- unnamed.c ---- */

/* A record whose fields are known only by their order and content. It has at least one. */
bool record_add(Reader *reader, const Fields *fields);

/* ---- echo.c ---- */

/* For when the text from `from` to the cursor was one instruction, and left the form as it found
 * it: takes any more that follow in words already seen, and moves the cursor past them. */
void echo_follow(Reader *reader, const char *from, Cursor *cursor);

/* ---- guess.c ---- */

typedef enum Setting { SETTING_NONE, SETTING_TRACK, SETTING_START } Setting;

/* The setting that a row is meant as, even if it is misspelt or malformed. */
Setting guess_setting(const Fields *row);

/* Whether a row, or the fields within brackets, are meant as data, even if wrong. */
bool guess_is_data(const Fields *row);
bool guess_is_instruction(const Fields *fields);

/* Whether the fields end in two numbers, as an initialisation does. */
bool guess_ends_in_numbers(const Fields *fields);

/* Whether `line` is a shell's prompt or the like, with no data on it. */
bool guess_is_prompt(Span line);

/* ---- list.c ---- */

/* Where a list of data opens on `line`, which is part of a text that ends at `end`; else NULL. */
const char *list_find(Span line, const char *end);
bool list_read(Reader *reader, Cursor cursor);

/* ---- table.c ---- */

/* Whether the line at the cursor is meant as a table's header. */
bool table_starts_at(Cursor cursor);
bool table_read(Reader *reader, Cursor cursor);
