/* Any bytes are either refused, or are state that can be drawn, and saved so that it comes back
 * equal. The app has no state folder and is never refreshed, so it reads and writes no file. */
#include "app/state.h"
#include "app/store.h"
#include "fuzz/fuzz.h"

/* What an app would save after restoring `state`; NULL if that is damaged. */
static cJSON *restore_and_describe(const cJSON *state, bool draw)
{
    App *app = app_create("", NULL);
    REQUIRE(app);
    cJSON *described = state_restore(app, state) ? state_describe(app) : NULL;
    if (described && draw)
        app_update(app);
    app_destroy(app);
    return described;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    cJSON *state = NULL;
    if (store_parse((Span){(const char *)data, size}, &state) != STORE_READ)
        return 0;
    cJSON *saved = restore_and_describe(state, true);
    cJSON *saved_again = saved ? restore_and_describe(saved, false) : NULL;
    REQUIRE(!saved || cJSON_Compare(saved, saved_again, true));
    cJSON_Delete(saved_again);
    cJSON_Delete(saved);
    cJSON_Delete(state);
    return 0;
}
