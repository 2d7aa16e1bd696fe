#include "scenes/saving.h"

#include "render/picture.h"

#include <stdlib.h>

typedef struct Saving {
    Shell *shell;
    Export export;
    Path path;
    const Work *work;
    Buffer *file;
    size_t written;
    bool cancelled;
} Saving;

/* Sits between the writer and the file, so that no writer need know of progress or cancelling. */
static bool pass_on(void *self, Span text)
{
    Saving *saving = self;
    saving->written += text.length;
    const double expected = (double)MAX(saving->export.expected_bytes, saving->written);
    saving->cancelled = !work_continue(saving->work, (double)saving->written / expected);
    buffer_add(saving->file, text);
    return !saving->cancelled && !saving->file->failed;
}

static bool produce(void *self, Buffer *file, Error *error)
{
    Saving *saving = self;
    Buffer out = {.drain = pass_on, .context = saving};
    saving->file = file;
    const bool written = saving->export.write(saving->export.snapshot, &out, error);
    const bool whole = buffer_flush(&out);
    buffer_free(&out);
    if (saving->cancelled)
        return error_cancelled(error);
    /* A failure of the file itself is reported, with its cause, by whoever made it. */
    return written && (whole || file->failed || error_out_of_memory(error));
}

static bool write_file(void *self, const Work *work, Error *error)
{
    Saving *saving = self;
    saving->work = work;
    return file_save_from(saving->path.text, produce, saving, error);
}

static void announce(void *self)
{
    const Saving *saving = self;
    ui_notify(&saving->shell->ui, "Saved %s", path_name(saving->path.text));
    if (saving->export.reopens)
        recents_add(&saving->shell->recents, saving->path.text);
}

static void release_snapshot(void *self)
{
    const Saving *saving = self;
    saving->export.release(saving->export.snapshot);
}

static void save_to(void *self, const char *path)
{
    Saving *saving = self;
    if (path) {
        saving->path = path_of(path);
        const char *name = path_name(saving->path.text);
        task_start(saving->shell, TASK_SAVE,
                   &(Task){text_phrase("Saving %s", name), text_phrase("Could not save %s", name),
                           write_file, announce, release_snapshot, saving, sizeof *saving});
    } else {
        release_snapshot(saving);
    }
    free(saving);
}

void saving_start(Scene *scene, Export export)
{
    const bool busy = task_is_running(scene->shell, TASK_SAVE);
    Saving *saving = busy || !export.snapshot ? NULL : malloc(sizeof *saving);
    if (!saving) {
        ui_notify(scene->ui,
                  busy ? "Another file is still being saved" : "There is not enough memory");
        if (export.snapshot)
            export.release(export.snapshot);
        return;
    }
    *saving = (Saving){.shell = scene->shell, .export = export};
    const Phrase usual = scene->kind->file_stem(scene);
    const Phrase name =
        text_phrase("%s.%s", export.stem ? export.stem : usual.text, export.extension);
    chooser_ask(scene->shell, (FileQuestion){export.title, name, save_to, saving});
}

static bool write_text(void *snapshot, Buffer *out, Error *error)
{
    const Buffer *text = snapshot;
    buffer_add(out, buffer_span(text));
    return !text->failed || error_out_of_memory(error);
}

static void release_text(void *snapshot)
{
    buffer_free(snapshot);
    free(snapshot);
}

void saving_start_text(Scene *scene, Export export, Buffer *text)
{
    Buffer *snapshot = malloc(sizeof *snapshot);
    if (snapshot)
        *snapshot = *text;
    else
        buffer_free(text);
    export.write = write_text;
    export.release = release_text;
    export.snapshot = snapshot;
    saving_start(scene, export);
}

static bool write_picture(void *snapshot, Buffer *out, Error *error)
{
    return picture_write_png(snapshot, out, error);
}

static void release_picture(void *snapshot)
{
    const Pixels *pixels = snapshot;
    free(pixels->data);
    free(snapshot);
}

void saving_start_picture(Scene *scene, float scale)
{
    const Point size = scene->kind->picture_size(scene);
    Canvas *canvas = canvas_create();
    Pixels *pixels = canvas ? malloc(sizeof *pixels) : NULL;
    if (pixels) {
        canvas_begin(canvas, (int)(size.x * scale), (int)(size.y * scale), scale, scene->ui->theme);
        canvas_fill(canvas, canvas->bounds, 0, canvas->theme->panel);
        scene->kind->draw_picture(scene, canvas);
        *pixels = picture_paint(canvas);
    }
    canvas_destroy(canvas);
    saving_start(scene, (Export){.title = "Export a picture",
                                 .extension = "png",
                                 .write = write_picture,
                                 .release = release_picture,
                                 .snapshot = pixels});
}
