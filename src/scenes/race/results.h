/* The outcomes of many races, as a sortable table. */
#pragma once

#include "engine/race/run.h"
#include "scenes/document.h"
#include "ui/list.h"

typedef struct Result {
    const char *path; /* into the table's list of paths */
    RaceSummary outcome;
    Phrase problem; /* empty if the file was read */
    int64_t key;    /* what the table is sorted by */
    int order;      /* as the files were given */
} Result;

typedef struct Results {
    PathList paths;
    Result *rows;
    size_t count;
    size_t selected;
    int sorted_by; /* a column */
    bool descending;
    ListView view;
} Results;

/* The `self` of these two is the RaceScene. The first runs the files, then calls the second. */
void results_open(void *self, PathList *paths);
void results_show(void *self);

void results_free(Results *results);
