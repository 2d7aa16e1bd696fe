/* Typing: a one-line text field, and a number with buttons to step it. */
#pragma once

#include "ui/ui.h"

/* Replaces the text, and selects all of it. */
void field_set(Field *field, const char *text);

/* True when Enter is pressed in it. */
bool field_edit(Ui *ui, Rect rect, Control control, Field *field);

/* Cuts a row off the top of `rest`, for a labelled whole number that is stepped or typed. True when
 * `value` changes. */
bool field_stepper(Ui *ui, Rect *rest, const char *name, uint32_t min, uint32_t max,
                   uint32_t *value);

/* The same for an int that is never negative. */
bool field_int_stepper(Ui *ui, Rect *rest, const char *name, int min, int max, int *value);
