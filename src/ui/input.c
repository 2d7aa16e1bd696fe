#include "ui/input.h"

Phrase key_name(Key key)
{
    static const char *const names[] = {"Left",   "Right",    "Up",    "Down", "Home", "End",
                                        "PageUp", "PageDown", "Enter", "Esc",  "Tab",  "Backspace",
                                        "Delete", "F1",       "F2",    "F3",   "F4",   "F11"};
    const unsigned code = key & KEY_CODE_BITS;
    const char character[] = {(char)code, '\0'};
    const char *name = code >= KEY_LEFT ? names[code - KEY_LEFT] : character;
    if (code == KEY_SPACE || code == '-')
        name = code == '-' ? "−" : "Space";
    return text_phrase("%s%s%s%s", key & WITH_CTRL ? "Ctrl+" : "", key & WITH_ALT ? "Alt+" : "",
                       key & WITH_SHIFT ? "Shift+" : "", name);
}
