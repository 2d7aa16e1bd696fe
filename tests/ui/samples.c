#include "ui/samples.h"

#include "platform/scratch.h"

void samples_write_long_race(const char *path, size_t instructions)
{
    static const char *const cycle[] = {"A Up\n", "B Up\n", "A Down\n", "B Down\n"};
    Buffer text = {0};
    buffer_add_string(&text, "energy 100000000 100000000\n");
    for (size_t i = 0; i < instructions; i++)
        buffer_add_string(&text, cycle[i % COUNT_OF(cycle)]);
    scratch_write(path, buffer_string(&text));
    buffer_free(&text);
}
