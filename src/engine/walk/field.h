/* The squares that a walk could reach, turned by 45 degrees as endings need them, so that a step
 * changes both coordinates, u and v, by one. */
#pragma once

#include "engine/walk/ending.h"

enum { WALK_FIELD_REACH = WALK_MAX_LETTERS - 1, WALK_FIELD_SPAN = 2 * WALK_FIELD_REACH + 1 };

typedef struct WalkSpot {
    int u, v;
} WalkSpot;

#define WALK_FIELD_START ((WalkSpot){WALK_FIELD_REACH, WALK_FIELD_REACH})

/* A bit for each free square. Only a spot whose u and v are both odd or both even is a square, so
 * (u, v) is bit v / 2 of rows[u]. */
typedef struct WalkField {
    uint32_t rows[WALK_FIELD_SPAN];
} WalkField;

/* The board with only its A. */
WalkField walk_field_of(const Walk *walk);

/* A bit for each rotation or reflection about the start that leaves the field as it is. */
unsigned walk_field_symmetries(const WalkField *field);

/* How many spots `spot` stands for under `symmetries`, which is narrowed to those that leave it in
 * place. Gives 0 if another spot stands for it. */
int walk_count_images(WalkSpot spot, unsigned *symmetries);

static inline bool walk_field_is_free(const WalkField *field, WalkSpot spot)
{
    return field->rows[spot.u] >> (spot.v >> 1) & 1;
}

static inline void walk_field_toggle(WalkField *field, WalkSpot spot)
{
    field->rows[spot.u] ^= UINT32_C(1) << (spot.v >> 1);
}

/* The free spots beside `head`, and how many there are. */
static inline int walk_field_choices(const WalkField *field, WalkSpot head,
                                     WalkSpot choices[WALK_SIDES])
{
    int count = 0;
    for (int side = 0; side < WALK_SIDES; side++) {
        choices[count] = (WalkSpot){head.u + (side & 2) - 1, head.v + 2 * (side & 1) - 1};
        count += walk_field_is_free(field, choices[count]);
    }
    return count;
}

/* The squares within `steps` of `head`, and some beyond. */
static inline WalkPatch walk_field_patch(const WalkField *field, WalkSpot head, int steps)
{
    const uint32_t *row = &field->rows[head.u - steps];
    const int outer_left = (head.v - steps) >> 1;
    const int inner_left = (head.v - steps + 1) >> 1;
    WalkPatch patch = {row[0] >> outer_left & 0xFF, 0};
    for (int i = 0; i < steps; i++, row += 2) {
        patch.inner |= (uint64_t)(row[1] >> inner_left & 0x7F) << 8 * i;
        patch.outer |= (uint64_t)(row[2] >> outer_left & 0xFF) << 8 * (i + 1);
    }
    return patch;
}
