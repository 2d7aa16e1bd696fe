/* Visits every view, menu and sheet of the window, for what must hold in all of them. */
#pragma once

/* `visit` may move the focus and the mouse, and must leave the rest as it is. */
void tour(void (*visit)(const char *view));
