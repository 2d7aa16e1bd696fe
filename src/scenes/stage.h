/* The large card that holds a mode's board, laid out alike in every mode. */
#pragma once

#include "ui/ui.h"

/* A line of text, and the colour of its meaning. */
typedef struct Remark {
    Phrase text;
    Color color;
} Remark;

typedef struct Stage {
    Rect board;
    Rect footer; /* cut controls off its right, then give the rest to stage_footnote */
} Stage;

/* Draws the card, its title, and any `remark` on a pill beside that. */
Stage stage_draw(Ui *ui, Rect card, const char *title, Remark remark);

void stage_footnote(Ui *ui, const Stage *stage, const char *text);

/* Undo and redo, cut off the right of the footer. */
void stage_history_buttons(Ui *ui, Stage *stage);

enum { CAPTION_HEIGHT = 72, PICTURE_MARGIN = 24 };

/* For an exported picture: two lines at its top. Gives the room below them. */
Rect stage_caption(Canvas *canvas, const char *title, const char *subtitle);
