#include "app/commands.h"

#include "app/help.h"
#include "app/opening.h"
#include "app/settings.h"
#include "scenes/saving.h"

#include <SDL_clipboard.h>

static void open_chosen(void *self, const char *path)
{
    if (path)
        opening_document(self, document_at(path));
}

static void ask_to_open(void *self)
{
    App *app = self;
    chooser_ask(&app->shell, (FileQuestion){.title = "Open a race, a game or a walk",
                                            .answer = open_chosen,
                                            .context = app});
}

static void open_recent(void *self, int index)
{
    App *app = self;
    opening_document(app, document_at(app->shell.recents.paths[index].text));
}

static void save(void *self)
{
    const App *app = self;
    app->shell.current->kind->save(app->shell.current);
}

static void export_picture(void *self, int scale)
{
    const App *app = self;
    saving_start_picture(app->shell.current, (float)scale);
}

static void copy(void *self)
{
    App *app = self;
    Buffer text = {0};
    Error error;
    if (!app->shell.current->kind->copy(app->shell.current, &text, &error))
        ui_notify(&app->shell.ui, "%s", error.message);
    else if (text.failed || SDL_SetClipboardText(buffer_string(&text)) != 0)
        ui_notify(&app->shell.ui, "Could not reach the clipboard");
    else
        ui_notify(&app->shell.ui, "Copied as text");
    buffer_free(&text);
}

static void paste(void *self)
{
    char *text = SDL_GetClipboardText();
    opening_text(self, "Pasted text", span_of(text ? text : ""));
    SDL_free(text);
}

static void switch_mode(void *self, int index)
{
    App *app = self;
    shell_show(app->scenes[index]);
}

static void toggle_full_screen(void *self)
{
    App *app = self;
    app->window.full_screen = !app->window.full_screen;
}

static void quit(void *self)
{
    App *app = self;
    app->quitting = true;
}

static const Command file_commands[] = {
    {"Open…", "Open a race, a game or a walk", .key = 'O' | WITH_CTRL, .menu = MENU_FILE,
     .run = ask_to_open},
    {"Save…", .key = 'S' | WITH_CTRL, .menu = MENU_FILE, .run = save},
    {"Copy as text", .key = 'C' | WITH_CTRL, .menu = MENU_FILE, .run = copy},
    {"Open pasted text", .key = 'V' | WITH_CTRL, .menu = MENU_FILE, .run = paste},
    {"Picture (PNG)…", .key = 'E' | WITH_CTRL, .menu = MENU_EXPORT, .pick = export_picture,
     .value = 1},
    {"Picture at 2× (PNG)…", .menu = MENU_EXPORT, .pick = export_picture, .value = 2},
    {0},
};

static const Command window_commands[] = {
    {"Race mode", .key = '1' | WITH_CTRL, .pick = switch_mode, .value = 0},
    {"Pegs mode", .key = '2' | WITH_CTRL, .pick = switch_mode, .value = 1},
    {"Walk mode", .key = '3' | WITH_CTRL, .pick = switch_mode, .value = 2},
    {"Larger interface", .key = '+' | WITH_CTRL, .icon = "plus", .over_sheets = true,
     .pick = settings_step_scale, .value = 1},
    {"Smaller interface", .key = '-' | WITH_CTRL, .icon = "minus", .over_sheets = true,
     .pick = settings_step_scale, .value = -1},
    {"Usual interface size", .key = '0' | WITH_CTRL, .over_sheets = true,
     .pick = settings_step_scale, .value = 0},
    {"Settings", .key = ',' | WITH_CTRL, .icon = "settings", .run = settings_open},
    {"Help", "Rules and keys", .key = KEY_F1, .icon = "question", .run = help_open},
    {"Full screen", .key = KEY_F11, .over_sheets = true, .run = toggle_full_screen},
    {"Quit", .key = 'Q' | WITH_CTRL, .over_sheets = true, .run = quit},
    {0},
};

/* Numbered, since two of them may have one name. */
static void describe_recents(App *app)
{
    const Recents *recents = &app->shell.recents;
    for (size_t i = 0; i < recents->count; i++) {
        app->recent_labels[i] = text_phrase("%zu  %s", i + 1, path_name(recents->paths[i].text));
        app->recent_commands[i] = (Command){.label = app->recent_labels[i].text,
                                            .tip = recents->paths[i].text,
                                            .menu = MENU_FILE,
                                            .starts_group = i == 0,
                                            .pick = open_recent,
                                            .value = (int)i};
    }
    app->recent_commands[recents->count] = (Command){0};
}

void commands_gather(App *app)
{
    CommandList *list = &app->shell.ui.commands;
    Scene *scene = app->shell.current;
    describe_recents(app);
    list->count = 0;
    command_list_add(list, file_commands, app);
    scene->kind->add_commands(scene, list);
    command_list_add(list, app->recent_commands, app);
    command_list_add(list, timeline_commands, &scene->timeline);
    command_list_add(list, window_commands, app);
}
