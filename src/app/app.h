/* The whole program behind the window, with no window: it takes input and time, and draws on a
 * canvas. The real window, --screenshot and the tests all drive it the same way. */
#pragma once

#include "app/autosave.h"
#include "app/launch.h"
#include "scenes/shell.h"

enum { SCENE_COUNT = 3 };

extern const SceneKind *const scene_kinds[SCENE_COUNT];

/* What the app wants of its window. The size is in units at the desktop's scale. */
typedef struct WindowState {
    int width, height;
    bool maximised, full_screen;
} WindowState;

typedef struct App {
    Shell shell;
    Scene *scenes[SCENE_COUNT];
    Autosave autosave;
    WindowState window;
    bool quitting;

    int pixel_width, pixel_height;
    float desktop_scale;
    bool desktop_is_dark;
    ThemeChoice theme_override; /* from the command line; not remembered */

    Command recent_commands[MAX_RECENTS + 1];
    Phrase recent_labels[MAX_RECENTS];
} App;

/* State is kept in `state_folder`, unless that is empty. `wake` is called from other threads when
 * app_update is due; without it there are no desktop dialogs. NULL without memory. */
App *app_create(const char *state_folder, void (*wake)(void *context));

/* Finishes any save, stores the state, and cancels all other work. Only app_destroy may follow. */
void app_stop(App *app);

/* Stops it if need be, and waits for the cancelled work to end. */
void app_destroy(App *app);

void app_resize(App *app, int pixel_width, int pixel_height, float desktop_scale);

/* Pixels to a unit: what the user asked for, or less if the layout would not fit at that. */
float app_scale(const App *app);

void app_input(App *app, Input input);

/* Takes in finished work, and leaves the frame recorded on the canvas. The caller keeps the clock,
 * `shell.ui.now`. The next update is due at `shell.ui.wake_at`, or after input or a wake. */
void app_update(App *app);

/* Updates until no background work is left. For screenshots and tests: it blocks. */
void app_settle(App *app);

/* The window has come to the front. */
void app_refresh(App *app);

/* The index of the current scene. */
int app_mode(const App *app);

Phrase app_title(const App *app);
