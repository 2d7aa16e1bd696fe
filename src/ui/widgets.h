/* The small controls and the furniture of panels. */
#pragma once

#include "ui/ui.h"

typedef enum Look { LOOK_PLAIN, LOOK_PRIMARY, LOOK_QUIET, LOOK_ON } Look;

typedef struct Button {
    Control control;
    const char *label; /* the control's name if NULL */
    const char *icon;  /* in place of the label */
    Look look;
    bool has_menu;
    bool round;
} Button;

/* True when it is activated. */
bool widget_button(Ui *ui, Rect rect, Button button);
float widget_button_width(Ui *ui, Button button);

/* The button that stands for a command, and the drawing of one that runs it. */
Button widget_button_for(Action action, Look look);
void widget_command(Ui *ui, Rect rect, const char *label, Look look);

/* A button that opens the menu named by its control. */
void widget_menu_button(Ui *ui, Rect rect, Button button);

/* One of `count` side-by-side choices, each of which is a control named by its label. Gives the
 * choice after this pass's input. If `control.key` is set, it is the first one's shortcut, and the
 * rest follow it. */
int widget_segments(Ui *ui, Rect rect, Control control, const char *const *labels, int count,
                    int chosen);

/* A card's ground. Gives the space inside its padding. */
Rect widget_card(Ui *ui, Rect rect);

/* Cuts a heading off the top of `rest`, and gives its row. */
Rect widget_heading(Ui *ui, Rect *rest, const char *text);

/* Cuts a row off the top of `rest` and labels it; gives the `width` at its right for a control. */
Rect widget_labelled_row(Ui *ui, Rect *rest, const char *label, float width);

/* Drawn around `rect` if the control has the keyboard focus. */
void widget_focus_ring(Ui *ui, Touch touch, Rect rect, float radius);

Color widget_disabled_ink(const Ui *ui);
