#include "tests/unit/positions.h"
#include "tests/unit/unit.h"
#include <string.h>

static const char *const letters[PUZZLE_KINDS] = {"ABC", "RG_", "abcdefghijklmnop"};

static size_t cell_of_letter(const struct puzzle *p, size_t i)
{
    return p->kind == PUZZLE_HANOI ? p->size - 1 - i : i;
}

void load_position(struct puzzle *p, enum puzzle_kind kind, const char *position)
{
    memset(p, 0xa5, sizeof *p);
    p->kind = kind;
    p->size = strlen(position);
    for (size_t i = 0; i < p->size; i++)
        p->cell[cell_of_letter(p, i)] = strchr(letters[kind], position[i]) - letters[kind];
    puzzle_resume(p);
}

const char *position_of(const struct puzzle *p)
{
    static char position[POSITION_BYTES];
    size_t length = p->kind == PUZZLE_QUEENS ? p->depth : p->size;
    for (size_t i = 0; i < length; i++)
        position[i] = letters[p->kind][p->cell[cell_of_letter(p, i)]];
    position[length] = '\0';
    return position;
}

void assert_move(struct move actual, struct move expected)
{
    assert_int_equal(actual.piece, expected.piece);
    assert_int_equal(actual.from, expected.from);
    assert_int_equal(actual.to, expected.to);
}

bool follow(void *context, enum search_event event, struct move move, const char *position)
{
    struct follower *f = context;
    struct puzzle *p = f->puzzle;
    int depth = p->depth;
    struct move last = p->last;

    assert_int_equal(puzzle_step(p), event);
    assert_string_equal(position_of(p), position);
    if (event == SEARCH_TRY || event == SEARCH_BACK)
        assert_move(p->last, move);
    if (event == SEARCH_EXHAUSTED)
        assert_move(p->last, last);
    if (p->kind != PUZZLE_HANOI)
        assert_int_equal(p->depth, depth + (event == SEARCH_TRY) - (event == SEARCH_BACK));
    if (event == SEARCH_SOLVED || event == SEARCH_BACK)
        assert_int_equal(puzzle_solved(p), event == SEARCH_SOLVED);

    f->events[event]++;
    f->first_tries += event == SEARCH_TRY && f->events[SEARCH_SOLVED] == 0;
    return --f->limit > 0;
}
