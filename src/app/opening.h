/* Opening files and text. Their content, not their name, decides which scene gets them. All of
 * these return at once, and work in the background. */
#pragma once

#include "app/app.h"

/* Takes `document`. A folder is opened as the files in it. */
void opening_document(App *app, Document document);

/* Takes `paths`: one file, or several files and folders. */
void opening_paths(App *app, PathList *paths);

/* Pasted or dropped text, which may itself be a list of paths or file:// URIs. */
void opening_text(App *app, const char *name, Span text);
