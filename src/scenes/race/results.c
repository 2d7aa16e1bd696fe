/* The sheet that shows the table of results. */
#include "scenes/race/race.h"

#include "engine/race/write.h"
#include "render/art.h"
#include "render/racer.h"
#include "scenes/saving.h"
#include "ui/overlay.h"
#include "ui/widgets.h"

#include <stdlib.h>

typedef enum Column { BY_FILE, BY_WINNER, BY_FINISH, BY_A_ENERGY, BY_B_ENERGY, COLUMNS } Column;

static const struct {
    const char *title;
    float width;
} columns[COLUMNS] = {{"File name", 0},
                      {"Winner", 104},
                      {"Won at", 104},
                      {"Fox’s energy", 132},
                      {"Owl’s energy", 132}};

static bool was_read(const Result *row)
{
    return row->problem.text[0] == '\0';
}

/* A row with no value in the column goes last, whichever way the table is sorted. */
static int64_t sort_key(const Result *row, Column column, bool descending)
{
    const RaceSummary *outcome = &row->outcome;
    const int64_t values[COLUMNS] = {row->order, outcome->won ? (int)outcome->winner : RACERS,
                                     outcome->winning_number, outcome->racers[RACER_A].energy,
                                     outcome->racers[RACER_B].energy};
    if (column != BY_FILE && !was_read(row))
        return INT64_MAX;
    if (column == BY_FINISH && !outcome->won)
        return INT64_MAX - 1;
    return descending ? -values[column] : values[column];
}

static int compare_rows(const void *first, const void *second)
{
    const Result *a = first;
    const Result *b = second;
    return a->key != b->key ? (a->key > b->key) - (a->key < b->key) : a->order - b->order;
}

static void sort_by(Results *results, Column column)
{
    results->descending = (int)column == results->sorted_by && !results->descending;
    results->sorted_by = (int)column;
    for (size_t i = 0; i < results->count; i++)
        results->rows[i].key = sort_key(&results->rows[i], column, results->descending);
    qsort(results->rows, results->count, sizeof *results->rows, compare_rows);
    results->selected = 0;
    results->view = (ListView){0};
}

static void cut_columns(Rect row, Rect cells[COLUMNS])
{
    for (int column = COLUMNS - 1; column > 0; column--)
        cells[column] = rect_cut_right(&row, columns[column].width);
    cells[BY_FILE] = row;
}

static void draw_row(void *self, Ui *ui, Rect row, size_t index)
{
    const Results *results = self;
    const Result *result = &results->rows[index];
    const RaceSummary *outcome = &result->outcome;
    const TextStyle style = style_plain(SIZE_BODY, ui->theme->ink, ALIGN_LEFT);
    Rect cells[COLUMNS];
    cut_columns(row, cells);
    cells[BY_FILE].w -= PADDING;
    label_draw_name(ui->canvas, cells[BY_FILE], style, path_name(result->path));
    if (!was_read(result)) {
        rect_cut_left(&row, cells[BY_WINNER].x - row.x);
        label_draw(ui->canvas, row, style_plain(SIZE_SMALL, ui->theme->danger, ALIGN_LEFT),
                   result->problem.text);
        return;
    }
    if (outcome->won) {
        const Point badge = {rect_cut_left(&cells[BY_WINNER], 26).x + 9, rect_centre(row).y};
        racer_draw_letter(ui->canvas, badge, 9, outcome->winner);
        label_draw(ui->canvas, cells[BY_FINISH], style, text_grouped(outcome->winning_number).text);
    }
    label_draw(ui->canvas, cells[BY_WINNER], style,
               outcome->won ? race_racer_name(outcome->winner) : "Nobody");
    for (Racer racer = RACER_A; racer <= RACER_B; racer++)
        label_draw(ui->canvas, cells[BY_A_ENERGY + racer], style,
                   text_phrase("%s at %s", text_grouped(outcome->racers[racer].energy).text,
                               race_cell_name(outcome->racers[racer].cell).text)
                       .text);
}

