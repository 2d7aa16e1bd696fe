#include "platform/scratch.h"

#include <windows.h>

static void drives_and_shares_are_roots(void **state)
{
    (void)state;
    assert_string_equal(path_join("C:\\", "a").text, "C:\\a");
    assert_string_equal(path_parent("C:\\a").text, "C:\\");
    assert_string_equal(path_parent("C:\\").text, "C:\\");
    assert_string_equal(path_parent("\\\\host\\share\\a").text, "\\\\host\\share\\");
    assert_string_equal(path_parent("\\\\host\\share").text, "\\\\host\\share");
    assert_string_equal(path_name("C:\\a/b\\c.race"), "c.race");
}

static void paths_resolve_as_text(void **state)
{
    (void)state;
    SetEnvironmentVariableW(L"USERPROFILE", L"C:\\Users\\Zoë");
    static const char *const cases[][2] = {{"c/d", "D:\\a\\b\\c\\d"},
                                           {"..\\..\\..\\c", "D:\\c"},
                                           {"\\c", "D:\\c"},
                                           {"E:/x/./y", "E:\\x\\y"},
                                           {"~\\c", "C:\\Users\\Zoë\\c"},
                                           {"//host/share/../x", "\\\\host\\share\\x"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(path_resolve("D:\\a\\b", cases[i][0]).text, cases[i][1]);
}

static void uris_name_drives_and_shares(void **state)
{
    (void)state;
    assert_string_equal(path_from_uri(span_of("file:///C:/a%20b/%C3%A9")).text, "C:\\a b\\é");
    assert_string_equal(path_from_uri(span_of("file://host/share/a")).text, "\\\\host\\share\\a");
}

static void state_is_under_appdata(void **state)
{
    (void)state;
    SetEnvironmentVariableW(L"APPDATA", L"C:\\競走");
    assert_string_equal(path_state_folder().text, "C:\\競走\\Hopstep");
    SetEnvironmentVariableW(L"APPDATA", NULL);
    assert_contains(path_state_folder().text, "\\AppData\\Roaming\\Hopstep");
}

static void devices_and_read_only_files_are_not_replaced(void **state)
{
    (void)state;
    Error error;
    assert_false(file_save("NUL", span_of("x"), &error));
    assert_contains(error.message, "device");
    scratch_write("game", "old");
    SetFileAttributesW(L"game", FILE_ATTRIBUTE_READONLY);
    assert_false(file_save("game", span_of("new"), &error));
    SetFileAttributesW(L"game", FILE_ATTRIBUTE_NORMAL);
    assert_file_holds("game", "old");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(drives_and_shares_are_roots),
        scratch_test(paths_resolve_as_text),
        scratch_test(uris_name_drives_and_shares),
        scratch_test(state_is_under_appdata),
        scratch_test(devices_and_read_only_files_are_not_replaced),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
