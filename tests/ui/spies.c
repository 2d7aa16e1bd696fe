#include "ui/spies.h"

#include "engine/common/rng.h"
#include "render/fonts.h"
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>

const Bitmap *__real_fonts_render(Fonts *fonts, BitmapCache *cache, FontRun run, int size);
Path __real_os_follow_links(const char *path);

static Rng seeds;
static Path fence;
static Transcript *listener;
static const char *end_of_last_run;

void spies_reset(void)
{
    seeds = rng_seeded(1, 0);
    fence = path_resolve(NULL, ".");
    listener = NULL;
}

uint32_t __wrap_shell_new_seed(void)
{
    return rng_below(&seeds, 1000000);
}

bool spies_is_inside_fence(const char *path)
{
    const Path resolved = path_resolve(NULL, path);
    const size_t length = strlen(fence.text);
    return length > 0 && strncmp(resolved.text, fence.text, length) == 0 &&
           (resolved.text[length] == '/' || resolved.text[length] == '\0');
}

/* The first thing that any save does is to find where it will land. */
Path __wrap_os_follow_links(const char *path)
{
    const Path destination = __real_os_follow_links(path);
    if (destination.text[0] != '\0' && !spies_is_inside_fence(destination.text)) {
        fprintf(stderr, "a test tried to save %s, outside %s\n", destination.text, fence.text);
        abort();
    }
    return destination;
}

void spies_transcribe(Transcript *transcript)
{
    listener = transcript;
    if (transcript) {
        transcript->length = transcript->run_count = 0;
        transcript->text[0] = '\0';
    }
}

const Bitmap *__wrap_fonts_render(Fonts *fonts, BitmapCache *cache, FontRun run, int size)
{
    const Bitmap *bitmap = __real_fonts_render(fonts, cache, run, size);
    if (!listener)
        return bitmap;
    assert_true(listener->run_count < MOST_RUNS);
    assert_true(listener->length + run.text.length + 2 < MOST_TEXT);
    if (run.text.data != end_of_last_run)
        listener->text[listener->length++] = ' ';
    end_of_last_run = run.text.data + run.text.length;

    char *copy = listener->text + listener->length;
    memcpy(copy, run.text.data, run.text.length);
    copy[run.text.length] = '\0';
    listener->length += run.text.length;
    listener->runs[listener->run_count].bitmap = bitmap;
    listener->runs[listener->run_count++].text = (Span){copy, run.text.length};
    return bitmap;
}
