#include "platform/posix/xlib.h"

#include "platform/x11.h"

#include <dlfcn.h>
#include <string.h>

typedef unsigned long Atom;
typedef int ErrorHandler(void *display, void *event);

/* ISO C has no cast from dlsym's result to a function, so it is copied. */
static bool find_function(const char *name, void *function)
{
    void *library = dlopen("libX11.so.6", RTLD_LAZY | RTLD_NODELETE);
    void *address = library ? dlsym(library, name) : NULL;
    if (library)
        dlclose(library);
    memcpy(function, &address, sizeof address);
    return address != NULL;
}

void xlib_read_resources(Buffer *resources)
{
    void *(*open_display)(const char *name);
    char *(*resources_of)(void *display);
    int (*close_display)(void *display);
    const bool found = find_function("XOpenDisplay", &open_display) &&
                       find_function("XResourceManagerString", &resources_of) &&
                       find_function("XCloseDisplay", &close_display);
    void *display = found ? open_display(NULL) : NULL;
    if (!display)
        return;
    const char *text = resources_of(display);
    buffer_add_string(resources, text ? text : "");
    close_display(display);
}

bool x11_set_title(X11Window target, const char *title)
{
    static const char *const properties[] = {"WM_NAME", "_NET_WM_NAME"};
    const int bits_a_unit = 8;
    const int replace = 0;
    Atom (*atom)(void *display, const char *name, int only_if_known);
    int (*change)(void *display, unsigned long window, Atom property, Atom type, int format,
                  int mode, const char *data, int length);
    int (*flush)(void *display);
    if (!find_function("XInternAtom", &atom) || !find_function("XChangeProperty", &change) ||
        !find_function("XFlush", &flush))
        return false;
    for (size_t i = 0; i < COUNT_OF(properties); i++)
        change(target.display, target.window, atom(target.display, properties[i], false),
               atom(target.display, "UTF8_STRING", false), bits_a_unit, replace, title,
               (int)strlen(title));
    flush(target.display);
    return true;
}

static int ignore_error(void *display, void *event)
{
    (void)display;
    (void)event;
    return 0;
}

void x11_survive_errors(void)
{
    ErrorHandler *(*set_handler)(ErrorHandler * handler);
    if (find_function("XSetErrorHandler", &set_handler))
        set_handler(ignore_error);
}
