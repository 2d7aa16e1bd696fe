#include "scenes/browser.h"

#include "render/art.h"
#include "ui/field.h"
#include "ui/overlay.h"
#include "ui/widgets.h"

#include <string.h>

#define PATH_FIELD "Path"

static bool is_saving(const Browser *browser)
{
    return browser->suggestion.text[0] != '\0';
}

static void enter_folder(Browser *browser, Path folder)
{
    FolderListing listing;
    Error error;
    if (!folder_list(folder.text, &listing, &error)) {
        browser->complaint = text_phrase("%s: %s", path_name(folder.text), error.message);
        return;
    }
    folder_listing_free(&browser->listing);
    browser->listing = listing;
    browser->folder = folder;
    browser->view = (ListView){0};
    browser->selected = LIST_NO_ROW;
    browser->complaint.text[0] = '\0';
}

static void choose_path(Browser *browser, Ui *ui, Path path)
{
    const FileKind kind = file_info(path.text).kind;
    const bool can_be_made = file_info(path_parent(path.text).text).kind == FILE_FOLDER;
    if (kind == FILE_FOLDER) {
        enter_folder(browser, path);
    } else if (kind != FILE_MISSING && is_saving(browser)) {
        browser->replacing = path;
        ui_focus(ui, "Keep it");
    } else if (kind != FILE_MISSING || (is_saving(browser) && can_be_made)) {
        browser->chosen = path;
    } else {
        browser->complaint = can_be_made
                                 ? text_phrase("There is no “%s” here", path_name(path.text))
                                 : text_phrase("There is no such folder");
    }
}

Path browser_with_extension(const char *path, const char *model)
{
    const char *extension = strrchr(model, '.');
    Path longer = path_of(path);
    const size_t length = strlen(longer.text);
    if (extension && !strchr(path_name(path), '.') && file_info(path).kind == FILE_MISSING)
        text_copy(longer.text + length, sizeof longer.text - length, span_of(extension));
    return longer;
}

static void choose_typed(Browser *browser, Ui *ui)
{
    Path path = path_resolve(browser->folder.text, browser->field.text);
    if (file_info(path.text).kind == FILE_FOLDER)
        field_set(&browser->field, browser->suggestion.text);
    else if (is_saving(browser))
        path = browser_with_extension(path.text, browser->suggestion.text);
    choose_path(browser, ui, path);
}

static void draw_entry(void *self, Ui *ui, Rect row, size_t index)
{
    const Browser *browser = self;
    const FolderEntry *entry = &browser->listing.entries[index];
    art_draw_icon(ui->canvas, entry->is_folder ? "folder" : "file",
                  rect_centre(rect_cut_left(&row, 24)), 17,
                  entry->is_folder ? ui->theme->accent : ui->theme->muted);
    rect_cut_left(&row, GAP);
    label_draw_name(ui->canvas, row, style_plain(SIZE_BODY, ui->theme->ink, ALIGN_LEFT),
                    entry->name);
}

static void select_entry(Browser *browser, size_t index)
{
    const FolderEntry *entry = &browser->listing.entries[index];
    browser->selected = index;
    if (!entry->is_folder || !is_saving(browser))
        field_set(&browser->field, entry->name);
}

static void draw_entries(Browser *browser, Ui *ui, Rect rect)
{
    canvas_outline(ui->canvas, rect, CONTROL_RADIUS, 1, ui->theme->line);
    if (browser->listing.count == 0)
        label_draw(ui->canvas, rect, style_plain(SIZE_BODY, ui->theme->muted, ALIGN_CENTRE),
                   "This folder is empty");
    const List list = {.control = {.name = "Files", .focus_on_press = true},
                       .count = browser->listing.count,
                       .current = browser->selected,
                       .draw_row = draw_entry,
                       .self = browser};
    const ListEvent event = list_draw(ui, rect_inset(rect, 14, 5), &browser->view, list);
    if (event.row == LIST_NO_ROW)
        return;
    const FolderEntry *entry = &browser->listing.entries[event.row];
    if (!event.opened) {
        select_entry(browser, event.row);
        return;
    }
    if (entry->is_folder && !is_saving(browser))
        field_set(&browser->field, "");
    choose_path(browser, ui, path_join(browser->folder.text, entry->name));
}

