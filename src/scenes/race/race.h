/* The Race scene, shared by the files of this folder. */
#pragma once

#include "scenes/history.h"
#include "scenes/race/replay.h"
#include "scenes/race/results.h"
#include "scenes/shell.h"
#include "ui/list.h"
#include "ui/viewport.h"

/* Where the race on show came from. */
typedef struct RaceOrigin {
    Phrase name;
    Path path; /* empty if no file is behind it */
    FileInfo stamp;
    bool random;
    uint32_t seed;
    bool own_track; /* the user has changed it, so it outlives a reload */
} RaceOrigin;

/* What undo restores. */
typedef struct RaceVisit {
    Replay *replay; /* held */
    RaceOrigin origin;
    size_t step;
} RaceVisit;

/* A race of up to this many instructions is kept whole in the saved state; a longer one by path. */
enum { LONGEST_KEPT_WHOLE = 20000 };

typedef enum RaceTab { TAB_STEPS, TAB_SUMMARY, TAB_TRACK, RACE_TABS } RaceTab;

typedef struct RaceScene {
    Scene base;
    History history;
    Replay *replay; /* held; these two are copies of the present visit's */
    RaceOrigin origin;
    RaceTrack wanted_track; /* runs ahead of the replay's while that is being remade */
    size_t awaited_step;    /* to restore once a remembered file has been read again */

    Viewport viewport;
    uint32_t pictures[RACE_MAX_ROWS * RACE_MAX_COLUMNS];
    size_t pictures_step; /* SIZE_MAX when `pictures` is out of date */
    size_t followed_step;

    RaceTab tab;
    int racer_filter, result_filter; /* indices into their menus */
    ListView list;
    Field number; /* typed into "Go to" */
    Results results;
} RaceScene;

static const RaceFilter IGNORED = {RACE_BOTH_RACERS, RACE_IGNORED_RESULTS};

/* Whether a long race that was open last time has yet to be read again. Its start stands in. */
static inline bool race_is_unread(const RaceScene *scene)
{
    return scene->awaited_step != STEP_USUAL;
}

/* loading.c. Each of these leaves the present race as it is until the new one is ready. */
void race_open(void *self, Document *document);
void race_open_random(RaceScene *scene, uint32_t seed);
void race_change_track(RaceScene *scene, RaceTrack track);
void race_refresh(void *self);

/* Shows the present visit, after an undo or a redo. */
void race_revisit(void *self);

/* For a short data set: it is read before this returns. False if it is not valid. */
bool race_show_text(RaceScene *scene, const RaceOrigin *origin, Span text, size_t step);

/* remembering.c */
void race_remember(const void *self, cJSON *state);
bool race_restore(void *self, const cJSON *state, size_t step);

/* stage.c */
void race_draw_stage(void *self, Rect card, Transport *transport);
Point race_picture_size(const void *self);
void race_draw_picture(void *self, Canvas *canvas);

/* legend.c */
void race_draw_legend(RaceScene *scene, Rect *side);

/* panel.c */
extern const Command race_filter_commands[];
void race_draw_panel(RaceScene *scene, Rect card);
