#include "platform/desktop.h"

#include "platform/scratch.h"
#include "platform/system.h"

#include <stdlib.h>

static void scale_comes_from_the_toolkits_variables_on_x11(void **state)
{
    (void)state;
    setenv("GDK_SCALE", "1", 1);
    setenv("QT_SCALE_FACTOR", "1.25", 1);
    unsetenv("DISPLAY");
    assert_true(desktop_scale() == 0);
#ifndef __APPLE__
    setenv("DISPLAY", "not a display", 1);
    assert_true(desktop_scale() == 1.25F);
    setenv("GDK_SCALE", "2", 1);
    assert_true(desktop_scale() == 2);
    setenv("GDK_SCALE", "500", 1);
    setenv("QT_SCALE_FACTOR", "-2", 1);
    assert_true(desktop_scale() == 0);
#endif
}

static bool dark_with(const char *file, const char *settings)
{
    scratch_write(file, settings);
    const bool dark = desktop_prefers_dark();
    scratch_write(file, "");
    return dark;
}

static void dark_comes_from_the_running_desktops_settings(void **state)
{
    (void)state;
    setenv("XDG_CONFIG_HOME", path_resolve(NULL, "").text, 1);
    setenv("XDG_CURRENT_DESKTOP", "ubuntu:GNOME", 1);
    unsetenv("GTK_THEME");
    assert_false(desktop_prefers_dark());
    const char *gtk = "gtk-3.0/settings.ini", *kde = "[General]\nColorScheme=BreezeDark\n";
    assert_true(dark_with(gtk, "[Settings]\ngtk-application-prefer-dark-theme = true\n"));
    assert_false(dark_with(gtk, "[Settings]\ngtk-application-prefer-dark-theme=0\n"));
    assert_true(dark_with("gtk-4.0/settings.ini", "gtk-theme-name=Yaru-dark"));
    assert_true(dark_with("dconf/user", "GVariant\1color-scheme\1prefer-dark"));
    assert_false(dark_with("kdeglobals", kde));

    setenv("XDG_CURRENT_DESKTOP", "KDE", 1);
    assert_true(dark_with("kdeglobals", kde));
    setenv("GTK_THEME", "Adwaita", 1);
    assert_false(dark_with("kdeglobals", kde));
    setenv("GTK_THEME", "Adwaita:dark", 1);
    assert_true(desktop_prefers_dark());
}

static void fallback_fonts_exist_and_come_to_an_end(void **state)
{
    (void)state;
    for (size_t i = 0; desktop_fallback_font(i); i++)
        assert_int_equal(file_info(desktop_fallback_font(i)).kind, FILE_REGULAR);
    assert_null(desktop_fallback_font(100));
}

static void threads_can_be_overridden_by_a_sensible_number(void **state)
{
    (void)state;
    unsetenv("HOPSTEP_THREADS");
    const int usual = system_threads();
    assert_in_range(usual, 1, WORK_MAX_THREADS);
    setenv("HOPSTEP_THREADS", "37", 1);
    assert_int_equal(system_threads(), 37);
    setenv("HOPSTEP_THREADS", "100000", 1);
    assert_int_equal(system_threads(), WORK_MAX_THREADS);
    setenv("HOPSTEP_THREADS", "0", 1);
    assert_int_equal(system_threads(), usual);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(scale_comes_from_the_toolkits_variables_on_x11),
        scratch_test(dark_comes_from_the_running_desktops_settings),
        scratch_test(fallback_fonts_exist_and_come_to_an_end),
        scratch_test(threads_can_be_overridden_by_a_sensible_number),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
