/* Every way that a race gets into the scene: a document, a seed, another track, or a file that has
 * changed. */
#include "scenes/race/race.h"

#include "engine/race/random.h"
#include "engine/race/read.h"

#include <string.h>

/* A longer race is not kept for undo, so that only one of them is ever in memory. */
enum { LONGEST_UNDONE = 100000 };

#define SPARE_FILE "pasted.race"

typedef struct Loading {
    RaceScene *scene;
    RaceOrigin origin;
    Document document;
    Path spare_folder; /* where a long race with no file of its own is kept */
    RaceTrack track;
    bool in_place; /* it is the same race anew: keep the mode, the view and the step */
    Replay *before, *replay;
    Error reload_error;
} Loading;

static void clear(void *self)
{
    Loading *loading = self;
    buffer_free(&loading->document.text);
    replay_release(loading->before);
    replay_release(loading->replay);
}

static void keep_spare_copy(Loading *loading)
{
    const Path path = path_join(loading->spare_folder.text, SPARE_FILE);
    Error ignored; /* a folder that cannot be written is reported when the state is saved */
    if (folder_create(loading->spare_folder.text, &ignored) &&
        file_save(path.text, buffer_span(&loading->document.text), &ignored)) {
        loading->origin.path = path;
        loading->origin.stamp = file_info(path.text);
    }
}

static bool read_document(void *self, const Work *work, Error *error)
{
    Loading *loading = self;
    Document *document = &loading->document;
    RaceData data;
    if (!document_load(document, work, error) ||
        !race_read(buffer_span(&document->text), NULL, work, &data, error))
        return false;
    if (document->path.text[0] != '\0') {
        loading->origin.path = document->path;
        loading->origin.stamp = document->stamp;
    } else if (data.count > LONGEST_KEPT_WHOLE && loading->spare_folder.text[0] != '\0') {
        keep_spare_copy(loading);
    }
    buffer_free(&document->text);
    const RaceTrack track =
        loading->in_place && loading->origin.own_track ? loading->track : data.track;
    loading->replay = replay_new(&data, &track, work, error);
    return loading->replay;
}

static bool make_random(void *self, const Work *work, Error *error)
{
    Loading *loading = self;
    RaceData data;
    if (race_random(loading->origin.seed, RACE_ANY_COUNT, &loading->track, &data, error))
        loading->replay = replay_new(&data, &loading->track, work, error);
    return loading->replay;
}

static bool play_again(void *self, const Work *work, Error *error)
{
    Loading *loading = self;
    loading->replay = replay_again(loading->before, &loading->track, work, error);
    return loading->replay;
}

static void show_visit(RaceScene *scene, const RaceVisit *visit)
{
    replay_release(scene->replay);
    scene->replay = replay_hold(visit->replay);
    scene->origin = visit->origin;
    scene->pictures_step = SIZE_MAX;
    scene->awaited_step = STEP_USUAL;
    timeline_reset(&scene->base.timeline, visit->step, race_run_data(visit->replay->run)->count);
}

void race_revisit(void *self)
{
    RaceScene *scene = self;
    task_cancel(scene->base.shell, TASK_LOAD);
    show_visit(scene, history_present(&scene->history));
    race_refresh(scene);
}

static void adopt(void *self)
{
    const Loading *loading = self;
    RaceScene *scene = loading->scene;
    const size_t usual = loading->in_place ? scene->base.timeline.step : 0;
    const RaceVisit visit = {replay_hold(loading->replay), loading->origin,
                             loading->document.step == STEP_USUAL ? usual : loading->document.step};
    const bool reloaded = loading->in_place && !loading->before;
    const bool keeps_last =
        !reloaded && !race_is_unread(scene) && scene->base.timeline.last <= LONGEST_UNDONE;
    show_visit(scene, &visit);
    if (!(keeps_last ? history_push : history_replace)(&scene->history, &visit))
        replay_release(visit.replay);
    if (!loading->in_place) {
        viewport_fit(&scene->viewport);
        scene->racer_filter = scene->result_filter = 0;
        scene->list = (ListView){0};
    }
}

static void adopt_and_show(void *self)
{
    const Loading *loading = self;
    adopt(self);
    shell_opened(&loading->scene->base, loading->document.path.text);
    const RaceData *data = &loading->replay->data;
    if (data->warning_count > 0)
        ui_notify(loading->scene->base.ui, "Line %zu: %s", data->warnings[0].line,
                  data->warnings[0].message);
}

