/* All that is remembered from one start to the next, as the sections of the state file. */
#pragma once

#include "app/app.h"

/* The caller deletes it. */
cJSON *state_describe(const App *app);

/* A section that is absent is left as it is. False if one is damaged, and then the app may be
 * partly restored. Reads no files. */
bool state_restore(App *app, const cJSON *state);
