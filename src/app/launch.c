#include "app/launch.h"

#include "app/opening.h"
#include "app/window.h"
#include "render/picture.h"

#include <SDL_timer.h>
#include <stdlib.h>
#include <string.h>

enum { QUIT_PATIENCE_MS = 1500 };

static void choose_mode(App *app, const char *name)
{
    for (int i = 0; name && i < SCENE_COUNT; i++)
        if (strcmp(name, scene_kinds[i]->name) == 0)
            app->shell.current = app->scenes[i];
}

static void apply(App *app, const Launch *launch, size_t usual_step)
{
    const size_t step = launch->has_step ? launch->step : usual_step;
    app->theme_override = (ThemeChoice)launch->theme;
    if (launch->width > 0)
        app->window = (WindowState){.width = launch->width, .height = launch->height};
    choose_mode(app, launch->mode);
    if (launch->file) {
        Document document = document_at(launch->file);
        document.step = step;
        opening_document(app, document);
    } else if (step != STEP_USUAL) {
        Timeline *timeline = &app->shell.current->timeline;
        timeline_reset(timeline, step, timeline->last);
    }
}

/* A job that is blocked on a pipe cannot notice that it is cancelled. All is saved by then, so the
 * program ends without it, and without exit(), which might wait for that stream's lock. */
static void end(App *app, bool ran)
{
    app_stop(app);
    for (int waited = 0; ran && job_pool_running(app->shell.jobs) > 0; waited++, SDL_Delay(1))
        if (waited == QUIT_PATIENCE_MS)
            _Exit(EXIT_SUCCESS);
    app_destroy(app);
}

bool launch_window(const Launch *launch, Error *error)
{
    if (!window_start_video(error))
        return false;
    App *app = app_create(path_state_folder().text, window_wake);
    bool ran = app || error_out_of_memory(error);
    if (app) {
        app_refresh(app);
        apply(app, launch, STEP_USUAL);
        ran = window_run(app, launch->scale, error);
        end(app, ran);
    }
    window_stop_video();
    return ran;
}

static bool write_png(void *pixels, Buffer *out, Error *error)
{
    return picture_write_png(pixels, out, error);
}

bool launch_screenshot(const Launch *launch, const char *output, const char **culprit, Error *error)
{
    *culprit = NULL;
    App *app = app_create("", NULL);
    if (!app)
        return error_out_of_memory(error);
    const float scale = launch->scale > 0 ? launch->scale : 1;
    app->shell.settings.reduced_motion = true;
    apply(app, launch, STEP_LAST);
    app_resize(app, (int)lroundf((float)app->window.width * scale),
               (int)lroundf((float)app->window.height * scale), scale);
    app_settle(app);

    *error = app->shell.problem;
    *culprit = error->kind == ERROR_NONE ? output : launch->file;
    Pixels pixels = picture_paint(app->shell.ui.canvas);
    const bool saved =
        error->kind == ERROR_NONE && file_save_from(output, write_png, &pixels, error);
    free(pixels.data);
    app_destroy(app);
    return saved;
}
