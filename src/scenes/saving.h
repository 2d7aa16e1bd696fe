/* Saving and exporting: asks where, then writes in the background, all or nothing. What is written
 * is a snapshot, so the user is free to go on meanwhile. */
#pragma once

#include "scenes/shell.h"

typedef struct Export {
    const char *title;     /* "Save the race" */
    const char *extension; /* "race" */
    const char *stem;      /* of the suggested name; NULL for the scene's own */
    bool reopens;          /* Hopstep can open it, so it is listed among the recent files */
    FileProducer *write;   /* on another thread */
    void (*release)(void *snapshot);
    void *snapshot;
    size_t expected_bytes; /* roughly, for the progress bar */
} Export;

/* Takes the snapshot, and releases it whatever happens. */
void saving_start(Scene *scene, Export export);

/* The same for text that is already written, which it takes from `text`. */
void saving_start_text(Scene *scene, Export export, Buffer *text);

/* The scene's picture, at `scale` pixels to a unit. */
void saving_start_picture(Scene *scene, float scale);
