/* Runs many files in the background, for the table of results. */
#include "scenes/race/race.h"

#include <stdlib.h>

typedef struct Batch {
    RaceScene *scene;
    Results results;
    const Work *work;
    double done; /* the fraction of the files */
} Batch;

void results_free(Results *results)
{
    buffer_free(&results->paths.bytes);
    free(results->rows);
    *results = (Results){0};
}

static void clear(void *self)
{
    Batch *batch = self;
    results_free(&batch->results);
}

static bool report_overall(void *self, double fraction)
{
    const Batch *batch = self;
    return work_continue(batch->work, batch->done + fraction / (double)batch->results.paths.count);
}

static void run_file(Result *row, const Work *work)
{
    Buffer bytes = {0};
    Error error;
    if (!file_read(row->path, FILE_SIZE_LIMIT, &bytes, work, &error) ||
        !race_read_outcome(buffer_span(&bytes), work, &row->outcome, &error))
        row->problem = text_phrase("%s", error_describe(&error).text);
    buffer_free(&bytes);
}

static bool run_files(void *self, const Work *work, Error *error)
{
    Batch *batch = self;
    Results *results = &batch->results;
    const Work each = {work_threads(work), report_overall, batch};
    batch->work = work;
    results->rows = calloc(results->paths.count, sizeof *results->rows);
    if (!results->rows)
        return error_out_of_memory(error);
    for (const char *path = NULL; (path = path_list_next(&results->paths, path));
         results->count++) {
        batch->done = (double)results->count / (double)results->paths.count;
        if (!work_continue(work, batch->done))
            return error_cancelled(error);
        Result *row = &results->rows[results->count];
        *row = (Result){.path = path, .order = (int)results->count};
        run_file(row, &each);
    }
    return true;
}

static void adopt(void *self)
{
    Batch *batch = self;
    results_free(&batch->scene->results);
    batch->scene->results = batch->results;
    batch->results = (Results){0};
    shell_opened(&batch->scene->base, "");
    results_show(batch->scene);
}

void results_open(void *self, PathList *paths)
{
    Batch batch = {.scene = self, .results.paths = path_list_take(paths)};
    task_start(
        batch.scene->base.shell, TASK_LOAD,
        &(Task){text_phrase("Running %s", text_counted(batch.results.paths.count, "race").text),
                text_phrase("Could not run the races"), run_files, adopt, clear, &batch,
                sizeof batch});
}
