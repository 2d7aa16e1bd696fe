/* The dialog, with shell scripts standing in for zenity and kdialog. */
#include "platform/dialog.h"

#include "engine/common/text.h"
#include "platform/scratch.h"
#include "platform/system.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>

static const DialogRequest opening = {.title = "Open", .start = "/games"};
static const DialogRequest saving = {
    .saving = true, .title = "$(no); shell", .start = "/a b/é.pegs"};

/* Makes the scratch folder the whole PATH, with a program that notes its arguments in `called`. */
static void install_mock(const char *name, const char *script)
{
    scratch_write(
        name, text_phrase("#!/bin/sh\nprintf '%%s|' %s \"$@\" >called\n%s\n", name, script).text);
    assert_int_equal(chmod(name, 0700), 0);
    setenv("PATH", path_resolve(NULL, "").text, 1);
    unsetenv("HOPSTEP_DIALOG");
    unsetenv("XDG_CURRENT_DESKTOP");
}

static void note_wake(void *woken)
{
    atomic_store((atomic_bool *)woken, true);
}

static void assert_no_child_is_left(void)
{
    assert_int_equal(waitpid(-1, NULL, WNOHANG), -1);
}

static DialogState answer(const DialogRequest *request, Path *path)
{
    atomic_bool woken = false;
    Dialog *dialog = dialog_open(request, note_wake, &woken);
    assert_non_null(dialog);
    for (const double started = system_seconds(); !atomic_load(&woken);)
        scratch_pause(started);
    assert_no_child_is_left();
    const DialogState state = dialog_poll(dialog, path);
    dialog_close(dialog);
    return state;
}

static void zenity_gets_plain_arguments_and_gives_the_path(void **state)
{
    (void)state;
    install_mock("zenity", "echo 'Gtk-WARNING: no theme' >&2; echo '/games/Zoë | 2.race '");
    Path path;
    assert_int_equal(answer(&opening, &path), DIALOG_CHOSEN);
    assert_string_equal(path.text, "/games/Zoë | 2.race ");
    assert_file_holds("called", "zenity|--file-selection|--title=Open|--filename=/games/|");
    assert_int_equal(answer(&saving, &path), DIALOG_CHOSEN);
    assert_file_holds("called", "zenity|--file-selection|--title=$(no); shell|"
                                "--filename=/a b/é.pegs|--save|--confirm-overwrite|");
}

static void kdialog_serves_on_kde_or_when_alone(void **state)
{
    (void)state;
    Path path;
    install_mock("kdialog", "echo /k");
    assert_int_equal(answer(&opening, &path), DIALOG_CHOSEN);
    assert_file_holds("called", "kdialog|--title|Open|--getopenfilename|/games|");
    install_mock("zenity", "echo /z");
    answer(&opening, &path);
    assert_string_equal(path.text, "/z");
    setenv("XDG_CURRENT_DESKTOP", "KDE", 1);
    answer(&saving, &path);
    assert_file_holds("called", "kdialog|--title|$(no); shell|--getsavefilename|/a b/é.pegs|");
}

static void cancel_is_told_from_failure(void **state)
{
    (void)state;
    static const struct {
        const char *script;
        DialogState state;
    } cases[] = {
        {"exit 1", DIALOG_CANCELLED},
        {"printf '\\n(zenity:7): dconf-WARNING **: no bus\\n' >&2; exit 1", DIALOG_CANCELLED},
        {"echo 'Gtk-Message: GtkDialog mapped without a parent' >&2; exit 1", DIALOG_CANCELLED},
        {"echo '(zenity:7): Gtk-WARNING **: cannot open display: ' >&2; exit 1", DIALOG_FAILED},
        {"echo 'it is broken' >&2; exit 1", DIALOG_FAILED},
        {"exit 255", DIALOG_FAILED},
        {"kill -9 $$", DIALOG_FAILED},
        {"exit 0", DIALOG_FAILED},
        {"printf '/%05000d' 0", DIALOG_FAILED},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        install_mock("zenity", cases[i].script);
        Path path;
        if (answer(&opening, &path) != cases[i].state)
            fail_msg("wrong state after: %s", cases[i].script);
    }
}

static void an_open_dialog_does_not_block_and_can_be_closed(void **state)
{
    (void)state;
    install_mock("zenity", "exec /bin/sleep 600");
    Dialog *dialog = dialog_open(&opening, NULL, NULL);
    Path path;
    assert_int_equal(dialog_poll(dialog, &path), DIALOG_OPEN);
    dialog_close(dialog);
    assert_no_child_is_left();
}

static void there_is_none_when_absent_or_turned_off(void **state)
{
    (void)state;
    install_mock("other", "");
    assert_null(dialog_open(&opening, NULL, NULL));
    install_mock("zenity", "");
    setenv("HOPSTEP_DIALOG", "builtin", 1);
    assert_null(dialog_open(&opening, NULL, NULL));
    dialog_close(NULL);
    assert_no_child_is_left();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(zenity_gets_plain_arguments_and_gives_the_path),
        scratch_test(kdialog_serves_on_kde_or_when_alone),
        scratch_test(cancel_is_told_from_failure),
        scratch_test(an_open_dialog_does_not_block_and_can_be_closed),
        scratch_test(there_is_none_when_absent_or_turned_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
