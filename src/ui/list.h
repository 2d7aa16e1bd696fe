/* A scrolling list that draws only its visible rows, so that its length costs nothing. */
#pragma once

#include "ui/ui.h"

#define LIST_NO_ROW SIZE_MAX

/* What a list remembers. Starts zeroed. */
typedef struct ListView {
    double top; /* in rows */
    size_t followed;
    float followed_height;
    float grip; /* where on the scrollbar's thumb it is held */
} ListView;

typedef struct List {
    Control control;
    size_t count;
    size_t current; /* highlighted, and scrolled to when it changes */
    void (*draw_row)(void *self, Ui *ui, Rect row, size_t index);
    void *self;
} List;

typedef struct ListEvent {
    size_t row; /* moved to by a click or a key; else LIST_NO_ROW */
    bool clicked;
    bool opened; /* by a double-click or Enter */
} ListEvent;

enum { LIST_ROW_HEIGHT = 30, LIST_INSET = 8 };

/* Rows' contents lie in `rect`; their highlight and the scrollbar reach into the padding around. */
ListEvent list_draw(Ui *ui, Rect rect, ListView *view, List list);
