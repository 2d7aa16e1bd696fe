/* A racer's colours and portrait, on the track and in the legend. */
#pragma once

#include "engine/race/run.h"
#include "render/canvas.h"

typedef enum Mood { MOOD_RACING, MOOD_TIRED, MOOD_WINNER } Mood;

Mood racer_mood(const RaceTrack *track, RacerState state);
Color racer_color(Racer racer);

/* The racer on its tile. A `past` picture is paler. */
void racer_draw(Canvas *canvas, Rect tile, Racer racer, Mood mood, bool past);

/* The border that marks where a racer is now. */
void racer_draw_frame(Canvas *canvas, Rect tile, Racer racer, Mood mood);

/* Its letter on a disc. */
void racer_draw_letter(Canvas *canvas, Point centre, float radius, Racer racer);

/* A row of the legend: portrait, name, cell and energy after `step`. */
void racer_draw_legend(Canvas *canvas, Rect row, const RaceRun *run, size_t step, Racer racer);
