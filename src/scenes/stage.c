#include "scenes/stage.h"

#include "ui/widgets.h"

enum { HEADER_HEIGHT = 52, FOOTER_HEIGHT = 38, SIDE_MARGIN = 24, SHORTEST_TITLE = 130 };

Stage stage_draw(Ui *ui, Rect card, const char *title, Remark remark)
{
    widget_card(ui, card);
    Rect header = rect_inset(rect_cut_top(&card, HEADER_HEIGHT), SIDE_MARGIN, 11);
    const TextStyle style = style_bold(SIZE_HEADING, ui->theme->ink, ALIGN_LEFT);
    if (remark.text.text[0] != '\0') {
        remark.text.text[0] = text_upper(remark.text.text[0]);
        Rect room = rect_moved(header, GAP, 0);
        rect_cut_left(&room, fminf(label_width(ui->canvas, style, title), SHORTEST_TITLE) + GAP);
        header.w = widget_pill(ui, room, remark.text.text, remark.color).x - header.x - PADDING;
    }
    label_draw_name(ui->canvas, header, style, title);

    Rect footer = rect_cut_bottom(&card, FOOTER_HEIGHT);
    footer = (Rect){footer.x + SIDE_MARGIN, footer.y, footer.w - SIDE_MARGIN - 10, 30};
    return (Stage){rect_inset(card, SIDE_MARGIN, 2), footer};
}

void stage_footnote(Ui *ui, const Stage *stage, const char *text)
{
    label_draw(ui->canvas, stage->footer, style_plain(SIZE_SMALL, ui->theme->muted, ALIGN_LEFT),
               text);
}

void stage_history_buttons(Ui *ui, Stage *stage)
{
    const Rect buttons = rect_cut_right(&stage->footer, 64);
    widget_command(ui, rect_column(buttons, 0, 2, 4), "Undo", LOOK_QUIET);
    widget_command(ui, rect_column(buttons, 1, 2, 4), "Redo", LOOK_QUIET);
}

Rect stage_caption(Canvas *canvas, const char *title, const char *subtitle)
{
    Rect rest = rect_inset(canvas->bounds, PICTURE_MARGIN, PICTURE_MARGIN);
    Rect caption = rect_cut_top(&rest, CAPTION_HEIGHT);
    label_draw_name(canvas, rect_cut_top(&caption, 28),
                    style_bold(SIZE_LARGE, canvas->theme->ink, ALIGN_LEFT), title);
    label_draw(canvas, rect_cut_top(&caption, 26),
               style_plain(SIZE_BODY, canvas->theme->muted, ALIGN_LEFT), subtitle);
    return rest;
}
