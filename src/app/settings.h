/* The settings sheet. `self` is the App. */
#pragma once

enum { SMALLEST_SCALE = 75, LARGEST_SCALE = 300 }; /* percent */

void settings_open(void *self);

/* To the next larger or smaller scale, or for 0 back to the desktop's own. */
void settings_step_scale(void *self, int direction);
