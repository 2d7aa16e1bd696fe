/* The race track: its tiles and labels, the finish line, the starting dots and the racers. */
#pragma once

#include "engine/race/run.h"
#include "render/canvas.h"
#include "render/grid.h"

/* Room that track_draw needs around the grid, for the labels and the finish line. */
enum { TRACK_LEFT = 28, TRACK_RIGHT = 12, TRACK_TOP = 6, TRACK_BOTTOM = 26 };

typedef struct TrackPicture {
    const RaceRun *run;
    size_t step;
    const uint32_t *top; /* from race_pictures_at, for that step */
    float next_progress; /* from 0 to 1: how far the next instruction has been acted out */
} TrackPicture;

void track_draw(Canvas *canvas, const Grid *grid, const TrackPicture *picture);

/* The part of `room` that is left for the grid. */
Rect track_grid_room(Rect room);

/* A grid counts its rows from the top, and a race from the bottom; this turns either into the
 * other. */
static inline int track_flip_row(const Grid *grid, int row)
{
    return grid->rows - 1 - row;
}
