/* The bar across the top: the name, the modes, and the commands that ask for a place on it. */
#pragma once

#include "app/app.h"

enum { TOOLBAR_HEIGHT = 56 };

/* Gives the index of the mode that is chosen after this pass's input. */
int toolbar_draw(App *app, Rect bar);