static void draw_folder_bar(Browser *browser, Ui *ui, Rect bar)
{
    const Button up = {
        .control = {.name = "Parent folder", .tip = "Parent folder", .key = KEY_UP | WITH_ALT},
        .icon = "up"};
    const Button home = {.control = {.name = "Home", .tip = "Your home folder"}};
    if (widget_button(ui, rect_cut_left(&bar, 36), up) || ui_take_key(ui, up.control.key))
        enter_folder(browser, path_parent(browser->folder.text));
    if (widget_button(ui, rect_cut_right(&bar, 72), home))
        enter_folder(browser, path_home());
    label_draw_name(ui->canvas, rect_inset(bar, 12, 0),
                    style_bold(SIZE_BODY, ui->theme->ink, ALIGN_LEFT), browser->folder.text);
}

/* Draws two buttons at the right of `bar`, and a remark at its left. Gives 1 for `yes`, -1 for
 * `no`, else 0. */
static int draw_choice(Ui *ui, Rect bar, const char *remark, const char *no, const char *yes)
{
    Rect buttons = rect_cut_right(&bar, 200);
    rect_cut_right(&bar, GAP);
    label_draw_name(ui->canvas, bar, style_plain(SIZE_BODY, ui->theme->danger, ALIGN_LEFT), remark);
    const bool refused =
        widget_button(ui, rect_column(buttons, 0, 2, GAP),
                      (Button){.control = {.name = no, .tip = no, .key = KEY_ESCAPE}});
    const bool agreed = widget_button(ui, rect_column(buttons, 1, 2, GAP),
                                      (Button){.control = {yes, yes}, .look = LOOK_PRIMARY});
    return agreed ? 1 : -(refused || ui_take_key(ui, KEY_ESCAPE));
}

static void ask_about_replacing(Browser *browser, Ui *ui, Rect bar)
{
    const Phrase remark = text_phrase("“%s” already exists", path_name(browser->replacing.text));
    const int choice = draw_choice(ui, bar, remark.text, "Keep it", "Replace");
    if (choice > 0)
        browser->chosen = browser->replacing;
    if (choice != 0) {
        browser->replacing.text[0] = '\0';
        ui_focus(ui, PATH_FIELD);
    }
}

static void draw(void *self, Ui *ui, Rect body)
{
    Browser *browser = self;
    const bool asking = browser->replacing.text[0] != '\0';
    const Rect bar = rect_cut_bottom(&body, CONTROL_HEIGHT);
    Rect typing = rect_inset(rect_cut_bottom(&body, CONTROL_HEIGHT + 24), 0, 12);
    ui->inert = asking;
    draw_folder_bar(browser, ui, rect_cut_top(&body, CONTROL_HEIGHT));
    rect_cut_top(&body, 12);
    draw_entries(browser, ui, body);

    label_draw(ui->canvas, rect_cut_left(&typing, 100),
               style_plain(SIZE_BODY, ui->theme->muted, ALIGN_LEFT), "Name or path");
    if (ui->focus == ui_id(PATH_FIELD) && ui->input.kind == INPUT_KEY &&
        ui->input.key == KEY_DOWN) {
        ui_focus(ui, "Files");
        if (browser->selected == LIST_NO_ROW && browser->listing.count > 0)
            select_entry(browser, 0);
    }
    bool entered = field_edit(
        ui, typing, (Control){PATH_FIELD, "A name in this folder, or a whole path", KEY_ENTER},
        &browser->field);
    ui->inert = false;
    if (asking) {
        ask_about_replacing(browser, ui, bar);
        return;
    }
    const int choice = draw_choice(ui, bar, browser->complaint.text, "Cancel",
                                   is_saving(browser) ? "Save" : "Open");
    if (entered || choice > 0)
        choose_typed(browser, ui);
    else if (choice < 0)
        overlay_close(ui);
}

void browser_open(Browser *browser, Ui *ui, const char *title, const char *folder,
                  const char *suggested_name)
{
    browser_close(browser);
    browser->suggestion = text_phrase("%s", suggested_name);
    browser->folder = path_of(folder);
    enter_folder(browser, browser->folder);
    field_set(&browser->field, suggested_name);
    overlay_open_sheet(ui, (Sheet){title, 680, 560, draw, browser, PATH_FIELD});
}

void browser_close(Browser *browser)
{
    folder_listing_free(&browser->listing);
    memset(browser, 0, sizeof *browser);
}
