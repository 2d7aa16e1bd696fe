#include "app/opening.h"

#include "ui/overlay.h"

enum { FILES_TO_SNIFF = 8 };

typedef struct Opening {
    App *app;
    Document document;
    PathList paths;
    int scene; /* which one gets it: at first, the one for what nothing recognises */
} Opening;

/* A data set's title can look like a row of a grid, or like a jump. So of several scenes that
 * recognise a text, the last gets it unless an earlier one can read all of it. */
static bool recognise(Opening *opening, const Work *work)
{
    const Span text = buffer_span(&opening->document.text);
    bool claimed = false;
    for (int i = SCENE_COUNT; i-- > 0;) {
        const SceneKind *kind = scene_kinds[i];
        if (kind->recognises(text) && (!claimed || (kind->reads && kind->reads(text, work)))) {
            opening->scene = i;
            claimed = true;
        }
    }
    return claimed;
}

static void clear(void *self)
{
    Opening *opening = self;
    buffer_free(&opening->document.text);
    buffer_free(&opening->paths.bytes);
}

static bool read_one(void *self, const Work *work, Error *error)
{
    Opening *opening = self;
    if (!document_load(&opening->document, work, error))
        return false;
    recognise(opening, work);
    return true;
}

static void open_one(void *self)
{
    Opening *opening = self;
    Scene *scene = opening->app->scenes[opening->scene];
    scene->kind->open(scene, &opening->document);
}

static bool add_files(PathList *files, const char *path, Error *error)
{
    FolderListing listing;
    if (file_info(path).kind != FILE_FOLDER) {
        path_list_add(files, path);
        return true;
    }
    if (!folder_list(path, &listing, error))
        return false;
    for (size_t i = 0; i < listing.count; i++)
        if (!listing.entries[i].is_folder)
            path_list_add(files, path_join(path, listing.entries[i].name).text);
    folder_listing_free(&listing);
    return true;
}

static bool read_many(void *self, const Work *work, Error *error)
{
    Opening *opening = self;
    PathList given = path_list_take(&opening->paths);
    bool listed = true;
    for (const char *path = NULL; listed && (path = path_list_next(&given, path));)
        listed = add_files(&opening->paths, path_resolve(NULL, path).text, error);
    buffer_free(&given.bytes);
    if (listed && opening->paths.count == 0)
        return error_set(error, ERROR_INPUT, "there are no files in the folder");

    const char *path = NULL;
    for (int i = 0; listed && i < FILES_TO_SNIFF && (path = path_list_next(&opening->paths, path));
         i++) {
        Error ignored; /* the scene reports each bad file, in its place among the others */
        buffer_free(&opening->document.text);
        opening->document = document_at(path);
        if (document_load(&opening->document, work, &ignored) && recognise(opening, work))
            break;
    }
    return listed;
}

static void open_many(void *self)
{
    Opening *opening = self;
    Scene *scene = opening->app->scenes[opening->scene];
    if (scene->kind->open_many) {
        scene->kind->open_many(scene, &opening->paths);
    } else {
        open_one(opening);
        ui_notify(scene->ui, "%s opens one file at a time", scene->kind->label);
    }
}

static void start_many(App *app, PathList paths)
{
    Opening opening = {.app = app, .paths = paths};
    task_start(&app->shell, TASK_LOAD,
               &(Task){text_phrase("Finding the files"), text_phrase("Could not open the files"),
                       read_many, open_many, clear, &opening, sizeof opening});
}

void opening_document(App *app, Document document)
{
    overlay_close(&app->shell.ui);
    if (file_info(document.path.text).kind == FILE_FOLDER) {
        PathList folder = {0};
        path_list_add(&folder, document.path.text);
        start_many(app, folder);
        return;
    }
    Opening opening = {.app = app, .document = document, .scene = app_mode(app)};
    task_start(&app->shell, TASK_LOAD,
               &(Task){text_phrase("Opening %s", document.name.text),
                       text_phrase("Could not open %s", document.name.text), read_one, open_one,
                       clear, &opening, sizeof opening});
}

void opening_paths(App *app, PathList *paths)
{
    PathList taken = path_list_take(paths);
    if (taken.count > 1) {
        overlay_close(&app->shell.ui);
        start_many(app, taken);
        return;
    }
    if (taken.count == 1)
        opening_document(app, document_at(taken.bytes.data));
    buffer_free(&taken.bytes);
}

/* File managers put copied and dragged files on the clipboard as a line each. */
static bool read_as_paths(Span text, PathList *paths)
{
    for (Span line; span_next_line(&text, &line);) {
        line = span_trim(line);
        if (line.length == 0)
            continue;
        Path path = path_from_uri(line);
        if (path.text[0] == '\0') {
            text_copy(path.text, sizeof path.text, line);
            if (path_name(path.text) == path.text || file_info(path.text).kind == FILE_MISSING)
                return false;
        }
        path_list_add(paths, path.text);
    }
    return paths->count > 0;
}

void opening_text(App *app, const char *name, Span text)
{
    PathList paths = {0};
    if (span_trim(text).length == 0)
        ui_notify(&app->shell.ui,
                  "There is no text to open, or too much to paste: open it as a file");
    else if (text.length > FILE_SIZE_LIMIT)
        ui_notify(&app->shell.ui, "The text is larger than %d MB", FILE_SIZE_LIMIT >> 20);
    else if (read_as_paths(text, &paths))
        opening_paths(app, &paths);
    else
        opening_document(app, document_of(name, text));
    buffer_free(&paths.bytes);
}
