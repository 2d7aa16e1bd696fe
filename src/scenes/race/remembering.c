/* The race in the saved state. */
#include "scenes/race/race.h"

#include "engine/race/write.h"
#include "scenes/saved.h"

/* A time in nanoseconds has more digits than a JSON number keeps. */
static Phrase stamp_text(FileInfo stamp)
{
    return text_phrase("%llu %llu", (unsigned long long)stamp.size,
                       (unsigned long long)stamp.modified_ns);
}

void race_remember(const void *self, cJSON *state)
{
    const RaceScene *scene = self;
    const RaceOrigin *origin = &scene->origin;
    const RaceData *data = race_run_data(scene->replay->run);
    const bool whole = data->count <= LONGEST_KEPT_WHOLE && !race_is_unread(scene);
    const RaceData outline = {.energy = {data->energy[RACER_A], data->energy[RACER_B]}};
    Buffer text = {0};
    race_write_plain(whole ? data : &outline, race_run_track(scene->replay->run), &text);
    saved_add_text(state, "text", &text);
    cJSON_AddBoolToObject(state, "whole", whole);
    cJSON_AddStringToObject(state, "name", origin->name.text);
    cJSON_AddStringToObject(state, "path", origin->path.text);
    cJSON_AddStringToObject(state, "stamp", stamp_text(origin->stamp).text);
    cJSON_AddBoolToObject(state, "own_track", origin->own_track);
    if (race_is_unread(scene))
        cJSON_SetNumberValue(cJSON_GetObjectItem(state, "step"), (double)scene->awaited_step);
    if (origin->random)
        cJSON_AddNumberToObject(state, "seed", origin->seed);
}

static bool restore_origin(RaceOrigin *origin, const cJSON *state, bool whole)
{
    Span name;
    Span path;
    Span size;
    Span time;
    uint64_t modified = 0;
    size_t seed = 0;
    if (!saved_text(state, "name", &name) || !saved_text(state, "path", &path) ||
        !saved_text(state, "stamp", &size) || !span_split(size, ' ', &size, &time) ||
        !span_to_number(size, UINT64_MAX, &origin->stamp.size) ||
        !span_to_number(time, UINT64_MAX, &modified) ||
        !saved_flag(state, "own_track", &origin->own_track))
        return false;
    origin->name = text_phrase("%s", name.data);
    origin->path = path_of(path.data);
    /* With no stamp, the file counts as changed, and so gets read at the first refresh. */
    origin->stamp.modified_ns = whole ? (int64_t)modified : -1;
    origin->random = saved_size(state, "seed", UINT32_MAX, &seed);
    origin->seed = (uint32_t)seed;
    return true;
}

bool race_restore(void *self, const cJSON *state, size_t step)
{
    RaceScene *scene = self;
    RaceOrigin origin = {0};
    Span text;
    bool whole = false;
    if (!saved_text(state, "text", &text) || !saved_flag(state, "whole", &whole) ||
        !restore_origin(&origin, state, whole))
        return false;
    if (!whole && file_info(origin.path.text).kind != FILE_REGULAR) {
        ui_notify(scene->base.ui, "%s, which was open last time, cannot be found",
                  origin.name.text);
        return true;
    }
    if (!race_show_text(scene, &origin, text, step))
        return false;
    history_forget_past(&scene->history); /* the example that stood in until now */
    scene->awaited_step = whole ? STEP_USUAL : step;
    return true;
}
