/* The stack holds only the rows that still have a square to try, so a forced move costs no push and
 * a run of take-backs is one subtraction. Its bottom entry marks the floor. The current row lives
 * in registers, and joins the stack only between calls. */
#include "firmware/puzzles/queens.h"
#include <stddef.h>

_Static_assert(sizeof(struct puzzle) <= UINT8_MAX, "queens.top must reach the whole stack");

/* The columns left of `column`, which is from 0 to 16. */
static NOINLINE uint16_t columns_before(uint8_t column)
{
    uint16_t columns = 0;
    while (column--) {
        columns = columns << 1 | 1;
    }
    return columns;
}

/* The number of the one bit that is set. An AVR has no instruction for that. */
static ALWAYS_INLINE uint8_t column_of(uint16_t square)
{
    uint8_t column = 0, bits = square;
    if (!bits) {
        bits = square >> 8;
        column = 8;
    }
    if (bits >= 0x10) {
        bits = bits >> 4 | bits << 4;
        column += 4;
    }
    bits >>= 1; /* Now 0, 1, 2 or 4, for 0, 1, 2 or 3. */
    column += bits;
    if (bits & 4) {
        column--;
    }
    return column;
}

/* Puts a queen on a square of the row, and makes it the row that follows. */
static ALWAYS_INLINE void advance(struct queens_row *row, uint16_t square)
{
    row->vacant ^= square;
    row->rising = (row->rising | square) << 1;
    row->falling = (row->falling | square) >> 1;
    row->untried = row->vacant & ~(row->rising | row->falling);
    row->number++;
}

void queens_fix(struct puzzle *puzzle)
{
    struct queens_row row = {0};
    row.untried = row.vacant = columns_before(puzzle->size);
    while (row.number < (uint8_t)puzzle->depth) {
        advance(&row, columns_before(puzzle->cell[row.number]) + 1);
    }
    puzzle->queens_stack[0].untried = 0;
    puzzle->queens_stack[0].number = row.number;
    puzzle->queens_stack[1] = row;
    puzzle->queens =
        (struct queens){.floor = row.number, .top = offsetof(struct puzzle, queens_stack[1])};
}

void queens_unwind(struct puzzle *puzzle)
{
    puzzle->depth = puzzle->queens.floor;
    queens_fix(puzzle);
}

void queens_halve(struct puzzle *puzzle)
{
    puzzle->queens_stack[1].untried = columns_before((uint8_t)(puzzle->size + 1) / 2);
}

uint8_t queens_attacker(const struct puzzle *puzzle, uint8_t column)
{
    uint8_t row = 0;
    for (uint8_t distance = puzzle->depth; distance; distance--, row++) {
        int8_t offset = puzzle->cell[row] - column;
        if (offset < 0) {
            offset = -offset;
        }
        if (offset == 0 || (uint8_t)offset == distance) {
            return row;
        }
    }
    return PUZZLE_NONE;
}

/* Records that a queen was placed or taken back, which left `depth` rows filled. */
static NOINLINE void note_move(struct puzzle *puzzle, uint8_t depth, bool placed)
{
    uint8_t row = depth - placed, column = puzzle->cell[row];
    puzzle->depth = depth;
    puzzle->last =
        placed ? (struct move){row, PUZZLE_NONE, column} : (struct move){row, column, PUZZLE_NONE};
}

void queens_place(struct puzzle *puzzle, uint8_t column)
{
    puzzle->cell[puzzle->depth] = column;
    note_move(puzzle, puzzle->depth + 1, true);
    queens_fix(puzzle);
}

void queens_back(struct puzzle *puzzle)
{
    note_move(puzzle, puzzle->depth - 1, false);
    queens_fix(puzzle);
}

enum search_event queens_search(struct puzzle *puzzle, uint8_t steps)
{
    struct queens_row *top = (struct queens_row *)((char *)puzzle + puzzle->queens.top);
    struct queens_row row = {.number = puzzle->depth};
    enum search_event event;

    for (;;) {
        uint8_t backs = row.number - top->number;
        if (backs >= steps) {
            row.number -= steps;
            event = SEARCH_BACK;
            break;
        }
        steps -= backs;
        row = *top;
        if (row.untried) {
            top--;
            uint8_t *cell = &puzzle->cell[row.number];
            do {
                uint16_t square = row.untried; /* Splits off the lowest set bit. */
                row.untried &= row.untried - 1;
                square ^= row.untried;
                if (row.untried) {
                    *++top = row;
                }
                *cell++ = column_of(square);
                advance(&row, square);
            } while (--steps && row.untried);
            if (!steps) { /* Pause. */
                *++top = row;
                event = SEARCH_TRY;
                break;
            }
        } else if (top != puzzle->queens_stack) { /* A dead end or a full board, left by a pause. */
            top--;
        } else {
            event = SEARCH_EXHAUSTED;
            if (!backs) { /* Nothing moved. */
                return event;
            }
            break;
        }
        if (!row.vacant) {
            event = SEARCH_SOLVED;
            break;
        }
    }
    puzzle->queens.top = (char *)top - (char *)puzzle;
    note_move(puzzle, row.number, event == SEARCH_TRY || event == SEARCH_SOLVED);
    return event;
}
