/* Visitors at the buttons, judged by what they see and hear. */
#include "firmware/version.h"
#include "tests/board/reader.h"

#include <stdio.h>
#include <string.h>

static struct picture picture;

static struct reader start_game(enum display display, enum puzzle_kind kind, int size)
{
    struct reader reader = reader_study(display, kind, size);
    tell("play %s %d", puzzle_names[kind], size);
    return reader;
}

static void play(const struct reader *reader, const char *buttons, const char *position)
{
    press_each(buttons);
    expect_position(reader, position, SECONDS(1));
}

static void expect_wins(enum puzzle_kind kind, uint64_t wins)
{
    char name[16];
    sprintf(name, "%s-won", puzzle_names[kind]);
    assert_int_equal(status_number(name), wins);
}

static bool shows_hue(int hue)
{
    picture_take(&picture, ON_LEDS);
    return picture_find(&picture, hue).pixels != 0;
}

/* Each turn is some buttons and the position that they give. The last is read from `status`, since
 * sparks fly over a win. */
static void win_on_each_display(enum puzzle_kind kind, int size, const char *const (*turns)[2],
                                const char *next_start)
{
    for (int kit = 0; kit < 3; kit++) {
        rig_start(kit == 0 ? hardware(60, 1) : kit == 1 ? hardware(16, 16) : hardware(0, 1));
        struct reader reader = start_game(kit == 2 ? ON_OLED : ON_LEDS, kind, size);
        const char *const(*turn)[2] = turns;
        for (; turn[1][0]; turn++)
            play(&reader, (*turn)[0], (*turn)[1]);
        expect_wins(kind, 0);
        press_each((*turn)[0]);
        assert_string_equal(status("position"), (*turn)[1]);
        expect_wins(kind, 1);
        run(SECONDS(6));
        assert_string_equal(status("mode"), "play");
        assert_string_equal(status("position"), next_start);
    }
}

TEST(hanoi_is_won_by_play)
{
    static const char *const turns[][2] = {
        {"A", "AAa"},  {"A", "AAA"},  {"AB", "AAB"}, {"AC", "ACB"}, {"BC", "ACC"},
        {"AB", "BCC"}, {"CA", "BCA"}, {"CB", "BBA"}, {"AB", "BBB"}, {NULL},
    };
    win_on_each_display(PUZZLE_HANOI, 3, turns, "AAAA");
}

TEST(cindy_is_won_by_play)
{
    static const char *const turns[][2] = {
        {"A", "R_RGG"}, {"C", "RGR_G"}, {"C", "RGRG_"}, {"A", "RG_GR"}, {"A", "_GRGR"},
        {"C", "G_RGR"}, {"C", "GGR_R"}, {"A", "GG_RR"}, {NULL},
    };
    win_on_each_display(PUZZLE_CINDY, 2, turns, "RRR_GGG");
}

TEST(queens_is_won_by_play)
{
    static const char *const turns[][2] = {
        {"CB", "b"}, {"CB", "bd"}, {"AACCB", "bda"}, {"CB", "2 4 1 3"}, {NULL},
    };
    win_on_each_display(PUZZLE_QUEENS, 4, turns, "-");
}

TEST(a_win_is_compared_with_the_shortest_way)
{
    rig_start(hardware(60, 1));
    tell("play hanoi 2");
    press_each("ABBCABCAAB");
    expect_words(" 5", MS(100));
    expect_words(" 3", MS(100));
}

TEST(the_first_press_takes_the_puzzle_and_makes_no_move)
{
    for (enum contact button = CONTACT_A; button <= CONTACT_C; button++) {
        rig_start(hardware(60, 1));
        struct reader reader = reader_study(ON_OLED, PUZZLE_CINDY, 3);
        run(SECONDS(3));
        press(button);
        expect_position(&reader, "RRR_GGG", SECONDS(1));
        struct answer now = keep_answer("status");
        assert_string_equal(field(&now, "mode"), "play");
        assert_int_equal(number_field(&now, "moves"), 0);
        assert_int_equal(number_field(&now, "cindy-begun"), 1);
    }
}

