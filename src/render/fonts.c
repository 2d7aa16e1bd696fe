#include "render/fonts.h"

#include "engine/common/text.h"
#include "platform/desktop.h"
#include "render/assets.h"

#include <SDL_ttf.h>

enum { FACE_REGULAR, FACE_BOLD, FACE_FIRST_FALLBACK, FACE_COUNT = FACE_FIRST_FALLBACK + 10 };
enum { OPENING_SIZE = 14, LONGEST_RUN = 256 };

typedef struct Face {
    TTF_Font *font;
    int size;
    bool tried;
} Face;

struct Fonts {
    Face faces[FACE_COUNT];
};

static TTF_Font *open_font(int index)
{
    if (index >= FACE_FIRST_FALLBACK) {
        const char *path = desktop_fallback_font((size_t)(index - FACE_FIRST_FALLBACK));
        return path ? TTF_OpenFont(path, OPENING_SIZE) : NULL;
    }
    const Span file = asset_find(index == FACE_BOLD ? "bold.font" : "regular.font");
    return TTF_OpenFontRW(SDL_RWFromConstMem(file.data, (int)file.length), 1, OPENING_SIZE);
}

static TTF_Font *font_at(Fonts *fonts, int index)
{
    Face *face = &fonts->faces[index];
    if (!face->tried) {
        *face = (Face){open_font(index), OPENING_SIZE, true};
        if (face->font)
            TTF_SetFontHinting(face->font, TTF_HINTING_LIGHT_SUBPIXEL);
    }
    return face->font;
}

static TTF_Font *font_for(Fonts *fonts, FontRun run, int size)
{
    static const char *const script_names[] = {"Zzzz", "Hebr", "Arab"};
    Face *face = &fonts->faces[run.face];
    if (face->size != size && TTF_SetFontSize(face->font, size) == 0)
        face->size = size;
    TTF_SetFontDirection(face->font,
                         run.script == SCRIPT_OTHER ? TTF_DIRECTION_LTR : TTF_DIRECTION_RTL);
    TTF_SetFontScriptName(face->font, script_names[run.script]);
    return face->font;
}

Fonts *fonts_open(void)
{
    if (TTF_Init() != 0)
        return NULL;
    Fonts *fonts = calloc(1, sizeof *fonts);
    if (fonts && font_at(fonts, FACE_REGULAR) && font_at(fonts, FACE_BOLD))
        return fonts;
    fonts_close(fonts);
    return NULL;
}

void fonts_close(Fonts *fonts)
{
    for (int i = 0; fonts && i < FACE_COUNT; i++)
        TTF_CloseFont(fonts->faces[i].font);
    free(fonts);
    TTF_Quit();
}

static int face_for(Fonts *fonts, uint32_t character, int preferred)
{
    if (character < 0x80 || TTF_GlyphIsProvided32(font_at(fonts, preferred), character))
        return preferred;
    for (int i = FACE_FIRST_FALLBACK; i < FACE_COUNT; i++)
        if (font_at(fonts, i) && TTF_GlyphIsProvided32(font_at(fonts, i), character))
            return i;
    return preferred;
}

static Script script_of(uint32_t character)
{
    if (character >= 0x590 && character < 0x600)
        return SCRIPT_HEBREW;
    return character >= 0x600 && character < 0x700 ? SCRIPT_ARABIC : SCRIPT_OTHER;
}

FontRun fonts_next_run(Fonts *fonts, Span *rest, bool bold)
{
    const int preferred = bold ? FACE_BOLD : FACE_REGULAR;
    FontRun run = {{rest->data, 0}, preferred, SCRIPT_OTHER};
    for (Span ahead = *rest; ahead.length > 0 && rest->length - ahead.length + 4 < LONGEST_RUN;) {
        const uint32_t character = text_next_character(&ahead);
        if (character == ' ' && run.script != SCRIPT_OTHER)
            continue; /* words that run from right to left stay together, to be in that order */
        const FontRun longer = {{rest->data, rest->length - ahead.length},
                                face_for(fonts, character, preferred),
                                script_of(character)};
        if (run.text.length > 0 && (longer.face != run.face || longer.script != run.script))
            break;
        run = longer;
    }
    *rest = span_after(*rest, run.text.length);
    return run;
}

static uint64_t run_key(FontRun run, int size, bool drawn)
{
    const int style = (size * FACE_COUNT + run.face) * 2 + drawn;
    return hash_span(hash_number(0, (uint64_t)style), run.text);
}

int fonts_measure(Fonts *fonts, BitmapCache *cache, FontRun run, int size)
{
    Bitmap measure = {.key = run_key(run, size, false)};
    const Bitmap *known = bitmap_find(cache, measure.key);
    if (known)
        return known->width;
    char string[LONGEST_RUN];
    text_copy(string, sizeof string, run.text);
    TTF_SizeUTF8(font_for(fonts, run, size), string, &measure.width, NULL);
    bitmap_add(cache, measure, 0);
    return measure.width;
}

const Bitmap *fonts_render(Fonts *fonts, BitmapCache *cache, FontRun run, int size)
{
    const uint64_t key = run_key(run, size, true);
    const Bitmap *known = bitmap_find(cache, key);
    if (known)
        return known;
    char string[LONGEST_RUN];
    text_copy(string, sizeof string, run.text);
    TTF_Font *font = font_for(fonts, run, size);
    /* A shaded surface's palette indices are the coverage. */
    SDL_Surface *surface = TTF_RenderUTF8_Shaded(font, string, (SDL_Color){255, 255, 255, 255},
                                                 (SDL_Color){0, 0, 0, 255});
    if (!surface)
        return NULL;
    const Bitmap shape = {
        .key = key, .width = surface->w, .height = surface->h, .baseline = TTF_FontAscent(font)};
    const size_t width = (size_t)surface->w;
    Bitmap *bitmap = bitmap_add(cache, shape, width * (size_t)surface->h);
    for (size_t y = 0; bitmap && y < (size_t)surface->h; y++)
        memcpy(bitmap->pixels + y * width, (char *)surface->pixels + y * (size_t)surface->pitch,
               width);
    SDL_FreeSurface(surface);
    return bitmap;
}
