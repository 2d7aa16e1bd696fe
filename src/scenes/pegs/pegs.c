/* The Pegs scene's commands and files, and its place among the modes. */
#include "scenes/pegs/pegs.h"

#include "engine/pegs/notation.h"
#include "scenes/saved.h"
#include "scenes/saving.h"

static const char *const rules[] = {
    "Take out one peg. Then jump a peg over a neighbour, in a straight line, into an empty hole; "
    "the peg that it jumps is removed. Leave one peg to win.",
    "Click a peg and a hole, or drag. Or type their letters, or their numbers each ended by Enter.",
    "The coach counts the ways to win that each jump keeps. Warn marks a hopeless jump, and Guard "
    "refuses it. Off says nothing until the game ends. Alt+1 to Alt+3 choose between them.",
    "On Triangle 8 to 10 and the European board it says “unknown” until it has a proof.",
    "Step back at any time and play on from there. Everything can be undone, a new game too.",
    NULL,
};

static void new_game(void *self)
{
    PegsScene *scene = self;
    scene->tool = TOOL_PLAY;
    pegs_commit(scene, (PegsState){.game = pegs_game_new(&scene->board, scene->board.full,
                                                         pegs_game(scene)->end)});
}

static Phrase board_caption(const void *self)
{
    const PegsScene *scene = self;
    return text_phrase("Board: %s", scene->board.title);
}

static void toggle_tool(void *self, int tool)
{
    PegsScene *scene = self;
    pegs_forget_choices(scene);
    scene->tool = (int)scene->tool == tool ? TOOL_PLAY : (PegsTool)tool;
}

static bool is_tool(const void *self, int tool)
{
    const PegsScene *scene = self;
    return (int)scene->tool == tool;
}

static void request(void *self, int what)
{
    PegsScene *scene = self;
    pegs_forget_choices(scene);
    scene->base.timeline.playing = false;
    scene->tool = TOOL_PLAY;
    scene->request = (PegsRequest)what;
}

static bool can_be_helped(const void *self)
{
    const PegsScene *scene = self;
    return scene->coaching != PEGS_COACH_OFF && !pegs_is_choosing(scene) &&
           !pegs_game_is_over(&scene->board, pegs_game(scene), pegs_step(scene));
}

static bool has_way_back(const void *self)
{
    const PegsScene *scene = self;
    const bool up_to_date = pegs_game_equal(&scene->reviewed, pegs_game(scene));
    return scene->view.lost && (!up_to_date || scene->review.last_winnable >= 0);
}

static void finish_anywhere(void *self)
{
    PegsScene *scene = self;
    PegsState state = *pegs_state(scene);
    state.step = pegs_step(scene);
    state.game.end = PEGS_ANYWHERE;
    scene->tool = TOOL_PLAY;
    pegs_commit(scene, state);
}

static bool has_goal(const void *self)
{
    return pegs_game(self)->end != PEGS_ANYWHERE;
}

static void finish_at_start(void *self)
{
    PegsScene *scene = self;
    pegs_forget_choices(scene);
    scene->tool = TOOL_GOAL;
    pegs_pick(scene, pegs_game_hole(&scene->board, pegs_game(scene)));
}

static bool has_start_hole(const void *self)
{
    const PegsScene *scene = self;
    return pegs_game_hole(&scene->board, pegs_game(scene)) != PEGS_NO_HOLE;
}

static const Command commands[] = {
    {"New game", "Start again; this can be undone", .key = 'N' | WITH_CTRL, .run = new_game},
    {"Board", "Choose another board", .key = 'B' | WITH_CTRL, .on_toolbar = true,
     .run = pegs_choose_board, .caption = board_caption},
    {"Puzzle", "A position to solve", .key = 'P' | WITH_CTRL, .on_toolbar = true,
     .run = pegs_choose_puzzle},
    {"Edit", "Take out or put back any peg", .key = KEY_F4, .on_toolbar = true, .pick = toggle_tool,
     .value = TOOL_EDIT, .checked = is_tool},
    {"Play from here", "Stop editing", .pick = toggle_tool, .value = TOOL_PLAY},
    {"Hint", "Show one good jump", .key = KEY_F2, .pick = request, .value = REQUEST_HINT,
     .enabled = can_be_helped},
    {"Show solution", "Put the rest of a win on the timeline", .key = KEY_F3, .pick = request,
     .value = REQUEST_SOLUTION, .enabled = can_be_helped},
    {"Back to the mistake", "Go to the last position that could be won", .key = 'M' | WITH_CTRL,
     .pick = request, .value = REQUEST_WAY_BACK, .enabled = has_way_back},
    {"Finish anywhere", .menu = MENU_GOAL, .run = finish_anywhere, .enabled = has_goal},
    {"Finish where you began", .menu = MENU_GOAL, .run = finish_at_start,
     .enabled = has_start_hole},
    {"Choose an end hole", .key = 'G' | WITH_CTRL, .menu = MENU_GOAL, .pick = toggle_tool,
     .value = TOOL_GOAL, .checked = is_tool},
    {0},
};

