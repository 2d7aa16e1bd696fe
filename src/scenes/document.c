#include "scenes/document.h"

#include "engine/common/decode.h"

#include <string.h>

Document document_at(const char *path)
{
    const bool piped = strcmp(path, "-") == 0;
    return (Document){.name = text_phrase("%s", piped ? "Standard input" : path_name(path)),
                      .path = piped ? path_of(path) : path_resolve(NULL, path),
                      .step = STEP_USUAL};
}

Document document_of(const char *name, Span text)
{
    Document document = {.name = text_phrase("%s", name), .step = STEP_USUAL};
    buffer_add(&document.text, text);
    return document;
}

bool document_load(Document *document, const Work *work, Error *error)
{
    const char *path = document->path.text;
    if (path[0] != '\0' && !document->text.data) {
        document->stamp = file_info(path);
        if (!file_read(path, FILE_SIZE_LIMIT, &document->text, work, error))
            return false;
        if (strcmp(path, "-") == 0 || document->stamp.kind != FILE_REGULAR)
            document->path.text[0] = '\0'; /* a pipe cannot be read again */
    }
    if (document->text.failed)
        return error_out_of_memory(error);
    Buffer converted = {0};
    Span text;
    const bool decoded = decode_text(buffer_span(&document->text), &converted, &text, error);
    if (decoded && converted.data) {
        buffer_free(&document->text);
        document->text = converted;
    } else {
        buffer_free(&converted);
    }
    if (decoded && text.length < document->text.length) { /* it began with a BOM */
        memmove(document->text.data, text.data, text.length + 1);
        document->text.length = text.length;
    }
    return decoded;
}

Document document_take(Document *document)
{
    const Document taken = *document;
    document->text = (Buffer){0};
    return taken;
}

void path_list_add(PathList *list, const char *path)
{
    buffer_add(&list->bytes, (Span){path, strlen(path) + 1});
    list->count += !list->bytes.failed;
}

const char *path_list_next(const PathList *list, const char *previous)
{
    const Span all = buffer_span(&list->bytes);
    const char *next = previous ? previous + strlen(previous) + 1 : all.data;
    return next < all.data + all.length ? next : NULL;
}

PathList path_list_take(PathList *list)
{
    const PathList taken = *list;
    *list = (PathList){0};
    return taken;
}
