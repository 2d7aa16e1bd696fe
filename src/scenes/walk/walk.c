/* The Walk scene's commands and files, and its place among the modes. */
#include "scenes/walk/walk.h"

#include "engine/walk/format.h"
#include "scenes/saved.h"
#include "scenes/saving.h"

/* A first board on which the walk winds all the way to Z. */
enum { FIRST_BLOCKS = 8, FIRST_SEED = 1 };

static const char *const rules[] = {
    "The walk marks its start A. Each step goes to a free square north, south, east or west, all "
    "equally likely, and marks it with the next letter.",
    "It ends at Z, or where road blocks, the edge and its own letters hem it in.",
    "Click or drag to add and remove road blocks, and right-click to move the start. Or Tab to the "
    "board and use the arrows, Enter and S. Shift+drag pans.",
    "The same seed always gives the same blocks and walk. Rows and columns count from 0.",
    "To check another program’s output, paste it, drop it or use Check.",
    NULL,
};

static void new_walk(void *self)
{
    WalkScene *scene = self;
    walk_reseed(scene, shell_new_seed());
    scene->view = VIEW_PATH;
}

static void toggle_by_hand(void *self)
{
    WalkScene *scene = self;
    WalkDraft draft = *walk_draft(scene);
    draft.by_hand = !draft.by_hand;
    if (draft.by_hand) {
        const bool at_end = walk_letter_shown(scene) == draft.walk.length - 1;
        walk_truncate(&draft.walk, at_end ? 1 : walk_letter_shown(scene) + 1);
    } else if (walk_state(&draft.walk) == WALK_UNFINISHED) {
        walk_generate(&draft.walk);
    }
    scene->view = VIEW_PATH;
    walk_commit(scene, draft);
}

static bool is_by_hand(const void *self, int unused)
{
    (void)unused;
    return walk_draft(self)->by_hand;
}

static bool shows_own_board(const void *self)
{
    return !walk_is_checking(self);
}

static const Command commands[] = {
    {"New walk", "Walk again from a new seed", .key = 'N' | WITH_CTRL, .run = new_walk},
    {"Check…", "Judge a grid that another program printed", .key = 'K' | WITH_CTRL,
     .on_toolbar = true, .run = walk_ask_to_check},
    {"Walk it yourself", "Click out the letters, from the start or the letter on show",
     .key = KEY_F4, .run = toggle_by_hand, .enabled = shows_own_board, .checked = is_by_hand},
    {0},
};

static void add_commands(void *self, CommandList *list)
{
    WalkScene *scene = self;
    command_list_add(list, commands, scene);
    command_list_add(list, history_commands, &scene->history);
    command_list_add(list, viewport_commands, &scene->viewport);
}

static bool start(void *self)
{
    WalkScene *scene = self;
    WalkDraft first = {walk_blank(WALK_DEFAULT_ROWS, WALK_DEFAULT_COLS), false};
    Error error;
    scene->history =
        (History){.state_size = sizeof(WalkDraft), .restored = walk_show_draft, .owner = scene};
    first.walk.seed = FIRST_SEED;
    walk_scatter_blocks(&first.walk, FIRST_BLOCKS, &error);
    walk_generate(&first.walk);
    if (!history_push(&scene->history, &first))
        return false;
    walk_show_draft(scene);
    return true;
}

static void stop(void *self)
{
    WalkScene *scene = self;
    forecast_stop(&scene->forecast);
    verdicts_free(&scene->verdicts);
    history_free(&scene->history);
}

static bool check_own_board(const WalkScene *scene, Error *error)
{
    return !walk_is_checking(scene) ||
           error_set(error, ERROR_INPUT,
                     "this grid is only being checked: choose Use as board, or Done");
}

static bool copy(const void *self, Buffer *text, Error *error)
{
    walk_write_grid(&walk_draft(self)->walk, text);
    return check_own_board(self, error);
}

static void save(void *self)
{
    WalkScene *scene = self;
    Buffer text = {0};
    Error error;
    if (!check_own_board(scene, &error)) {
        ui_notify(scene->base.ui, "%s", error.message);
        return;
    }
    walk_write(&walk_draft(scene)->walk, &text);
    saving_start_text(&scene->base, (Export){"Save the walk", "walk", .reopens = true}, &text);
}

static Phrase file_stem(const void *self)
{
    return text_phrase("walk-%lu", (unsigned long)walk_draft(self)->walk.seed);
}

static void remember(const void *self, cJSON *state)
{
    Buffer text = {0};
    walk_write(&walk_draft(self)->walk, &text);
    saved_add_text(state, "walk", &text);
    cJSON_AddBoolToObject(state, "by_hand", walk_draft(self)->by_hand);
}

static bool restore(void *self, const cJSON *state, size_t step)
{
    WalkScene *scene = self;
    WalkDraft *draft = walk_draft(scene);
    Span text;
    Error error;
    if (!saved_text(state, "walk", &text) || !saved_flag(state, "by_hand", &draft->by_hand) ||
        !walk_read(text, &draft->walk, &error))
        return false;
    timeline_reset(&scene->base.timeline, step, (size_t)draft->walk.length - 1);
    return true;
}

const SceneKind walk_scene = {
    .name = "walk",
    .label = "Walk",
    .rules = rules,
    .main_command = "New walk",
    .size = sizeof(WalkScene),
    .start = start,
    .stop = stop,
    .add_commands = add_commands,
    .draw_stage = walk_draw_stage,
    .draw_side = walk_draw_side,
    .title = walk_title,
    .recognises = walk_recognises,
    .open = walk_open,
    .open_many = walk_open_many,
    .save = save,
    .copy = copy,
    .picture_size = walk_picture_size,
    .draw_picture = walk_draw_picture,
    .file_stem = file_stem,
    .remember = remember,
    .restore = restore,
};
