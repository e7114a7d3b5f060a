#include "firmware/puzzles/cindy.h"
#include "tests/reference/random.h"
#include "tests/unit/positions.h"
#include "tests/unit/unit.h"
#include <limits.h>
#include <string.h>

static void for_every_position(unsigned most_cells, void check(const char *))
{
    for (unsigned cells = 1; cells <= most_cells; cells++) {
        for (unsigned number = 0; number < cells << (cells - 1); number++) {
            char position[POSITION_BYTES] = "";
            unsigned gap = number % cells, colours = number / cells;
            for (unsigned i = 0; i < cells; i++)
                position[i] = i == gap ? '_' : "RG"[colours >> (i - (i > gap)) & 1];
            check(position);
        }
    }
}

/* Holds the pruned search to the rules: it must win by legal moves alone. Returns how many. */
static int win_without_straying(struct puzzle *p)
{
    char position[POSITION_BYTES];
    strcpy(position, position_of(p));
    int moves = 0;
    for (enum search_event event; (event = cindy_pruned_step(p)) != SEARCH_SOLVED; moves++) {
        assert_int_equal(event, SEARCH_TRY);
        assert_int_equal(reference_cindy_move(position, "RG"[p->last.piece]), p->last.from);
        assert_string_equal(position_of(p), position);
    }
    assert_true(reference_cindy_solved(position));
    return moves;
}

TEST(the_plain_search_takes_the_tabled_tries)
{
    static const unsigned tries[] = {3, 14, 36, 90, 193, 424};
    for (size_t i = 0; i < COUNT_OF(tries); i++) {
        struct puzzle p;
        puzzle_start(&p, PUZZLE_CINDY, i + 1);
        struct follower f = {&p, .limit = ULONG_MAX};
        char start[POSITION_BYTES];
        reference_cindy_search(strcpy(start, position_of(&p)), follow, &f);
        assert_int_equal(f.first_tries, tries[i]);
        assert_int_equal(f.events[SEARCH_SOLVED], 2);
    }
}

struct census {
    char seen[1100][16];
    unsigned reachable, winnable;
};

static void take_census(struct census *c, struct puzzle *p)
{
    const char *position = position_of(p);
    for (unsigned i = 0; i < c->reachable; i++)
        if (strcmp(c->seen[i], position) == 0)
            return;
    strcpy(c->seen[c->reachable++], position);
    c->winnable += cindy_can_win(p);
    for (uint8_t colour = CINDY_RED; colour <= CINDY_GREEN; colour++) {
        if (cindy_move(p, colour)) {
            take_census(c, p);
            assert_true(cindy_back(p));
        }
    }
}

TEST(a_visitor_reaches_the_tabled_positions)
{
    static const unsigned reachable[] = {6, 23, 72, 195, 476, 1089};
    static const unsigned winnable[] = {6, 16, 30, 48, 70, 96};
    for (size_t i = 0; i < COUNT_OF(reachable); i++) {
        struct census census = {0};
        struct puzzle p;
        puzzle_start(&p, PUZZLE_CINDY, i + 1);
        take_census(&census, &p);
        assert_int_equal(census.reachable, reachable[i]);
        assert_int_equal(census.winnable, winnable[i]);
        assert_false(cindy_back(&p));
    }
}

TEST(every_size_is_won_in_the_published_moves_and_two_ways)
{
    for (unsigned n = 1; n <= CINDY_MAX_SIDE; n++) {
        struct puzzle p;
        puzzle_start(&p, PUZZLE_CINDY, n);
        char start[POSITION_BYTES];
        strcpy(start, position_of(&p));
        assert_int_equal(cindy_moves_left(&p), n * (n + 2)); /* OEIS A005563 */
        assert_int_equal(win_without_straying(&p), n * (n + 2));

        unsigned solutions = 1;
        for (enum search_event event; (event = cindy_pruned_step(&p)) != SEARCH_EXHAUSTED;)
            solutions += event == SEARCH_SOLVED;
        assert_int_equal(solutions, 2);
        assert_string_equal(position_of(&p), start);
    }
}

static void check_plain_search(const char *position)
{
    struct puzzle p;
    load_position(&p, PUZZLE_CINDY, position);
    reference_cindy_search(position, follow, &(struct follower){&p, .limit = ULONG_MAX});
    assert_int_equal(puzzle_step(&p), SEARCH_EXHAUSTED);
}

TEST(the_plain_search_is_the_recursion_from_every_small_position)
{
    for_every_position(10, check_plain_search);
}

static bool follow_pruned(void *context, enum search_event event, struct move move,
                          const char *position)
{
    struct puzzle *p = context;
    char deeper[POSITION_BYTES];
    strcpy(deeper, position);
    if (event == SEARCH_BACK)
        reference_cindy_move(deeper, "RG"[move.piece]);
    if (event != SEARCH_EXHAUSTED && reference_cindy_moves(deeper) < 0)
        return true;

    if (event > SEARCH_BACK)
        move = p->last;
    assert_int_equal(cindy_pruned_step(p), event);
    assert_string_equal(position_of(p), position);
    assert_move(p->last, move);
    return true;
}

static void check_pruned_search(const char *position)
{
    struct puzzle p;
    load_position(&p, PUZZLE_CINDY, position);
    reference_cindy_search(position, follow_pruned, &p);
}

