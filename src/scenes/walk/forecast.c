#include "scenes/walk/forecast.h"

#include <stdlib.h>

/* The first sample takes about a millisecond, so it fits in the frame of the edit. */
enum { FIRST_SAMPLES = 4000, LATER_SAMPLES = 1000000 };

typedef struct Estimate {
    Walk board;
    bool exact, succeeded;
    WalkOdds odds;
    WalkHeat heat;
    Error error;
} Estimate;

static void estimate(void *self, const Work *work)
{
    Estimate *it = self;
    it->succeeded = it->exact ? walk_odds_exact(&it->board, work, &it->odds, &it->error)
                              : walk_odds_sampled(&it->board, LATER_SAMPLES, work, &it->odds,
                                                  &it->heat, &it->error);
}

static void begin_stage(Forecast *forecast, ForecastStage stage, JobPool *jobs)
{
    job_release(&forecast->job);
    Estimate *next = calloc(1, sizeof *next);
    if (next) {
        next->board = forecast->board;
        next->exact = stage == FORECAST_ENUMERATING;
        forecast->job = job_start(jobs, estimate, free, next);
    }
    forecast->stage = forecast->job ? stage : FORECAST_DONE;
    forecast->refusal = forecast->job ? ERROR_NONE : ERROR_TOO_LARGE;
}

static void take_in(Forecast *forecast, const Estimate *done, JobPool *jobs)
{
    if (done->succeeded)
        forecast->odds = done->odds;
    if (done->exact || !done->succeeded) {
        forecast->refusal = done->succeeded ? ERROR_NONE : done->error.kind;
        forecast->stage = FORECAST_DONE;
        job_release(&forecast->job);
        return;
    }
    forecast->heat = done->heat;
    forecast->heat_samples = LATER_SAMPLES;
    begin_stage(forecast, FORECAST_ENUMERATING, jobs);
}

void forecast_update(Forecast *forecast, const Walk *walk, Ui *ui, JobPool *jobs)
{
    if (forecast->stage == FORECAST_NONE || !walk_same_board(&forecast->board, walk)) {
        Error error;
        forecast->board = *walk;
        forecast->heat_samples = FIRST_SAMPLES;
        if (!walk_odds_sampled(walk, FIRST_SAMPLES, NULL, &forecast->odds, &forecast->heat, &error))
            ui_notify(ui, "The odds are out of date: %s", error.message);
        begin_stage(forecast, FORECAST_SAMPLING, jobs);
    }
    const Estimate *done = job_result(forecast->job);
    if (done)
        take_in(forecast, done, jobs);
    if (forecast->job)
        ui_await(ui);
}

void forecast_stop(Forecast *forecast)
{
    if (forecast->job) {
        forecast->stage = FORECAST_DONE;
        forecast->refusal = ERROR_CANCELLED;
    }
    job_release(&forecast->job);
}
