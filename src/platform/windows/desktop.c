#include "platform/desktop.h"

#include "platform/os.h"
#include "platform/windows/wide.h"

float desktop_scale(void)
{
    return 0;
}

bool desktop_prefers_dark(void)
{
    DWORD light = 1, size = sizeof light;
    RegGetValueW(HKEY_CURRENT_USER,
                 L"Software\\Microsoft\\Windows\\CurrentVersion\\Themes\\Personalize",
                 L"AppsUseLightTheme", RRF_RT_REG_DWORD, NULL, &light, &size);
    return light == 0;
}

Path os_font_candidate(size_t index)
{
    static const char *const fonts[] = {
        "Fonts\\segoeui.ttf",  /* Segoe UI: Arabic and Hebrew */
        "Fonts\\msyh.ttc",     /* YaHei: Chinese and Japanese */
        "Fonts\\malgun.ttf",   /* Korean */
        "Fonts\\Nirmala.ttf",  /* the scripts of India */
        "Fonts\\LeelawUI.ttf", /* Thai */
        "Fonts\\seguisym.ttf", /* symbols */
    };
    Wide windows = {L""};
    if (index >= COUNT_OF(fonts) || !GetWindowsDirectoryW(windows.text, COUNT_OF(windows.text)))
        return path_of("");
    return path_join(wide_to_path(windows.text).text, fonts[index]);
}
