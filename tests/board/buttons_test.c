/* Contacts as they really are: bouncing, glitching, stuck and chattering. */
#include "tests/board/reader.h"

#include <string.h>

static const char *const counters[] = {"presses-a", "presses-b", "presses-c", "presses-hint",
                                       "presses-next"};

static void expect_presses_of_each(uint64_t count)
{
    struct answer now = keep_answer("status");
    for (enum contact button = CONTACT_A; button <= CONTACT_NEXT; button++)
        assert_int_equal(number_field(&now, counters[button]), count);
}

TEST(each_pin_is_its_own_button)
{
    rig_start(hardware(60, 1));
    for (enum contact button = CONTACT_A; button <= CONTACT_NEXT; button++) {
        assert_int_equal(status_number(counters[button]), 0);
        press(button);
        assert_int_equal(status_number(counters[button]), 1);
    }
    expect_presses_of_each(1);
}

/* The odd pauses walk the contacts through every phase of the sampling and of the LED frames. */
static void bounce_and_glitch(struct machine_config config, int rounds, uint64_t held_us)
{
    rig_start(config);
    for (int i = 0; i < 5 * rounds; i++) {
        machine_set_contact(machine, i % 5, true, MS(10));
        run(MS(10) + held_us + 131 * i);
        machine_set_contact(machine, i % 5, false, MS(10));
        run(MS(10));
        machine_pulse_contact(machine, (i + 2) % 5, MS(2));
        run(MS(3));
    }
    run(MS(100));
    expect_presses_of_each((uint64_t)rounds);
}

TEST(a_bouncing_press_counts_once_and_a_glitch_never)
{
    bounce_and_glitch(hardware(60, 1), 12, MS(30));
}

TEST(presses_count_between_the_longest_frames)
{
    struct machine_config config = hardware(32, 32);
    config.leds.rgbw = true;
    bounce_and_glitch(config, 6, MS(100));
}

/* With the lifted disk at the far end of the chain, hardly a frame stops early. */
TEST(quick_taps_count_on_1024_leds)
{
    enum { TAPS = 40 };
    rig_start(hardware(32, 32));
    tell("set corner bottom-right");
    tell("play hanoi 3");
    for (int tap = 0; tap < TAPS; tap++) {
        machine_pulse_contact(machine, tap % 2 ? CONTACT_A : CONTACT_C, MS(50));
        run(MS(160) + tap * 1370);
    }
    assert_int_equal(status_number("presses-a") + status_number("presses-c"), TAPS);
}

TEST(no_press_is_dropped_in_an_animation)
{
    rig_start(hardware(16, 16));
    struct reader reader = reader_study(ON_LEDS, PUZZLE_HANOI, 4);
    tell("play hanoi 4");
    for (const char *peg = "ACABCBACBABCAC"; *peg; peg++) {
        machine_pulse_contact(machine, (enum contact)(*peg - 'A'), MS(25));
        run(MS(45));
    }
    expect_position(&reader, "ACCC", MS(500));
    assert_int_equal(status_number("moves"), 7);
}

static void expect_attract_and_report(const char *stuck)
{
    struct answer now = keep_answer("status");
    assert_string_equal(field(&now, "stuck"), stuck);
    assert_string_equal(field(&now, "mode"), "attract");
}

static void expect_b_and_c_to_work(void)
{
    tell("play hanoi CC");
    press_each("CB");
    assert_string_equal(status("position"), "CB");
}

static void start_with_short_idle(void)
{
    rig_start(hardware(60, 1));
    tell("set idle 5");
    tell("play hanoi 8");
}