TEST(the_pruned_search_is_the_recursion_without_its_lost_positions)
{
    for_every_position(9, check_pruned_search);
}

static void check_verdict(const char *position)
{
    struct puzzle p;
    load_position(&p, PUZZLE_CINDY, position);
    int moves = reference_cindy_moves(position);
    assert_int_equal(cindy_can_win(&p), moves >= 0);
    assert_int_equal(puzzle_solved(&p), moves == 0);
    if (moves >= 0)
        assert_int_equal(cindy_moves_left(&p), moves);
}

TEST(one_pass_agrees_with_exhaustive_search)
{
    for_every_position(13, check_verdict);
}

/* Exhaustive search is out of reach at large sizes, but there is the step of the induction: a
 * position can be won exactly if it is the goal, or a move leads to one that can. */
static void check_induction(const char *position)
{
    struct puzzle p;
    bool can_win = reference_cindy_solved(position);
    for (const char *colour = "RG"; *colour; colour++) {
        char next[POSITION_BYTES];
        if (reference_cindy_move(strcpy(next, position), *colour) >= 0) {
            load_position(&p, PUZZLE_CINDY, next);
            can_win |= cindy_can_win(&p);
        }
    }
    load_position(&p, PUZZLE_CINDY, position);
    assert_int_equal(cindy_can_win(&p), can_win);
}

TEST(large_positions_are_won_or_lost_as_the_rules_say)
{
    uint64_t seed = 4;
    for (int i = 0; i < 3000; i++) {
        char position[POSITION_BYTES];
        unsigned reds = random_below(&seed, CINDY_MAX_SIDE + 1);
        unsigned greens = random_below(&seed, CINDY_MAX_SIDE + 1);
        unsigned moves =
            reference_cindy_winnable(reds, greens, random_below(&seed, 200), &seed, position);
        struct puzzle p;
        load_position(&p, PUZZLE_CINDY, position);
        assert_int_equal(cindy_moves_left(&p), moves);
        assert_int_equal(win_without_straying(&p), moves);

        /* Its near neighbours are the positions most likely to be misjudged. */
        for (int swaps = 0; swaps < 4; swaps++) {
            char *one = &position[random_below(&seed, p.size)];
            char *other = &position[random_below(&seed, p.size)];
            char held = *one;
            *one = *other;
            *other = held;
            check_induction(position);
        }
    }
}

TEST(a_position_that_defeats_simple_pruning_is_answered_at_once)
{
    static const char position[] = "RGRRGRRRRRRRRRRRRRRRRRRRRRRRRRRRR_G";
    struct puzzle p;
    check_induction(position);
    load_position(&p, PUZZLE_CINDY, position);
    assert_int_equal(cindy_pruned_step(&p), SEARCH_EXHAUSTED);
}

TEST(hints_are_right_between_a_visitors_moves_and_take_backs)
{
    uint64_t seed = 5;
    char path[25][POSITION_BYTES] = {"RRRR_GGGG"};
    unsigned depth = 0;
    struct puzzle p;
    puzzle_start(&p, PUZZLE_CINDY, 4);
    for (int i = 0; i < 20000; i++) {
        unsigned action = random_below(&seed, 6);
        char next[POSITION_BYTES];
        strcpy(next, path[depth]);
        if (action <= CINDY_GREEN) {
            int from = reference_cindy_move(next, "RG"[action]);
            assert_int_equal(cindy_mover(&p, action), (uint8_t)from);
            assert_int_equal(cindy_move(&p, action), from >= 0);
            if (from >= 0)
                strcpy(path[++depth], next);
        } else if (action <= 3) {
            assert_int_equal(cindy_back(&p), depth > 0);
            depth -= depth > 0;
        } else if (reference_cindy_moves(next) < 0) {
            assert_int_equal(cindy_pruned_step(&p), SEARCH_EXHAUSTED);
        } else if (!reference_cindy_solved(next)) {
            assert_int_equal(cindy_pruned_step(&p), SEARCH_TRY);
            assert_true(reference_cindy_move(next, "RG"[p.last.piece]) >= 0);
            assert_true(reference_cindy_moves(next) >= 0);
            strcpy(path[++depth], next);
        }
        assert_string_equal(position_of(&p), path[depth]);
        assert_int_equal(p.depth, depth);
        assert_int_equal(path[depth][p.cindy.gap], '_');
    }
}

int main(void)
{
    const struct CMUnitTest cindy[] = {
        cmocka_unit_test(the_plain_search_takes_the_tabled_tries),
        cmocka_unit_test(a_visitor_reaches_the_tabled_positions),
        cmocka_unit_test(every_size_is_won_in_the_published_moves_and_two_ways),
        cmocka_unit_test(the_plain_search_is_the_recursion_from_every_small_position),
        cmocka_unit_test(the_pruned_search_is_the_recursion_without_its_lost_positions),
        cmocka_unit_test(one_pass_agrees_with_exhaustive_search),
        cmocka_unit_test(large_positions_are_won_or_lost_as_the_rules_say),
        cmocka_unit_test(a_position_that_defeats_simple_pruning_is_answered_at_once),
        cmocka_unit_test(hints_are_right_between_a_visitors_moves_and_take_backs),
    };
    return cmocka_run_group_tests(cindy, NULL, NULL);
}
