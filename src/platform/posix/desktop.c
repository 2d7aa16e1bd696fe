/* Desktop settings, read from where toolkits keep them: asking a service would cost more time than
 * the rest of start-up. */
#include "platform/desktop.h"

#include "engine/common/text.h"
#include "platform/file.h"
#include "platform/os.h"
#include "platform/posix/places.h"
#include "platform/posix/xlib.h"

#include <stdlib.h>
#include <string.h>

enum { PLAIN_DPI = 96, LARGEST_SCALE = 8, SETTINGS_LIMIT = 1 << 20 };

static Span environment(const char *name)
{
    const char *value = getenv(name);
    return span_of(value ? value : "");
}

/* What follows `separator` on the first line that sets `key`; empty if none does. */
static Span setting(Span text, const char *key, char separator)
{
    Span line, name, value;
    while (span_next_line(&text, &line))
        if (span_split(line, separator, &name, &value) && span_is(span_trim(name), key))
            return span_trim(value);
    return span_of("");
}

static float x11_dpi(void)
{
    Buffer resources = {0};
    xlib_read_resources(&resources);
    const float dpi = span_to_decimal(setting(buffer_span(&resources), "Xft.dpi", ':'));
    buffer_free(&resources);
    return dpi;
}

static bool on_x11(void)
{
#ifdef __APPLE__
    return false; /* XQuartz sets DISPLAY, but SDL does not draw through it */
#else
    return environment("DISPLAY").length > 0;
#endif
}

float desktop_scale(void)
{
    if (!on_x11())
        return 0;
    /* The largest, because desktops set GDK_SCALE to 1 beside a fractional scale. */
    const float scales[] = {span_to_decimal(environment("GDK_SCALE")),
                            span_to_decimal(environment("QT_SCALE_FACTOR")), x11_dpi() / PLAIN_DPI};
    float scale = 0;
    for (size_t i = 0; i < COUNT_OF(scales); i++)
        if (scales[i] <= LARGEST_SCALE)
            scale = MAX(scale, scales[i]);
    return scale;
}

static bool contains(Span text, const char *word)
{
    for (const size_t length = strlen(word); text.length >= length; text = span_after(text, 1))
        if (text_lower(text.data[0]) == word[0] && span_is((Span){text.data, length}, word))
            return true;
    return false;
}

static bool kde_says_dark(Span settings)
{
    return contains(setting(settings, "ColorScheme", '='), "dark") ||
           contains(setting(settings, "LookAndFeelPackage", '='), "dark");
}

static bool gtk_says_dark(Span settings)
{
    const Span prefers = setting(settings, "gtk-application-prefer-dark-theme", '=');
    return span_is(prefers, "1") || span_is(prefers, "true") ||
           contains(setting(settings, "gtk-theme-name", '='), "dark");
}

/* GNOME's database is binary, but holds its present values, and no others, as plain strings. */
static bool gnome_says_dark(Span database)
{
    return contains(database, "prefer-dark");
}

static bool file_says_dark(const char *name, bool (*says_dark)(Span settings))
{
    const Path path = path_join(places_xdg_folder("XDG_CONFIG_HOME", ".config").text, name);
    Buffer settings = {0};
    Error ignored;
    const bool dark = file_read(path.text, SETTINGS_LIMIT, &settings, NULL, &ignored) &&
                      says_dark(buffer_span(&settings));
    buffer_free(&settings);
    return dark;
}

bool desktop_prefers_dark(void)
{
    const Span theme = environment("GTK_THEME");
    if (theme.length > 0)
        return contains(theme, "dark");
    if (contains(environment("XDG_CURRENT_DESKTOP"), "kde"))
        return file_says_dark("kdeglobals", kde_says_dark);
    return file_says_dark("gtk-4.0/settings.ini", gtk_says_dark) ||
           file_says_dark("gtk-3.0/settings.ini", gtk_says_dark) ||
           file_says_dark("dconf/user", gnome_says_dark);
}

Path os_font_candidate(size_t index)
{
    /* Each font where Debian, Fedora and Arch put it; then macOS's. */
    static const char *const fonts[] = {
        "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf",
        "/usr/share/fonts/dejavu-sans-fonts/DejaVuSans.ttf",
        "/usr/share/fonts/TTF/DejaVuSans.ttf",
        "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc",
        "/usr/share/fonts/google-noto-sans-cjk-fonts/NotoSansCJK-Regular.ttc",
        "/usr/share/fonts/noto-cjk/NotoSansCJK-Regular.ttc",
        "/usr/share/fonts/truetype/droid/DroidSansFallbackFull.ttf",
        "/usr/share/fonts/google-droid-sans-fonts/DroidSansFallbackFull.ttf",
        "/usr/share/fonts/droid/DroidSansFallbackFull.ttf",
        "/usr/share/fonts/truetype/wqy/wqy-microhei.ttc",
        "/usr/share/fonts/truetype/freefont/FreeSerif.ttf",
        "/System/Library/Fonts/Supplemental/Arial Unicode.ttf",
        "/System/Library/Fonts/Hiragino Sans GB.ttc",
    };
    return path_of(index < COUNT_OF(fonts) ? fonts[index] : "");
}
