/* Apart from window.c, because SDL_syswm.h brings in the system's own `Window`. */
#include "app/title.h"

#include "platform/x11.h"

#include <SDL_syswm.h>
#include <string.h>

void title_set(SDL_Window *window, const char *title)
{
    SDL_SysWMinfo info;
    SDL_VERSION(&info.version);
    if (SDL_GetWindowWMInfo(window, &info) && info.subsystem == SDL_SYSWM_X11) {
        X11Window target;
        memcpy(&target, info.info.dummy, sizeof target);
        if (x11_set_title(target, title))
            return;
    }
    SDL_SetWindowTitle(window, title);
}
