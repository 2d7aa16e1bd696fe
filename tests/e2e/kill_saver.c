/* kill_saver FOLDER MICROSECONDS COMMAND...: runs the command, and kills it that long after it has
 * begun to save in the folder. The exit status says whether that caught it in the act. */
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdalign.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/inotify.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

extern char **environ;

enum { CAUGHT, TOO_LATE, NEVER_SAVED };
enum { PATIENCE_SECONDS = 60, PATH_SIZE = 4096 };

/* Waits for `saver` to make a temporary file in the watched folder, and gives its path. */
static bool await_temporary(int watch, pid_t saver, const char *folder, char path[PATH_SIZE])
{
    char prefix[64];
    snprintf(prefix, sizeof prefix, ".hopstep-saving-%d-", (int)saver);
    for (const time_t deadline = time(NULL) + PATIENCE_SECONDS; time(NULL) < deadline;) {
        alignas(struct inotify_event) char events[4096];
        const bool ready = poll(&(struct pollfd){watch, POLLIN, 0}, 1, 1000) > 0;
        const ssize_t length = ready ? read(watch, events, sizeof events) : 0;
        for (ssize_t at = 0; at < length;) {
            const struct inotify_event *event = (const struct inotify_event *)(events + at);
            if (event->len > 0 && strncmp(event->name, prefix, strlen(prefix)) == 0)
                return snprintf(path, PATH_SIZE, "%s/%s", folder, event->name) < PATH_SIZE;
            at += (ssize_t)(sizeof *event + event->len);
        }
    }
    return false;
}

int main(int argc, char **argv)
{
    const int watch = inotify_init1(IN_CLOEXEC);
    pid_t saver = 0;
    if (argc < 4 || inotify_add_watch(watch, argv[1], IN_CREATE) < 0 ||
        posix_spawnp(&saver, argv[3], NULL, NULL, argv + 3, environ) != 0) {
        perror("kill_saver");
        return NEVER_SAVED;
    }
    char temporary[PATH_SIZE];
    const bool began = await_temporary(watch, saver, argv[1], temporary);
    const struct timespec delay = {.tv_nsec = 1000 * strtol(argv[2], NULL, 10)};
    if (delay.tv_nsec > 0)
        nanosleep(&delay, NULL);
    kill(saver, SIGKILL);
    /* Until it is reaped, other copies take it for alive and leave its temporary alone. */
    siginfo_t ending;
    waitid(P_PID, (id_t)saver, &ending, WEXITED | WNOWAIT);
    const bool unfinished = began && access(temporary, F_OK) == 0;
    waitpid(saver, NULL, 0);
    if (!began)
        return NEVER_SAVED;
    return unfinished ? CAUGHT : TOO_LATE;
}
