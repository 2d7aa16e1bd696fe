/* Everything that the user can ask for is a row in a table of commands. The toolbar, its menus,
 * the keys, the tooltips and the help sheet are all made from those rows, so they cannot disagree.
 */
#pragma once

#include "ui/input.h"

/* A table of them ends with a zeroed row. Each callback is given the table's `self`. */
typedef struct Command {
    const char *label; /* also its name, for command_find */
    const char *tip;
    const char *icon; /* shown on its button in place of the label */
    const char *menu; /* the toolbar menu that lists it */
    Key key;
    int value;
    bool on_toolbar;   /* as a button; with a `menu`, that menu is */
    bool repeats;      /* while its key is held */
    bool over_sheets;  /* its key works while a sheet is open */
    bool starts_group; /* in its menu */
    void (*run)(void *self);
    void (*pick)(void *self, int value); /* in place of `run`, for one of a family */
    bool (*enabled)(const void *self);   /* NULL for always */
    bool (*checked)(const void *self, int value);
    Phrase (*caption)(const void *self); /* a fuller label, where the toolbar has room */
} Command;

typedef struct Action {
    const Command *command;
    void *self;
} Action;

enum { MAX_ACTIONS = 96 };

/* The commands that apply at the moment. */
typedef struct CommandList {
    Action actions[MAX_ACTIONS];
    size_t count;
} CommandList;

void command_list_add(CommandList *list, const Command *table, void *self);

/* The first with this label, or this key. Its `command` is NULL if there is none. */
Action command_find(const CommandList *list, const char *label);
Action command_for_key(const CommandList *list, Key key);

bool action_enabled(Action action);
bool action_checked(Action action);

/* Does nothing for an action that is missing or disabled. */
void action_run(Action action);
