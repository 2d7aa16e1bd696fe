/* Unlimited undo and redo, over states that are values of one size. */
#pragma once

#include "ui/command.h"

#include <cJSON.h>

typedef struct History {
    unsigned char *states;
    size_t state_size, count, capacity;
    size_t index; /* of the present state */
    /* Called after an undo or a redo. */
    void (*restored)(void *owner);
    void *owner;
    /* Called for each state that is dropped, if states hold anything. May be NULL. */
    void (*release)(void *state);
} History;

/* Undo and redo. Their `self` is a History. */
extern const Command history_commands[];

/* Makes a copy of `state` the present one, and drops what could be redone. Where memory has run
 * out it takes the present one's place; false only if there is none. */
bool history_push(History *history, const void *state);

/* The same, but in place of the present state if there is one. */
bool history_replace(History *history, const void *state);

/* Valid until the next push. */
void *history_present(const History *history);

/* Keeps only the present state. */
void history_forget_past(History *history);

void history_free(History *history);

/* Keeps every state in `saved`, as `write` describes it. */
void history_remember(const History *history, cJSON *saved,
                      void (*write)(const void *state, cJSON *entry));

/* The reverse, with `scratch` as room for one state. False, changing nothing, if it is damaged. */
bool history_restore(History *history, const cJSON *saved, void *scratch,
                     bool (*read)(void *state, const cJSON *entry));
