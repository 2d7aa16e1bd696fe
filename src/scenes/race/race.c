/* The Race scene's commands, and its place among the modes. */
#include "scenes/race/race.h"

#include "engine/race/read.h"
#include "engine/race/write.h"
#include "render/assets.h"
#include "scenes/saving.h"
#include "ui/field.h"
#include "ui/overlay.h"
#include "ui/widgets.h"

#include <string.h>

enum { LONGEST_COPIED = 1000000, FIRST_EXAMPLE = 5 };

static const char *const rules[] = {
    "Fox (A) and Owl (B) start on the dots and follow a list of instructions: Forward, Up or Down.",
    "A move costs one unit of energy and leaves a picture with the instruction’s number. A later "
    "picture covers an earlier one; hover over a cell to see them all.",
    "An instruction is ignored if the race is over, if the racer has no energy, or if the move "
    "would leave the track.",
    "The first racer into the last column wins. If the instructions run out first, nobody does.",
    "Open, drop or paste a data set as plain text, a list or a table. Drop several files or a "
    "folder to compare their outcomes.",
    NULL,
};

static void open_example(void *self, int index);

#define EXAMPLE(index) .menu = "Examples", .pick = open_example, .value = (index)

static const Command example_commands[] = {
    {"No moves", EXAMPLE(0), .on_toolbar = true},
    {"Both reach column D", EXAMPLE(1)},
    {"Off the top edge", EXAMPLE(2)},
    {"Drawing over itself", EXAMPLE(3)},
    {"Out of energy", EXAMPLE(4)},
    {"A wins", EXAMPLE(5)},
    {"B wins", EXAMPLE(6)},
    {0},
};

static bool show_example(RaceScene *scene, int index)
{
    static const char *const files[] = {"no-moves",    "both-reach-d",  "off-the-top",
                                        "over-itself", "out-of-energy", "a-wins",
                                        "b-wins"};
    const RaceOrigin origin = {.name = text_phrase("Example: %s", example_commands[index].label)};
    return race_show_text(
        scene, &origin, asset_find(text_phrase("examples/%s.race", files[index]).text), STEP_LAST);
}

static void open_example(void *self, int index)
{
    show_example(self, index);
}

static void open_random(void *self)
{
    race_open_random(self, shell_new_seed());
}

static void go_to_ignored(void *self, int direction)
{
    RaceScene *scene = self;
    Timeline *timeline = &scene->base.timeline;
    const size_t step = (direction > 0 ? race_filter_next : race_filter_previous)(
        scene->replay->run, IGNORED, timeline->step);
    if (step > 0)
        timeline_go(timeline, step);
    else
        ui_notify(scene->base.ui, "No %s instruction is ignored",
                  direction > 0 ? "later" : "earlier");
}

static void go_to_number(RaceScene *scene, Ui *ui)
{
    const RaceData *data = race_run_data(scene->replay->run);
    const Span typed = span_trim(span_of(scene->number.text));
    uint64_t number = 0;
    if (!span_to_number(typed, UINT64_MAX, &number)) {
        ui_notify(ui, "“%.*s” is not an instruction’s number", SPAN_ARGS(typed));
        return;
    }
    const size_t step = number == 0 ? 0 : race_data_find(data, number);
    if (race_data_number(data, step) != number)
        ui_notify(ui, "There is no instruction %s; this is %s", text_grouped(number).text,
                  text_grouped(race_data_number(data, step)).text);
    timeline_go(&scene->base.timeline, step);
    overlay_close(ui);
}

static void draw_go_to(void *self, Ui *ui, Rect body)
{
    RaceScene *scene = self;
    Rect row = rect_cut_top(&body, CONTROL_HEIGHT);
    const Rect button = rect_cut_right(&row, 72);
    rect_cut_right(&row, GAP);
    const bool entered = field_edit(
        ui, row, (Control){"Number", "As the file numbers it", KEY_ENTER}, &scene->number);
    const Button go = {.control = {"Go", "Go there", KEY_ENTER}, .look = LOOK_PRIMARY};
    if (widget_button(ui, button, go) || entered || ui_take_key(ui, KEY_ENTER))
        go_to_number(scene, ui);
}

static void ask_for_number(void *self)
{
    RaceScene *scene = self;
    field_set(&scene->number, "");
    overlay_open_sheet(scene->base.ui,
                       (Sheet){"Go to instruction", 340, 118, draw_go_to, scene, "Number"});
}

static bool has_results(const void *self)
{
    const RaceScene *scene = self;
    return scene->results.count > 0;
}

static bool write_plain(void *snapshot, Buffer *out, Error *error)
{
    (void)error;
    const Replay *replay = snapshot;
    race_write_plain(race_run_data(replay->run), race_run_track(replay->run), out);
    return true;
}

static bool write_csv(void *snapshot, Buffer *out, Error *error)
{
    (void)error;
    const Replay *replay = snapshot;
    race_write_steps_csv(replay->run, out);
    return true;
}

static bool write_json(void *snapshot, Buffer *out, Error *error)
{
    (void)error;
    const Replay *replay = snapshot;
    race_write_json(replay->run, out);
    return true;
}

typedef enum Form { FORM_PLAIN, FORM_CSV, FORM_JSON } Form;

