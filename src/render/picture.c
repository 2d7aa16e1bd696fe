#include "render/picture.h"

#include <SDL_image.h>

Pixels picture_paint(Canvas *canvas)
{
    const Area screen = canvas->screen;
    Pixels pixels = {NULL, screen.right, screen.bottom, (size_t)screen.right};
    pixels.data = calloc(pixels.stride * (size_t)pixels.height, sizeof *pixels.data);
    canvas_invalidate(canvas);
    if (pixels.data)
        canvas_paint(canvas, &pixels);
    canvas_invalidate(canvas);
    return pixels;
}

static size_t SDLCALL append(SDL_RWops *stream, const void *data, size_t size, size_t count)
{
    buffer_add(stream->hidden.unknown.data1, (Span){data, size * count});
    return count;
}

bool picture_write_png(const Pixels *pixels, Buffer *out, Error *error)
{
    if (!pixels->data)
        return error_out_of_memory(error);
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormatFrom(pixels->data, pixels->width, pixels->height, 32,
                                           (int)pixels->stride * 4, SDL_PIXELFORMAT_RGB888);
    SDL_RWops stream = {.write = append, .hidden.unknown.data1 = out};
    const bool written = surface && IMG_SavePNG_RW(surface, &stream, 0) == 0;
    SDL_FreeSurface(surface);
    return written || error_set(error, ERROR_SYSTEM, "cannot make a PNG: %s", SDL_GetError());
}
