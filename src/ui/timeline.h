/* The steps of whatever is on the board, the place among them, and playback. */
#pragma once

#include "ui/ui.h"

typedef struct Timeline {
    const Ui *ui; /* for the time */
    size_t step, last;
    size_t came_from; /* the step before the latest change, for animating it */
    double changed_at;
    bool playing;
    int speed; /* an index: see timeline_speed_name */
    double played_until;
} Timeline;

enum { TIMELINE_SPEEDS = 8, TIMELINE_NORMAL_SPEED = 1 };

/* First, back, play, forward, last, ten steps and speed. Their `self` is a Timeline. */
extern const Command timeline_commands[];

/* A new set of steps: stops, and shows `step` with no animation. */
void timeline_reset(Timeline *timeline, size_t step, size_t last);

/* Stops, and goes to `step` or the last one. */
void timeline_go(Timeline *timeline, size_t step);

/* Animates the step just shown by timeline_reset, as if it had been stepped to. */
void timeline_arrive(Timeline *timeline);

/* Plays on from the present step, or from the start if that is the last. */
void timeline_play(Timeline *timeline);

/* Takes any steps that playback is due, and asks to be woken for the next. */
void timeline_advance(Timeline *timeline, Ui *ui);

/* The move between two neighbouring steps that is being shown. */
typedef struct Transition {
    size_t step;    /* the later of the two; 0 when nothing is moving */
    float progress; /* 0 shows the step before it and 1 the step itself, whichever way time runs */
} Transition;

Transition timeline_transition(const Timeline *timeline, Ui *ui);

/* "2×". */
const char *timeline_speed_name(int speed);