static void draw_header(Results *results, Ui *ui, Rect row)
{
    Rect cells[COLUMNS];
    cut_columns(rect_inset(row, 2, 0), cells);
    for (Column column = BY_FILE; column < COLUMNS; column++) {
        const char *title = columns[column].title;
        const Rect cell = rect_moved(cells[column], -GAP, 0);
        const Touch touch =
            ui_touch(ui, cell, (Control){.name = title, .tip = "Sort by this column"});
        const bool sorted = (int)column == results->sorted_by;
        const TextStyle style =
            style_bold(SIZE_SMALL, sorted ? ui->theme->ink : ui->theme->muted, ALIGN_LEFT);
        if (touch.hovered)
            canvas_fill(ui->canvas, cell, 6, ui->theme->hover);
        label_draw(ui->canvas, cells[column], style, title);
        const Point arrow = {cells[column].x + label_width(ui->canvas, style, title) + 11,
                             rect_centre(row).y};
        if (sorted)
            art_draw_icon(ui->canvas, results->descending ? "down" : "up", arrow, 12, style.color);
        widget_focus_ring(ui, touch, rect_inset(cell, 3, 3), 4);
        if (ui_activated(ui, touch))
            sort_by(results, column);
    }
    canvas_fill(ui->canvas, (Rect){row.x, row.y + row.h + 2, row.w, 1}, 0, ui->theme->line);
}

static Phrase totals(const Results *results)
{
    size_t wins[RACERS] = {0};
    size_t unread = 0;
    for (size_t i = 0; i < results->count; i++) {
        const Result *row = &results->rows[i];
        unread += !was_read(row);
        if (was_read(row) && row->outcome.won)
            wins[row->outcome.winner]++;
    }
    const size_t drawn = results->count - unread - wins[RACER_A] - wins[RACER_B];
    const Phrase bad = text_phrase(" · %s could not be read", text_grouped(unread).text);
    return text_phrase("Fox wins %s · Owl wins %s · nobody wins %s%s",
                       text_grouped(wins[RACER_A]).text, text_grouped(wins[RACER_B]).text,
                       text_grouped(drawn).text, unread > 0 ? bad.text : "");
}

static void export_table(RaceScene *scene)
{
    Buffer text = {0};
    race_write_outcomes_header(&text);
    for (size_t i = 0; i < scene->results.count; i++) {
        const Result *row = &scene->results.rows[i];
        race_write_outcome_row(path_name(row->path), was_read(row) ? &row->outcome : NULL,
                               row->problem.text, &text);
    }
    saving_start_text(&scene->base,
                      (Export){.title = "Export the table", .stem = "races", .extension = "csv"},
                      &text);
}

static void draw(void *self, Ui *ui, Rect body)
{
    RaceScene *scene = self;
    Results *results = &scene->results;
    Rect footer = rect_cut_bottom(&body, CONTROL_HEIGHT);
    rect_cut_bottom(&body, 12);
    draw_header(results, ui, rect_cut_top(&body, 30));
    rect_cut_top(&body, GAP);
    const List list = {{.name = "Races"}, results->count, results->selected, draw_row, results};
    const ListEvent event = list_draw(ui, body, &results->view, list);
    const Button export = {.control = {"Export CSV…", "Save this table for a spreadsheet"}};
    const bool exporting = widget_button(ui, rect_cut_right(&footer, 124), export);
    label_draw(ui->canvas, footer, style_bold(SIZE_BODY, ui->theme->ink, ALIGN_LEFT),
               totals(results).text);

    if (event.row != LIST_NO_ROW)
        results->selected = event.row;
    if (exporting) {
        export_table(scene);
    } else if (event.clicked || event.opened) {
        Document document = document_at(results->rows[event.row].path);
        overlay_close(ui);
        race_open(scene, &document);
    }
}

void results_show(void *self)
{
    RaceScene *scene = self;
    const float height = fmaxf(300, 176 + (float)scene->results.count * LIST_ROW_HEIGHT);
    overlay_open_sheet(scene->base.ui, (Sheet){"All races", 860, height, draw, scene, "Races"});
}
