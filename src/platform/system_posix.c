#include "platform/system.h"

#include <time.h>
#include <unistd.h>

char **system_start(char **argv)
{
    return argv;
}

int system_threads(void)
{
    return (int)MAX(1, sysconf(_SC_NPROCESSORS_ONLN));
}

double system_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

uint32_t system_random_seed(void)
{
    return (uint32_t)(uint64_t)(system_seconds() * 1e9) * 2654435761U + (uint32_t)getpid();
}

bool system_is_terminal(FILE *stream)
{
    return isatty(fileno(stream));
}
