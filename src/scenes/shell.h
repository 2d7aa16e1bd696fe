/* What the scenes share: the interface, background work, files, and the user's settings. */
#pragma once

#include "scenes/chooser.h"
#include "scenes/recents.h"
#include "scenes/scene.h"
#include "scenes/task.h"

typedef enum ThemeChoice { THEME_DESKTOP, THEME_LIGHT, THEME_DARK } ThemeChoice;
typedef enum HoleLabels { LABELS_LETTERS, LABELS_NUMBERS, LABELS_NONE } HoleLabels;

typedef struct Settings {
    ThemeChoice theme;
    int scale_percent; /* on top of the desktop's own scale */
    bool reduced_motion;
    HoleLabels hole_labels;
} Settings;

struct Shell {
    Ui ui;
    Settings settings;
    Scene *current;
    JobPool *jobs;
    void (*wake)(void *context); /* ends the event loop's sleep, from any thread */
    Path state_folder;           /* empty when nothing is remembered */
    cJSON *records; /* the player's best results: a name for each, and lower is better */
    Recents recents;
    Tasks tasks;
    Chooser chooser;
    Phrase problem_title;
    Error problem; /* the latest, kept after its sheet is closed */
};

/* Makes `scene` the current one. The scene that is left stops playing. */
void shell_show(Scene *scene);

/* A document has been taken in: shows its scene, and lists `path`, if any, among recent files. */
void shell_opened(Scene *scene, const char *path);

/* A sheet with the error's cause and, if it has a place, the offending line. */
void shell_show_problem(Shell *shell, const char *title, const Error *error);

/* A random seed that is short enough to read out. */
uint32_t shell_new_seed(void);

/* The best result under this name, or 0 if there is none. */
int shell_record(const Shell *shell, const char *name);

/* Keeps the lower of `result` and what `records` has under this name. */
void records_offer(cJSON *records, const char *name, int result);
