/* The track, in the window and as an exported picture. */
#include "scenes/race/race.h"

#include "engine/race/describe.h"
#include "render/racer.h"
#include "render/track.h"
#include "scenes/stage.h"
#include "ui/overlay.h"
#include "ui/widgets.h"

enum { CARD_WIDTH = 196, CARD_ROW = 22, LEGEND_WIDTH = 290, LEGEND_ROW = 56 };

static TrackPicture picture_at(RaceScene *scene, size_t step, float next_progress)
{
    if (scene->pictures_step != step)
        race_pictures_at(scene->replay->run, step, scene->pictures);
    scene->pictures_step = step;
    return (TrackPicture){scene->replay->run, step, scene->pictures, next_progress};
}

static Remark step_remark(const RaceScene *scene, const Theme *theme)
{
    const RaceRun *run = scene->replay->run;
    const Timeline *timeline = &scene->base.timeline;
    const RaceSummary outcome = race_outcome(run);
    if (race_is_unread(scene))
        return (Remark){text_phrase("Its instructions have not been read yet"), theme->warning};
    if (timeline->step > 0 && race_step_at(run, timeline->step).result != RACE_MOVED)
        return (Remark){race_describe_step(run, timeline->step), theme->warning};
    if (timeline->step == (outcome.won ? outcome.winning_step : timeline->last))
        return (Remark){race_describe_outcome(&outcome), theme->accent};
    return (Remark){race_describe_step(run, timeline->step), theme->muted};
}

static Phrase outcome_line(const RaceScene *scene)
{
    const RaceSummary outcome = race_outcome(scene->replay->run);
    const Phrase words = race_describe_outcome(&outcome);
    if (race_is_unread(scene))
        return (Phrase){""};
    return outcome.won ? text_phrase("Outcome: %s", words.text) : words;
}

/* Lists the instructions that have landed in a cell, covered ones included. */
static void draw_landings(const RaceScene *scene, Ui *ui, RaceCell cell)
{
    const RaceRun *run = scene->replay->run;
    const Grid *grid = &scene->viewport.grid;
    const RaceLandings landings = race_landings_at(run, scene->base.timeline.step, cell);
    const Rect square = grid_cell(grid, track_flip_row(grid, cell.row), cell.column);
    const size_t more = landings.total - landings.listed;
    Rect card = {square.x + square.w + GAP, square.y, CARD_WIDTH,
                 (float)((1 + landings.listed + (more > 0)) * CARD_ROW) + 2 * GAP};
    if (card.x + card.w > scene->viewport.room.x + scene->viewport.room.w)
        card.x = square.x - GAP - card.w;
    card = rect_kept_in(card, scene->viewport.room);
    canvas_outline(ui->canvas, rect_overlap(square, grid->window), 4, 2, ui->theme->ink);
    overlay_draw_panel(ui->canvas, card);

    Rect rest = rect_inset(card, 12, GAP);
    const TextStyle muted = style_plain(SIZE_SMALL, ui->theme->muted, ALIGN_RIGHT);
    const Rect heading = rect_cut_top(&rest, CARD_ROW);
    label_draw(ui->canvas, heading, style_bold(SIZE_BODY, ui->theme->ink, ALIGN_LEFT),
               race_cell_name(cell).text);
    label_draw(ui->canvas, heading, muted,
               landings.total > 0 ? text_counted(landings.total, "landing").text : "no landings");
    for (size_t i = 0; i < landings.listed; i++) {
        const RaceStep step = race_step_at(run, landings.steps[i]);
        Rect row = rect_cut_top(&rest, CARD_ROW);
        racer_draw_letter(ui->canvas, (Point){row.x + 8, rect_centre(row).y}, 8, step.racer);
        rect_cut_left(&row, 24);
        label_draw(
            ui->canvas, row, style_plain(SIZE_SMALL, ui->theme->ink, ALIGN_LEFT),
            text_phrase("%lu  %s", (unsigned long)step.number, race_move_name(step.move)).text);
        label_draw(ui->canvas, row, muted, i == 0 ? "on top" : "");
    }
    if (more > 0)
        label_draw(ui->canvas, rest, muted,
                   text_phrase("and %s earlier", text_grouped(more).text).text);
}

/* The cell under the mouse or the keyboard's cursor. */
static bool pointed_cell(RaceScene *scene, Ui *ui, Touch touch, RaceCell *cell)
{
    const Grid *grid = &scene->viewport.grid;
    if (touch.focused) {
        viewport_take_arrows(&scene->viewport, ui);
        *cell = (RaceCell){scene->viewport.cursor_column,
                           track_flip_row(grid, scene->viewport.cursor_row)};
        return true;
    }
    const bool inside = grid_cell_at(grid, ui->mouse, &cell->row, &cell->column);
    cell->row = track_flip_row(grid, cell->row);
    return inside && touch.hovered && !touch.held &&
           race_landings_at(scene->replay->run, scene->base.timeline.step, *cell).total > 0;
}