static void export_as(void *self, int form)
{
    /* `expected_bytes` is for one instruction here. */
    static const Export forms[] = {
        [FORM_PLAIN] = {"Save the data set", "race", .reopens = true, .write = write_plain,
                        .expected_bytes = 8},
        [FORM_CSV] = {"Export the steps", "csv", .write = write_csv, .expected_bytes = 34},
        [FORM_JSON] = {"Export the steps", "json", .write = write_json, .expected_bytes = 88},
    };
    RaceScene *scene = self;
    const Phrase steps = text_phrase("%s-steps", race_scene.file_stem(scene).text);
    Export export = forms[form];
    export.stem = form == FORM_PLAIN ? NULL : steps.text; /* not the name of the user's own table */
    export.expected_bytes *= scene->base.timeline.last;
    export.snapshot = replay_hold(scene->replay);
    export.release = replay_release;
    saving_start(&scene->base, export);
}

static const Command commands[] = {
    {"Random", "A random race on this track", .key = 'N' | WITH_CTRL, .on_toolbar = true,
     .run = open_random},
    {"Next ignored", .key = 'N', .repeats = true, .pick = go_to_ignored, .value = 1},
    {"Previous ignored", .key = 'N' | WITH_SHIFT, .repeats = true, .pick = go_to_ignored,
     .value = -1},
    {"Go to instruction…", .key = 'G' | WITH_CTRL, .menu = MENU_FILE, .starts_group = true,
     .run = ask_for_number},
    {"All races", "The table of the files opened together", .key = 'T' | WITH_CTRL,
     .run = results_show, .enabled = has_results},
    {"Steps (CSV)…", .menu = MENU_EXPORT, .starts_group = true, .pick = export_as,
     .value = FORM_CSV},
    {"Steps (JSON)…", .menu = MENU_EXPORT, .pick = export_as, .value = FORM_JSON},
    {"Data set (plain)…", .menu = MENU_EXPORT, .pick = export_as, .value = FORM_PLAIN},
    {0},
};

static void add_commands(void *self, CommandList *list)
{
    RaceScene *scene = self;
    command_list_add(list, example_commands, scene);
    command_list_add(list, commands, scene);
    command_list_add(list, race_filter_commands, scene);
    command_list_add(list, history_commands, &scene->history);
    command_list_add(list, viewport_commands, &scene->viewport);
}

static void release_visit(void *self)
{
    const RaceVisit *visit = self;
    replay_release(visit->replay);
}

static bool start(void *self)
{
    RaceScene *scene = self;
    scene->history = (History){.state_size = sizeof(RaceVisit),
                               .restored = race_revisit,
                               .owner = scene,
                               .release = release_visit};
    return show_example(scene, FIRST_EXAMPLE) && scene->history.count > 0;
}

static void stop(void *self)
{
    RaceScene *scene = self;
    replay_release(scene->replay);
    history_free(&scene->history);
    results_free(&scene->results);
}

static void draw_side(void *self, Rect side)
{
    race_draw_legend(self, &side);
    rect_cut_top(&side, PADDING);
    race_draw_panel(self, side);
}

static Phrase title(const void *self)
{
    const RaceScene *scene = self;
    const Span name = span_clip(span_of(scene->origin.name.text), 100);
    return text_phrase("%.*s – step %zu of %zu", (int)name.length, name.data,
                       scene->base.timeline.step, scene->base.timeline.last);
}

static bool reads(Span text, const Work *work)
{
    RaceSummary outcome;
    Error error;
    return race_read_outcome(text, work, &outcome, &error);
}

static void save(void *self)
{
    export_as(self, FORM_PLAIN);
}

static bool copy(const void *self, Buffer *text, Error *error)
{
    const RaceScene *scene = self;
    if (scene->base.timeline.last > LONGEST_COPIED)
        return error_set(error, ERROR_TOO_LARGE,
                         "the clipboard takes up to %s instructions; save this race instead",
                         text_grouped(LONGEST_COPIED).text);
    return write_plain(scene->replay, text, error);
}

static Phrase file_stem(const void *self)
{
    const RaceScene *scene = self;
    const char *name = path_name(scene->origin.path.text);
    const char *dot = strrchr(name, '.');
    if (scene->origin.random)
        return text_phrase("random-%lu", (unsigned long)scene->origin.seed);
    const Span stem = span_clip((Span){name, dot ? (size_t)(dot - name) : strlen(name)}, 160);
    return stem.length > 0 ? text_phrase("%.*s", (int)stem.length, stem.data) : text_phrase("race");
}

const SceneKind race_scene = {
    .name = "race",
    .label = "Race",
    .rules = rules,
    .main_command = "Open…",
    .size = sizeof(RaceScene),
    .start = start,
    .stop = stop,
    .add_commands = add_commands,
    .draw_stage = race_draw_stage,
    .draw_side = draw_side,
    .title = title,
    .recognises = race_recognises,
    .reads = reads,
    .open = race_open,
    .open_many = results_open,
    .refresh = race_refresh,
    .save = save,
    .copy = copy,
    .picture_size = race_picture_size,
    .draw_picture = race_draw_picture,
    .file_stem = file_stem,
    .remember = race_remember,
    .restore = race_restore,
};
