/* A visitor's games: the buttons, refusals, wins, counters and tunes. */
#include "firmware/display/scene.h"
#include "tests/host/expected.h"
#include "tests/host/picture.h"
#include "tests/host/referee.h"
#include "tests/host/rig.h"

#define EXPECT_POSITION(position) assert_string_equal(position_on_show(), position)

static const char perfect_hanoi_2[] = "ACABCB";

TEST(the_first_press_takes_over_the_demo_and_makes_no_move)
{
    static const char *const games[][2] = {{"hanoi", "AAA"}, {"cindy", "RR_GG"}, {"queens", "-"}};
    for (unsigned round = 0; round < 9; round++) {
        start_new_board();
        press_each(&"NN"[2 - round / 3]);
        hurry_ms(4000);
        assert_true(status_number("moves") > 0);
        press(round % 3);
        EXPECT_STATUS("mode", "play");
        EXPECT_STATUS("puzzle", games[round / 3][0]);
        EXPECT_STATUS("position", games[round / 3][1]);
        EXPECT_STATUS("moves", "0");
        EXPECT_STATUS(format("%s-begun", games[round / 3][0]), "1");
    }
}

TEST(a_press_during_show_takes_over_at_that_size)
{
    tell("show cindy 5");
    press(BUTTON_B);
    EXPECT_POSITION("RRRRR_GGGGG");
    tell("show temple");
    press(BUTTON_B);
    EXPECT_POSITION("AAA");
}

TEST(hanoi_lifts_and_drops_as_the_rules_say)
{
    char position[POSITION_BYTES] = "AAAAAAA";
    uint64_t seed = 3;
    unsigned moves = 0;
    int lifted = -1;
    tell("play hanoi 7");
    for (unsigned round = 1; round <= 1000; round++) {
        int peg = random_below(&seed, 3);
        press(peg);
        bool refused = lifted < 0 ? !strchr(position, 'A' + peg)
                                  : peg != lifted && !reference_hanoi_move(position, lifted, peg);
        if (!refused) {
            moves += lifted >= 0 && peg != lifted;
            lifted = lifted < 0 ? peg : -1;
        }
        EXPECT_POSITION(position);
        assert_int_equal(scene.mark == MARK_REFUSED, refused);
        hurry_ms(round % 50 == 0 ? 4000 : 0);
    }
    assert_int_equal(status_number("moves"), moves);
}

TEST(cindy_moves_and_takes_back_as_far_as_the_start)
{
    char path[100][POSITION_BYTES] = {"RRRRRRR_GGGGGGG"};
    uint64_t seed = 4;
    unsigned depth = 0;
    tell("play cindy 7");
    for (unsigned round = 1; round <= 1000; round++) {
        enum button button = random_below(&seed, 3);
        press(button);
        bool allowed =
            button == BUTTON_B
                ? depth != 0
                : reference_cindy_move(memmove(path[depth + 1], path[depth], POSITION_BYTES),
                                       button == BUTTON_A ? 'R' : 'G') >= 0;
        depth += !allowed ? 0 : button == BUTTON_B ? -1 : 1;
        EXPECT_POSITION(path[depth]);
        bool lost = reference_cindy_moves(path[depth]) < 0;
        assert_int_equal(scene.mark, !allowed ? MARK_REFUSED : lost ? MARK_BACK : MARK_NONE);
        hurry_ms(round % 50 == 0 ? 4000 : 0);
    }
}

TEST(a_refused_queen_shows_who_attacks_her)
{
    tell("play queens 6");
    choose_column(1);
    choose_column(3);
    static const unsigned attacked[] = {1, 2, 4};
    for (size_t i = 0; i < COUNT_OF(attacked); i++) {
        choose_column(attacked[i]);
        EXPECT_POSITION("bd");
        assert_int_equal(scene.mark, MARK_REFUSED);
        assert_int_equal(scene.blamed, reference_queens_attacker("bd", attacked[i]));
    }
    choose_column(3);
    EXPECT_POSITION("b");
}

TEST(a_queens_dead_end_is_shown_at_once_and_b_leads_out)
{
    tell("play queens 4");
    choose_column(0);
    choose_column(2);
    assert_int_equal(scene.mark, MARK_BACK);
    press_each("AB");
    EXPECT_POSITION("a");
}

TEST(each_refusal_gives_its_own_reason)
{
    static const char *const refusals[][2] = {{"hanoi 3", "B"},    {"hanoi 3", "ABAB"},
                                              {"cindy 3", "B"},    {"cindy _GR", "A"},
                                              {"queens 4", "BCB"}, {"hanoi 3", ""}};
    char reasons[COUNT_OF(refusals)][32];
    fit_oled();
    for (size_t i = 0; i < COUNT_OF(refusals); i++) {
        tell("play %s", refusals[i][0]);
        press_each(refusals[i][1]);
        strcpy(reasons[i], strchr(read_captions(), '\n') + 1);
        for (size_t other = 0; other < i; other++) {
            assert_string_not_equal(reasons[i], reasons[other]);
        }
    }
}