/* A file that has gone bad is an outcome too: it is reported once, and not at every focus. */
static bool reread_document(void *self, const Work *work, Error *error)
{
    Loading *loading = self;
    return read_document(self, work, &loading->reload_error) ||
           loading->reload_error.kind != ERROR_CANCELLED || error_cancelled(error);
}

static void adopt_reloaded(void *self)
{
    const Loading *loading = self;
    RaceScene *scene = loading->scene;
    const char *name = loading->origin.name.text;
    if (!loading->replay) {
        scene->origin.stamp = loading->document.stamp;
        shell_show_problem(scene->base.shell, text_phrase("Could not reload %s", name).text,
                           &loading->reload_error);
        return;
    }
    if (!race_is_unread(scene))
        ui_notify(scene->base.ui, "Reloaded %s, which has changed", name);
    adopt(self);
}

static Task task_for(Loading *loading, bool (*run)(void *, const Work *, Error *),
                     void (*finish)(void *))
{
    const char *name = loading->origin.name.text;
    return (Task){text_phrase("Reading %s", name),
                  text_phrase("Could not open %s", name),
                  run,
                  finish,
                  clear,
                  loading,
                  sizeof *loading};
}

static void start(Loading *loading, bool (*run)(void *, const Work *, Error *),
                  void (*finish)(void *))
{
    const Task task = task_for(loading, run, finish);
    task_start(loading->scene->base.shell, TASK_LOAD, &task);
}

void race_open(void *self, Document *document)
{
    RaceScene *scene = self;
    Loading loading = {.scene = scene,
                       .origin.name = document->name,
                       .document = document_take(document),
                       .spare_folder = scene->base.shell->state_folder};
    start(&loading, read_document, adopt_and_show);
}

bool race_show_text(RaceScene *scene, const RaceOrigin *origin, Span text, size_t step)
{
    Loading loading = {.scene = scene, .origin = *origin, .document = document_of("", text)};
    loading.document.step = step;
    const Task task = task_for(&loading, read_document, adopt);
    task_cancel(scene->base.shell, TASK_LOAD);
    return task_run_now(&task);
}

void race_open_random(RaceScene *scene, uint32_t seed)
{
    Loading loading = {.scene = scene,
                       .origin = {.name = text_phrase("Random race, seed %lu", (unsigned long)seed),
                                  .random = true,
                                  .seed = seed},
                       .document.step = STEP_LAST,
                       .track = *race_run_track(scene->replay->run)};
    const Task task = task_for(&loading, make_random, adopt);
    task_cancel(scene->base.shell, TASK_LOAD);
    task_run_now(&task);
}

static Loading in_place(RaceScene *scene)
{
    return (Loading){.scene = scene,
                     .origin = scene->origin,
                     .document.step = STEP_USUAL,
                     .track = scene->wanted_track,
                     .in_place = true};
}

void race_change_track(RaceScene *scene, RaceTrack track)
{
    if (race_is_unread(scene))
        return;
    scene->wanted_track = track;
    Loading loading = in_place(scene);
    loading.origin.own_track = true;
    loading.before = replay_hold(scene->replay);
    start(&loading, play_again, adopt);
}

void race_refresh(void *self)
{
    RaceScene *scene = self;
    RaceOrigin *origin = &scene->origin;
    const FileInfo now = file_info(origin->path.text);
    const bool changed =
        now.size != origin->stamp.size || now.modified_ns != origin->stamp.modified_ns;
    if (now.kind != FILE_REGULAR || !changed || task_is_running(scene->base.shell, TASK_LOAD))
        return;
    /* The spare copy is read only at the start: later it may be another running Hopstep's. */
    const Path spare = path_join(scene->base.shell->state_folder.text, SPARE_FILE);
    if (!race_is_unread(scene) && strcmp(origin->path.text, spare.text) == 0)
        return;
    scene->wanted_track = *race_run_track(scene->replay->run);
    Loading loading = in_place(scene);
    loading.document = document_at(origin->path.text);
    loading.document.step = scene->awaited_step;
    start(&loading, reread_document, adopt_reloaded);
}
