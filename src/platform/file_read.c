#include "platform/file.h"

#include <errno.h>
#include <string.h>

enum { CHUNK = 1 << 20 };

bool file_read(const char *path, size_t limit, Buffer *contents, const Work *work, Error *error)
{
    FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
    if (!file)
        return error_set(error, ERROR_SYSTEM, "cannot be read: %s", strerror(errno));
    size_t count = 1;
    while (count > 0 && contents->length <= limit && work_continue(work, 0) &&
           buffer_reserve(contents, CHUNK)) {
        count = fread(contents->data + contents->length, 1, CHUNK, file);
        contents->length += count;
        contents->data[contents->length] = '\0';
    }
    const int cause = ferror(file) ? errno : 0;
    if (file != stdin)
        fclose(file);
    if (cause)
        return error_set(error, ERROR_SYSTEM, "cannot be read: %s", strerror(cause));
    return count == 0 || error_set(error, ERROR_INPUT, "is larger than %zu MB", limit >> 20);
}
