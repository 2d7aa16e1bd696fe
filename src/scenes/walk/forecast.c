#include "scenes/walk/forecast.h"

#include <stdlib.h>

/* The first sample takes about a millisecond, so it fits in the frame of the edit. */
enum { FIRST_SAMPLES = 4000, LATER_SAMPLES = 1000000 };

typedef struct Estimate {
    Walk board;
    bool exact, succeeded, slow;
    WalkOdds odds;
    WalkHeat heat;
    Error error;
} Estimate;

static void estimate(void *self, const Work *work)
{
    Estimate *it = self;
    it->slow = !it->exact && walk_odds_are_slow(&it->board);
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
    forecast->stage = forecast->job ? stage : FORECAST_STOPPED;
}

void forecast_count(Forecast *forecast, JobPool *jobs)
{
    begin_stage(forecast, FORECAST_ENUMERATING, jobs);
}

static void take_in(Forecast *forecast, const Estimate *done, Ui *ui, JobPool *jobs)
{
    if (!done->succeeded) {
        ui_notify(ui, "The odds stay an estimate: %s", done->error.message);
        forecast_stop(forecast);
        return;
    }
    forecast->odds = done->odds;
    if (!done->exact) {
        forecast->heat = done->heat;
        forecast->heat_samples = LATER_SAMPLES;
    }
    if (done->exact || done->slow) {
        forecast->stage = done->exact ? FORECAST_EXACT : FORECAST_SLOW;
        job_release(&forecast->job);
    } else {
        forecast_count(forecast, jobs);
    }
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
        take_in(forecast, done, ui, jobs);
    if (forecast->job)
        ui_await(ui);
}

void forecast_stop(Forecast *forecast)
{
    forecast->stage = FORECAST_STOPPED;
    job_release(&forecast->job);
}
