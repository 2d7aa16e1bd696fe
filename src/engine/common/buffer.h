/* Text being built. A zeroed Buffer is empty and grows as needed. With a `drain`, it hands its
 * contents over whenever it fills, so the same writer can fill memory or stream to a file.
 * A failure is sticky: write freely, then check `failed` (or buffer_flush) once. */
#pragma once

#include "engine/common/span.h"

typedef struct Buffer {
    char *data; /* NUL-terminated once anything has been added */
    size_t length, capacity;
    bool failed;
    bool (*drain)(void *context, Span text);
    void *context;
} Buffer;

void buffer_add(Buffer *buffer, Span text);
void buffer_add_string(Buffer *buffer, const char *string);
void buffer_add_char(Buffer *buffer, char c);
void buffer_add_number(Buffer *buffer, uint64_t number);
void buffer_printf(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);

/* Makes room for `extra` more bytes and a NUL, for a caller that fills `data` itself. */
bool buffer_reserve(Buffer *buffer, size_t extra);

/* Drains what is held, if there is a drain. False if anything has failed so far. */
bool buffer_flush(Buffer *buffer);

/* The contents, valid until the next change. Never a null pointer. */
Span buffer_span(const Buffer *buffer);
const char *buffer_string(const Buffer *buffer);

/* Releases the memory and leaves the buffer zeroed. */
void buffer_free(Buffer *buffer);