TEST(a_win_is_counted_and_followed_by_the_next_size)
{
    static const char *const games[][4] = {{"hanoi", "2", perfect_hanoi_2, "AAA"},
                                           {"cindy", "1", "ACA", "RR_GG"},
                                           {"queens", "4", "CBCBBCB", ""}};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        tell("play %s %s", games[i][0], games[i][1]);
        unsigned size = scene.size;
        press_each(games[i][2]);
        assert_int_equal(scene.effect, EFFECT_PERFECT_WIN);
        hurry_ms(8000);
        EXPECT_STATUS("mode", "play");
        EXPECT_POSITION(games[i][3]);
        assert_true(scene.size > size);
        EXPECT_STATUS(format("%s-won", games[i][0]), "1");
        EXPECT_STATUS(format("%s-begun", games[i][0]), "1"); /* Nobody has touched the next. */
    }
}

TEST(a_longer_win_is_compared_with_the_shortest)
{
    fit_oled();
    tell("play hanoi 2");
    press_each("ABBCABCB");
    assert_int_equal(scene.effect, EFFECT_WIN);
    const char *captions = read_captions();
    assert_true(strchr(captions, '4') && strchr(captions, '3'));
}

TEST(a_press_shortens_the_celebration_but_does_not_hide_it)
{
    tell("play hanoi 1");
    run_ms(1000);
    press_each("ABB");
    run_ms(500);
    assert_int_equal(scene.effect, EFFECT_PERFECT_WIN);
    run_ms(1500);
    EXPECT_POSITION("AA");
}

TEST(a_double_press_does_not_take_a_queen_back)
{
    tell("play queens 4");
    press_each("BB");
    EXPECT_POSITION("a");
    press_each("AB");
    EXPECT_POSITION("");
}

TEST(browsing_with_next_begins_no_game)
{
    press(BUTTON_A);
    for (int i = 0; i < 2; i++) {
        run_ms(500);
        press(BUTTON_NEXT);
    }
    EXPECT_STATUS("puzzle", "queens");
    EXPECT_STATUS("hanoi-begun", "1");
    EXPECT_STATUS("cindy-begun", "0");
    EXPECT_STATUS("queens-begun", "0");
}

TEST(a_game_is_not_put_to_sleep_and_watch_wakes_the_demos)
{
    tell("set sleep 5");
    tell("play hanoi 3");
    hurry_ms(30000);
    EXPECT_STATUS("mode", "play");
    hurry_ms(35000);
    EXPECT_STATUS("mode", "asleep");
    tell("watch");
    EXPECT_STATUS("mode", "attract");
}

TEST(a_teacher_can_step_through_a_whole_search)
{
    tell("set leds 8x8");
    tell("show queens 8");
    for (int step = 0; step < 220; step++) {
        press(BUTTON_HINT);
        run_ms(100);
    }
    EXPECT_STATUS("position", "1 5 8 6 3 7 2 4");
}

TEST(a_strip_too_short_for_a_game_still_offers_three_disks)
{
    tell("set leds 8");
    press(BUTTON_A);
    EXPECT_POSITION("AAA");
}

TEST(the_size_stops_growing_where_the_displays_end)
{
    tell("set leds 12");
    assert_true(ends_with(ask("play hanoi 3"), " 2\n"));
    fit_oled();
    tell("play hanoi 2");
    press_each(perfect_hanoi_2);
    hurry_ms(8000);
    EXPECT_POSITION("AA");
}

TEST(a_game_that_is_handed_over_solved_is_no_win)
{
    tell("play hanoi BBB");
    tell("play cindy _");
    hurry_ms(8000);
    EXPECT_POSITION("R_G");
    EXPECT_STATUS("hanoi-won", "0");
    EXPECT_STATUS("cindy-won", "0");
}

TEST(next_changes_the_puzzle_in_play)
{
    static const char *const puzzles[] = {"cindy", "queens", "hanoi"};
    press(BUTTON_A);
    for (size_t i = 0; i < COUNT_OF(puzzles); i++) {
        press(BUTTON_NEXT);
        run_ms(500);
        EXPECT_STATUS("mode", "play");
        EXPECT_STATUS("puzzle", puzzles[i]);
    }
}

TEST(presses_are_counted_by_button)
{
    press_each("ABBCCCHHHHNNNNN");
    static const char *const buttons[] = {"a", "b", "c", "hint", "next"};
    for (size_t i = 0; i < COUNT_OF(buttons); i++) {
        assert_int_equal(status_number(format("presses-%s", buttons[i])), i + 1);
    }
}

/* The pitches that follow the last of the presses, which must end in silence. */
static const char *tune_of(const char *game, const char *presses, enum button last)
{
    char pitches[32] = "";
    tell("play %s", game);
    press_each(presses);
    run_ms(1000);
    fake_contact(last, true);
    uint32_t first = fake.piezo.notes;
    for (uint64_t end = fake.now_us + 1000000; fake.now_us < end;) {
        turn();
        if (fake.piezo.notes != first && fake.piezo.pitch != 0) {
            pitches[fake.piezo.notes - first - 1] = fake.piezo.pitch;
        }
        fake_contact(last, false);
    }
    assert_int_equal(fake.piezo.pitch, 0);
    return format("%s", pitches);
}

