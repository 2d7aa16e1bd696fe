#include "app/toolbar.h"

#include "render/art.h"
#include "ui/widgets.h"

enum { MAX_TOOLS = 12, LOGO_WIDTH = 40, NAME_WIDTH = 104, WIDE_TAB = 88, NARROW_TAB = 66 };

typedef struct Tool {
    Button button;
    Action action; /* none for a menu */
    Phrase caption;
} Tool;

typedef struct Tools {
    Tool tools[MAX_TOOLS];
    size_t count;
    bool roomy;
} Tools;

static void add_menu(Tools *tools, const char *name, const char *tip)
{
    tools->tools[tools->count++] =
        (Tool){.button = {.control = {.name = name, .tip = tip}, .has_menu = true}};
}

static void add_action(Tools *tools, Action action, Look look)
{
    Tool *tool = &tools->tools[tools->count++];
    *tool = (Tool){.button = widget_button_for(action, look), .action = action};
    if (tools->roomy && action.command->caption) {
        tool->caption = action.command->caption(action.self);
        tool->button.label = tool->caption.text;
    }
}

/* Gives their total width. */
static float gather_tools(App *app, Tools *tools, bool roomy)
{
    Ui *ui = &app->shell.ui;
    const char *lead = app->shell.current->kind->main_command;
    tools->count = 0;
    tools->roomy = roomy;
    add_action(tools, command_find(&ui->commands, lead), LOOK_PRIMARY);
    for (size_t i = 0; i < ui->commands.count; i++) {
        const Command *command = ui->commands.actions[i].command;
        if (command->on_toolbar && command->menu)
            add_menu(tools, command->menu, command->menu);
        else if (command->on_toolbar)
            add_action(tools, ui->commands.actions[i], LOOK_PLAIN);
    }
    add_menu(tools, MENU_FILE, "Open, save, copy, paste and recent files");
    add_menu(tools, MENU_EXPORT, "Export a picture or data");
    add_action(tools, command_find(&ui->commands, "Settings"), LOOK_PLAIN);
    add_action(tools, command_find(&ui->commands, "Help"), LOOK_PLAIN);
    float width = -GAP;
    for (size_t i = 0; i < tools->count; i++)
        width += widget_button_width(ui, tools->tools[i].button) + GAP;
    return width;
}

static void draw_tools(Ui *ui, Rect rest, const Tools *tools)
{
    for (size_t i = 0; i < tools->count; i++) {
        const Tool *tool = &tools->tools[i];
        const Rect rect = rect_cut_left(&rest, widget_button_width(ui, tool->button));
        rect_cut_left(&rest, GAP);
        if (!tool->action.command)
            widget_menu_button(ui, rect, tool->button);
        else if (widget_button(ui, rect, tool->button))
            ui->chosen = tool->action;
    }
}

static int draw_modes(App *app, Rect rect)
{
    const char *labels[SCENE_COUNT];
    for (int i = 0; i < SCENE_COUNT; i++)
        labels[i] = scene_kinds[i]->label;
    return widget_segments(&app->shell.ui, rect,
                           (Control){.tip = "Switch mode", .key = '1' | WITH_CTRL}, labels,
                           SCENE_COUNT, app_mode(app));
}

int toolbar_draw(App *app, Rect bar)
{
    Ui *ui = &app->shell.ui;
    canvas_fill(ui->canvas, bar, 0, ui->theme->panel);
    canvas_fill(ui->canvas, (Rect){bar.x, bar.y + bar.h, bar.w, 1}, 0, ui->theme->line);
    Rect rest = rect_inset(bar, PADDING, (TOOLBAR_HEIGHT - CONTROL_HEIGHT) / 2.0F);

    /* One rule for all modes, so that the tabs do not move when the mode changes. */
    const bool roomy = bar.w >= 1160;
    Tools tools;
    const Rect tool_row = rect_cut_right(&rest, gather_tools(app, &tools, roomy));
    const Rect logo = rect_cut_left(&rest, LOGO_WIDTH);
    art_draw(ui->canvas, "logo", (Point){logo.x + 16, rect_centre(logo).y - 2}, 34, 1);
    if (roomy)
        label_draw(ui->canvas, rect_cut_left(&rest, NAME_WIDTH),
                   style_bold(19, ui->theme->ink, ALIGN_LEFT), "Hopstep");
    const int mode = draw_modes(
        app, rect_cut_left(&rest, (float)(SCENE_COUNT * (roomy ? WIDE_TAB : NARROW_TAB))));
    draw_tools(ui, tool_row, &tools);
    return mode;
}
