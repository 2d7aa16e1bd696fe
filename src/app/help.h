/* The help sheet: the current mode's rules, and every command that has a key. */
#pragma once

/* `self` is the App. */
void help_open(void *self);
