#include "app/store.h"

#include "platform/file.h"
#include "scenes/saved.h"
#include "scenes/shell.h"

#include <string.h>

#define STATE_FILE "state.json"

enum { MOST_SET_ASIDE = 1000 };

StoreFinding store_parse(Span text, cJSON **state)
{
    const char *end = NULL;
    cJSON *json = cJSON_ParseWithLengthOpts(text.data, text.length, &end, false);
    const bool whole = json && span_trim(span_after(text, (size_t)(end - text.data))).length == 0;
    int version = 0;
    if (whole && saved_int(json, "version", 1, INT32_MAX, &version) && version <= STORE_VERSION) {
        *state = json;
        return STORE_READ;
    }
    cJSON_Delete(json);
    return version > STORE_VERSION ? STORE_NEWER : STORE_DAMAGED;
}

StoreFinding store_read(const char *folder, cJSON **state)
{
    const Path path = path_join(folder, STATE_FILE);
    const FileKind kind = file_info(path.text).kind;
    if (kind != FILE_REGULAR)
        return kind == FILE_MISSING ? STORE_ABSENT : STORE_DAMAGED;
    Buffer text = {0};
    Error error;
    StoreFinding finding = STORE_UNREADABLE;
    if (file_read(path.text, FILE_SIZE_LIMIT, &text, NULL, &error))
        finding = store_parse(buffer_span(&text), state);
    buffer_free(&text);
    return finding;
}

static void merge_section(cJSON *state, const cJSON *section)
{
    cJSON *stored = cJSON_GetObjectItemCaseSensitive(state, section->string);
    if (strcmp(section->string, "best") == 0 && cJSON_IsObject(stored)) {
        for (const cJSON *record = section->child; record; record = record->next)
            records_offer(stored, record->string, record->valueint);
        return;
    }
    cJSON_DeleteItemFromObjectCaseSensitive(state, section->string);
    cJSON_AddItemToObject(state, section->string, cJSON_Duplicate(section, true));
}

bool store_write(const char *folder, const cJSON *sections, Error *error)
{
    cJSON *state = NULL;
    const StoreFinding finding = store_read(folder, &state);
    if (finding == STORE_NEWER)
        return error_set(error, ERROR_SYSTEM, "a newer Hopstep is using the same folder");
    if (finding == STORE_UNREADABLE)
        return error_set(error, ERROR_SYSTEM, "the state file cannot be read");
    if (finding == STORE_DAMAGED)
        store_set_aside(folder);
    if (!state) {
        state = cJSON_CreateObject();
        cJSON_AddNumberToObject(state, "version", STORE_VERSION);
    }
    for (const cJSON *section = sections->child; section; section = section->next)
        merge_section(state, section);
    char *text = cJSON_Print(state);
    cJSON_Delete(state);
    if (!text)
        return error_out_of_memory(error);
    const bool saved = folder_create(folder, error) &&
                       file_save(path_join(folder, STATE_FILE).text, span_of(text), error);
    cJSON_free(text);
    return saved;
}

Path store_set_aside(const char *folder)
{
    for (int number = 1; number <= MOST_SET_ASIDE; number++) {
        const Path aside = path_join(folder, text_phrase("state-damaged-%d.json", number).text);
        Error error;
        if (file_info(aside.text).kind == FILE_MISSING)
            return file_rename(path_join(folder, STATE_FILE).text, aside.text, &error)
                       ? aside
                       : path_of("");
    }
    return path_of("");
}
