/* Where the squares of a board lie on the canvas. Rows count from the top here. */
#pragma once

#include "render/geometry.h"

typedef struct Grid {
    int rows, columns;
    float cell;   /* the side of a square */
    Point origin; /* the board's top left, which may be out of view */
    Rect window;  /* the part of the board that is in view */
} Grid;

/* The squares that are in view: the first of each included, the end excluded. */
typedef struct GridRange {
    int first_row, end_row, first_column, end_column;
} GridRange;

static inline Rect grid_cell(const Grid *grid, int row, int column)
{
    return (Rect){grid->origin.x + (float)column * grid->cell,
                  grid->origin.y + (float)row * grid->cell, grid->cell, grid->cell};
}

/* The square under `point`; false if there is none in view there. */
static inline bool grid_cell_at(const Grid *grid, Point point, int *row, int *column)
{
    *row = (int)clampf((point.y - grid->origin.y) / grid->cell, 0, (float)grid->rows - 1);
    *column = (int)clampf((point.x - grid->origin.x) / grid->cell, 0, (float)grid->columns - 1);
    return rect_contains(grid->window, point);
}

static inline GridRange grid_visible(const Grid *grid)
{
    const Rect window = grid->window;
    GridRange range;
    grid_cell_at(grid, (Point){window.x, window.y}, &range.first_row, &range.first_column);
    grid_cell_at(grid, (Point){window.x + window.w, window.y + window.h}, &range.end_row,
                 &range.end_column);
    range.end_row++;
    range.end_column++;
    return range;
}

/* The whole of a board, centred in `room`, with squares of the given side. */
static inline Grid grid_centred(Rect room, int rows, int columns, float cell)
{
    const Rect board = rect_centred(room, (float)columns * cell, (float)rows * cell);
    return (Grid){rows, columns, cell, {board.x, board.y}, rect_overlap(board, room)};
}