TEST(a_disk_is_refused_on_a_smaller_one)
{
    rig_start(hardware(16, 16));
    struct reader reader = start_game(ON_LEDS, PUZZLE_HANOI, 3);
    play(&reader, "ACA", "AaC");
    assert_false(shows_hue(HUE_RED));
    press(CONTACT_C);
    assert_int_equal(reader_await_hue(&reader, HUE_RED), 2);
    expect_position(&reader, "Aa?", SECONDS(1)); /* The disk that is in the way blinks. */
    assert_string_equal(status("position"), "AAC");
    play(&reader, "B", "ABC");
}

TEST(a_refused_queen_shows_who_attacks_her)
{
    rig_start(hardware(8, 8));
    struct reader reader = start_game(ON_LEDS, PUZZLE_QUEENS, 8);
    play(&reader, "BAAAB", "ag");
    press_each("AAAAAB");
    picture_take(&picture, ON_LEDS);
    for (int square = 1; square <= 2; square++)
        assert_int_equal(picture_hue(&picture, square, square), HUE_RED);
    expect_position(&reader, "?g", SECONDS(1)); /* She blinks, and the other does not. */
    assert_string_equal(status("position"), "1 7");
}

TEST(a_dead_end_shows_with_the_way_out)
{
    rig_start(hardware(16, 16));
    struct reader reader = start_game(ON_LEDS, PUZZLE_CINDY, 2);
    play(&reader, "A", "R_RGG");
    assert_false(shows_hue(HUE_VIOLET));
    press(CONTACT_A);
    assert_int_equal(reader_await_hue(&reader, HUE_VIOLET), 1);
    play(&reader, "AC", "_RRGG");
    play(&reader, "B", "R_RGG");
    run(MS(300));
    assert_false(shows_hue(HUE_VIOLET));
    play(&reader, "BB", "RR_GG");

    reader = start_game(ON_LEDS, PUZZLE_QUEENS, 4);
    press_each("BCB");
    assert_int_equal(reader_await_hue(&reader, HUE_VIOLET), 2);
    play(&reader, "B", "a");
}

/* The presses comb through a whole period of the blinking. */
TEST(a_mark_shows_at_once_and_long_enough_to_be_seen)
{
    rig_start(hardware(60, 1));
    for (unsigned ms = 400; ms < 1200; ms += 40) {
        tell("play hanoi 3");
        run(MS(ms));
        machine_pulse_contact(machine, CONTACT_B, MS(50));
        for (int look = 1; look <= 3; look++) {
            run(MS(40));
            expect(shows_hue(HUE_RED), "no refusal on show %d ms after a press", 40 * look);
        }
    }
}

TEST(following_the_hints_wins_by_the_shortest_way)
{
    rig_start(hardware(60, 1));
    struct reader reader = reader_study(ON_LEDS, PUZZLE_HANOI, 3);
    tell("play hanoi CAB");
    uint64_t shortest = reference_hanoi_moves("CAB");
    for (uint64_t presses = 0; presses < 2 * shortest; presses++) {
        press(CONTACT_HINT);
        int peg = reader_await_hue(&reader, HUE_WHITE);
        assert_in_range(peg, 0, 2);
        press((enum contact)peg);
        run(MS(300));
    }
    assert_string_equal(status("position"), "BBB");
    assert_int_equal(status_number("moves"), shortest);
}

TEST(a_hint_marks_the_right_marble_or_square_or_the_way_back)
{
    rig_start(hardware(16, 16));
    struct reader reader = start_game(ON_LEDS, PUZZLE_CINDY, 2);
    press_each("AH");
    assert_int_equal(reader_await_hue(&reader, HUE_WHITE), 3);

    reader = start_game(ON_LEDS, PUZZLE_QUEENS, 4);
    press_each("CBH");
    assert_int_equal(reader_await_hue(&reader, HUE_WHITE), 3);
    tell("play queens 4");
    press_each("BH");
    assert_int_equal(reader_await_hue(&reader, HUE_VIOLET), 0);
}

