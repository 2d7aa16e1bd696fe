#include "engine/pegs/board.h"

#include <string.h>

typedef struct Shape {
    const char *name, *title;
    PegsLattice lattice;
    PegsTier tier;
    int side;
    int indents[PEGS_MAX_SIDE]; /* on a square lattice, the holes missing at each end of a row */
} Shape;

static const Shape shapes[PEGS_BOARD_COUNT] = {
    {"t4", "Triangle 4", PEGS_TRIANGULAR, PEGS_TIER_SMALL, 4, {0}},
    {"t5", "Triangle 5", PEGS_TRIANGULAR, PEGS_TIER_SMALL, 5, {0}},
    {"t6", "Triangle 6", PEGS_TRIANGULAR, PEGS_TIER_SMALL, 6, {0}},
    {"t7", "Triangle 7", PEGS_TRIANGULAR, PEGS_TIER_ATLAS, 7, {0}},
    {"t8", "Triangle 8", PEGS_TRIANGULAR, PEGS_TIER_HUGE, 8, {0}},
    {"t9", "Triangle 9", PEGS_TRIANGULAR, PEGS_TIER_HUGE, 9, {0}},
    {"t10", "Triangle 10", PEGS_TRIANGULAR, PEGS_TIER_HUGE, 10, {0}},
    {"english", "English", PEGS_SQUARE, PEGS_TIER_ATLAS, 7, {2, 2, 0, 0, 0, 2, 2}},
    {"european", "European", PEGS_SQUARE, PEGS_TIER_HUGE, 7, {2, 1, 0, 0, 0, 1, 2}},
};

typedef struct Cell {
    int row, col;
} Cell;

/* In reading order, so that each hole's jumps come out ordered by where they land. */
static const Cell directions[] = {{-1, -1}, {-1, 0}, {0, -1}, {0, 1}, {1, 0}, {1, 1}};

/* Three holes in a line have the colours 1, 2 and 3, whose XOR is 0. A square lattice can be
 * coloured like that along either diagonal. */
static uint8_t class_of_cell(PegsLattice lattice, int row, int col)
{
    const int rising = 1 + (row + col) % 3;
    const int falling = 1 + (row + 2 * col) % 3;
    return (uint8_t)(lattice == PEGS_SQUARE ? rising | falling << 2 : rising);
}

static void add_hole(PegsBoard *board, int row, int col)
{
    PegsHole hole = {row, col, (float)col, (float)row, class_of_cell(board->lattice, row, col)};
    if (board->lattice == PEGS_TRIANGULAR) {
        hole.x += (float)(board->side - 1 - row) / 2;
        hole.y *= 0.8660254F; /* the height of an equilateral triangle */
    }
    board->width = MAX(board->width, hole.x);
    board->height = MAX(board->height, hole.y);
    board->full |= pegs_bit(board->hole_count);
    board->hole_at[row][col] = (int16_t)board->hole_count;
    board->holes[board->hole_count++] = hole;
}

static void add_jumps_from(PegsBoard *board, int from)
{
    const PegsHole hole = board->holes[from];
    for (size_t i = 0; i < COUNT_OF(directions); i++) {
        const Cell step = directions[i];
        const int over = pegs_hole_at(board, hole.row + step.row, hole.col + step.col);
        const int to = pegs_hole_at(board, hole.row + 2 * step.row, hole.col + 2 * step.col);
        const bool diagonal = step.row && step.col;
        if (over == PEGS_NO_HOLE || to == PEGS_NO_HOLE ||
            (diagonal && board->lattice == PEGS_SQUARE))
            continue;
        const Pegs needed = pegs_bit(from) | pegs_bit(over);
        board->masks[board->jump_count] = (PegsMask){needed, needed | pegs_bit(to)};
        board->jumps[board->jump_count++] = (PegsJump){(uint8_t)from, (uint8_t)over, (uint8_t)to};
    }
}

