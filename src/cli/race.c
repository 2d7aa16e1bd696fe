/* `hopstep race run` and `hopstep race random`. */
#include "cli/cli.h"
#include "cli/output.h"
#include "engine/race/describe.h"
#include "engine/race/random.h"
#include "engine/race/read.h"
#include "engine/race/write.h"
#include "platform/file.h"

typedef enum Format { FORMAT_TEXT, FORMAT_JSON, FORMAT_CSV } Format;

typedef struct Report {
    RaceOverrides overrides;
    Format format;
    bool several; /* files */
    bool with_steps;
    Buffer out;
} Report;

static bool read_overrides(const Arguments *arguments, RaceOverrides *overrides)
{
    const char *size = option_text(arguments, "--track");
    const char *starts = option_text(arguments, "--start");
    Error error;
    if (size && !race_size_parse(span_of(size), &overrides->rows, &overrides->columns, &error))
        return option_fail(arguments, "--track: %s", error.message);
    if (starts && !race_starts_parse(span_of(starts), overrides->start, &error))
        return option_fail(arguments, "--start: %s", error.message);
    overrides->has_start = starts != NULL;
    return true;
}

/* The file's bytes are let go before the run is made, so that both are never held at once. */
static RaceRun *load(const char *file, const RaceOverrides *overrides, RaceData *data, Error *error)
{
    Meter meter;
    meter_start(&meter, "Reading");
    Buffer bytes = {0};
    const bool read = file_read(file, FILE_SIZE_LIMIT, &bytes, NULL, error) &&
                      race_read(buffer_span(&bytes), overrides, &meter.work, data, error);
    buffer_free(&bytes);
    meter_stop(&meter);
    return read ? race_run_new(data, &data->track, NULL, error) : NULL;
}

static void write_json_member(const char *key, const char *text, Buffer *out)
{
    Buffer valid = {0};
    text_add_repaired(&valid, span_of(text));
    cJSON *string = cJSON_CreateString(buffer_string(&valid));
    char *quoted = cJSON_PrintUnformatted(string);
    buffer_printf(out, "\"%s\":%s", key, quoted ? quoted : "null");
    cJSON_free(quoted);
    cJSON_Delete(string);
    buffer_free(&valid);
}

/* An entry of the array for several files: the `run`, or else the `problem`. */
static void write_json_entry(Report *report, const char *file, const RaceRun *run,
                             const char *problem)
{
    Buffer *out = &report->out;
    buffer_add_char(out, '{');
    write_json_member("file", file, out);
    buffer_add_char(out, ',');
    if (run)
        race_write_json_members(run, report->with_steps, out);
    else
        write_json_member("error", problem, out);
    buffer_add_char(out, '}');
}

static void write_text(Report *report, const char *file, const RaceRun *run)
{
    Buffer *out = &report->out;
    const RaceSummary outcome = race_outcome(run);
    if (report->several)
        buffer_printf(out, "%s: ", file);
    for (size_t step = 0; report->with_steps && step <= outcome.steps && !out->failed; step++) {
        buffer_add_string(out, race_describe_step(run, step).text);
        buffer_add_string(out, step < outcome.steps ? "\n" : "\n\n");
    }
    buffer_printf(out, "%s\n", race_describe_outcome(&outcome).text);
    for (Racer racer = RACER_A; racer <= RACER_B; racer++)
        buffer_printf(out, "  %s (%s) on %s: %s\n", race_racer_letter(racer),
                      race_racer_name(racer), race_cell_name(outcome.racers[racer].cell).text,
                      race_describe_racer(&outcome.racers[racer]).text);
}

static void write_run(Report *report, const char *file, const RaceRun *run)
{
    Buffer *out = &report->out;
    const RaceSummary outcome = race_outcome(run);
    if (report->format == FORMAT_TEXT) {
        write_text(report, file, run);
    } else if (report->format == FORMAT_CSV && report->with_steps) {
        race_write_steps_csv(run, out);
    } else if (report->format == FORMAT_CSV) {
        race_write_outcome_row(file, &outcome, NULL, out);
    } else if (report->several) {
        write_json_entry(report, file, run, NULL);
    } else {
        buffer_add_char(out, '{');
        race_write_json_members(run, report->with_steps, out);
        buffer_add_string(out, "}\n");
    }
}

