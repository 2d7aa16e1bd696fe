#include "app/state.h"

#include "app/settings.h"
#include "scenes/saved.h"

enum { LARGEST_WINDOW = 32767 };

static const char *const theme_names[] = {"desktop", "light", "dark"};
static const char *const label_names[] = {"letters", "numbers", "none"};

static void describe_window(const App *app, cJSON *window)
{
    cJSON_AddStringToObject(window, "mode", app->shell.current->kind->name);
    cJSON_AddNumberToObject(window, "width", app->window.width);
    cJSON_AddNumberToObject(window, "height", app->window.height);
    cJSON_AddBoolToObject(window, "maximised", app->window.maximised);
}

static bool restore_window(App *app, const cJSON *window)
{
    Span mode;
    if (!saved_text(window, "mode", &mode))
        return false;
    for (int i = 0; i < SCENE_COUNT; i++)
        if (span_is(mode, scene_kinds[i]->name))
            app->shell.current = app->scenes[i];
    return saved_int(window, "width", 1, LARGEST_WINDOW, &app->window.width) &&
           saved_int(window, "height", 1, LARGEST_WINDOW, &app->window.height) &&
           saved_flag(window, "maximised", &app->window.maximised);
}

static void describe_settings(const App *app, cJSON *saved)
{
    const Settings *settings = &app->shell.settings;
    cJSON_AddStringToObject(saved, "theme", theme_names[settings->theme]);
    cJSON_AddNumberToObject(saved, "scale_percent", settings->scale_percent);
    cJSON_AddBoolToObject(saved, "reduced_motion", settings->reduced_motion);
    cJSON_AddStringToObject(saved, "hole_labels", label_names[settings->hole_labels]);
}

static bool restore_settings(App *app, const cJSON *saved)
{
    Settings *settings = &app->shell.settings;
    int theme = 0;
    int labels = 0;
    const bool whole =
        saved_choice(saved, "theme", theme_names, COUNT_OF(theme_names), &theme) &&
        saved_int(saved, "scale_percent", SMALLEST_SCALE, LARGEST_SCALE,
                  &settings->scale_percent) &&
        saved_flag(saved, "reduced_motion", &settings->reduced_motion) &&
        saved_choice(saved, "hole_labels", label_names, COUNT_OF(label_names), &labels);
    settings->theme = (ThemeChoice)theme;
    settings->hole_labels = (HoleLabels)labels;
    return whole;
}

static void describe_recents(const App *app, cJSON *saved)
{
    cJSON *files = cJSON_AddArrayToObject(saved, "files");
    for (size_t i = 0; files && i < app->shell.recents.count; i++)
        cJSON_AddItemToArray(files, cJSON_CreateString(app->shell.recents.paths[i].text));
}

static bool restore_recents(App *app, const cJSON *saved)
{
    const cJSON *files = cJSON_GetObjectItemCaseSensitive(saved, "files");
    for (int i = MIN(cJSON_GetArraySize(files), MAX_RECENTS); i-- > 0;) {
        const char *path = cJSON_GetStringValue(cJSON_GetArrayItem(files, i));
        if (!path)
            return false;
        recents_add(&app->shell.recents, path);
    }
    return cJSON_IsArray(files);
}

static void describe_records(const App *app, cJSON *saved)
{
    const cJSON *records = app->shell.records;
    for (const cJSON *record = records ? records->child : NULL; record; record = record->next)
        cJSON_AddNumberToObject(saved, record->string, record->valueint);
}

static bool restore_records(App *app, const cJSON *saved)
{
    for (const cJSON *record = saved->child; record; record = record->next) {
        if (!cJSON_IsNumber(record) || record->valueint < 1)
            return false;
        records_offer(app->shell.records, record->string, record->valueint);
    }
    return true;
}

static const struct {
    const char *name;
    void (*describe)(const App *app, cJSON *section);
    bool (*restore)(App *app, const cJSON *section);
} sections[] = {
    {"settings", describe_settings, restore_settings},
    {"recent", describe_recents, restore_recents},
    {"best", describe_records, restore_records},
    {"window", describe_window, restore_window},
};

cJSON *state_describe(const App *app)
{
    cJSON *state = cJSON_CreateObject();
    for (size_t i = 0; i < COUNT_OF(sections); i++)
        sections[i].describe(app, cJSON_AddObjectToObject(state, sections[i].name));
    for (int i = 0; i < SCENE_COUNT; i++) {
        const Scene *scene = app->scenes[i];
        cJSON *section = cJSON_AddObjectToObject(state, scene->kind->name);
        cJSON_AddNumberToObject(section, "step", (double)scene->timeline.step);
        cJSON_AddNumberToObject(section, "speed", scene->timeline.speed);
        scene->kind->remember(scene, section);
    }
    return state;
}

static bool restore_scene(Scene *scene, const cJSON *section)
{
    size_t step = 0;
    return saved_size(section, "step", INT32_MAX, &step) &&
           saved_int(section, "speed", 0, TIMELINE_SPEEDS - 1, &scene->timeline.speed) &&
           scene->kind->restore(scene, section, step);
}

bool state_restore(App *app, const cJSON *state)
{
    for (int i = 0; i < SCENE_COUNT; i++) {
        const cJSON *section = cJSON_GetObjectItemCaseSensitive(state, scene_kinds[i]->name);
        if (section && !restore_scene(app->scenes[i], section))
            return false;
    }
    for (size_t i = 0; i < COUNT_OF(sections); i++) {
        const cJSON *section = cJSON_GetObjectItemCaseSensitive(state, sections[i].name);
        if (section && !(cJSON_IsObject(section) && sections[i].restore(app, section)))
            return false;
    }
    return true;
}
