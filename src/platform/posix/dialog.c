/* The file dialog is a child process, zenity or kdialog. It writes to nameless files and not to
 * pipes, which any service that it starts would hold open long after it had gone. */
#include "platform/os.h"

#include "engine/common/buffer.h"
#include "platform/system.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

enum { MOST_WORDS = 8, QUICKEST_ANSWER_SECONDS = 2 };

struct OsDialog {
    FILE *answer, *complaints;
    double started;
    pthread_mutex_t lock; /* so that a number that has been reaped is never signalled */
    pid_t child;          /* 0 once reaped */
};

/* `words` ends in NULL. */
static bool spawn(OsDialog *dialog, const char *const words[static MOST_WORDS])
{
    char *arguments[MOST_WORDS]; /* posix_spawnp changes nothing, but its type does not say so */
    memcpy(arguments, words, sizeof arguments);
    posix_spawn_file_actions_t streams;
    if (posix_spawn_file_actions_init(&streams) != 0)
        return false;
    const bool started =
        posix_spawn_file_actions_adddup2(&streams, fileno(dialog->answer), STDOUT_FILENO) == 0 &&
        posix_spawn_file_actions_adddup2(&streams, fileno(dialog->complaints), STDERR_FILENO) ==
            0 &&
        posix_spawn_file_actions_addopen(&streams, STDIN_FILENO, "/dev/null", O_RDONLY, 0) == 0 &&
        posix_spawnp(&dialog->child, words[0], &streams, NULL, arguments, environ) == 0;
    posix_spawn_file_actions_destroy(&streams);
    return started;
}

static bool spawn_zenity(OsDialog *dialog, const DialogRequest *request)
{
    /* Without a final slash, zenity shows the folder's parent. */
    const Path start = request->saving ? path_of(request->start) : path_join(request->start, "");
    Buffer title = {0}, file = {0};
    buffer_printf(&title, "--title=%s", request->title);
    buffer_printf(&file, "--filename=%s", start.text);
    const char *const words[MOST_WORDS] = {"zenity",
                                           "--file-selection",
                                           title.data,
                                           file.data,
                                           request->saving ? "--save" : NULL,
                                           "--confirm-overwrite"};
    const bool started = !title.failed && !file.failed && spawn(dialog, words);
    buffer_free(&title);
    buffer_free(&file);
    return started;
}

/* kdialog asks before overwriting without being told to. */
static bool spawn_kdialog(OsDialog *dialog, const DialogRequest *request)
{
    const char *const words[MOST_WORDS] = {
        "kdialog", "--title", request->title,
        request->saving ? "--getsavefilename" : "--getopenfilename", request->start};
    return spawn(dialog, words);
}

static bool spawn_either(OsDialog *dialog, const DialogRequest *request)
{
    const char *desktop = getenv("XDG_CURRENT_DESKTOP");
    if (desktop && strstr(desktop, "KDE"))
        return spawn_kdialog(dialog, request) || spawn_zenity(dialog, request);
    return spawn_zenity(dialog, request) || spawn_kdialog(dialog, request);
}

OsDialog *os_dialog_show(const DialogRequest *request)
{
    OsDialog *dialog = calloc(1, sizeof *dialog);
    if (!dialog || pthread_mutex_init(&dialog->lock, NULL) != 0) {
        free(dialog);
        return NULL;
    }
    dialog->answer = tmpfile();
    dialog->complaints = tmpfile();
    dialog->started = system_seconds();
    if (dialog->answer && dialog->complaints && spawn_either(dialog, request))
        return dialog;
    os_dialog_free(dialog);
    return NULL;
}

/* The child's exit status, or -1 if it did not exit by itself. */
static int reap(OsDialog *dialog)
{
    siginfo_t ending;
    while (waitid(P_PID, (id_t)dialog->child, &ending, WEXITED | WNOWAIT) != 0 && errno == EINTR) {
    }
    int status = 0;
    pthread_mutex_lock(&dialog->lock);
    const bool exited = waitpid(dialog->child, &status, 0) > 0 && WIFEXITED(status);
    dialog->child = 0;
    pthread_mutex_unlock(&dialog->lock);
    return exited ? WEXITSTATUS(status) : -1;
}

static bool read_answer(FILE *answer, Path *chosen)
{
    rewind(answer);
    size_t length = fread(chosen->text, 1, sizeof chosen->text, answer);
    if (length > 0 && chosen->text[length - 1] == '\n')
        length--;
    if (length == sizeof chosen->text)
        return false;
    chosen->text[length] = '\0';
    return chosen->text[0] == '/';
}

static bool mentions(const char *line, const char *const *phrases)
{
    while (*phrases && !strstr(line, *phrases))
        phrases++;
    return *phrases != NULL;
}

/* Both programs exit with 1 for Cancel and for failure, and both chatter while all is well. So it
 * is a failure if there was no display, or a real complaint came sooner than a person's answer. */
static bool complained_of_failure(const OsDialog *dialog)
{
    static const char *const no_display[] = {"open display", "connect to display", NULL};
    static const char *const chatter[] = {"WARNING", "Warning", "warning", "CRITICAL",
                                          "Message", "qt.",     "kf.",     NULL};
    const bool sudden = system_seconds() - dialog->started < QUICKEST_ANSWER_SECONDS;
    char line[4096];
    rewind(dialog->complaints);
    while (fgets(line, sizeof line, dialog->complaints)) {
        const bool blank = span_trim(span_of(line)).length == 0;
        if (mentions(line, no_display) || (sudden && !blank && !mentions(line, chatter)))
            return true;
    }
    return false;
}

DialogState os_dialog_wait(OsDialog *dialog, Path *chosen)
{
    const int status = reap(dialog);
    if (status == 0 && read_answer(dialog->answer, chosen))
        return DIALOG_CHOSEN;
    return status == 1 && !complained_of_failure(dialog) ? DIALOG_CANCELLED : DIALOG_FAILED;
}

void os_dialog_dismiss(OsDialog *dialog)
{
    pthread_mutex_lock(&dialog->lock);
    if (dialog->child > 0)
        kill(dialog->child, SIGKILL);
    pthread_mutex_unlock(&dialog->lock);
}

void os_dialog_free(OsDialog *dialog)
{
    if (dialog->answer)
        fclose(dialog->answer);
    if (dialog->complaints)
        fclose(dialog->complaints);
    pthread_mutex_destroy(&dialog->lock);
    free(dialog);
}
