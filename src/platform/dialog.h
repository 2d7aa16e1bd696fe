/* The desktop's own file dialog, which never blocks the window. HOPSTEP_DIALOG=builtin turns it
 * off. */
#pragma once

#include "platform/path.h"

typedef struct Dialog Dialog;

typedef struct DialogRequest {
    bool saving; /* a save dialog asks before it returns a file that exists */
    const char *title;
    const char *start; /* the folder to show; when saving, the suggested path */
} DialogRequest;

typedef enum DialogState {
    DIALOG_OPEN,
    DIALOG_CHOSEN,
    DIALOG_CANCELLED,
    DIALOG_FAILED, /* it could not be shown: use the built-in browser */
} DialogState;

/* NULL where the desktop has no dialog. `wake` is called from another thread when it ends. */
Dialog *dialog_open(const DialogRequest *request, void (*wake)(void *context), void *context);

/* Never waits. Sets `path` when the state is DIALOG_CHOSEN. */
DialogState dialog_poll(Dialog *dialog, Path *path);

/* Takes the dialog off the screen if it is still there, and frees it. Accepts NULL. */
void dialog_close(Dialog *dialog);
