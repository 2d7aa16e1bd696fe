#include "scenes/saved.h"

static bool read_number(const cJSON *object, const char *key, double min, double max, double *value)
{
    *value = cJSON_GetNumberValue(cJSON_GetObjectItemCaseSensitive(object, key));
    return *value >= min && *value <= max; /* what is not a number gives NaN */
}

bool saved_size(const cJSON *object, const char *key, size_t max, size_t *value)
{
    double number = 0;
    if (!read_number(object, key, 0, (double)max, &number))
        return false;
    *value = (size_t)number;
    return true;
}

bool saved_int(const cJSON *object, const char *key, int min, int max, int *value)
{
    double number = 0;
    if (!read_number(object, key, min, max, &number))
        return false;
    *value = (int)number;
    return true;
}

bool saved_flag(const cJSON *object, const char *key, bool *value)
{
    const cJSON *item = cJSON_GetObjectItemCaseSensitive(object, key);
    if (cJSON_IsBool(item))
        *value = cJSON_IsTrue(item);
    return cJSON_IsBool(item);
}

bool saved_text(const cJSON *object, const char *key, Span *text)
{
    const char *string = cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(object, key));
    if (string)
        *text = span_of(string);
    return string != NULL;
}

bool saved_choice(const cJSON *object, const char *key, const char *const *names, size_t count,
                  int *choice)
{
    Span text = {0};
    for (size_t i = 0; i < count && saved_text(object, key, &text); i++) {
        if (span_is(text, names[i])) {
            *choice = (int)i;
            return true;
        }
    }
    return false;
}

void saved_add_text(cJSON *object, const char *key, Buffer *text)
{
    cJSON_AddStringToObject(object, key, buffer_string(text));
    buffer_free(text);
}