TEST(a_move_a_refusal_and_a_win_each_have_a_short_tune)
{
    const char *move = tune_of("cindy 2", "", BUTTON_A);
    const char *refusal = tune_of("cindy 2", "", BUTTON_B);
    const char *win = tune_of("cindy 1", "AC", BUTTON_A);
    assert_true(*move && *refusal && strlen(win) > strlen(move));
    assert_string_not_equal(move, refusal);
    assert_string_not_equal(win, refusal);
}

TEST(attract_is_silent_and_the_setting_mutes_everything)
{
    hurry_ms(120000);
    tell("set sound off");
    tell("play hanoi 2");
    press_each("B");
    press_each(perfect_hanoi_2);
    tell("test");
    press(BUTTON_A);
    assert_int_equal(fake.piezo.notes, 0);

    tell("set sound on");
    tell("play cindy 1");
    press_each("ACA");
    assert_int_not_equal(fake.piezo.pitch, 0);
    tell("set sound off");
    run_ms(100);
    assert_int_equal(fake.piezo.pitch, 0);
}

/* Two or three presses a second, each held for 120 ms. */
static void press_briskly(enum button button, uint64_t *seed)
{
    fake_contact(button, true);
    run_ms(120);
    fake_contact(button, false);
    run_ms(200 + random_below(seed, 200));
}

static bool play_move_briskly(void *seed, enum search_event event, struct move move,
                              const char *position)
{
    if (event == SEARCH_TRY) {
        press_briskly(move.from, seed);
        press_briskly(move.to, seed);
        EXPECT(strcmp(position_on_show(), position) == 0, "a press was dropped after %s moves",
               status("moves"));
    }
    return true;
}

TEST(an_expert_at_hanoi_is_not_taken_for_a_faulty_button)
{
    uint64_t seed = 8;
    fake.sleep_us = 30000;
    tell("play hanoi 9");
    reference_hanoi_solve("AAAAAAAAA", play_move_briskly, &seed);
}

TEST(nor_is_an_expert_at_cindy)
{
    enum { SIDE = 20 };
    uint64_t seed = 8;
    fake.sleep_us = 30000;
    tell("play cindy %d", SIDE);
    /* The colours take turns, in runs of 1 to n moves, n again, then n down to 1. */
    for (unsigned run = 1, moves = 0; run <= 2 * SIDE + 1; run++) {
        unsigned length = run <= SIDE ? run : run == SIDE + 1 ? SIDE : 2 * SIDE + 2 - run;
        for (; length != 0; length--) {
            press_briskly(run % 2 ? BUTTON_A : BUTTON_C, &seed);
            moves++;
        }
        assert_int_equal(status_number("moves"), moves);
    }
    EXPECT_STATUS("cindy-won", "1");
}

int main(void)
{
    const struct CMUnitTest play[] = {
        ON_NEW_BOARD(the_first_press_takes_over_the_demo_and_makes_no_move),
        ON_NEW_BOARD(a_press_during_show_takes_over_at_that_size),
        ON_NEW_BOARD(hanoi_lifts_and_drops_as_the_rules_say),
        ON_NEW_BOARD(cindy_moves_and_takes_back_as_far_as_the_start),
        ON_NEW_BOARD(a_refused_queen_shows_who_attacks_her),
        ON_NEW_BOARD(a_queens_dead_end_is_shown_at_once_and_b_leads_out),
        ON_NEW_BOARD(each_refusal_gives_its_own_reason),
        ON_NEW_BOARD(a_win_is_counted_and_followed_by_the_next_size),
        ON_NEW_BOARD(a_longer_win_is_compared_with_the_shortest),
        ON_NEW_BOARD(a_press_shortens_the_celebration_but_does_not_hide_it),
        ON_NEW_BOARD(a_double_press_does_not_take_a_queen_back),
        ON_NEW_BOARD(browsing_with_next_begins_no_game),
        ON_NEW_BOARD(a_game_is_not_put_to_sleep_and_watch_wakes_the_demos),
        ON_NEW_BOARD(a_teacher_can_step_through_a_whole_search),
        ON_NEW_BOARD(a_strip_too_short_for_a_game_still_offers_three_disks),
        ON_NEW_BOARD(the_size_stops_growing_where_the_displays_end),
        ON_NEW_BOARD(a_game_that_is_handed_over_solved_is_no_win),
        ON_NEW_BOARD(next_changes_the_puzzle_in_play),
        ON_NEW_BOARD(presses_are_counted_by_button),
        ON_NEW_BOARD(a_move_a_refusal_and_a_win_each_have_a_short_tune),
        ON_NEW_BOARD(attract_is_silent_and_the_setting_mutes_everything),
        ON_NEW_BOARD(an_expert_at_hanoi_is_not_taken_for_a_faulty_button),
        ON_NEW_BOARD(nor_is_an_expert_at_cindy),
    };
    return cmocka_run_group_tests(play, NULL, NULL);
}
