/* A canvas painted into memory, and its PNG form. */
#pragma once

#include "engine/common/buffer.h"
#include "engine/common/error.h"
#include "render/canvas.h"

/* Paints all that `canvas` has recorded into new pixels, whose `data` the caller frees. It is NULL
 * without memory. */
Pixels picture_paint(Canvas *canvas);

/* Safe on any thread. */
bool picture_write_png(const Pixels *pixels, Buffer *out, Error *error);
