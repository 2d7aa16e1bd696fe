#include "app/app.h"

#include "app/commands.h"
#include "app/state.h"
#include "app/toolbar.h"
#include "platform/desktop.h"
#include "ui/widgets.h"

#include <SDL_timer.h>
#include <stdlib.h>

enum { MOST_PASSES = 6, NARROW_SIDE = 292, WIDE_SIDE = 324 };

const SceneKind *const scene_kinds[SCENE_COUNT] = {&race_scene, &pegs_scene, &walk_scene};

static void stop_scenes(App *app)
{
    for (int i = 0; i < SCENE_COUNT; i++) {
        if (app->scenes[i])
            app->scenes[i]->kind->stop(app->scenes[i]);
        free(app->scenes[i]);
        app->scenes[i] = NULL;
    }
    cJSON_Delete(app->shell.records);
    app->shell.records = NULL;
}

/* Everything that saved state covers, as it is on a first start. */
static bool start_clean(App *app)
{
    Shell *shell = &app->shell;
    stop_scenes(app);
    app->window = (WindowState){USUAL_WIDTH, USUAL_HEIGHT, false, false};
    shell->settings = (Settings){.scale_percent = 100};
    shell->recents.count = 0;
    shell->records = cJSON_CreateObject();
    for (int i = 0; i < SCENE_COUNT; i++) {
        Scene *scene = app->scenes[i] = calloc(1, scene_kinds[i]->size);
        if (!scene)
            return false;
        *scene = (Scene){scene_kinds[i], shell, &shell->ui,
                         .timeline = {.ui = &shell->ui, .speed = TIMELINE_NORMAL_SPEED}};
        if (!scene->kind->start(scene))
            return false;
    }
    shell->current = app->scenes[0];
    return true;
}

static bool restore(App *app)
{
    cJSON *state = autosave_load(&app->shell);
    const bool whole = !state || state_restore(app, state);
    cJSON_Delete(state);
    if (!whole) {
        autosave_set_aside(&app->shell);
        if (!start_clean(app))
            return false;
    }
    autosave_begin(&app->autosave, state_describe(app));
    return true;
}

App *app_create(const char *state_folder, void (*wake)(void *context))
{
    App *app = calloc(1, sizeof *app);
    if (!app)
        return NULL;
    Shell *shell = &app->shell;
    shell->wake = wake;
    shell->state_folder = path_of(state_folder);
    shell->jobs = job_pool_open(wake, NULL);
    shell->ui.canvas = canvas_create();
    shell->ui.mouse = (Point){-1, -1};
    app_resize(app, USUAL_WIDTH, USUAL_HEIGHT, 1);
    if (shell->ui.canvas)
        canvas_begin(shell->ui.canvas, USUAL_WIDTH, USUAL_HEIGHT, 1, &theme_light);
    if (shell->jobs && shell->ui.canvas && start_clean(app) &&
        (state_folder[0] == '\0' || restore(app)))
        return app;
    app_destroy(app);
    return NULL;
}

void app_stop(App *app)
{
    Shell *shell = &app->shell;
    chooser_cancel(shell);
    task_cancel(shell, TASK_LOAD);
    for (; task_is_running(shell, TASK_SAVE); SDL_Delay(1))
        tasks_poll(shell);
    if (app->autosave.enabled)
        autosave_end(&app->autosave, shell, state_describe(app));
    stop_scenes(app);
}

void app_destroy(App *app)
{
    app_stop(app);
    job_pool_close(app->shell.jobs);
    canvas_destroy(app->shell.ui.canvas);
    free(app);
}

void app_resize(App *app, int pixel_width, int pixel_height, float desktop_scale)
{
    app->pixel_width = MAX(pixel_width, 1);
    app->pixel_height = MAX(pixel_height, 1);
    app->desktop_scale = desktop_scale;
}

float app_scale(const App *app)
{
    const float wanted = app->desktop_scale * (float)app->shell.settings.scale_percent / 100;
    const float fitting =
        fminf((float)app->pixel_width / MIN_WIDTH, (float)app->pixel_height / MIN_HEIGHT);
    return fmaxf(0.25F, fminf(wanted, fitting));
}