/* Wherever there is a row or an entry for each file, a bad file has one too. */
static void write_failure(Report *report, const char *file, const Error *error)
{
    const ErrorLine problem = error_describe(error);
    if (report->format == FORMAT_CSV && !report->with_steps)
        race_write_outcome_row(file, NULL, problem.text, &report->out);
    else if (report->format == FORMAT_JSON && report->several)
        write_json_entry(report, file, NULL, problem.text);
}

static ExitStatus report_file(Report *report, const char *file)
{
    RaceData data = {0};
    Error error;
    ExitStatus status = EXIT_DONE;
    RaceRun *run = load(file, &report->overrides, &data, &error);
    for (size_t i = 0; i < data.warning_count; i++)
        output_warning(file, &data.warnings[i]);
    if (run) {
        write_run(report, file, run);
    } else {
        status = output_error(file, &error);
        write_failure(report, file, &error);
    }
    buffer_flush(&report->out);
    race_run_free(run);
    race_data_free(&data);
    return status;
}

static ExitStatus run_files(const Arguments *arguments)
{
    const size_t count = option_operand_count(arguments);
    Report report = {.several = count > 1, .out = output_open()};
    if (!option_excludes(arguments, "--json", "--csv") ||
        !read_overrides(arguments, &report.overrides))
        return EXIT_BAD_INPUT;
    report.format = option_given(arguments, "--json")  ? FORMAT_JSON
                    : option_given(arguments, "--csv") ? FORMAT_CSV
                                                       : FORMAT_TEXT;
    report.with_steps =
        !option_given(arguments, "--summary") && (!report.several || report.format == FORMAT_JSON);
    if (report.format == FORMAT_CSV && !report.with_steps)
        race_write_outcomes_header(&report.out);

    const bool array = report.several && report.format == FORMAT_JSON;
    ExitStatus worst = EXIT_DONE;
    for (size_t i = 0; i < count && !report.out.failed; i++) {
        if (array)
            buffer_add_string(&report.out, i == 0 ? "[\n" : ",\n");
        const ExitStatus status = report_file(&report, option_operand(arguments, i));
        worst = MAX(worst, status);
    }
    if (array)
        buffer_add_string(&report.out, "\n]\n");
    output_close(&report.out);
    return worst;
}

static ExitStatus make_random(const Arguments *arguments)
{
    RaceOverrides size = {.rows = RACE_DEFAULT_ROWS, .columns = RACE_DEFAULT_COLUMNS};
    uint64_t count = RACE_ANY_COUNT;
    uint32_t seed = 0;
    if (!read_overrides(arguments, &size) ||
        !option_number(arguments, "--moves", 0, RACE_MAX_INSTRUCTIONS, &count) ||
        !option_seed(arguments, &seed))
        return EXIT_BAD_INPUT;
    const RaceTrack track = race_track_of(size.rows, size.columns);
    RaceData data;
    Error error;
    if (!race_random(seed, (size_t)count, &track, &data, &error))
        return output_error(NULL, &error);
    Buffer out = output_open();
    race_write_plain(&data, &track, &out);
    output_close(&out);
    race_data_free(&data);
    return EXIT_DONE;
}

static const Option run_options[] = {
    {"--track", "RxC", "rows by columns (default: the file's own, or 7x10)", false},
    {"--start", "CELL,CELL", "where A and B start, as in A5,A3", false},
    {"--json", NULL, "write JSON: an object, or an array for several files", false},
    {"--csv", NULL, "write CSV: a row for each instruction, or for each of several files", false},
    {"--summary", NULL, "give the outcome without the steps", false},
    {0},
};

static const Option random_options[] = {
    {"--seed", "N", "0 to 4294967295 (default: a random one, shown on standard error)", false},
    {"--moves", "N", "how many instructions (default: enough to suit the track)", false},
    {"--track", "RxC", "rows by columns (default 7x10)", false},
    {0},
};

static const Subcommand commands[] = {
    {
        .name = "run",
        .summary = "Play data sets, and say what happened.\n"
                   "A file can be in plain form, a Python or JSON list, or a CSV or TSV table.",
        .operands = "FILE...",
        .example = "hopstep race run heat3.csv --json --summary",
        .options = {run_options},
        .run = run_files,
    },
    {
        .name = "random",
        .summary = "Write a random data set in plain form.",
        .example = "hopstep race random --seed 7 | hopstep race run -",
        .options = {random_options},
        .run = make_random,
    },
    {0},
};

const CommandGroup race_commands = {
    "race", "Two racers follow a list of instructions across a grid.", commands};
