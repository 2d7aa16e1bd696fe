#include "platform/x11.h"

bool x11_set_title(X11Window target, const char *title)
{
    (void)target;
    (void)title;
    return false;
}

void x11_survive_errors(void)
{
}
