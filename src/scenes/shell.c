#include "scenes/shell.h"

#include "platform/system.h"
#include "ui/overlay.h"
#include "ui/widgets.h"

#include <string.h>

enum { PROBLEM_WIDTH = 620, EXCERPT_HEIGHT = 56, PROBLEM_FURNITURE = 142 };

void shell_show(Scene *scene)
{
    Shell *shell = scene->shell;
    if (shell->current == scene)
        return;
    shell->current->timeline.playing = false;
    shell->current = scene;
    /* Its menus and sheets go with it, and so does typing, though the next has such a field too. */
    if (shell->ui.menu.name || shell->ui.sheet.self != &shell->chooser.browser)
        overlay_close(&shell->ui);
    if (shell->ui.editing)
        shell->ui.editing = shell->ui.focus = 0;
    shell->ui.again = true;
    if (scene->kind->refresh)
        scene->kind->refresh(scene);
}

void shell_opened(Scene *scene, const char *path)
{
    shell_show(scene);
    if (path[0] != '\0')
        recents_add(&scene->shell->recents, path);
}

static void draw_excerpt(Ui *ui, Rect box, const Error *error)
{
    Canvas *canvas = ui->canvas;
    const TextStyle style = style_plain(SIZE_BODY, ui->theme->ink, ALIGN_LEFT);
    const Span before = {error->excerpt, error->marker};
    Span rest = span_after(span_of(error->excerpt), error->marker);
    Span word = {0};
    if (rest.length > 0 && rest.data[0] != ' ')
        word = (Span){rest.data, MAX(1, strcspn(rest.data, " ,;)]"))};
    canvas_box(canvas, box, CONTROL_RADIUS, ui->theme->background, ui->theme->line);

    const Rect line = {box.x + PADDING, box.y + 6, box.w - 2 * PADDING, 28};
    const Point spot = {line.x + label_span_width(canvas, style, before), line.y + line.h};
    const Rect clip = canvas_clip(canvas, box);
    label_draw(canvas, line, style, error->excerpt);
    canvas_fill(canvas,
                (Rect){spot.x, spot.y - 3, fmaxf(8, label_span_width(canvas, style, word)), 2}, 1,
                ui->theme->danger);
    canvas_line(canvas, (Point){spot.x - 1, spot.y + 10}, (Point){spot.x + 4, spot.y + 4}, 2,
                ui->theme->danger);
    canvas_line(canvas, (Point){spot.x + 9, spot.y + 10}, (Point){spot.x + 4, spot.y + 4}, 2,
                ui->theme->danger);
    canvas_restore_clip(canvas, clip);
}

static void draw_problem(void *self, Ui *ui, Rect body)
{
    const Shell *shell = self;
    const Error *error = &shell->problem;
    Rect buttons = rect_cut_bottom(&body, CONTROL_HEIGHT);
    if (error->line > 0) {
        const Phrase place = text_phrase("Line %s, column %s", text_grouped(error->line).text,
                                         text_grouped(error->column).text);
        widget_heading(ui, &body, place.text);
        draw_excerpt(ui, rect_cut_top(&body, EXCERPT_HEIGHT), error);
        rect_cut_top(&body, PADDING);
    }
    Error shown = *error;
    shown.message[0] = text_upper(shown.message[0]);
    label_draw_wrapped(ui->canvas, &body, style_plain(SIZE_BODY, ui->theme->ink, ALIGN_LEFT),
                       shown.message);
    const Button ok = {.control = {.name = "OK", .tip = "Close", .key = KEY_ENTER},
                       .look = LOOK_PRIMARY};
    if (widget_button(ui, rect_cut_right(&buttons, 88), ok) || ui_take_key(ui, KEY_ENTER))
        overlay_close(ui);
}

void shell_show_problem(Shell *shell, const char *title, const Error *error)
{
    shell->problem_title = text_phrase("%s", title);
    shell->problem = *error;
    const float text =
        label_wrapped_height(shell->ui.canvas, PROBLEM_WIDTH - 56,
                             style_plain(SIZE_BODY, 0, ALIGN_LEFT), shell->problem.message);
    const float excerpt = error->line > 0 ? 26 + EXCERPT_HEIGHT + PADDING : 0;
    overlay_open_sheet(&shell->ui,
                       (Sheet){shell->problem_title.text, PROBLEM_WIDTH,
                               PROBLEM_FURNITURE + text + excerpt, draw_problem, shell, "OK"});
}

uint32_t shell_new_seed(void)
{
    return system_random_seed() % 1000000;
}

int shell_record(const Shell *shell, const char *name)
{
    const cJSON *record = cJSON_GetObjectItemCaseSensitive(shell->records, name);
    return cJSON_IsNumber(record) ? record->valueint : 0;
}

void records_offer(cJSON *records, const char *name, int result)
{
    const cJSON *record = cJSON_GetObjectItemCaseSensitive(records, name);
    if (cJSON_IsNumber(record) && record->valueint <= result)
        return;
    cJSON_DeleteItemFromObjectCaseSensitive(records, name);
    cJSON_AddNumberToObject(records, name, result);
}
