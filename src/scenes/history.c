#include "scenes/history.h"

#include "scenes/saved.h"

#include <stdlib.h>
#include <string.h>

static void keep_first(History *history, size_t count)
{
    for (size_t i = count; history->release && i < history->count; i++)
        history->release(history->states + i * history->state_size);
    history->count = count;
}

static bool put(History *history, size_t index, const void *state)
{
    if (index == history->capacity) {
        const size_t capacity = 2 * history->capacity + 4;
        unsigned char *states = realloc(history->states, capacity * history->state_size);
        if (states) {
            history->states = states;
            history->capacity = capacity;
        } else if (index-- == 0) {
            return false;
        }
    }
    keep_first(history, index);
    history->index = history->count++;
    memcpy(history_present(history), state, history->state_size);
    return true;
}

bool history_push(History *history, const void *state)
{
    return put(history, history->count > 0 ? history->index + 1 : 0, state);
}

bool history_replace(History *history, const void *state)
{
    return put(history, history->index, state);
}

void *history_present(const History *history)
{
    return history->states + history->index * history->state_size;
}

void history_forget_past(History *history)
{
    for (size_t i = 0; history->release && i < history->count; i++)
        if (i != history->index)
            history->release(history->states + i * history->state_size);
    memmove(history->states, history_present(history), history->state_size);
    history->index = 0;
    history->count = 1;
}

void history_free(History *history)
{
    keep_first(history, 0);
    free(history->states);
    history->states = NULL;
    history->capacity = history->index = 0;
}

void history_remember(const History *history, cJSON *saved,
                      void (*write)(const void *state, cJSON *entry))
{
    cJSON *entries = cJSON_AddArrayToObject(saved, "history");
    for (size_t i = 0; entries && i < history->count; i++) {
        cJSON *entry = cJSON_CreateObject();
        write(history->states + i * history->state_size, entry);
        cJSON_AddItemToArray(entries, entry);
    }
    cJSON_AddNumberToObject(saved, "present", (double)history->index);
}

bool history_restore(History *history, const cJSON *saved, void *scratch,
                     bool (*read)(void *state, const cJSON *entry))
{
    History restored = *history;
    restored.states = NULL;
    restored.count = restored.capacity = restored.index = 0;
    const cJSON *entries = cJSON_GetObjectItemCaseSensitive(saved, "history");
    bool whole = cJSON_IsArray(entries) && entries->child;
    for (const cJSON *entry = whole ? entries->child : NULL; entry && whole; entry = entry->next)
        whole = read(scratch, entry) && history_push(&restored, scratch);
    whole = whole && saved_size(saved, "present", restored.count - 1, &restored.index);
    history_free(whole ? history : &restored);
    if (whole)
        *history = restored;
    return whole;
}

static void travel(void *self, int direction)
{
    History *history = self;
    history->index = direction > 0 ? history->index + 1 : history->index - 1;
    history->restored(history->owner);
}

static bool can_undo(const void *self)
{
    const History *history = self;
    return history->index > 0;
}

static bool can_redo(const void *self)
{
    const History *history = self;
    return history->index + 1 < history->count;
}

const Command history_commands[] = {
    {"Undo", .key = 'Z' | WITH_CTRL, .icon = "undo", .repeats = true, .pick = travel, .value = -1,
     .enabled = can_undo},
    {"Redo", .key = 'Z' | WITH_CTRL | WITH_SHIFT, .icon = "redo", .repeats = true, .pick = travel,
     .value = 1, .enabled = can_redo},
    {0},
};
