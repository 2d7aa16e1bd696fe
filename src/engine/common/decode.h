/* Turns the bytes of a file, however it was saved, into UTF-8. Every reader starts here. */
#pragma once

#include "engine/common/buffer.h"
#include "engine/common/error.h"

/* Reads UTF-8, UTF-16 (with or without a BOM) or Windows-1252. `text` then points into `bytes`, or
 * into `storage` if it had to be converted; the caller frees `storage` either way. A workbook or
 * any other binary file is an error. Decoding text that is already decoded changes nothing. */
bool decode_text(Span bytes, Buffer *storage, Span *text, Error *error);
