/* Changes to the board and the walk, each of them one step of undo. */
#include "scenes/walk/walk.h"

void walk_show_draft(void *self)
{
    WalkScene *scene = self;
    const size_t last = (size_t)walk_draft(scene)->walk.length - 1;
    verdicts_free(&scene->verdicts);
    timeline_reset(&scene->base.timeline, last, last);
    scene->news.text[0] = '\0';
    scene->stroke.committed = false;
    scene->base.ui->again = true;
}

void walk_commit(WalkScene *scene, WalkDraft draft)
{
    history_push(&scene->history, &draft);
    walk_show_draft(scene);
}

static void complain(WalkScene *scene, const Error *error)
{
    scene->news = text_phrase("%s", error->message);
    scene->news_is_bad = true;
}

static void walk_again(WalkDraft *draft)
{
    if (!draft->by_hand)
        walk_generate(&draft->walk);
}

static void scatter(Walk *walk, int count)
{
    Error cannot_fail;
    walk_clear_blocks(walk);
    walk_scatter_blocks(walk, MIN(count, walk->rows * walk->cols - 1), &cannot_fail);
}

static bool blocks_are_scattered(const Walk *walk)
{
    Walk scattered = *walk;
    scatter(&scattered, walk_count_blocks(walk));
    return walk_same_board(walk, &scattered);
}

void walk_reseed(WalkScene *scene, uint32_t seed)
{
    const Walk *before = &walk_draft(scene)->walk;
    WalkDraft draft = {*before, false};
    draft.walk.seed = seed;
    if (blocks_are_scattered(before))
        scatter(&draft.walk, walk_count_blocks(before));
    walk_again(&draft);
    walk_commit(scene, draft);
}

void walk_change_size(WalkScene *scene, int rows, int cols)
{
    const Walk *before = &walk_draft(scene)->walk;
    WalkDraft draft = *walk_draft(scene);
    walk_resize(&draft.walk, rows, cols);
    if (!draft.by_hand && blocks_are_scattered(before))
        scatter(&draft.walk, walk_count_blocks(before));
    walk_again(&draft);
    walk_commit(scene, draft);
}

void walk_change_block_count(WalkScene *scene, int count)
{
    WalkDraft draft = *walk_draft(scene);
    scatter(&draft.walk, count);
    walk_again(&draft);
    walk_commit(scene, draft);
}

static void move_start(WalkScene *scene, WalkSquare square)
{
    WalkDraft draft = *walk_draft(scene);
    Error error;
    if (walk_same_square(square, draft.walk.path[0]) ||
        !walk_set_start(&draft.walk, square, &error))
        return;
    walk_again(&draft);
    walk_commit(scene, draft);
}

/* Takes over from the letter on show. A click on a letter goes back to it. */
static void place_letter(WalkScene *scene, WalkSquare square)
{
    WalkDraft draft = *walk_draft(scene);
    const char there = walk_square_after(&draft.walk, walk_letter_shown(scene), square);
    Error error;
    walk_truncate(&draft.walk, walk_letter_shown(scene) + 1);
    if (there >= 'A' && there <= 'Z') {
        timeline_go(&scene->base.timeline, (size_t)(there - 'A'));
    } else if (walk_extend(&draft.walk, square, &error)) {
        walk_commit(scene, draft);
        timeline_arrive(&scene->base.timeline);
    } else {
        complain(scene, &error);
    }
}

static void paint(WalkScene *scene, WalkSquare square, bool complaining)
{
    WalkDraft draft = *walk_draft(scene);
    Error error;
    if (walk_is_block(&draft.walk, square) == scene->stroke.adding)
        return;
    if (!walk_set_block(&draft.walk, square, scene->stroke.adding, &error)) {
        if (complaining)
            complain(scene, &error);
        return;
    }
    walk_again(&draft);
    if (scene->stroke.committed) {
        history_replace(&scene->history, &draft);
        walk_show_draft(scene);
    } else {
        walk_commit(scene, draft);
    }
    scene->stroke.committed = true;
}

static void use_square(WalkScene *scene, WalkSquare square)
{
    scene->stroke.committed = false;
    scene->stroke.adding = !walk_is_block(&walk_draft(scene)->walk, square);
    if (walk_draft(scene)->by_hand)
        place_letter(scene, square);
    else
        paint(scene, square, true);
}

/* A quick stroke passes squares between two mouse events, and paints those too. */
static void continue_stroke(WalkScene *scene, Point to)
{
    const Grid *grid = &scene->viewport.grid;
    const int steps = (int)(point_distance(scene->stroke.at, to) / grid->cell * 3) + 1;
    for (int i = 1; i <= steps; i++) {
        WalkSquare square;
        const Point at = point_between(scene->stroke.at, to, (float)i / (float)steps);
        if (grid_cell_at(grid, at, &square.row, &square.col))
            paint(scene, square, false);
    }
}

static void take_mouse(WalkScene *scene, Ui *ui, Touch touch)
{
    WalkSquare square;
    const bool inside = grid_cell_at(&scene->viewport.grid, ui->mouse, &square.row, &square.col);
    const bool editing =
        touch.pressed && inside && !walk_is_checking(scene) && !(ui->input.key & WITH_SHIFT);
    if (touch.pressed)
        scene->stroke.active = editing && ui->button != MOUSE_MIDDLE;
    if (editing && ui->button == MOUSE_RIGHT)
        move_start(scene, square);
    else if (editing && ui->button == MOUSE_LEFT)
        use_square(scene, square);
    else if (touch.held && scene->stroke.active && ui->button == MOUSE_LEFT &&
             ui->input.kind == INPUT_MOVE && !walk_draft(scene)->by_hand &&
             !walk_is_checking(scene))
        continue_stroke(scene, ui->mouse);
    scene->stroke.at = ui->mouse;
    viewport_take_mouse(&scene->viewport, ui, touch.held && !scene->stroke.active);
}

void walk_take_input(WalkScene *scene, Touch touch)
{
    Ui *ui = scene->base.ui;
    take_mouse(scene, ui, touch);
    if (!touch.focused)
        return;
    viewport_take_arrows(&scene->viewport, ui);
    if (walk_is_checking(scene))
        return;
    if (ui_take_key(ui, 'S'))
        move_start(scene, walk_cursor(scene));
    else if (!touch.clicked && ui_activated(ui, touch))
        use_square(scene, walk_cursor(scene));
}
