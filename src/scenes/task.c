#include "scenes/task.h"

#include "scenes/shell.h"
#include "ui/overlay.h"
#include "ui/widgets.h"

#include <stdlib.h>
#include <string.h>

static const double QUIET_SECONDS = 0.15; /* a task that ends sooner is never seen */

typedef struct Running {
    Task task;
    bool succeeded;
    Error error;
    max_align_t data[];
} Running;

static void run(void *self, const Work *work)
{
    Running *running = self;
    running->succeeded = running->task.run(running->data, work, &running->error);
}

static void discard(void *self)
{
    Running *running = self;
    if (running->task.clear)
        running->task.clear(running->data);
    free(running);
}

void task_cancel(Shell *shell, TaskSlot slot)
{
    job_release(&shell->tasks.slots[slot].job);
}

void task_start(Shell *shell, TaskSlot slot, const Task *task)
{
    task_cancel(shell, slot);
    Running *running = calloc(1, sizeof *running + task->size);
    if (running) {
        running->task = *task;
        memcpy(running->data, task->data, task->size);
        shell->tasks.slots[slot].job = job_start(shell->jobs, run, discard, running);
        shell->tasks.slots[slot].doing = task->doing;
        shell->tasks.slots[slot].started = shell->ui.now;
    } else if (task->clear) {
        task->clear(task->data);
    }
    if (!task_is_running(shell, slot))
        ui_notify(&shell->ui, "%s: there is not enough memory", task->failure.text);
    shell->ui.again = true;
}

bool task_run_now(const Task *task)
{
    Error error;
    const bool succeeded = task->run(task->data, NULL, &error);
    if (succeeded)
        task->finish(task->data);
    if (task->clear)
        task->clear(task->data);
    return succeeded;
}

bool task_is_running(const Shell *shell, TaskSlot slot)
{
    return shell->tasks.slots[slot].job != NULL;
}

void tasks_poll(Shell *shell)
{
    for (int slot = 0; slot < TASK_SLOTS; slot++) {
        Job *job = shell->tasks.slots[slot].job;
        Running *running = job_result(job);
        if (!running)
            continue;
        shell->tasks.slots[slot].job = NULL; /* first, since finishing may start another */
        if (running->succeeded)
            running->task.finish(running->data);
        else
            shell_show_problem(shell, running->task.failure.text, &running->error);
        job_release(&job);
    }
}

/* True if it is cancelled. */
static bool draw_progress(Ui *ui, Rect panel, const char *doing, double fraction)
{
    overlay_draw_panel(ui->canvas, panel);
    Rect rest = rect_inset(panel, PADDING, 14);
    const Phrase name = text_phrase("Cancel %s", doing);
    const Button cancel = {.control = {.name = name.text, .tip = "Stop", .key = KEY_ESCAPE},
                           .label = "Cancel"};
    const bool cancelled = widget_button(ui, rect_cut_right(&rest, 80), cancel);
    rect_cut_right(&rest, PADDING);
    canvas_meter(ui->canvas, rect_cut_bottom(&rest, 6), (float)fraction, ui->theme->accent);
    rect_cut_bottom(&rest, GAP);
    label_draw_name(ui->canvas, rest, style_plain(SIZE_BODY, ui->theme->ink, ALIGN_LEFT), doing);
    return cancelled || ui_take_key(ui, KEY_ESCAPE);
}

void tasks_draw(Shell *shell, Rect room)
{
    Ui *ui = &shell->ui;
    for (int slot = 0; slot < TASK_SLOTS; slot++) {
        Job **job = &shell->tasks.slots[slot].job;
        if (!*job)
            continue;
        ui_await(ui);
        if (ui->now < shell->tasks.slots[slot].started + QUIET_SECONDS)
            continue;
        const Rect panel = rect_centred(rect_cut_top(&room, 72), 400, 62);
        if (draw_progress(ui, panel, shell->tasks.slots[slot].doing.text, job_progress(*job))) {
            job_release(job);
            ui_notify(ui, "Cancelled");
        }
    }
}
