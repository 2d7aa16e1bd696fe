/* Paints single shapes into 32-bit pixels, with smooth edges. Everything here is in pixels. */
#pragma once

#include "render/bitmap.h"
#include "render/geometry.h"
#include "render/theme.h"

typedef struct Pixels {
    uint32_t *data; /* 0x??RRGGBB */
    int width, height;
    size_t stride; /* pixels from one row to the next */
} Pixels;

/* Includes its left and top, and excludes its right and bottom. */
typedef struct Area {
    int left, top, right, bottom;
} Area;

typedef enum ShapeKind { SHAPE_BOX, SHAPE_LINE, SHAPE_BITMAP } ShapeKind;

typedef struct Shape {
    ShapeKind kind;
    Color color;    /* tints a coverage bitmap; only its opacity applies to one in colour */
    Area area;      /* the pixels that it may touch */
    Point from, to; /* a box's corners, a line's ends; `from` is a bitmap's top left */
    float radius;   /* of a box's corners; half of a line's thickness */
    float stroke;   /* the thickness of a box's outline; 0 to fill it */
    const Bitmap *bitmap;
} Shape;

static inline Area area_overlap(Area a, Area b)
{
    return (Area){MAX(a.left, b.left), MAX(a.top, b.top), MIN(a.right, b.right),
                  MIN(a.bottom, b.bottom)};
}

static inline bool area_is_empty(Area area)
{
    return area.left >= area.right || area.top >= area.bottom;
}

/* Paints the part of `shape` that is inside `within`, which must lie inside `pixels`. */
void raster_paint(const Pixels *pixels, const Shape *shape, Area within);
