#include "firmware/puzzles/queens.h"

/* The columns left of `column`, which is from 0 to 16. */
static uint16_t columns_before(uint8_t column)
{
    uint16_t columns = 0;
    while (column--)
        columns = columns << 1 | 1;
    return columns;
}

static ALWAYS_INLINE uint8_t column_of(uint16_t square)
{
    uint8_t column = 0, bits = square;
    if (!bits) {
        bits = square >> 8;
        column = 8;
    }
    if (bits & 0xf0)
        column += 4;
    if (bits & 0xcc)
        column += 2;
    if (bits & 0xaa)
        column += 1;
    return column;
}

static ALWAYS_INLINE uint16_t safe_squares(const struct queens_row *row)
{
    return row->vacant & ~(row->rising | row->falling);
}

void queens_start(struct puzzle *p)
{
    p->queens.next = (struct queens_row){.vacant = columns_before(p->size)};
    queens_fix(p);
}

void queens_halve(struct puzzle *p)
{
    p->queens.next.untried = columns_before((uint8_t)(p->size + 1) / 2);
}

void queens_fix(struct puzzle *p)
{
    p->queens.floor = p->depth;
    if (p->queens.floor == p->size)
        p->queens.next.vacant = 0;
    p->queens.next.untried = safe_squares(&p->queens.next);
}

void queens_unwind(struct puzzle *p)
{
    uint8_t floor = p->queens.floor;
    if (p->depth != floor)
        p->queens.next = p->queens_rows[floor];
    p->depth = floor;
    queens_fix(p);
}

uint8_t queens_attacker(const struct puzzle *p, uint8_t column)
{
    uint8_t row = 0;
    for (uint8_t distance = p->depth; distance; distance--, row++) {
        int8_t offset = p->cell[row] - column;
        if (offset < 0)
            offset = -offset;
        if (offset == 0 || (uint8_t)offset == distance)
            return row;
    }
    return PUZZLE_NONE;
}

void queens_place(struct puzzle *p, uint8_t column)
{
    p->queens.next.untried = columns_before(column) + 1;
    queens_search(p, 1);
    queens_fix(p);
}

void queens_back(struct puzzle *p)
{
    uint8_t row = p->depth - 1;
    p->last = (struct move){row, p->cell[row], PUZZLE_NONE};
    p->queens.floor = row;
    queens_unwind(p);
}

enum search_event queens_search(struct puzzle *p, uint8_t steps)
{
    struct queens_row next = p->queens.next;
    uint8_t depth = p->depth;
    enum search_event event;
    do {
        if (next.untried) {
            uint16_t square = next.untried & -next.untried;
            next.untried ^= square;
            p->cell[depth] = column_of(square);
            p->last = (struct move){depth, PUZZLE_NONE, p->cell[depth]};
            p->queens_rows[depth++] = next;
            next.vacant ^= square;
            next.rising = (next.rising | square) << 1;
            next.falling = (next.falling | square) >> 1;
            next.untried = safe_squares(&next);
            event = SEARCH_TRY;
        } else if (!next.vacant) {
            next.vacant = 1;
            event = SEARCH_SOLVED;
        } else if (depth == p->queens.floor) {
            event = SEARCH_EXHAUSTED;
        } else {
            next = p->queens_rows[--depth];
            p->last = (struct move){depth, p->cell[depth], PUZZLE_NONE};
            event = SEARCH_BACK;
        }
    } while (event < SEARCH_SOLVED && --steps);
    p->queens.next = next;
    p->depth = depth;
    return event;
}
