/* The built-in file browser, for desktops that have no dialog of their own. */
#pragma once

#include "platform/file.h"
#include "platform/path.h"
#include "ui/list.h"

typedef struct Browser {
    Path chosen;    /* the answer, once there is one */
    Path replacing; /* an existing file, while the user is asked about it */
    Path folder;
    FolderListing listing;
    ListView view;
    size_t selected;
    Field field;
    Phrase complaint;
    Phrase suggestion; /* the name to save under; empty when opening */
} Browser;

/* Shows it as a sheet whose `self` is `browser`. With a `suggested_name`, it is for saving. */
void browser_open(Browser *browser, Ui *ui, const char *title, const char *folder,
                  const char *suggested_name);

/* `path`, with the extension of the name `model` if it has none and is not an existing file. */
Path browser_with_extension(const char *path, const char *model);

/* Frees it, and leaves it zeroed. */
void browser_close(Browser *browser);
