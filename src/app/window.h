/* The real window, and the loop that feeds the app its events. It sleeps whenever nothing moves. */
#pragma once

#include "app/app.h"

#include <SDL_events.h>

/* Fails where there is no display. */
bool window_start_video(Error *error);
void window_stop_video(void);

/* Ends the loop's sleep. Safe on any thread. */
void window_wake(void *context);

typedef struct Window Window;

/* Shows the window, with its first frame. `scale` is 0 for the desktop's own. */
Window *window_open(App *app, float scale, Error *error);
void window_close(Window *window);

void window_take_event(Window *window, const SDL_Event *event);

/* Updates the app, and puts what has changed on the screen. */
void window_frame(Window *window);

/* Opens a window, and runs it until the app quits. */
bool window_run(App *app, float scale, Error *error);