TEST(a_visitor_who_stalls_gets_a_hint_unasked)
{
    rig_start(hardware(60, 1));
    struct reader reader = start_game(ON_LEDS, PUZZLE_HANOI, 3);
    press_each("ABAC");
    assert_int_equal(reader_await_hue(&reader, HUE_WHITE), -1);
    run(SECONDS(10));
    assert_int_equal(reader_await_hue(&reader, HUE_WHITE), 1);
}

TEST(held_hint_backs_out_of_mistakes_and_finishes)
{
    static const char *const games[][2] = {
        {"hanoi 3", "ACAB"}, {"cindy 3", "AAA"}, {"queens 6", "BCCB"}};
    rig_start(hardware(60, 1));
    for (enum puzzle_kind kind = PUZZLE_HANOI; kind <= PUZZLE_QUEENS; kind++) {
        char won[16];
        sprintf(won, "%s-won", puzzle_names[kind]);
        tell("play %s", games[kind][0]);
        press_each(games[kind][1]);
        machine_set_contact(machine, CONTACT_HINT, true, MS(5));
        for (int second = 0; second < 20 && status_number(won) == 0; second++)
            run(SECONDS(1));
        machine_set_contact(machine, CONTACT_HINT, false, MS(5));
        expect_wins(kind, 1);
    }
}

TEST(hint_pauses_and_steps_a_demo_and_next_skips_it)
{
    rig_start(hardware(60, 1));
    struct reader reader = reader_study(ON_OLED, PUZZLE_HANOI, 3);
    press(CONTACT_HINT);
    run(SECONDS(4));
    expect_position(&reader, "AAA", 0);
    play(&reader, "H", "AAB");
    run(SECONDS(2));
    expect_position(&reader, "AAB", 0);
    press(CONTACT_NEXT);
    assert_string_equal(status("puzzle"), "cindy");
    assert_string_equal(status("mode"), "attract");
}

TEST(an_idle_game_warns_and_gives_way_to_attract)
{
    rig_start(hardware(60, 1));
    tell("play cindy 3");
    press(CONTACT_A);
    uint64_t pressed = machine_us(machine);
    run(SECONDS(45));
    struct answer calm;
    strcpy(calm.text, oled_text());
    run_to(pressed + SECONDS(59));
    assert_string_not_equal(oled_text(), calm.text);
    assert_string_equal(status("mode"), "play");
    run_to(pressed + SECONDS(61));
    assert_string_equal(status("mode"), "attract");
}

TEST(it_sleeps_in_the_dark_and_a_press_wakes_it)
{
    rig_start(hardware(60, 1));
    tell("set sleep 3");
    run_to(MS(10500));
    assert_true(display_is_dark(ON_LEDS));
    assert_false(oled_is_lit(machine_oled(machine), machine_cycle(machine)));
    assert_string_equal(status("mode"), "asleep");
    assert_int_equal(status_number("temple"), 10);
    press(CONTACT_B);
    assert_false(display_is_dark(ON_LEDS));
    expect_words("Hanoi", MS(200));
    assert_string_equal(status("mode"), "attract");
}

static struct tune {
    unsigned notes;
    uint32_t pitches[16];
} heard;

static void hear(void *context, uint32_t hz)
{
    (void)context;
    if (hz != 0 && heard.notes < 16)
        heard.pitches[heard.notes++] = hz;
}

static struct tune tune_of(enum contact button)
{
    heard = (struct tune){0};
    machine_set_hooks(machine, &(struct machine_hooks){.tone = hear});
    press(button);
    run(MS(600));
    assert_int_equal(machine_tone_hz(machine), 0);
    return heard;
}

