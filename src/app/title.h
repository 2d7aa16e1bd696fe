#pragma once

#include <SDL_video.h>

/* Stands in for SDL_SetWindowTitle, which garbles all but ASCII on X11. `title` is UTF-8. */
void title_set(SDL_Window *window, const char *title);
