/* What SDL gets wrong, or leaves out, on X11. Xlib is found at run time, as SDL finds it; where
 * there is none, these do nothing. */
#pragma once

#include "engine/common/base.h"

/* Laid out as in SDL_SysWMinfo. */
typedef struct X11Window {
    void *display;
    unsigned long window;
} X11Window;

/* SDL passes a title through the C library's locale, which garbles all but ASCII. This sets it as
 * UTF-8. False if it could not. */
bool x11_set_title(X11Window target, const char *title);

/* Xlib ends the program when any request fails, as SDL's do if their window has just gone: a
 * wake-up on quitting, or an answer to whoever asked for the clipboard. Call before SDL_Init. */
void x11_survive_errors(void);
