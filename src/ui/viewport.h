/* Zooming and panning a board of squares. */
#pragma once

#include "render/grid.h"
#include "ui/ui.h"

/* Zeroed, it fits the whole board. */
typedef struct Viewport {
    float cell; /* the side of a square when zoomed in; 0 to fit */
    Point pan;  /* from the board's centre to the view's, in squares */
    Rect room;  /* these two are as last laid out */
    Grid grid;
} Viewport;

/* Zoom in, zoom out and fit. Their `self` is a Viewport. */
extern const Command viewport_commands[];

enum { VIEWPORT_BUTTONS_WIDTH = 96 };

/* Lays out a board in `room`, as `grid`. */
void viewport_layout(Viewport *viewport, const Canvas *canvas, Rect room, int rows, int columns);

/* Zooms by the wheel, and pans if `dragging`. */
void viewport_take_mouse(Viewport *viewport, Ui *ui, bool dragging);

/* Pans, if it has to, to bring a square into view. */
void viewport_reveal(Viewport *viewport, int row, int column);

void viewport_fit(Viewport *viewport);
void viewport_draw_buttons(Ui *ui, Rect rect);
