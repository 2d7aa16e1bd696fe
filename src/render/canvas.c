#include "render/canvas.h"

#include <stdlib.h>
#include <string.h>

Canvas *canvas_create(void)
{
    Canvas *canvas = calloc(1, sizeof *canvas);
    if (canvas)
        canvas->fonts = fonts_open();
    if (canvas && canvas->fonts)
        return canvas;
    free(canvas);
    return NULL;
}

void canvas_destroy(Canvas *canvas)
{
    if (!canvas)
        return;
    bitmap_cache_clear(&canvas->bitmaps);
    fonts_close(canvas->fonts);
    free(canvas->shapes);
    free(canvas);
}

void canvas_begin(Canvas *canvas, int width, int height, float scale, const Theme *theme)
{
    if (width != canvas->screen.right || height != canvas->screen.bottom)
        canvas_invalidate(canvas);
    canvas->theme = theme;
    canvas->scale = scale;
    canvas->screen = (Area){0, 0, width, height};
    canvas->bounds = (Rect){0, 0, (float)width / scale, (float)height / scale};
    canvas->count = 0;
    canvas_restore_clip(canvas, canvas->bounds);
    bitmap_cache_next_frame(&canvas->bitmaps);
}

const Damage *canvas_paint(Canvas *canvas, const Pixels *pixels)
{
    Damage *damage = &canvas->damage;
    damage_find(damage, canvas->shapes, canvas->count, canvas->screen.right, canvas->screen.bottom);
    for (size_t area = 0; area < damage->count; area++)
        for (size_t i = 0; i < canvas->count; i++)
            raster_paint(pixels, &canvas->shapes[i], damage->areas[area]);
    return damage;
}

void canvas_invalidate(Canvas *canvas)
{
    memset(canvas->damage.hashes, 0, sizeof canvas->damage.hashes);
}

static Area snapped(const Canvas *canvas, Rect rect)
{
    return (Area){canvas_pixels(canvas, rect.x), canvas_pixels(canvas, rect.y),
                  canvas_pixels(canvas, rect.x + rect.w), canvas_pixels(canvas, rect.y + rect.h)};
}

Rect canvas_clip(Canvas *canvas, Rect rect)
{
    const Rect previous = canvas->clip;
    canvas_restore_clip(canvas, rect_overlap(previous, rect));
    return previous;
}

void canvas_restore_clip(Canvas *canvas, Rect previous)
{
    canvas->clip = previous;
    canvas->clip_area = area_overlap(snapped(canvas, previous), canvas->screen);
}

/* Without memory the shape is left out: a flawed picture is better than lost work. */
static void record(Canvas *canvas, Shape shape)
{
    shape.area = area_overlap(shape.area, canvas->clip_area);
    if (area_is_empty(shape.area) || shape.color >> 24 == 0)
        return;
    if (canvas->count == canvas->capacity) {
        const size_t capacity = MAX(2 * canvas->capacity, 1024);
        Shape *shapes = realloc(canvas->shapes, capacity * sizeof *shapes);
        if (!shapes)
            return;
        canvas->shapes = shapes;
        canvas->capacity = capacity;
    }
    canvas->shapes[canvas->count++] = shape;
}

static void record_box(Canvas *canvas, Rect rect, float radius, float stroke, Color color)
{
    const Area area = snapped(canvas, rect);
    const float shorter = (float)MIN(area.right - area.left, area.bottom - area.top);
    record(canvas, (Shape){.kind = SHAPE_BOX,
                           .color = color,
                           .area = area,
                           .from = {(float)area.left, (float)area.top},
                           .to = {(float)area.right, (float)area.bottom},
                           .radius = fminf(radius * canvas->scale, shorter / 2),
                           .stroke = stroke});
}

void canvas_fill(Canvas *canvas, Rect rect, float radius, Color color)
{
    record_box(canvas, rect, radius, 0, color);
}

void canvas_outline(Canvas *canvas, Rect rect, float radius, float thickness, Color color)
{
    record_box(canvas, rect, radius, (float)MAX(1, canvas_pixels(canvas, thickness)), color);
}

void canvas_box(Canvas *canvas, Rect rect, float radius, Color fill, Color border)
{
    canvas_fill(canvas, rect, radius, fill);
    canvas_outline(canvas, rect, radius, 1, border);
}

void canvas_meter(Canvas *canvas, Rect rect, float fraction, Color color)
{
    canvas_fill(canvas, rect, rect.h / 2, canvas->theme->line);
    if (fraction > 0)
        canvas_fill(canvas,
                    (Rect){rect.x, rect.y, clampf(rect.w * fraction, rect.h, rect.w), rect.h},
                    rect.h / 2, color);
}

/* The pixels within `margin` of the box that has these two corners. */
static Area covering(Point a, Point b, float margin)
{
    return (Area){(int)floorf(fminf(a.x, b.x) - margin), (int)floorf(fminf(a.y, b.y) - margin),
                  (int)ceilf(fmaxf(a.x, b.x) + margin), (int)ceilf(fmaxf(a.y, b.y) + margin)};
}

static Point scaled(const Canvas *canvas, float x, float y)
{
    return (Point){x * canvas->scale, y * canvas->scale};
}

void canvas_ring(Canvas *canvas, Point centre, float radius, float thickness, Color color)
{
    const Point from = scaled(canvas, centre.x - radius, centre.y - radius);
    const Point to = scaled(canvas, centre.x + radius, centre.y + radius);
    if (radius > 0)
        record(canvas, (Shape){SHAPE_BOX, color, covering(from, to, 0), from, to,
                               radius * canvas->scale, thickness * canvas->scale, NULL});
}

void canvas_disc(Canvas *canvas, Point centre, float radius, Color color)
{
    canvas_ring(canvas, centre, radius, 0, color);
}

void canvas_line(Canvas *canvas, Point from, Point to, float thickness, Color color)
{
    const float radius = thickness * canvas->scale / 2;
    from = scaled(canvas, from.x, from.y);
    to = scaled(canvas, to.x, to.y);
    record(canvas,
           (Shape){SHAPE_LINE, color, covering(from, to, radius), from, to, radius, 0, NULL});
}

void canvas_bitmap(Canvas *canvas, const Bitmap *bitmap, int x, int y, Color color)
{
    if (bitmap)
        record(canvas, (Shape){.kind = SHAPE_BITMAP,
                               .color = color,
                               .area = {x, y, x + bitmap->width, y + bitmap->height},
                               .from = {(float)x, (float)y},
                               .bitmap = bitmap});
}
