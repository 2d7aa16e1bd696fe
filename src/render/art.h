/* SVG pictures on the canvas, rasterised by SDL2_image at exactly the size that they are shown. */
#pragma once

#include "render/canvas.h"

/* Draws assets/art/NAME.svg in a square. */
void art_draw(Canvas *canvas, const char *name, Point centre, float size, float opacity);

/* Draws assets/icons/NAME.svg in a square, in one colour. */
void art_draw_icon(Canvas *canvas, const char *name, Point centre, float size, Color color);

/* Draws an SVG document made at run time, whose proportions are those of `rect`. */
void art_draw_svg(Canvas *canvas, Span svg, Rect rect);
