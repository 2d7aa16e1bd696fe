/* The three places where the linker puts the tests between one layer of the app and the next: to
 * read the text that is drawn, to make "random" seeds repeat, and to fence in every save. */
#pragma once

#include "platform/path.h"
#include "render/bitmap.h"

/* Starts the seeds again, and puts the fence around the working folder. From then on, an attempt
 * to save anywhere else aborts the program before anything is touched. */
void spies_reset(void);

bool spies_is_inside_fence(const char *path);

enum { MOST_RUNS = 4096, MOST_TEXT = 1 << 16 };

/* The text that was drawn, in order, with a space between one label or line and the next. */
typedef struct Transcript {
    char text[MOST_TEXT];
    struct {
        const Bitmap *bitmap;
        Span text;
    } runs[MOST_RUNS];
    size_t length, run_count;
} Transcript;

/* Empties `transcript` and has text added to it, until this is called with NULL. */
void spies_transcribe(Transcript *transcript);
