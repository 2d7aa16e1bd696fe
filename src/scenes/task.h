/* Work that the user is waiting for: it runs in the background, shows its progress if it takes
 * more than a moment, can be cancelled, and shows its error if it fails. */
#pragma once

#include "engine/common/error.h"
#include "platform/job.h"
#include "ui/ui.h"

typedef struct Shell Shell;

/* One of each runs at a time. A new load cancels the last; a save is never cut short unasked. */
typedef enum TaskSlot { TASK_LOAD, TASK_SAVE, TASK_SLOTS } TaskSlot;

typedef struct Task {
    Phrase doing;   /* "Opening heat.csv" */
    Phrase failure; /* "Could not open heat.csv" */
    /* On another thread, where it may touch only `data`. */
    bool (*run)(void *data, const Work *work, Error *error);
    void (*finish)(void *data); /* on the main thread, after a success */
    void (*clear)(void *data);  /* last, on any thread: frees what `data` points to. May be NULL. */
    void *data;                 /* copied, so it can be a local */
    size_t size;
} Task;

typedef struct Tasks {
    struct {
        Job *job;
        Phrase doing;
        double started;
    } slots[TASK_SLOTS];
} Tasks;

void task_start(Shell *shell, TaskSlot slot, const Task *task);

/* Does all of it before returning, for work known to be small. False, with nothing shown, if it
 * fails. */
bool task_run_now(const Task *task);

void task_cancel(Shell *shell, TaskSlot slot);
bool task_is_running(const Shell *shell, TaskSlot slot);

/* Finishes the tasks that have ended. */
void tasks_poll(Shell *shell);

/* Their progress, at the top of `room`, with a Cancel button. Esc cancels too. */
void tasks_draw(Shell *shell, Rect room);
