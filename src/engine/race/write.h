/* Everything that Hopstep writes about a race. Each writer streams into a Buffer, stops early once
 * that has failed, and leaves the caller to check it. */
#pragma once

#include "engine/race/run.h"

/* The data set in plain form, with its own numbers if they are not 1, 2, 3..., and with `track`
 * and `start` lines wherever `track` is not the default. */
void race_write_plain(const RaceData *data, const RaceTrack *track, Buffer *out);

/* A header, then a row for each instruction. */
void race_write_steps_csv(const RaceRun *run, Buffer *out);

/* One JSON object on one line: the outcome and every step. */
void race_write_json(const RaceRun *run, Buffer *out);

/* That object's members without its braces, for a caller that has more to add. */
void race_write_json_members(const RaceRun *run, bool with_steps, Buffer *out);

/* A table of many races: the header, then a row for each file with its outcome or, where `outcome`
 * is NULL, with the `problem` that kept it from being read. */
void race_write_outcomes_header(Buffer *out);
void race_write_outcome_row(const char *file, const RaceSummary *outcome, const char *problem,
                            Buffer *out);
