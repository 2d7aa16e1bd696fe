/* Why something failed, in words for the user and with the place in their text where there is one.
 * The setters return false, so that a function can end with `return error_set(...)`. */
#pragma once

#include "engine/common/span.h"

typedef enum ErrorKind {
    ERROR_NONE,
    ERROR_INPUT,     /* what the user gave is wrong, or past a limit */
    ERROR_SYSTEM,    /* a file could not be read or written */
    ERROR_TOO_LARGE, /* a valid question, but too much to compute or to hold */
    ERROR_CANCELLED,
} ErrorKind;

typedef struct Error {
    ErrorKind kind;
    char message[320];   /* starts in lower case and has no full stop, to follow "file:3:1: " */
    size_t line, column; /* from 1, the column in characters; 0 when there is no place */
    char excerpt[128];   /* the offending line, or the part of it around the spot */
    size_t marker;       /* byte offset of the spot in `excerpt` */
} Error;

bool error_set(Error *error, ErrorKind kind, const char *format, ...) PRINTF_LIKE(3, 4);

/* An ERROR_INPUT at `spot`, which points into `text` or just past its end. */
bool error_at(Error *error, Span text, const char *spot, const char *format, ...) PRINTF_LIKE(4, 5);

typedef struct ErrorLine {
    char text[400];
} ErrorLine;

/* The message, after its place if it has one: "line 3, column 5: ...". */
ErrorLine error_describe(const Error *error);

bool error_out_of_memory(Error *error);
bool error_cancelled(Error *error);
