/* Reading members of saved state, which may be damaged in any way. Each is false, with its output
 * untouched, if the member is missing, of another type or out of range. */
#pragma once

#include "engine/common/text.h"

#include <cJSON.h>

bool saved_size(const cJSON *object, const char *key, size_t max, size_t *value);
bool saved_int(const cJSON *object, const char *key, int min, int max, int *value);
bool saved_flag(const cJSON *object, const char *key, bool *value);

/* `text` points into `object`. */
bool saved_text(const cJSON *object, const char *key, Span *text);

/* The index, among `count` names, of the one that the member holds. */
bool saved_choice(const cJSON *object, const char *key, const char *const *names, size_t count,
                  int *choice);

/* Adds what was written to `text` as a member, and frees it. */
void saved_add_text(cJSON *object, const char *key, Buffer *text);
