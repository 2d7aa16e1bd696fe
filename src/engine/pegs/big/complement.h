/* A short cut for games that start with only the end hole empty. Swapping pegs and holes turns a
 * solution of such a game into another, played backwards. So the start reaches a position just if
 * the swapped position reaches the goal, and a filled table already knows both. */
#pragma once

#include "engine/pegs/big/table.h"

bool complement_applies(const Table *table);

/* What table_narrow would count, from a filled table. */
bool complement_count(const Table *table, TableShare share, uint64_t *count, Error *error);
