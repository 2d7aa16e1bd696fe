/* On X11, SDL passes a title through the C library's locale. In the "C" locale that garbles it, and
 * leaks; in a UTF-8 one it gives WM_NAME a type that other programs cannot read. So the two
 * properties are set here. Xlib is found at run time, as SDL finds it. */
#include "app/title.h"

#include <SDL_loadso.h>
#include <SDL_syswm.h>
#include <stdbool.h>
#include <string.h>

#ifdef SDL_VIDEO_DRIVER_X11
/* ISO C has no cast from a pointer to a function, so it is copied. */
static bool find_function(void *library, const char *name, void *function)
{
    void *address = SDL_LoadFunction(library, name);
    memcpy(function, &address, sizeof address);
    return address != NULL;
}

static bool set_on_x11(SDL_Window *window, const char *title)
{
    static const char *const properties[] = {"WM_NAME", "_NET_WM_NAME"};
    SDL_SysWMinfo info;
    SDL_VERSION(&info.version);
    if (!SDL_GetWindowWMInfo(window, &info) || info.subsystem != SDL_SYSWM_X11)
        return false;
    Display *display = info.info.x11.display;
    Atom (*atom)(Display *, const char *, Bool);
    int (*change)(Display *, Window, Atom, Atom, int, int, const unsigned char *, int);
    int (*flush)(Display *);
    void *xlib = SDL_LoadObject("libX11.so.6");
    const bool found = xlib && find_function(xlib, "XInternAtom", &atom) &&
                       find_function(xlib, "XChangeProperty", &change) &&
                       find_function(xlib, "XFlush", &flush);
    for (size_t i = 0; found && i < SDL_arraysize(properties); i++)
        change(display, info.info.x11.window, atom(display, properties[i], False),
               atom(display, "UTF8_STRING", False), 8, PropModeReplace,
               (const unsigned char *)title, (int)strlen(title));
    if (found)
        flush(display);
    SDL_UnloadObject(xlib);
    return found;
}
#endif

void title_set(SDL_Window *window, const char *title)
{
#ifdef SDL_VIDEO_DRIVER_X11
    if (set_on_x11(window, title))
        return;
#endif
    SDL_SetWindowTitle(window, title);
}
