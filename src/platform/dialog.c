/* A thread waits for the system's dialog, so that the window never has to. */
#include "platform/dialog.h"

#include "platform/os.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

struct Dialog {
    OsDialog *shown;
    pthread_t waiter;
    void (*wake)(void *context);
    void *context;
    Path chosen; /* the waiter's until `state` changes */
    _Atomic(DialogState) state;
};

static void *wait_for_answer(void *argument)
{
    Dialog *dialog = argument;
    atomic_store(&dialog->state, os_dialog_wait(dialog->shown, &dialog->chosen));
    if (dialog->wake)
        dialog->wake(dialog->context);
    return NULL;
}

Dialog *dialog_open(const DialogRequest *request, void (*wake)(void *context), void *context)
{
    const char *choice = getenv("HOPSTEP_DIALOG");
    if (choice && span_is(span_of(choice), "builtin"))
        return NULL;
    Dialog *dialog = malloc(sizeof *dialog);
    if (!dialog)
        return NULL;
    const Path start = path_resolve(NULL, request->start ? request->start : "");
    const DialogRequest complete = {request->saving, request->title ? request->title : "Hopstep",
                                    start.text};
    *dialog = (Dialog){.shown = os_dialog_show(&complete), .wake = wake, .context = context};
    atomic_init(&dialog->state, DIALOG_OPEN);
    if (dialog->shown) {
        if (pthread_create(&dialog->waiter, NULL, wait_for_answer, dialog) == 0)
            return dialog;
        os_dialog_dismiss(dialog->shown);
        os_dialog_wait(dialog->shown, &dialog->chosen);
        os_dialog_free(dialog->shown);
    }
    free(dialog);
    return NULL;
}

DialogState dialog_poll(Dialog *dialog, Path *path)
{
    const DialogState state = atomic_load(&dialog->state);
    if (state == DIALOG_CHOSEN)
        *path = dialog->chosen;
    return state;
}

void dialog_close(Dialog *dialog)
{
    if (!dialog)
        return;
    os_dialog_dismiss(dialog->shown);
    pthread_join(dialog->waiter, NULL);
    os_dialog_free(dialog->shown);
    free(dialog);
}