/* Keeps the racer that moved last in view. */
static void follow_mover(RaceScene *scene)
{
    const RaceRun *run = scene->replay->run;
    const size_t step = scene->base.timeline.step;
    const RaceCell cell =
        step > 0 ? race_step_at(run, step).after.cell : race_run_track(run)->start[RACER_A];
    viewport_follow(&scene->viewport, race_run_track(run)->rows - 1 - cell.row, cell.column,
                    step != scene->followed_step);
    scene->followed_step = step;
}

static bool has_ignored(const void *self, size_t first, size_t last)
{
    const RaceRun *run = self;
    return race_filter_rank(run, IGNORED, last) > race_filter_rank(run, IGNORED, first - 1);
}

void race_draw_stage(void *self, Rect card, Transport *transport)
{
    RaceScene *scene = self;
    Ui *ui = scene->base.ui;
    const RaceRun *run = scene->replay->run;
    const RaceTrack *track = race_run_track(run);
    Stage stage = stage_begin(ui, card, scene->origin.name.text, step_remark(scene, ui->theme));
    RaceVisit *visit = history_present(&scene->history);
    visit->step = scene->base.timeline.step; /* for when undo or redo comes back to it */
    follow_mover(scene);
    viewport_layout(&scene->viewport, ui->canvas, track_grid_room(stage.board), track->rows,
                    track->columns);
    const Touch touch =
        ui_touch(ui, scene->viewport.room,
                 (Control){"Race track", "The arrows inspect a cell", .tip_by_keyboard = true});
    viewport_take_mouse(&scene->viewport, ui, touch.held);

    const Transition moving = timeline_transition(&scene->base.timeline, ui);
    const TrackPicture picture = moving.step > 0
                                     ? picture_at(scene, moving.step - 1, moving.progress)
                                     : picture_at(scene, scene->base.timeline.step, 0);
    track_draw(ui->canvas, &scene->viewport.grid, &picture);
    widget_focus_ring(ui, touch, scene->viewport.grid.window, 0);
    RaceCell cell;
    if (pointed_cell(scene, ui, touch, &cell))
        draw_landings(scene, ui, cell);

    stage_grid_buttons(ui, &stage);
    if (scene->results.count > 0)
        widget_command(ui, rect_moved(rect_cut_right(&stage.footer, 100), -GAP, 0), "All races",
                       LOOK_PLAIN);
    stage_end(ui, &stage, outcome_line(scene).text);
    *transport = (Transport){.is_marked = has_ignored, .self = run};
}

Point race_picture_size(const void *self)
{
    const RaceScene *scene = self;
    const RaceTrack *track = race_run_track(scene->replay->run);
    const float cell = stage_picture_cell(track->rows, track->columns);
    const float width = (float)track->columns * cell + TRACK_LEFT + TRACK_RIGHT + LEGEND_WIDTH;
    const float height = (float)track->rows * cell + TRACK_TOP + TRACK_BOTTOM;
    return (Point){fmaxf(width, 720) + 2 * PICTURE_MARGIN,
                   fmaxf(height, 220) + CAPTION_HEIGHT + 2 * PICTURE_MARGIN};
}

void race_draw_picture(void *self, Canvas *canvas)
{
    RaceScene *scene = self;
    const RaceRun *run = scene->replay->run;
    const RaceTrack *track = race_run_track(run);
    const Timeline *timeline = &scene->base.timeline;
    const Phrase subtitle =
        text_phrase("Step %s of %s · %s", text_grouped(timeline->step).text,
                    text_grouped(timeline->last).text, step_remark(scene, canvas->theme).text.text);
    Rect rest = stage_caption(canvas, scene->origin.name.text, subtitle.text);
    Rect legend = rect_cut_right(&rest, LEGEND_WIDTH);
    const Grid grid = grid_centred(track_grid_room(rest), track->rows, track->columns,
                                   stage_picture_cell(track->rows, track->columns));
    const TrackPicture picture = picture_at(scene, timeline->step, 0);
    track_draw(canvas, &grid, &picture);

    rect_cut_left(&legend, PICTURE_MARGIN);
    rect_cut_top(&legend, TRACK_TOP);
    for (Racer racer = RACER_A; racer <= RACER_B; racer++) {
        racer_draw_legend(canvas, rect_cut_top(&legend, LEGEND_ROW), run, timeline->step, racer);
        rect_cut_top(&legend, PADDING);
    }
    label_draw_wrapped(canvas, &legend, style_plain(SIZE_BODY, canvas->theme->ink, ALIGN_LEFT),
                       outcome_line(scene).text);
}
