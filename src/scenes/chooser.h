/* Asks the user for a file: through the desktop's own dialog, or else the built-in browser. */
#pragma once

#include "platform/dialog.h"
#include "scenes/browser.h"

typedef struct Shell Shell;

typedef struct FileQuestion {
    const char *title;
    Phrase suggested_name; /* when saving; empty when opening */
    /* Called exactly once, on the main thread: with the path, or NULL if there is none. A path to
     * save to either does not exist or may be replaced. */
    void (*answer)(void *context, const char *path);
    void *context;
} FileQuestion;

typedef struct Chooser {
    FileQuestion question; /* `answer` is NULL when nothing is being asked */
    Dialog *dialog;
    Browser browser;
    Path folder; /* where the last answer was */
} Chooser;

/* Takes the place of any question that is still open. */
void chooser_ask(Shell *shell, FileQuestion question);

/* Delivers the answer, once there is one. */
void chooser_poll(Shell *shell);

void chooser_cancel(Shell *shell);
