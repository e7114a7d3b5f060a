/* Hints alone win, from every position that a visitor can reach at small sizes. */
#include "firmware/display/scene.h"
#include "tests/host/expected.h"
#include "tests/host/referee.h"
#include "tests/host/rig.h"

enum { MOST_MS = 600000, MOST_POSITIONS = 512, MOST_PRESSES = 40 };

static void start_game(const char *puzzle, const char *size)
{
    start_new_board();
    tell("set leds 72");
    tell("set idle 3600");
    tell("play %s %s", puzzle, size);
}

/* Returns the number of moves that the machine made. */
static unsigned hold_hint_to_win(void)
{
    unsigned moves = 0;
    referee_begin();
    fake.sleep_us = 150000;
    fake_contact(BUTTON_HINT, true);
    while (!win_on_show()) {
        EXPECT(fake.now_us < MOST_MS * 1000ull, "no way on from '%s'", position_on_show());
        moves += referee_turn();
    }
    return moves;
}

TEST(hanoi_by_the_shortest_way)
{
    for (unsigned disks = 1, positions = 3; disks <= 5; disks++, positions *= 3) {
        unsigned *distances = reference_hanoi_distances(disks);
        for (unsigned number = 0; number < positions; number++) {
            char position[POSITION_BYTES];
            reference_hanoi_position(disks, number, position);
            /* With each disk in hand too, but for the largest size. */
            for (enum button lifted = disks < 5 ? BUTTON_A : BUTTON_HINT; lifted <= BUTTON_HINT;
                 lifted++) {
                start_game("hanoi", position);
                if (lifted != BUTTON_HINT && distances[number] != 0) {
                    press(lifted);
                }
                assert_int_equal(hold_hint_to_win(), distances[number]);
            }
        }
        free(distances);
    }
}

struct cindy_walk {
    unsigned side, count;
    char seen[MOST_POSITIONS][POSITION_BYTES];
    char presses[MOST_PRESSES];
};

/* `mistakes` counts the moves made since the game could last be won. */
static void visit_cindy(struct cindy_walk *walk, const char *position, unsigned depth,
                        unsigned mistakes)
{
    for (unsigned i = 0; i < walk->count; i++) {
        if (strcmp(walk->seen[i], position) == 0) {
            return;
        }
    }
    strcpy(walk->seen[walk->count++], position);
    mistakes += reference_cindy_moves(position) < 0;
    walk->presses[depth] = '\0';
    start_game("cindy", format("%u", walk->side));
    press_each(walk->presses);
    assert_string_equal(position_on_show(), position);
    assert_int_equal(scene.mark == MARK_BACK, mistakes != 0);
    unsigned whole_game = walk->side * (walk->side + 2);
    assert_int_equal(hold_hint_to_win(), whole_game - depth + 2 * mistakes);

    for (unsigned green = 0; green < 2; green++) {
        char next[POSITION_BYTES];
        if (reference_cindy_move(strcpy(next, position), "RG"[green]) >= 0) {
            walk->presses[depth] = "AC"[green];
            visit_cindy(walk, next, depth + 1, mistakes);
        }
    }
}

TEST(cindy_after_backing_out_of_just_the_mistakes)
{
    static const unsigned reachable[] = {6, 23, 72, 195, 476};
    for (unsigned side = 1; side <= COUNT_OF(reachable); side++) {
        static struct cindy_walk walk;
        char start[POSITION_BYTES];
        walk = (struct cindy_walk){.side = side};
        visit_cindy(&walk, strcpy(start, cindy_start(side)), 0, 0);
        assert_int_equal(walk.count, reachable[side - 1]);
    }
}

static bool note_solution(void *found, enum search_event event,
                          __attribute__((unused)) struct move move,
                          __attribute__((unused)) const char *position)
{
    *(bool *)found |= event == SEARCH_SOLVED;
    return event != SEARCH_SOLVED;
}

/* How many of the queens can stay. */
static unsigned queens_placed_well(unsigned rows, const char *position)
{
    char kept[POSITION_BYTES];
    strcpy(kept, position);
    for (;; kept[strlen(kept) - 1] = '\0') {
        bool found = false;
        reference_queens_search(rows, kept, note_solution, &found);
        if (found) {
            return strlen(kept);
        }
    }
}

static bool visit_queens(void *context, enum search_event event,
                         __attribute__((unused)) struct move move, const char *position)
{
    unsigned rows = *(unsigned *)context;
    if (event == SEARCH_TRY || event == SEARCH_EXHAUSTED) {
        start_game("queens", format("%u", rows));
        for (const char *column = position; *column != '\0'; column++) {
            choose_column(*column - 'a');
        }
        assert_string_equal(position_on_show(), position);
        unsigned kept = queens_placed_well(rows, position);
        assert_int_equal(hold_hint_to_win(), (strlen(position) - kept) + (rows - kept));
    }
    return true;
}

