/* Text to be opened, from a file or the clipboard. Nothing here needs the main thread. */
#pragma once

#include "engine/common/text.h"
#include "platform/file.h"
#include "platform/path.h"

typedef struct Document {
    Phrase name;
    Path path;      /* empty if it did not come from a file */
    FileInfo stamp; /* the file as it was just before it was read */
    Buffer text;
    size_t step; /* where to open it; STEP_USUAL leaves that to the scene */
} Document;

#define STEP_USUAL SIZE_MAX
#define STEP_LAST (SIZE_MAX - 1)

/* A file that has not been read yet; "-" is standard input. */
Document document_at(const char *path);
Document document_of(const char *name, Span text);

/* Reads the file, if there is one still to read, and leaves `text` as UTF-8. */
bool document_load(Document *document, const Work *work, Error *error);

/* Moves it out of `*document`, which is left with no text to free. */
Document document_take(Document *document);

/* Paths end to end, each with its NUL. Starts zeroed; free `bytes`. */
typedef struct PathList {
    Buffer bytes;
    size_t count;
} PathList;

void path_list_add(PathList *list, const char *path);

/* The path after `previous`, or the first for NULL; NULL after the last. */
const char *path_list_next(const PathList *list, const char *previous);

/* Moves it out of `*list`, which is left empty. */
PathList path_list_take(PathList *list);
