#include "render/art.h"

#include "engine/common/text.h"
#include "render/assets.h"

#include <SDL_image.h>

static void copy_pixels(Bitmap *bitmap, const SDL_Surface *surface)
{
    if (bitmap->in_colour) {
        SDL_ConvertPixels(surface->w, surface->h, surface->format->format, surface->pixels,
                          surface->pitch, SDL_PIXELFORMAT_ARGB8888, bitmap->pixels, 4 * surface->w);
        return;
    }
    unsigned char *coverage = bitmap->pixels;
    for (size_t y = 0; y < (size_t)surface->h; y++) {
        const unsigned char *rgba = (unsigned char *)surface->pixels + y * (size_t)surface->pitch;
        for (size_t x = 0; x < (size_t)surface->w; x++)
            *coverage++ = rgba[4 * x + 3];
    }
}

static const Bitmap *rasterise(Canvas *canvas, Span svg, Bitmap shape)
{
    SDL_RWops *source = shape.width > 0 ? SDL_RWFromConstMem(svg.data, (int)svg.length) : NULL;
    if (!source)
        return NULL;
    SDL_Surface *surface = IMG_LoadSizedSVG_RW(source, shape.width, 0);
    SDL_RWclose(source);
    if (!surface)
        return NULL;
    shape.width = surface->w;
    shape.height = surface->h;
    const size_t bytes = (size_t)surface->w * (size_t)surface->h * (shape.in_colour ? 4 : 1);
    Bitmap *bitmap = bitmap_add(&canvas->bitmaps, shape, bytes);
    if (bitmap)
        copy_pixels(bitmap, surface);
    SDL_FreeSurface(surface);
    return bitmap;
}

static Bitmap shape_for(const Canvas *canvas, Span identity, float width, bool in_colour)
{
    const int pixels = canvas_pixels(canvas, width);
    const uint64_t key = hash_span(hash_number(in_colour + 1U, (uint64_t)pixels), identity);
    return (Bitmap){.key = key, .width = pixels, .in_colour = in_colour};
}

static void place(Canvas *canvas, const Bitmap *bitmap, Point centre, Color color)
{
    if (!bitmap)
        return;
    const Rect rect = rect_around(centre, (float)bitmap->width / canvas->scale,
                                  (float)bitmap->height / canvas->scale);
    canvas_bitmap(canvas, bitmap, canvas_pixels(canvas, rect.x), canvas_pixels(canvas, rect.y),
                  color);
}

static const Bitmap *asset_bitmap(Canvas *canvas, const char *name, float size, bool in_colour)
{
    const Bitmap shape = shape_for(canvas, span_of(name), size, in_colour);
    const Bitmap *known = bitmap_find(&canvas->bitmaps, shape.key);
    if (known)
        return known;
    const Phrase path = text_phrase("%s/%s.svg", in_colour ? "art" : "icons", name);
    return rasterise(canvas, asset_find(path.text), shape);
}

void art_draw(Canvas *canvas, const char *name, Point centre, float size, float opacity)
{
    place(canvas, asset_bitmap(canvas, name, size, true), centre,
          color_faded(COLOR_WHITE, opacity));
}

void art_draw_icon(Canvas *canvas, const char *name, Point centre, float size, Color color)
{
    place(canvas, asset_bitmap(canvas, name, size, false), centre, color);
}

void art_draw_generated(Canvas *canvas, const char *name, Rect rect,
                        void (*write)(const void *self, Buffer *svg), const void *self)
{
    const Bitmap shape = shape_for(canvas, span_of(name), rect.w, true);
    const Bitmap *bitmap = bitmap_find(&canvas->bitmaps, shape.key);
    if (!bitmap) {
        Buffer svg = {0};
        write(self, &svg);
        bitmap = svg.failed ? NULL : rasterise(canvas, buffer_span(&svg), shape);
        buffer_free(&svg);
    }
    place(canvas, bitmap, rect_centre(rect), COLOR_WHITE);
}
