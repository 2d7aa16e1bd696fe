/* Keeps the state file up to date. Shortly after any activity, the state is described afresh and
 * compared with what was last stored, so no scene has to report its changes; the sections that
 * differ are written in the background. A function given a `state` takes it. */
#pragma once

#include "scenes/shell.h"

typedef struct Autosave {
    bool enabled;
    bool complained;
    bool resting; /* this frame is only the news of a failed write */
    bool waiting; /* for `due_at` */
    double due_at;
    cJSON *stored;
    Job *job;
} Autosave;

/* The stored state, or NULL for a clean start, with a notice where that needs explaining. */
cJSON *autosave_load(Shell *shell);

/* Moves a damaged file out of the way, with a notice. */
void autosave_set_aside(Shell *shell);

/* From now on, differences from `state` are saved. */
void autosave_begin(Autosave *autosave, cJSON *state);

/* Before each frame: takes in the outcome of a write. */
void autosave_poll(Autosave *autosave, Shell *shell);

/* After each frame: whether it is time for autosave_store. If not, asks to be woken when it is. */
bool autosave_is_due(Autosave *autosave, Shell *shell);
void autosave_store(Autosave *autosave, Shell *shell, cJSON *state);

/* Stores the final state, and waits until that is done. */
void autosave_end(Autosave *autosave, Shell *shell, cJSON *state);
