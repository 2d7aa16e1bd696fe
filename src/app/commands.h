/* The commands that every mode has. */
#pragma once

#include "app/app.h"

/* Fills the Ui's list with these, the timeline's and the current scene's. */
void commands_gather(App *app);
