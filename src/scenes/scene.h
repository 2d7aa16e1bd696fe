/* A mode of the window. A scene turns input into engine calls, and state into renderer calls.
 * Its struct starts with a Scene, and that struct is the `self` of each function below. */
#pragma once

#include "scenes/document.h"
#include "ui/transport.h"

#include <cJSON.h>

/* The toolbar menus that every mode has, and may add to. */
#define MENU_FILE "File"
#define MENU_EXPORT "Export"

typedef struct Shell Shell;
typedef struct SceneKind SceneKind;

typedef struct Scene {
    const SceneKind *kind;
    Shell *shell;
    Ui *ui;
    Timeline timeline;
} Scene;

struct SceneKind {
    const char *name;         /* "race", on the command line and in saved state */
    const char *label;        /* "Race" */
    const char *const *rules; /* paragraphs for the help sheet, ending in NULL */
    const char *main_command; /* the label of the one that leads the toolbar */
    size_t size;

    /* `start` is given a zeroed struct with its Scene filled in; `stop` follows even if it fails.
     */
    bool (*start)(void *self);
    void (*stop)(void *self);

    void (*add_commands)(void *self, CommandList *list);
    /* Draws the board's card, and says how the transport bar should look; then the side panels. */
    void (*draw_stage)(void *self, Rect card, Transport *transport);
    void (*draw_side)(void *self, Rect side);
    Phrase (*title)(const void *self);

    /* Whether decoded text is meant for this mode. Safe on any thread. */
    bool (*recognises)(Span text);
    /* Whether all of it reads well, which settles a text that several recognise. May be NULL. */
    bool (*reads)(Span text, const Work *work);
    /* These take what they are given, and call shell_opened if it turns out to be good. */
    void (*open)(void *self, Document *document);
    void (*open_many)(void *self, PathList *paths); /* may be NULL */
    /* The scene or the window has come to the front, and files may have changed. May be NULL. */
    void (*refresh)(void *self);

    void (*save)(void *self);
    bool (*copy)(const void *self, Buffer *text, Error *error);
    /* An exported picture: its size in units, and its drawing on a canvas of that size. */
    Point (*picture_size)(const void *self);
    void (*draw_picture)(void *self, Canvas *canvas);
    Phrase (*file_stem)(const void *self); /* to name what is exported */

    /* State for the next start. `restore` is false if what it is given is damaged. */
    void (*remember)(const void *self, cJSON *state);
    bool (*restore)(void *self, const cJSON *state, size_t step);
};

extern const SceneKind race_scene, pegs_scene, walk_scene;
