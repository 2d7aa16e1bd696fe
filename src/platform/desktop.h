/* How the user has set up their desktop. Each answer is cheap enough to ask for at start-up. */
#pragma once

#include "engine/common/base.h"

/* The interface scale on X11, where SDL reports none; 0 if it is unknown, and everywhere else.
 * Ask once SDL's video is up: a bare X server resets itself when its only client leaves. */
float desktop_scale(void);

bool desktop_prefers_dark(void);

/* The path of the index-th installed font that covers many scripts, or NULL after the last. It
 * stays valid until this thread calls again. */
const char *desktop_fallback_font(size_t index);
