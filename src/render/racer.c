#include "render/racer.h"

#include "render/art.h"
#include "render/label.h"

enum { SMALLEST_PORTRAIT = 14 };

Mood racer_mood(const RaceTrack *track, RacerState state)
{
    if (state.cell.column == track->columns - 1)
        return MOOD_WINNER;
    return state.energy == 0 ? MOOD_TIRED : MOOD_RACING;
}

Color racer_color(Racer racer)
{
    return racer == RACER_A ? COLOR_FOX : COLOR_OWL;
}

static float corner_radius(Rect tile)
{
    return fminf(tile.w * 0.14F, 12);
}

void racer_draw(Canvas *canvas, Rect tile, Racer racer, Mood mood, bool past)
{
    static const char *const portraits[RACERS][3] = {{"fox", "fox-tired", "fox-winner"},
                                                     {"owl", "owl-tired", "owl-winner"}};
    const Theme *theme = canvas->theme;
    if (tile.w < SMALLEST_PORTRAIT) {
        canvas_fill(canvas, tile, 0, racer_color(racer));
        return;
    }
    const Color tint = mood == MOOD_WINNER  ? COLOR_GOLD
                       : mood == MOOD_TIRED ? theme->muted
                                            : racer_color(racer);
    canvas_fill(canvas, tile, corner_radius(tile),
                color_mix(theme->panel, tint, mood == MOOD_WINNER ? 0.42F : 0.19F));
    /* A little up and to the right, away from the number. */
    const Point centre = {tile.x + tile.w * 0.52F, tile.y + tile.h * 0.47F};
    art_draw(canvas, portraits[racer][mood], centre, tile.w * 0.78F, past ? 0.68F : 1);
}

void racer_draw_frame(Canvas *canvas, Rect tile, Racer racer, Mood mood)
{
    const float thickness = clampf(tile.w / 24, 2, 4);
    if (mood == MOOD_WINNER)
        canvas_outline(canvas, rect_inset(tile, -3, -3), corner_radius(tile) + 3, 4, COLOR_GOLD);
    canvas_outline(canvas, tile, corner_radius(tile), thickness, racer_color(racer));
}

void racer_draw_letter(Canvas *canvas, Point centre, float radius, Racer racer)
{
    canvas_disc(canvas, centre, radius, racer_color(racer));
    label_draw_fitted(canvas, rect_around(centre, 2 * radius, 2 * radius),
                      style_bold(roundf(radius * 1.3F), color_on(racer_color(racer)), ALIGN_CENTRE),
                      race_racer_letter(racer));
}

void racer_draw_legend(Canvas *canvas, Rect row, const RaceRun *run, size_t step, Racer racer)
{
    const Theme *theme = canvas->theme;
    const RacerState state = race_state_at(run, step).racers[racer];
    const uint32_t first_energy = race_run_data(run)->energy[racer];
    const Mood mood = racer_mood(race_run_track(run), state);
    const Rect tile = rect_cut_left(&row, row.h);
    racer_draw(canvas, tile, racer, mood, false);
    racer_draw_frame(canvas, tile, racer, mood);
    rect_cut_left(&row, 12);

    Rect text = rect_centred(row, row.w, 48);
    Rect heading = rect_cut_top(&text, 18);
    const TextStyle muted = style_tabular(style_plain(SIZE_SMALL, theme->muted, ALIGN_RIGHT));
    const char *status = mood == MOOD_WINNER  ? "Winner · "
                         : mood == MOOD_TIRED ? "Exhausted · "
                                              : "";
    label_draw(canvas, rect_cut_left(&heading, 64), style_bold(15, theme->ink, ALIGN_LEFT),
               text_phrase("%s · %s", race_racer_letter(racer), race_racer_name(racer)).text);
    label_draw(canvas, heading, muted,
               text_phrase("%s%s", status, race_cell_name(state.cell).text).text);
    canvas_meter(canvas, rect_inset(rect_cut_top(&text, 15), 0, 4),
                 (float)((double)state.energy / MAX(first_energy, 1)), racer_color(racer));
    const Phrase energy = text_phrase("energy %s of %s", text_grouped(state.energy).text,
                                      text_grouped(first_energy).text);
    label_draw_fitted(canvas, text,
                      style_tabular(style_plain(SIZE_SMALL, theme->muted, ALIGN_LEFT)),
                      energy.text);
}
