/* The Walk scene, shared by the files of this folder. It shows either the user's own board, or,
 * while there are verdicts, a grid that is being checked. */
#pragma once

#include "scenes/history.h"
#include "scenes/shell.h"
#include "scenes/stage.h"
#include "scenes/walk/forecast.h"
#include "scenes/walk/verdicts.h"
#include "ui/list.h"
#include "ui/viewport.h"

/* What undo restores. */
typedef struct WalkDraft {
    Walk walk;
    bool by_hand; /* the user places the letters, so an edit does not walk it again */
} WalkDraft;

typedef enum WalkView { VIEW_PATH, VIEW_VISITS, VIEW_TRAPS, WALK_VIEWS } WalkView;

typedef struct WalkScene {
    Scene base;
    History history;
    Forecast forecast;
    WalkView view;
    Phrase news; /* about the last thing done, until the next */
    bool news_is_bad;

    Viewport viewport;
    size_t followed_step;
    struct {
        bool active, adding;
        bool committed; /* the rest of the stroke joins that one step of undo */
        Point at;
    } stroke;

    Verdicts verdicts;
    size_t verdict; /* the one on show */
    bool any_start;
    ListView verdict_list;
    size_t first_problem; /* that the panel shows */
} WalkScene;

static inline WalkDraft *walk_draft(const WalkScene *scene)
{
    return history_present(&scene->history);
}

static inline int walk_letter_shown(const WalkScene *scene)
{
    return (int)scene->base.timeline.step;
}

static inline WalkSquare walk_cursor(const WalkScene *scene)
{
    return (WalkSquare){scene->viewport.cursor_row, scene->viewport.cursor_column};
}

static inline bool walk_is_checking(const WalkScene *scene)
{
    return scene->verdicts.count > 0;
}

/* editing.c */

/* Shows the whole of the present draft, after it has changed. */
void walk_show_draft(void *self);

/* Makes this the present draft, as one step that can be undone. */
void walk_commit(WalkScene *scene, WalkDraft draft);

/* A new walk from `seed`. Blocks that the old seed placed are placed anew; drawn ones stay. */
void walk_reseed(WalkScene *scene, uint32_t seed);
void walk_change_size(WalkScene *scene, int rows, int cols);
void walk_change_block_count(WalkScene *scene, int count);

/* Turns the mouse and the keys on the board into edits. */
void walk_take_input(WalkScene *scene, Touch touch);

/* checking.c */
void walk_open(void *self, Document *document);
void walk_open_many(void *self, PathList *paths);
void walk_ask_to_check(void *self);
void walk_draw_verdicts(WalkScene *scene, Rect side);

/* The grid on show while checking; NULL otherwise, and for a file that could not be read. */
const WalkGrid *walk_checked_grid(const WalkScene *scene);

/* stage.c */
void walk_draw_stage(void *self, Rect card, Transport *transport);
Point walk_picture_size(const void *self);
void walk_draw_picture(void *self, Canvas *canvas);
Phrase walk_title(const void *self);

/* The highest count in the heat map that is on show. */
uint64_t walk_hottest(const WalkScene *scene);

/* panel.c */
void walk_draw_side(void *self, Rect side);