/* Even symmetries are turns; odd ones are the same turns followed by a left-right mirror. */
static int image_of(const PegsBoard *board, int symmetry, int hole)
{
    const bool square = board->lattice == PEGS_SQUARE;
    const int last = board->side - 1;
    Cell cell = {board->holes[hole].row, board->holes[hole].col};
    for (int turn = 0; turn < symmetry / 2; turn++)
        cell = square ? (Cell){cell.col, last - cell.row}
                      : (Cell){last - cell.col, cell.row - cell.col};
    if (symmetry % 2)
        cell.col = (square ? last : cell.row) - cell.col;
    return board->hole_at[cell.row][cell.col];
}

void pegs_board_init(PegsBoard *board, PegsBoardId id)
{
    const Shape *shape = &shapes[id];
    const bool square = shape->lattice == PEGS_SQUARE;
    *board = (PegsBoard){.id = id,
                         .name = shape->name,
                         .title = shape->title,
                         .lattice = shape->lattice,
                         .tier = shape->tier,
                         .side = shape->side,
                         .symmetry_count = square ? 8 : 6};
    memset(board->hole_at, PEGS_NO_HOLE, sizeof board->hole_at);
    for (int row = 0; row < shape->side; row++) {
        const int last = square ? shape->side - 1 - shape->indents[row] : row;
        for (int col = shape->indents[row]; col <= last; col++)
            add_hole(board, row, col);
    }
    for (int hole = 0; hole < board->hole_count; hole++) {
        add_jumps_from(board, hole);
        for (int symmetry = 0; symmetry < board->symmetry_count; symmetry++)
            board->symmetries[symmetry][hole] = (uint8_t)image_of(board, symmetry, hole);
    }
}

const char *pegs_board_name(PegsBoardId id)
{
    return shapes[id].name;
}

bool pegs_board_parse(Span name, PegsBoardId *id, Error *error)
{
    for (int i = 0; i < PEGS_BOARD_COUNT; i++) {
        if (span_is(name, shapes[i].name)) {
            *id = (PegsBoardId)i;
            return true;
        }
    }
    return error_set(error, ERROR_INPUT,
                     "there is no board '%.*s'; the boards are t4 to t10, english and european",
                     SPAN_ARGS(name));
}

int pegs_hole_at(const PegsBoard *board, int row, int col)
{
    const bool inside = row >= 0 && col >= 0 && row < board->side && col < board->side;
    return inside ? board->hole_at[row][col] : PEGS_NO_HOLE;
}

int pegs_jump_index(const PegsBoard *board, int from, int to)
{
    for (int i = 0; i < board->jump_count; i++)
        if (board->jumps[i].from == from && board->jumps[i].to == to)
            return i;
    return -1;
}

bool pegs_can_move(const PegsBoard *board, Pegs pegs)
{
    for (int i = 0; i < board->jump_count; i++)
        if (pegs_allows(pegs, board->masks[i]))
            return true;
    return false;
}

Pegs pegs_transform(const PegsBoard *board, int symmetry, Pegs pegs)
{
    Pegs image = 0;
    for (; pegs; pegs &= pegs - 1)
        image |= pegs_bit(board->symmetries[symmetry][pegs_first(pegs)]);
    return image;
}

unsigned pegs_class(const PegsBoard *board, Pegs pegs)
{
    unsigned position_class = 0;
    for (; pegs; pegs &= pegs - 1)
        position_class ^= board->holes[pegs_first(pegs)].position_class;
    return position_class;
}

Pegs pegs_class_ends(const PegsBoard *board, Pegs pegs, int end)
{
    const unsigned position_class = pegs_class(board, pegs);
    Pegs ends = 0;
    for (int hole = 0; hole < board->hole_count; hole++)
        if (board->holes[hole].position_class == position_class)
            ends |= pegs_bit(hole);
    return end == PEGS_ANYWHERE ? ends : ends & pegs_bit(end);
}
