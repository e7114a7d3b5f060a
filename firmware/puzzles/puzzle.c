#include "firmware/puzzles/puzzle.h"
#include "firmware/puzzles/cindy.h"
#include "firmware/puzzles/hanoi.h"
#include "firmware/puzzles/queens.h"
#include <string.h>

_Static_assert(HANOI_A == 0 && CINDY_RED == 0, "puzzle_start sets these by clearing the cells");

void puzzle_start(struct puzzle *p, enum puzzle_kind kind, uint8_t n)
{
    memset(p, 0, sizeof *p);
    p->kind = kind;
    p->size = n;
    if (kind == PUZZLE_CINDY) {
        p->size = 2 * n + 1;
        p->cell[n] = CINDY_GAP;
        memset(&p->cell[n + 1], CINDY_GREEN, n);
    }
    puzzle_resume(p);
}

void puzzle_resume(struct puzzle *p)
{
    p->depth = 0;
    p->last.piece = PUZZLE_NONE;
    if (p->kind == PUZZLE_HANOI)
        hanoi_next(p);
    else if (p->kind == PUZZLE_CINDY)
        cindy_resume(p);
    else
        queens_fix(p);
}

enum search_event puzzle_step(struct puzzle *p)
{
    if (p->kind == PUZZLE_HANOI)
        return hanoi_step(p) ? SEARCH_TRY : SEARCH_SOLVED;
    if (p->kind == PUZZLE_CINDY)
        return cindy_search(p, false);
    return queens_search(p, 1);
}

bool puzzle_solved(const struct puzzle *p)
{
    if (p->kind == PUZZLE_CINDY)
        return cindy_moves_left(p) == 0;
    if (p->kind == PUZZLE_QUEENS)
        return p->depth == p->size;
    for (uint8_t i = 0; i < HANOI_COUNT_BYTES; i++)
        if (p->hanoi.left[i])
            return false;
    return true;
}
