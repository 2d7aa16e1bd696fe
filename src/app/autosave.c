#include "app/autosave.h"

#include "app/store.h"

#include <SDL_timer.h>
#include <stdlib.h>

static const double DELAY_SECONDS = 0.4;

typedef struct Writing {
    Path folder;
    cJSON *state, *changes;
    bool succeeded;
    Error error;
} Writing;

cJSON *autosave_load(Shell *shell)
{
    cJSON *state = NULL;
    const StoreFinding finding = store_read(shell->state_folder.text, &state);
    if (finding == STORE_DAMAGED)
        autosave_set_aside(shell);
    if (finding == STORE_NEWER || finding == STORE_UNREADABLE) {
        ui_notify(&shell->ui,
                  "Your saved state %s. It is left as it is, so nothing will be "
                  "remembered this time.",
                  finding == STORE_NEWER ? "is from a newer Hopstep" : "cannot be read");
        shell->state_folder.text[0] = '\0';
    }
    return state;
}

void autosave_set_aside(Shell *shell)
{
    const Path aside = store_set_aside(shell->state_folder.text);
    if (aside.text[0] != '\0') {
        ui_notify(&shell->ui,
                  "Your saved state was damaged, so Hopstep has started afresh. The "
                  "file is kept as %s.",
                  path_name(aside.text));
        return;
    }
    ui_notify(&shell->ui, "Your saved state is damaged and cannot be moved aside, so nothing will "
                          "be remembered this time.");
    shell->state_folder.text[0] = '\0';
}

void autosave_begin(Autosave *autosave, cJSON *state)
{
    autosave->stored = state;
    autosave->enabled = true;
}

static void write_changes(void *self, const Work *work)
{
    (void)work;
    Writing *writing = self;
    writing->succeeded = store_write(writing->folder.text, writing->changes, &writing->error);
}

static void discard(void *self)
{
    Writing *writing = self;
    cJSON_Delete(writing->state);
    cJSON_Delete(writing->changes);
    free(writing);
}

void autosave_poll(Autosave *autosave, Shell *shell)
{
    Writing *writing = job_result(autosave->job);
    if (!writing)
        return;
    if (writing->succeeded) {
        cJSON *older = autosave->stored;
        autosave->stored = writing->state;
        writing->state = older;
    } else if (!autosave->complained) {
        autosave->complained = true;
        ui_notify(&shell->ui, "Hopstep cannot remember your work for next time: %s",
                  writing->error.message);
    }
    /* After a failure, the next try waits for activity, or a full disk would never let us sleep. */
    autosave->resting = !writing->succeeded;
    job_release(&autosave->job);
}

bool autosave_is_due(Autosave *autosave, Shell *shell)
{
    const bool resting = autosave->resting;
    autosave->resting = false;
    if (!autosave->enabled || shell->state_folder.text[0] == '\0' ||
        (resting && !autosave->waiting))
        return false;
    if (!autosave->waiting) {
        autosave->waiting = true;
        autosave->due_at = shell->ui.now + DELAY_SECONDS;
    }
    if (shell->ui.now < autosave->due_at) {
        ui_wake_at(&shell->ui, autosave->due_at);
        return false;
    }
    return !autosave->job; /* whose end wakes the loop */
}

static cJSON *changed_sections(const cJSON *state, const cJSON *stored)
{
    cJSON *changes = cJSON_CreateObject();
    for (cJSON *section = state ? state->child : NULL; section; section = section->next)
        if (!cJSON_Compare(section, cJSON_GetObjectItemCaseSensitive(stored, section->string),
                           true))
            cJSON_AddItemReferenceToObject(changes, section->string, section);
    return changes;
}

void autosave_store(Autosave *autosave, Shell *shell, cJSON *state)
{
    cJSON *changes = changed_sections(state, autosave->stored);
    Writing *writing = changes && changes->child ? malloc(sizeof *writing) : NULL;
    autosave->waiting = false;
    if (writing) {
        *writing = (Writing){.folder = shell->state_folder, .state = state, .changes = changes};
        autosave->job = job_start(shell->jobs, write_changes, discard, writing);
    } else {
        cJSON_Delete(changes);
        cJSON_Delete(state);
    }
}

static void finish_writing(Autosave *autosave, Shell *shell)
{
    for (autosave_poll(autosave, shell); autosave->job; autosave_poll(autosave, shell))
        SDL_Delay(1);
}

void autosave_end(Autosave *autosave, Shell *shell, cJSON *state)
{
    finish_writing(autosave, shell);
    if (shell->state_folder.text[0] != '\0')
        autosave_store(autosave, shell, state);
    else
        cJSON_Delete(state);
    finish_writing(autosave, shell);
    cJSON_Delete(autosave->stored);
    *autosave = (Autosave){0};
}
