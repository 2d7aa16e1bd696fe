#include "platform/desktop.h"

#include "platform/file.h"
#include "platform/os.h"

const char *desktop_fallback_font(size_t index)
{
    static _Thread_local Path font;
    for (size_t candidate = 0;; candidate++) {
        font = os_font_candidate(candidate);
        if (!font.text[0])
            return NULL;
        if (file_info(font.text).kind == FILE_REGULAR && index-- == 0)
            return font.text;
    }
}