static void add_commands(void *self, CommandList *list)
{
    PegsScene *scene = self;
    command_list_add(list, commands, scene);
    command_list_add(list, history_commands, &scene->history);
}

static bool start(void *self)
{
    PegsScene *scene = self;
    scene->history =
        (History){.state_size = sizeof(PegsState), .restored = pegs_show_state, .owner = scene};
    scene->coaching = PEGS_COACH_GUARD;
    pegs_board_init(&scene->board, PEGS_T5);
    const PegsState first = {.game =
                                 pegs_game_new(&scene->board, scene->board.full, PEGS_ANYWHERE)};
    if (!history_push(&scene->history, &first))
        return false;
    pegs_show_state(scene);
    return true;
}

static void stop(void *self)
{
    PegsScene *scene = self;
    consultant_free(&scene->consultant);
    history_free(&scene->history);
}

static void open_game(void *self, Document *document)
{
    PegsScene *scene = self;
    PegsState state = {0};
    Error error;
    if (!pegs_game_read(buffer_span(&document->text), pegs_game(scene), &state.game, &error)) {
        shell_show_problem(scene->base.shell,
                           text_phrase("Could not open %s", document->name.text).text, &error);
        return;
    }
    state.step = (int)MIN(document->step, (size_t)state.game.line.length);
    state.coached = state.game.line.length > 0; /* jumps read in may not be the player's own */
    scene->tool = TOOL_PLAY;
    pegs_commit(scene, state);
    shell_opened(&scene->base, document->path.text);
}

static bool copy(const void *self, Buffer *text, Error *error)
{
    (void)error;
    const PegsScene *scene = self;
    pegs_game_write(&scene->board, pegs_game(scene), text);
    return true;
}

static void save(void *self)
{
    PegsScene *scene = self;
    Buffer text = {0};
    pegs_game_write(&scene->board, pegs_game(scene), &text);
    saving_start_text(&scene->base, (Export){"Save the game", "pegs", .reopens = true}, &text);
}

static Phrase file_stem(const void *self)
{
    const PegsScene *scene = self;
    return text_phrase("game-%s", scene->board.name);
}

static void write_state(const void *self, cJSON *entry)
{
    const PegsState *state = self;
    PegsBoard board;
    Buffer text = {0};
    pegs_board_init(&board, state->game.board);
    pegs_game_write(&board, &state->game, &text);
    saved_add_text(entry, "game", &text);
    cJSON_AddNumberToObject(entry, "step", state->step);
    cJSON_AddBoolToObject(entry, "coached", state->coached);
    if (state->puzzle[0] != '\0')
        cJSON_AddStringToObject(entry, "puzzle", state->puzzle);
}

static bool read_state(void *self, const cJSON *entry)
{
    static const PegsGame any = {.board = PEGS_T5, .end = PEGS_ANYWHERE, .start = 1};
    PegsState *state = self;
    Span text;
    Span puzzle = span_of("");
    Error error;
    saved_text(entry, "puzzle", &puzzle);
    text_copy(state->puzzle, sizeof state->puzzle, puzzle);
    return saved_text(entry, "game", &text) && pegs_game_read(text, &any, &state->game, &error) &&
           saved_int(entry, "step", 0, state->game.line.length, &state->step) &&
           saved_flag(entry, "coached", &state->coached);
}

static void remember(const void *self, cJSON *state)
{
    const PegsScene *scene = self;
    cJSON_AddStringToObject(state, "coach", pegs_coaching_name(scene->coaching));
    history_remember(&scene->history, state, write_state);
}

static bool restore(void *self, const cJSON *state, size_t step)
{
    const char *const names[PEGS_COACHING_COUNT] = {pegs_coaching_name(PEGS_COACH_OFF),
                                                    pegs_coaching_name(PEGS_COACH_WARN),
                                                    pegs_coaching_name(PEGS_COACH_GUARD)};
    PegsScene *scene = self;
    PegsState scratch;
    int coaching = 0;
    if (!saved_choice(state, "coach", names, PEGS_COACHING_COUNT, &coaching) ||
        !history_restore(&scene->history, state, &scratch, read_state))
        return false;
    scene->coaching = (PegsCoaching)coaching;
    pegs_show_state(scene);
    timeline_reset(&scene->base.timeline, step, scene->base.timeline.last);
    return true;
}

const SceneKind pegs_scene = {
    .name = "pegs",
    .label = "Pegs",
    .rules = rules,
    .main_command = "New game",
    .size = sizeof(PegsScene),
    .start = start,
    .stop = stop,
    .add_commands = add_commands,
    .draw_stage = pegs_draw_stage,
    .draw_side = pegs_draw_side,
    .title = pegs_title,
    .recognises = pegs_text_is_game,
    .open = open_game,
    .save = save,
    .copy = copy,
    .picture_size = pegs_picture_size,
    .draw_picture = pegs_draw_picture,
    .file_stem = file_stem,
    .remember = remember,
    .restore = restore,
};
