/* The first line of a saved game or walk, `hopstep KIND VERSION`. */
#pragma once

#include "engine/common/error.h"

/* Whether the first non-blank line of `text` starts with `hopstep KIND`. */
bool header_names(Span text, const char *kind);

/* Checks the version in a header that header_names accepted, and sets `body` to the lines after
 * it. A version above `newest` is an error that tells the user to upgrade. */
bool header_read(Span text, unsigned newest, Span *body, Error *error);
