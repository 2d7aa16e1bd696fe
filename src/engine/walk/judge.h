/* Holds one grid to the rules. */
#pragma once

#include "engine/walk/check.h"
#include "engine/walk/find.h"

/* Reads a grid that is within the size limit, and fills in all of `grid` but its line and seed. A
 * NULL `start` allows any. False if memory runs out; either way the caller frees what `grid` has.
 */
bool walk_judge(const WalkFound *found, const WalkSquare *start, int limit, WalkGrid *grid);