TEST(a_stuck_button_is_ignored_and_reported)
{
    static const struct {
        enum contact button;
        const char *name;
    } rows[] = {{CONTACT_A, "a"}, {CONTACT_HINT, "hint"}, {CONTACT_NEXT, "next"}};
    for (size_t i = 0; i < sizeof rows / sizeof rows[0]; i++) {
        start_with_short_idle();
        machine_set_contact(machine, rows[i].button, true, MS(5));
        run(SECONDS(33));
        expect_attract_and_report(rows[i].name);
        expect_b_and_c_to_work();
        machine_set_contact(machine, rows[i].button, false, MS(5));
        run(SECONDS(4));
        assert_string_equal(status("stuck"), "none");
        press(rows[i].button);
        assert_int_equal(status_number(counters[rows[i].button]), 2);
    }
}

TEST(a_button_stuck_from_power_on_makes_no_press)
{
    rig_build(hardware(60, 1));
    machine_set_contact(machine, CONTACT_A, true, 0);
    await_start();
    run(SECONDS(2));
    expect_attract_and_report("a");
    expect_presses_of_each(0);
    expect_b_and_c_to_work();
}

TEST(a_chattering_button_is_ignored_and_reported)
{
    static const unsigned longest_ms[] = {5, 40, 300};
    for (size_t i = 0; i < sizeof longest_ms / sizeof longest_ms[0]; i++) {
        start_with_short_idle();
        machine_chatter(machine, CONTACT_A, MS(longest_ms[i]));
        run(SECONDS(45));
        expect_attract_and_report("a");
        expect_b_and_c_to_work();
    }
}

TEST(all_the_buttons_may_chatter_at_once)
{
    start_with_short_idle();
    for (enum contact button = CONTACT_A; button <= CONTACT_NEXT; button++)
        machine_chatter(machine, button, MS(40));
    run(SECONDS(60));
    expect_attract_and_report("a b c hint next");
}

TEST(the_key_left_on_gives_way_to_attract)
{
    start_with_short_idle();
    machine_set_contact(machine, CONTACT_KEY, true, MS(10));
    run(SECONDS(1));
    assert_string_equal(status("mode"), "staff");
    run(SECONDS(7));
    assert_string_equal(status("mode"), "attract");
    press(CONTACT_A);
    assert_string_equal(status("mode"), "play");
}

TEST(a_chattering_key_does_not_hold_the_exhibit)
{
    start_with_short_idle();
    machine_chatter(machine, CONTACT_KEY, MS(40));
    run(SECONDS(60));
    for (int look = 0; look < 20; look++) {
        run(MS(100));
        assert_string_equal(status("mode"), "attract");
    }
    expect_b_and_c_to_work();
}

TEST(no_hold_or_chord_changes_a_setting)
{
    rig_start(hardware(60, 1));
    struct answer before = keep_answer("get");
    for (unsigned chord = 1; chord < 1 << CONTACT_COUNT; chord++) {
        for (enum contact contact = 0; contact < CONTACT_COUNT; contact++)
            machine_set_contact(machine, contact, chord >> contact & 1, 0);
        run(chord == (1 << CONTACT_COUNT) - 1 ? SECONDS(12) : MS(500));
    }
    assert_string_equal(keep_answer("get").text, before.text);
    power_cycle();
    run(SECONDS(6));
    assert_string_equal(keep_answer("get").text, before.text);
}

int main(int argc, char **argv)
{
    struct CMUnitTest tests[] = {
        CORE(each_pin_is_its_own_button),
        CORE(a_bouncing_press_counts_once_and_a_glitch_never),
        CORE(presses_count_between_the_longest_frames),
        PORTABLE(quick_taps_count_on_1024_leds),
        PORTABLE(no_press_is_dropped_in_an_animation),
        PORTABLE(a_stuck_button_is_ignored_and_reported),
        CORE(a_button_stuck_from_power_on_makes_no_press),
        PORTABLE(a_chattering_button_is_ignored_and_reported),
        PORTABLE(all_the_buttons_may_chatter_at_once),
        PORTABLE(the_key_left_on_gives_way_to_attract),
        PORTABLE(a_chattering_key_does_not_hold_the_exhibit),
        PORTABLE(no_hold_or_chord_changes_a_setting),
    };
    return RUN_ON_BOARD(tests);
}
