#include "app/settings.h"

#include "app/app.h"
#include "ui/overlay.h"
#include "ui/widgets.h"

enum { CHOICE_WIDTH = 270 };

static const int scales[] = {SMALLEST_SCALE, 90, 100, 110, 125, 150, 175, 200, 250, LARGEST_SCALE};

void settings_step_scale(void *self, int direction)
{
    App *app = self;
    int *percent = &app->shell.settings.scale_percent;
    int index = 0;
    while (scales[index] < *percent)
        index++;
    *percent =
        direction == 0 ? 100 : scales[CLAMP(index + direction, 0, (int)COUNT_OF(scales) - 1)];
    if (!overlay_is_open(&app->shell.ui))
        ui_notify(&app->shell.ui, "Interface scale %d%%", *percent);
}

static int choose(Ui *ui, Rect *body, const char *label, const char *tip,
                  const char *const *choices, int count, int chosen)
{
    const Rect rect = widget_labelled_row(ui, body, label, CHOICE_WIDTH);
    rect_cut_top(body, GAP);
    return widget_segments(ui, rect, (Control){.tip = tip}, choices, count, chosen);
}

static void draw_scale(const App *app, Ui *ui, Rect *body)
{
    Rect rect = widget_labelled_row(ui, body, "Interface scale", CHOICE_WIDTH);
    rect_cut_top(body, GAP);
    widget_command(ui, rect_cut_left(&rect, 44), "Smaller interface", LOOK_PLAIN);
    widget_command(ui, rect_cut_right(&rect, 44), "Larger interface", LOOK_PLAIN);
    const int percent = app->shell.settings.scale_percent;
    label_draw(ui->canvas, rect, style_plain(SIZE_BODY, ui->theme->ink, ALIGN_CENTRE),
               text_phrase("%d%%%s", percent, percent == 100 ? ", as the desktop" : "").text);
}

static void draw(void *self, Ui *ui, Rect body)
{
    static const char *const themes[] = {"Desktop", "Light", "Dark"};
    static const char *const motions[] = {"Full", "Reduced"};
    static const char *const labels[] = {"Letters", "Numbers", "None"};
    App *app = self;
    Settings *settings = &app->shell.settings;
    const ThemeChoice shown = app->theme_override ? app->theme_override : settings->theme;
    const ThemeChoice theme = (ThemeChoice)choose(
        ui, &body, "Theme", "Follow the desktop, or keep to one", themes, 3, (int)shown);
    if (theme != shown) {
        settings->theme = theme;
        app->theme_override = THEME_DESKTOP;
    }
    draw_scale(app, ui, &body);
    settings->reduced_motion = choose(ui, &body, "Motion", "Whether moves are animated", motions, 2,
                                      settings->reduced_motion);
    settings->hole_labels =
        (HoleLabels)choose(ui, &body, "Hole labels", "Large peg boards have numbers for letters",
                           labels, 3, (int)settings->hole_labels);
    label_draw(ui->canvas, rect_cut_bottom(&body, 18),
               style_plain(SIZE_SMALL, ui->theme->muted, ALIGN_LEFT), "Hopstep " HOPSTEP_VERSION);
}

void settings_open(void *self)
{
    App *app = self;
    overlay_open_sheet(&app->shell.ui, (Sheet){"Settings", 480, 300, draw, app, NULL});
}
