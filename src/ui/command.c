#include "ui/command.h"

#include <string.h>

void command_list_add(CommandList *list, const Command *table, void *self)
{
    for (; table->label && list->count < MAX_ACTIONS; table++)
        list->actions[list->count++] = (Action){table, self};
}

Action command_find(const CommandList *list, const char *label)
{
    for (size_t i = 0; i < list->count; i++)
        if (strcmp(list->actions[i].command->label, label) == 0)
            return list->actions[i];
    return (Action){0};
}

Action command_for_key(const CommandList *list, Key key)
{
    for (size_t i = 0; key != 0 && i < list->count; i++)
        if (list->actions[i].command->key == key)
            return list->actions[i];
    return (Action){0};
}

bool action_enabled(Action action)
{
    return action.command && (!action.command->enabled || action.command->enabled(action.self));
}

bool action_checked(Action action)
{
    return action.command->checked && action.command->checked(action.self, action.command->value);
}

void action_run(Action action)
{
    if (!action_enabled(action))
        return;
    if (action.command->pick)
        action.command->pick(action.self, action.command->value);
    else
        action.command->run(action.self);
}