static const Theme *chosen_theme(const App *app)
{
    const ThemeChoice choice =
        app->theme_override ? app->theme_override : app->shell.settings.theme;
    const bool dark = choice == THEME_DESKTOP ? app->desktop_is_dark : choice == THEME_DARK;
    return dark ? &theme_dark : &theme_light;
}

static void draw_window(App *app, Scene *scene)
{
    Ui *ui = &app->shell.ui;
    Rect rest = ui->canvas->bounds;
    canvas_fill(ui->canvas, rest, 0, ui->theme->background);
    const int mode = toolbar_draw(app, rect_cut_top(&rest, TOOLBAR_HEIGHT));
    rest = rect_inset(rest, PADDING, PADDING);
    const Rect side = rect_cut_right(&rest, rest.w < 1060 ? NARROW_SIDE : WIDE_SIDE);
    rect_cut_right(&rest, PADDING);
    const Rect bar = rect_cut_bottom(&rest, TRANSPORT_HEIGHT);
    rect_cut_bottom(&rest, PADDING);

    Transport transport = {0};
    ui->notice.room = rest;
    scene->kind->draw_stage(scene, rest, &transport);
    transport_draw(ui, bar, &scene->timeline, &transport);
    scene->kind->draw_side(scene, side);
    rect_cut_top(&rest, 56);
    tasks_draw(&app->shell, rest);
    if (app->scenes[mode] != scene)
        shell_show(app->scenes[mode]);
}

static void run_pass(App *app, Input input)
{
    Ui *ui = &app->shell.ui;
    Scene *scene = app->shell.current;
    canvas_begin(ui->canvas, app->pixel_width, app->pixel_height, app_scale(app),
                 chosen_theme(app));
    ui->reduced_motion = app->shell.settings.reduced_motion;
    commands_gather(app);
    ui_begin(ui, input);
    timeline_advance(&scene->timeline, ui);
    draw_window(app, scene);
    ui_end(ui);
    chooser_poll(&app->shell);
}

/* A pass may change what it has already drawn, so passes are repeated until one changes nothing. */
static void run_passes(App *app)
{
    for (int i = 0; i < MOST_PASSES && (i == 0 || app->shell.ui.again); i++)
        run_pass(app, (Input){0});
}

void app_input(App *app, Input input)
{
    run_pass(app, input);
    /* The next input must find the controls where this one has left them. */
    if (input.kind != INPUT_MOVE)
        run_passes(app);
}

void app_update(App *app)
{
    tasks_poll(&app->shell);
    chooser_poll(&app->shell);
    autosave_poll(&app->autosave, &app->shell);
    run_passes(app);
    if (autosave_is_due(&app->autosave, &app->shell))
        autosave_store(&app->autosave, &app->shell, state_describe(app));
}

void app_settle(App *app)
{
    app_update(app);
    while (app->shell.ui.waiting || job_pool_running(app->shell.jobs) > 0) {
        SDL_Delay(1);
        app_update(app);
    }
}

void app_refresh(App *app)
{
    app->desktop_is_dark = desktop_prefers_dark();
    for (int i = 0; i < SCENE_COUNT; i++)
        if (scene_kinds[i]->refresh)
            scene_kinds[i]->refresh(app->scenes[i]);
}

int app_mode(const App *app)
{
    int index = 0;
    while (app->scenes[index] != app->shell.current)
        index++;
    return index;
}

Phrase app_title(const App *app)
{
    const Scene *scene = app->shell.current;
    Buffer state = {0}; /* a file's name may not be valid UTF-8, which a title has to be */
    text_add_repaired(&state, span_of(scene->kind->title(scene).text));
    const Span fitting = span_clip(buffer_span(&state), sizeof(Phrase) - sizeof " – Hopstep");
    const Phrase title = text_phrase("%.*s – Hopstep", (int)fitting.length, fitting.data);
    buffer_free(&state);
    return title;
}
