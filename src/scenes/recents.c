#include "scenes/recents.h"

#include <string.h>

void recents_add(Recents *recents, const char *path)
{
    const Path added = path_of(path);
    size_t index = 0;
    while (index < recents->count && strcmp(recents->paths[index].text, path) != 0)
        index++;
    index = MIN(index, MAX_RECENTS - 1);
    recents->count = MAX(recents->count, index + 1);
    memmove(&recents->paths[1], &recents->paths[0], index * sizeof(Path));
    recents->paths[0] = added;
}