TEST(a_move_a_refusal_and_a_win_each_have_their_tones)
{
    rig_start(hardware(16, 16));
    tell("play cindy 1");
    struct tune refusal = tune_of(CONTACT_B), move = tune_of(CONTACT_A);
    tune_of(CONTACT_C);
    struct tune win = tune_of(CONTACT_A);
    assert_int_equal(move.notes, 1);
    assert_in_range(move.pitches[0], 1568 * 97 / 100, 1568 * 103 / 100); /* G6, on any clock. */
    assert_in_range(refusal.pitches[0], 200, move.pitches[0] / 2);
    assert_true(win.notes > 3);
}

TEST(attract_is_silent_and_a_setting_mutes_play)
{
    rig_start(hardware(60, 1));
    tell("set speed 10");
    run(SECONDS(25));
    press_each("HHHN");
    tell("set sound off");
    tell("play cindy 1");
    press_each("BACA");
    run(MS(500));
    expect_wins(PUZZLE_CINDY, 1);
    assert_int_equal(machine_stats(machine)->tones, 0);
}

TEST(the_key_switch_shows_the_self_test_and_the_counters)
{
    rig_start(hardware(32, 8));
    press_each("HHH");
    machine_set_contact(machine, CONTACT_KEY, true, MS(10));
    expect_words(BENARES_VERSION, SECONDS(1));
    assert_string_equal(status("mode"), "staff");
    int previous = -1;
    for (enum contact button = CONTACT_A; button <= CONTACT_NEXT; button++) {
        machine_set_contact(machine, button, true, 0);
        run(MS(60));
        picture_take(&picture, ON_LEDS);
        int right = picture_find(&picture, HUE_GREEN).right;
        assert_true(right > previous);
        previous = right;
        machine_set_contact(machine, button, false, 0);
    }
    expect_words("presses-hint 4", SECONDS(20));
    machine_set_contact(machine, CONTACT_KEY, false, MS(10));
    run(MS(100));
    assert_string_equal(status("mode"), "attract");
}

TEST(the_self_test_shows_the_first_led_and_the_way_the_chain_runs)
{
    struct machine_config config = hardware(16, 16);
    config.leds.wiring.corner = WIRING_BOTTOM_RIGHT;
    config.leds.wiring.by_columns = true;
    rig_start(config);
    tell("set corner top-left");
    tell("test");
    run(MS(100));
    picture_take(&picture, ON_LEDS);
    assert_int_equal(picture_hue(&picture, 15, 15), HUE_RED);
    assert_int_equal(picture_hue(&picture, 15, 14), HUE_GREEN);
}

int main(int argc, char **argv)
{
    struct CMUnitTest tests[] = {
        PORTABLE(hanoi_is_won_by_play),
        PORTABLE(cindy_is_won_by_play),
        PORTABLE(queens_is_won_by_play),
        PORTABLE(a_win_is_compared_with_the_shortest_way),
        PORTABLE(the_first_press_takes_the_puzzle_and_makes_no_move),
        PORTABLE(a_disk_is_refused_on_a_smaller_one),
        PORTABLE(a_refused_queen_shows_who_attacks_her),
        PORTABLE(a_dead_end_shows_with_the_way_out),
        PORTABLE(a_mark_shows_at_once_and_long_enough_to_be_seen),
        CORE(following_the_hints_wins_by_the_shortest_way),
        PORTABLE(a_hint_marks_the_right_marble_or_square_or_the_way_back),
        PORTABLE(a_visitor_who_stalls_gets_a_hint_unasked),
        PORTABLE(held_hint_backs_out_of_mistakes_and_finishes),
        PORTABLE(hint_pauses_and_steps_a_demo_and_next_skips_it),
        PORTABLE(an_idle_game_warns_and_gives_way_to_attract),
        PORTABLE(it_sleeps_in_the_dark_and_a_press_wakes_it),
        CORE(a_move_a_refusal_and_a_win_each_have_their_tones),
        PORTABLE(attract_is_silent_and_a_setting_mutes_play),
        CORE(the_key_switch_shows_the_self_test_and_the_counters),
        PORTABLE(the_self_test_shows_the_first_led_and_the_way_the_chain_runs),
    };
    return RUN_ON_BOARD(tests);
}