TEST(queens_after_taking_back_just_the_misplaced)
{
    for (unsigned rows = 4; rows <= 7; rows++) {
        reference_queens_search(rows, "", visit_queens, &rows);
    }
}

/* What a visitor who sees only the mark would press. */
static enum button follow_mark(void)
{
    if (scene.style == SCENE_PEGS) {
        return scene.mark_at;
    }
    if (scene.style == SCENE_ROW) {
        return scene.mark == MARK_BACK                   ? BUTTON_B
               : scene.cell[scene.mark_at] == MARBLE_RED ? BUTTON_A
                                                         : BUTTON_C;
    }
    return scene.cursor == scene.mark_at  ? BUTTON_B
           : scene.cursor < scene.mark_at ? BUTTON_C
                                          : BUTTON_A;
}

static void follow_marks_to_win(bool asking)
{
    for (unsigned presses = 0; !win_on_show(); presses++) {
        EXPECT(presses < 300, "the marks do not lead on from '%s'", position_on_show());
        if (asking) {
            press(BUTTON_HINT);
            run_ms(100);
        } else {
            hurry_ms(15000);
        }
        assert_true(scene.mark == MARK_HINT || scene.mark == MARK_BACK);
        press(follow_mark());
    }
}

TEST(the_marks_lead_to_a_win_whether_asked_for_or_not)
{
    static const char *const games[][2] = {{"hanoi", "3"}, {"cindy", "3"}, {"queens", "6"}};
    uint64_t seed = 5;
    for (unsigned round = 0; round < 36; round++) {
        start_game(games[round % 3][0], games[round % 3][1]);
        for (unsigned presses = round; presses != 0 && !win_on_show(); presses--) {
            press(random_below(&seed, 3));
        }
        follow_marks_to_win(round % 4 != 0);
        EXPECT_STATUS(format("%s-won", games[round % 3][0]), "1");
    }
}

TEST(the_largest_queens_and_cindy_too)
{
    static const char *const games[] = {"queens 16", "cindy 31"};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        start_game("hanoi", "3");
        tell("set leds 64x16");
        tell("play %s", games[i]);
        assert_int_equal(hold_hint_to_win(), i == 0 ? 16 : 31 * 33);
    }
}

TEST(a_press_during_the_search_for_a_hint_sees_the_true_board)
{
    start_new_board();
    tell("set leds 16x16");
    tell("play queens 16");
    choose_column(0);
    press(BUTTON_HINT);
    assert_int_equal(scene.mark, MARK_NONE);
    EXPECT_STATUS("position", "1");
    choose_column(15);
    EXPECT_STATUS("position", "1 16");
}

TEST(a_hopeless_game_stays_as_it_is)
{
    static const char *const games[][3] = {{"cindy", "_RRG", "_RRG"}, {"queens", "3", "-"}};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        start_game(games[i][0], games[i][1]);
        fake_contact(BUTTON_HINT, true);
        hurry_ms(5000);
        EXPECT_STATUS("position", games[i][2]);
        EXPECT_STATUS("moves", "0");
    }
}

TEST(letting_go_of_hint_stops_the_machine)
{
    start_game("hanoi", "4");
    press(BUTTON_HINT);
    hurry_ms(5000);
    EXPECT_STATUS("moves", "0");
    fake_contact(BUTTON_HINT, true);
    hurry_ms(3000);
    fake_contact(BUTTON_HINT, false);
    uint64_t moves = status_number("moves");
    hurry_ms(5000);
    assert_true(moves > 0);
    assert_int_equal(status_number("moves"), moves);
}

int main(void)
{
    const struct CMUnitTest hints[] = {
        cmocka_unit_test(hanoi_by_the_shortest_way),
        cmocka_unit_test(cindy_after_backing_out_of_just_the_mistakes),
        cmocka_unit_test(queens_after_taking_back_just_the_misplaced),
        cmocka_unit_test(the_marks_lead_to_a_win_whether_asked_for_or_not),
        cmocka_unit_test(the_largest_queens_and_cindy_too),
        cmocka_unit_test(a_press_during_the_search_for_a_hint_sees_the_true_board),
        cmocka_unit_test(a_hopeless_game_stays_as_it_is),
        cmocka_unit_test(letting_go_of_hint_stops_the_machine),
    };
    return cmocka_run_group_tests(hints, NULL, NULL);
}
